"""The path and the nodes expanded: on a map if the nodes have places, else on a laid-out graph."""

import numpy as np
from matplotlib.axes import Axes

from solvers.arrays import Floats, Integers
from solvers.drawing import earth, marks
from solvers.drawing.graphs import EMPTY_NODE, MOST_NODES, GraphDrawing
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import BLUE, END, GREY, ORANGE, SKY, START
from solvers.drawing.words import counted
from solvers.problems.path.problem import PathProblem
from solvers.problems.path.search import HIERARCHY
from solvers.routing.drawing import Journey, begin

_MOST_NODES_ON_A_WHOLE_MAP = 5000
_SURROUNDINGS = 0.15  # of the search's extent, on each side of it
_MOST_CORNERS = 50_000


def draw(sheet: Sheet, solved: Solved[PathProblem]) -> None:
    problem, journey = solved.problem, begin(sheet, solved, untraceable=HIERARCHY)
    points = problem.points if len(problem.points) else None
    if points is not None and problem.in_degrees:
        points = earth.flattened(points)
    if points is not None and len(points) > MOST_NODES:
        _draw_map(sheet, problem, points, journey)
    else:
        _draw_graph(sheet, problem, points, journey)


def _draw_graph(
    sheet: Sheet, problem: PathProblem, points: Floats | None, journey: Journey
) -> None:
    around = np.concatenate([journey.ends, journey.route, journey.expanded])
    ends = problem.tails, problem.heads
    drawing = GraphDrawing(sheet, problem.labels, ends, around=around, points=points)
    drawing.add_edges(np.ones(len(drawing.edges), np.bool_), "", GREY, 1.2)

    def places(route: Integers) -> Floats:
        """With gaps where it leaves the part that is drawn."""
        is_shown = np.isin(route, drawing.nodes)
        found = np.full((len(route), 2), np.nan)
        found[is_shown] = drawing.points[drawing.place_of(route[is_shown])]
        return found[: np.flatnonzero(is_shown).max(initial=-1) + 1]

    _add_routes(drawing.axes, [*map(places, (journey.route, *journey.others))], width=3.5)
    is_source, is_target = (np.isin(drawing.nodes, journey.ends[at : at + 1]) for at in (0, 1))
    is_expanded, is_end = np.isin(drawing.nodes, journey.expanded), is_source | is_target
    drawing.add_nodes(is_source, "Source", START)
    drawing.add_nodes(is_target, "Target", END)
    drawing.add_nodes(is_expanded & ~is_end, "Expanded", {"marker": "D", "color": ORANGE})
    drawing.add_nodes(~is_expanded & ~is_end, "Not expanded", EMPTY_NODE)
    if problem.directed:
        drawing.add_directions()
    drawing.add_weights(problem.weights[drawing.edges])
    drawing.add_names()


def _draw_map(sheet: Sheet, problem: PathProblem, points: Floats, journey: Journey) -> None:
    edges = _edges_in_view(problem, points, journey)
    starts, ends = points[problem.tails[edges]], points[problem.heads[edges]]
    sample = marks.affordable(starts, ends)
    starts, ends = starts[sample], ends[sample]
    if len(starts) < len(problem.tails):
        total = counted(len(problem.tails), "edge")
        sheet.note(f"Only {len(starts):,} of {total} are drawn, around the search.")
    axes = sheet.canvas(marks.height_for(starts, sheet.width))
    axes.margins(0.02)
    marks.segments(axes, starts, ends, color=GREY, linewidth=0.5, zorder=1)
    size = float(np.clip(300 / np.sqrt(len(starts) + 1), 1.5, 5))
    style = {"color": ORANGE, "markersize": size, "markeredgewidth": 0, "zorder": 2}
    marks.dots(axes, points[journey.expanded], label="Expanded", **style)
    _add_routes(axes, [points[route] for route in (journey.route, *journey.others)], width=2)
    for name, end, look in zip(("Source", "Target"), journey.ends, (START, END), strict=False):
        marks.dots(axes, points[[end]], label=name, markersize=9, **look)


def _edges_in_view(problem: PathProblem, points: Floats, journey: Journey) -> Integers:
    searched = np.concatenate([journey.ends, journey.route, journey.expanded, *journey.others])
    if len(points) <= _MOST_NODES_ON_A_WHOLE_MAP or not len(searched):
        return np.arange(len(problem.tails))
    low, high = points[searched].min(axis=0), points[searched].max(axis=0)
    reach = (high - low).max() * (0.5 + _SURROUNDINGS)
    across, up = abs(points - (low + high) / 2).T
    in_view = (across <= reach) & (up <= reach)
    return np.flatnonzero(in_view.take(problem.tails) & in_view.take(problem.heads))


def _add_routes(axes: Axes, routes: list[Floats], width: float) -> None:
    first, *others = (route[marks.every_nth(len(route), _MOST_CORNERS)] for route in routes)
    marks.line(axes, first, label="Path", color=BLUE, linewidth=width, zorder=3)
    for rank, route in enumerate(others):
        name = "" if rank else "Other paths"
        marks.line(axes, route, label=name, color=SKY, linewidth=0.7 * width, zorder=2.9)
