"""Knapsacks: Solvent through HTTP, OR-Tools in process."""

import csv
import http.client
import multiprocessing
import time
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import orjson

from benchmarks.report import heading, row
from tests.support.server import Server

_REPEATS = 25
_LARGE = 2000
_HARD_SECONDS = 10
_SOLVERS = (
    "KNAPSACK_MULTIDIMENSION_BRANCH_AND_BOUND_SOLVER",
    "KNAPSACK_DIVIDE_AND_CONQUER_SOLVER",
    "KNAPSACK_DYNAMIC_PROGRAMMING_SOLVER",
    "KNAPSACK_MULTIDIMENSION_CP_SAT_SOLVER",
    "KNAPSACK_MULTIDIMENSION_SCIP_MIP_SOLVER",
)
# The others take no time limit, and need a table as long as the capacity.
_SOLVERS_FOR_HARD = (_SOLVERS[0], *_SOLVERS[3:])


def pisinger(server: Server, data: Path) -> None:
    columns = ("Proved", "Solvent, solving", "Solvent, POST to answer", "OR-Tools' best", "Which")
    heading("Pisinger's knapsacks: milliseconds to a proof", "File", *columns)
    for name, best, text in _files(data, "pisinger"):
        walls, results = [], []
        connection = http.client.HTTPConnection(urlsplit(server.url).netloc)
        for _ in range(_REPEATS):
            began = time.perf_counter()
            connection.request("POST", "/v1/solve/knapsack?format=pisinger&wait=60", text)
            results.append(orjson.loads(connection.getresponse().read())["result"])
            walls.append(time.perf_counter() - began)
        proved = all(one["optimal"] and round(one["objective"], 4) == best for one in results)
        ours = [median(one["seconds"] for one in results), median(walls)]
        theirs = ["", ""]
        if int(text.split()[0]) >= _LARGE:
            runs = {solver: _or_tools(solver, text, 2, repeats=3) for solver in _SOLVERS}
            seconds, solver = min((run[1], one) for one, run in runs.items() if run[0] == best)
            theirs = [f"{seconds * 1000:.1f}", _short(solver)]
        row(name, "yes" if proved else "NO", *(f"{one * 1000:.1f}" for one in ours), *theirs)


def hard(server: Server, data: Path) -> None:
    columns = ("Solvent 1 s", f"Solvent {_HARD_SECONDS} s", "Proved in (s)")
    peers = [f"OR-Tools {_short(one)} {_HARD_SECONDS} s" for one in _SOLVERS_FOR_HARD]
    heading("Hard knapsacks: value short of the optimum", "File", *columns, *peers)
    for name, best, text in _files(data, "jooken"):
        count, *cells, capacity = text.split()
        lines = [f"{count} {capacity}", *map(" ".join, zip(cells[1::3], cells[2::3], strict=True))]
        body = "\n".join(lines)
        quick, full = (
            server.solve("knapsack", body, format="pisinger", time_limit=limit)
            for limit in (1, _HARD_SECONDS)
        )
        theirs = [_or_tools(one, body, _HARD_SECONDS)[0] for one in _SOLVERS_FOR_HARD]
        row(
            name.partition("_f_")[0],
            *(int(best - result["objective"]) for result in (quick, full)),
            f"{full['seconds']:.2f}" if full["optimal"] else "not proved",
            *("no answer" if value is None else int(best - value) for value in theirs),
        )


def _files(data: Path, layout: str) -> list[tuple[str, float, str]]:
    folder = data / "knapsack"
    with (folder / "known.csv").open() as file:
        rows = [one for one in csv.DictReader(file) if one["format"].startswith(layout)]
    return [(one["file"], float(one["best"]), (folder / one["file"]).read_text()) for one in rows]


def _short(solver: str) -> str:
    name = solver.removeprefix("KNAPSACK_").removeprefix("MULTIDIMENSION_").removesuffix("_SOLVER")
    return name.replace("_", " ").lower()


def _or_tools(solver: str, text: str, limit: float, repeats: int = 1) -> tuple[int | None, float]:
    """Its value and median seconds; in a process of its own, since some overrun their limit."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        try:
            return pool.apply_async(_run, (solver, text, limit, repeats)).get(1.2 * limit + 2)
        except multiprocessing.TimeoutError:
            return None, limit


def _run(name: str, text: str, limit: float, repeats: int) -> tuple[int | None, float]:
    from ortools.algorithms.python import knapsack_solver  # noqa: PLC0415 - only in that process

    count, capacity, *cells = map(int, text.split())
    values, weights = cells[0 : 2 * count : 2], cells[1 : 2 * count : 2]
    times = []
    while len(times) < repeats and sum(times) < limit / 4:
        began = time.perf_counter()
        solver = knapsack_solver.KnapsackSolver(getattr(knapsack_solver.SolverType, name), "")
        solver.set_time_limit(limit)
        solver.init(values, [weights], [capacity])
        solver.solve()
        times.append(time.perf_counter() - began)
    chosen = [item for item in range(count) if solver.best_solution_contains(item)]
    fits = sum(weights[item] for item in chosen) <= capacity
    return sum(values[item] for item in chosen) if fits else None, median(times)
