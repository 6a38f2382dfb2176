"""Estimates from the nodes' coordinates, in the units of any weight.

Scaled by the least ratio of an edge's weight to its length, no edge costs less than its
length. By the triangle inequality the estimate is then consistent. So the choice of a
metric, and a wrong guess at whether x and y are degrees, can cost time but nothing else.
"""

import numpy as np

from solvers.arrays import Floats, Indices
from solvers.kernels import kernel
from solvers.pacing import chunks
from solvers.problems.path.problem import PathProblem
from solvers.problems.path.question import (
    GREAT_CIRCLE,
    MANHATTAN,
    STRAIGHT_LINE,
    could_be_degrees,
)
from solvers.problems.path.space import BLOCKS, PLANE, SPHERE, Gauge, Heuristic, distance
from solvers.reading.numbers import LARGEST
from solvers.run import Run

_METRICS = {STRAIGHT_LINE: PLANE, GREAT_CIRCLE: SPHERE, MANHATTAN: BLOCKS}
_MARGIN = 1 - 2.0**-40  # thousands of times what rounding can add to a distance
_AT_ONCE = 50_000
_FEW_EDGES = 100  # with fewer, speed is no concern and chance would pick the metric
_EDGES_SAMPLED = 2000
_ADVANTAGE_NEEDED = 1.05  # over the metric that the coordinates' names suggest


def geometric(problem: PathProblem, name: str, run: Run) -> Heuristic:
    return run.prepared.part(name, lambda: _scaled(problem, name, run))


def best_geometric(problem: PathProblem, run: Run) -> Heuristic:
    return geometric(problem, run.prepared.part("metric", lambda: _tightest(problem)), run)


def _scaled(problem: PathProblem, name: str, run: Run) -> Heuristic:
    metric, marks, scale = _METRICS[name], problem.points, LARGEST
    if metric == SPHERE:
        marks = np.empty((len(marks), 3))
        for first, end in chunks(len(marks), run, _AT_ONCE):
            marks[first:end] = _unit_vectors(problem.points[first:end])
    for first, end in chunks(len(problem.tails), run, _AT_ONCE):
        lengths = _lengths(metric, marks, problem.tails[first:end], problem.heads[first:end])
        scale = min(scale, _least_ratio(problem.weights[first:end], lengths))
    scale = 1.0 if scale == LARGEST else scale  # no edge has a length
    rounds_up = metric == BLOCKS and _are_whole(problem.weights, run)
    gauge = Gauge(metric, marks, scale * _MARGIN, rounds_up)
    return Heuristic(name, gauge, details={"scale": scale})


def _tightest(problem: PathProblem) -> str:
    """The metric that gives the largest estimates, judged on a sample of edges."""
    expected = GREAT_CIRCLE if problem.in_degrees else STRAIGHT_LINE
    if len(problem.tails) < _FEW_EDGES:
        return expected
    sample = slice(None, None, len(problem.tails) // _EDGES_SAMPLED + 1)
    weights = problem.weights[sample]
    points = problem.points[np.concatenate([problem.tails[sample], problem.heads[sample]])]
    tails, heads = np.arange(len(points), dtype=np.uint32).reshape(2, -1)
    strangers = np.random.default_rng(0).permutation(heads)

    def tightness(name: str) -> tuple[float, bool]:
        metric = _METRICS[name]
        marks = _unit_vectors(points) if metric == SPHERE else points
        scale = _least_ratio(weights, _lengths(metric, marks, tails, heads))
        total = scale * _lengths(metric, marks, tails, strangers).sum()
        return total * (_ADVANTAGE_NEEDED if name == expected else 1), name == expected

    return max(_METRICS if could_be_degrees(points) else (STRAIGHT_LINE, MANHATTAN), key=tightness)


def _are_whole(weights: Floats, run: Run) -> bool:
    parts = (weights[first:end] for first, end in chunks(len(weights), run))
    return all((part == np.floor(part)).all() for part in parts)


def _unit_vectors(points: Floats) -> Floats:
    longitudes, latitudes = np.radians(points).T
    radii = np.cos(latitudes)
    return np.column_stack(
        [radii * np.cos(longitudes), radii * np.sin(longitudes), np.sin(latitudes)]
    )


def _least_ratio(weights: Floats, lengths: Floats) -> float:
    limiting = weights < lengths * LARGEST
    return float((weights[limiting] / lengths[limiting]).min(initial=LARGEST))


def _lengths(metric: int, marks: Floats, tails: Indices, heads: Indices) -> Floats:
    lengths = np.empty(len(tails))
    _measure(metric, marks, tails, heads, lengths)
    return lengths


@kernel
def _measure(metric: int, marks: Floats, tails: Indices, heads: Indices, lengths: Floats) -> None:
    for edge in range(len(tails)):
        lengths[edge] = distance(metric, marks, tails[edge], heads[edge])
