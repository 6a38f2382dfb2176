"""The path and the nodes expanded: on a map if the nodes have places, else on a laid-out graph."""

import numpy as np

from solvers.arrays import Floats, Integers
from solvers.drawing import earth, marks
from solvers.drawing.graphs import EMPTY_NODE, MOST_NODES, GraphDrawing
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import END, GREY, ORANGE, START
from solvers.drawing.words import counted
from solvers.problems.path.problem import PathProblem
from solvers.routing.drawing import Journey, add_ends, add_routes, begin

_MOST_NODES_ON_A_WHOLE_MAP = 5000
_SURROUNDINGS = 0.15  # of the search's extent, on each side of it


def draw(sheet: Sheet, solved: Solved[PathProblem]) -> None:
    problem, journey = solved.problem, begin(sheet, solved)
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
    around = np.concatenate([journey.route, journey.ends])
    ends = problem.tails, problem.heads
    drawing = GraphDrawing(sheet, problem.labels, ends, around=around, points=points)
    drawing.add_edges(np.ones(len(drawing.edges), np.bool_), "", GREY, 1.2)

    def places(route: Integers) -> Floats:
        """With gaps where it leaves the part that is drawn."""
        is_shown = np.isin(route, drawing.nodes)
        found = np.full((len(route), 2), np.nan)
        found[is_shown] = drawing.points[drawing.place_of(route[is_shown])]
        return found[: np.flatnonzero(is_shown).max(initial=-1) + 1]

    if not np.isin(journey.route, drawing.nodes).all():
        sheet.note(f"The path has {len(journey.route):,} nodes, and only its start is drawn.")
    add_routes(sheet, drawing.axes, [*map(places, (journey.route, *journey.others))], width=3.5)
    is_source, is_target = (np.isin(drawing.nodes, end) for end in journey.ends)
    is_expanded, is_end = np.isin(drawing.nodes, journey.expanded), is_source | is_target
    drawing.add_nodes(is_source, "Source", START)
    drawing.add_nodes(is_target, "Target", END)
    drawing.add_nodes(is_expanded & ~is_end, "Expanded", {"marker": "D", "color": ORANGE})
    drawing.add_nodes(~is_expanded & ~is_end, "Not expanded", EMPTY_NODE)
    if problem.directed:
        drawing.add_directions()
    drawing.add_weights(problem.weights[drawing.edges], directed=problem.directed)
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
    add_routes(sheet, axes, [points[route] for route in (journey.route, *journey.others)], width=2)
    add_ends(axes, points[journey.ends], 9)


def _edges_in_view(problem: PathProblem, points: Floats, journey: Journey) -> Integers:
    searched = np.concatenate([journey.ends, journey.route, journey.expanded, *journey.others])
    if len(points) <= _MOST_NODES_ON_A_WHOLE_MAP:
        return np.arange(len(problem.tails))
    low, high = points[searched].min(axis=0), points[searched].max(axis=0)
    reach = (high - low).max() * (0.5 + _SURROUNDINGS)
    across, up = abs(points - (low + high) / 2).T
    in_view = (across <= reach) & (up <= reach)
    return np.flatnonzero(in_view.take(problem.tails) & in_view.take(problem.heads))
