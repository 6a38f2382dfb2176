"""What the pictures of paths in graphs and in grids share."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes

from solvers.arrays import AnyArray, Integers
from solvers.drawing import marks
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import BLUE, END, SKY, START
from solvers.drawing.words import counted, label, number
from solvers.errors import InvalidError
from solvers.requests import Request
from solvers.routing.kind import RoutingKind
from solvers.routing.schema import TRACE_ROWS
from solvers.run import Budget, Run
from solvers.solve import Result, solve

_MOST_PATHS = 10
_MOST_CORNERS = 50_000
_GAP = np.full((1, 2), np.nan)
_SECONDS_TO_SEARCH_AGAIN = 0.5


class Journey(NamedTuple):
    """The states to draw. All but `others` are of the first query that has a path."""

    ends: Integers
    route: Integers
    expanded: Integers  # in order
    others: list[Integers]  # the next few routes


def begin(sheet: Sheet, solved: Solved[Any]) -> Journey:
    """Write the heading and the notes, and choose what to draw."""
    assert isinstance(solved.kind, RoutingKind)
    network, paths = solved.kind.network(solved.problem), solved.solution["paths"]
    sheet.head(_title(paths, solved.objective), solved.result)
    found = [query for query, path in enumerate(paths) if path["status"] == "found"]
    queries = found[:_MOST_PATHS] or [0]
    first = paths[queries[0]]
    if "nodes" not in first:
        sheet.note("No path is drawn, because the job asked for costs_only.")
    elif len(found) > _MOST_PATHS:
        sheet.note(f"Only the first {_MOST_PATHS} of {len(found):,} paths are drawn.")
    route, *others = (network.find(paths[query].get("nodes", []), False) for query in queries)
    expanded = [row["node"] for row in _trace(sheet, solved, queries[0])]
    ends = [first["source"], first["target"]]
    return Journey(network.find(ends, False), route, network.find(expanded, False), others)


def add_routes(sheet: Sheet, axes: Axes, routes: Sequence[AnyArray], width: float) -> None:
    """From the points along `Journey.route`, and then along each of the others."""
    sample = marks.every_nth(sum(map(len, routes)), _MOST_CORNERS)
    if sample.step > 1:
        sheet.note(f"Paths are drawn through only one in {sample.step} of their corners.")
    first, *others = (route[sample] for route in routes)
    marks.line(axes, first, label="Path", color=BLUE, linewidth=width, zorder=3)
    if joined := [part for route in others if len(route) for part in (route, _GAP)]:
        style = {"color": SKY, "linewidth": 0.7 * width, "zorder": 2.9}
        marks.line(axes, np.concatenate(joined), label="Other paths", **style)


def add_ends(axes: Axes, points: AnyArray, size: float) -> None:
    marks.dots(axes, points[:1], label="Source", markersize=size, clip_on=False, **START)
    marks.dots(axes, points[1:], label="Target", markersize=size, clip_on=False, **END)


def _title(paths: list[Any], total: float | None) -> str:
    if len(paths) != 1:
        found = sum(path["status"] == "found" for path in paths)
        cost = "" if total is None else f", costing {number(total)} in all"
        return f"{found:,} of {counted(len(paths), 'path')} found{cost}"
    ends = f"from {label(paths[0]['source'])} to {label(paths[0]['target'])}"
    if total is not None:
        return f"Path {ends}: cost {number(total)}"
    return f"No path {ends}" if paths[0]["status"] == "unreachable" else f"No path found {ends}"


def _trace(sheet: Sheet, solved: Solved[Any], query: int) -> list[Any]:
    """The job's own if it kept one, and otherwise a second search's."""
    paths = solved.solution["paths"]
    path, which = paths[query], f" for queries[{query}]" * (len(paths) > 1)
    if "trace" in path:
        source, is_whole = "the job's trace", len(path["trace"]) == path["expanded"]
    else:
        result = _search_again(solved, query)
        (path,) = result["solution"]["paths"]
        source, is_whole = f"a second search by {result['algorithm']}", path["status"] != "stopped"
    trace: list[Any] = path["trace"]
    if is_whole or trace:
        count = counted(len(trace), "expansion")
        sheet.note(f"{count if is_whole else f'Only the first {count}'}{which}, from {source}.")
    else:
        sheet.note(f"No expansions are drawn: {source} was stopped too soon.")
    return trace


def _search_again(solved: Solved[Any], query: int) -> Result:
    """By the job's algorithm, or by A* if that one keeps no trace."""
    kind, problem, one = solved.kind, solved.problem, slice(query, query + 1)
    problem = replace(problem, sources=problem.sources[one], targets=problem.targets[one])
    steps = min(solved.options.max_steps or TRACE_ROWS, TRACE_ROWS)
    extra = {**solved.options.extra, "trace": True, "costs_only": True}
    options = replace(
        solved.options, algorithm=solved.result["algorithm"], max_steps=steps, extra=extra
    )
    try:
        kind.check_options(problem, options)
    except InvalidError:
        options = replace(options, algorithm="astar")
    run = Run(Budget(_SECONDS_TO_SEARCH_AGAIN, steps), options.seed)
    return solve(Request(kind, problem, options), run)
