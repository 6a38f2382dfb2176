"""What the pictures of paths in graphs and in grids share."""

import dataclasses
from typing import Any, NamedTuple

import numpy as np

from solvers.arrays import Integers
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.words import counted, label, number
from solvers.requests import Request
from solvers.routing.kind import RoutingKind
from solvers.routing.schema import TRACE_ROWS
from solvers.run import Budget, Run
from solvers.solve import solve

_MOST_PATHS = 10
_SECONDS_TO_SEARCH_AGAIN = 0.5


class Journey(NamedTuple):
    """The states to draw. All but `others` are of the first query."""

    ends: Integers
    route: Integers
    expanded: Integers  # in order
    others: list[Integers]  # the next few queries' routes


def begin(sheet: Sheet, solved: Solved[Any], *, untraceable: str = "") -> Journey:
    """Write the heading and the notes. A* is traced in place of the algorithm `untraceable`."""
    assert isinstance(solved.kind, RoutingKind)
    network, paths = solved.kind.network(solved.problem), solved.solution["paths"]
    sheet.head(_title(paths, solved.objective), solved.result)
    if not paths:
        nothing = np.empty(0, np.int64)
        return Journey(nothing, nothing, nothing, [])
    first, *others = (network.find(path.get("nodes", []), False) for path in paths[:_MOST_PATHS])
    if "nodes" not in paths[0]:
        sheet.note("No path is drawn, because the job asked for costs_only.")
    elif len(paths) > _MOST_PATHS:
        sheet.note(f"Only the first {_MOST_PATHS} of {len(paths):,} paths are drawn.")
    trace = _trace(sheet, solved, untraceable)
    ends = network.find([paths[0]["source"], paths[0]["target"]], False)
    return Journey(ends, first, network.find([row["node"] for row in trace], False), others)


def _title(paths: list[Any], total: float | None) -> str:
    if len(paths) != 1:
        found = sum(path["status"] == "found" for path in paths)
        cost = "" if total is None else f", costing {number(total)} in all"
        return f"{found:,} of {counted(len(paths), 'path')} found{cost}"
    ends = f"from {label(paths[0]['source'])} to {label(paths[0]['target'])}"
    if total is not None:
        return f"Path {ends}: cost {number(total)}"
    return f"No path {ends}" if paths[0]["status"] == "unreachable" else f"No path found {ends}"


def _trace(sheet: Sheet, solved: Solved[Any], untraceable: str) -> list[Any]:
    """The first query's expansions: the job's own if it kept them, else a second search's."""
    path, algorithm = solved.solution["paths"][0], solved.result["algorithm"]
    which = "" if len(solved.solution["paths"]) == 1 else " for the first query"
    if "trace" in path:
        source, is_whole = "the job's trace", len(path["trace"]) == path["expanded"]
    else:
        algorithm = "astar" if algorithm == untraceable else algorithm
        path = _search_again(solved, algorithm)
        source, is_whole = f"a second search by {algorithm}", path["status"] != "stopped"
    trace: list[Any] = path["trace"]
    if is_whole or trace:
        count = counted(len(trace), "expansion")
        sheet.note(f"{count if is_whole else f'Only the first {count}'}{which}, from {source}.")
    else:
        sheet.note("No expansions are drawn: the search was stopped before its first.")
    return trace


def _search_again(solved: Solved[Any], algorithm: str) -> Any:
    problem, options = solved.problem, solved.options
    first = dataclasses.replace(problem, sources=problem.sources[:1], targets=problem.targets[:1])
    steps = min(options.max_steps or TRACE_ROWS, TRACE_ROWS)
    extra = {**options.extra, "trace": True, "costs_only": True}
    options = dataclasses.replace(options, algorithm=algorithm, max_steps=steps, extra=extra)
    run = Run(Budget(_SECONDS_TO_SEARCH_AGAIN, steps), options.seed)
    return solve(Request(solved.kind, first, options), run)["solution"]["paths"][0]
