"""First tours: always on to the nearest stop not yet visited, with some chance in it."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.random import RandomState, new_state, next_unit
from solvers.pacing import chunks
from solvers.problems.tsp.space.candidates import WIDTH, Candidates, candidate
from solvers.problems.tsp.space.distances import FAR, NONE, Distances, Rule, StopArray, distance
from solvers.run import Run

# With all its candidates visited, a point looks this far each way along the curve.
_REACH_ALONG_CURVE = 32
_CHUNK_POINTS = 50_000
_CHUNK_CELLS = 2_000_000


class _Walk(NamedTuple):
    order: StopArray
    visited: Flags
    ring: StopArray  # the stops not visited, each with the one before it and the one after
    random: RandomState
    whim: float
    reach: int


def nearest_neighbour_tour(
    distances: Distances, candidates: Candidates, run: Run, whim: float = 0.0
) -> StopArray:
    """`whim` is the chance of passing a candidate over."""
    size, is_table = distances.size, distances.rule == Rule.TABLE
    fixed = [stop for stop in (distances.end, distances.depot, distances.start) if stop != NONE]
    if distances.start == NONE:
        drawn = int(run.rng.integers(len(distances.points)))
        fixed.append(drawn if drawn != distances.end else (drawn + 1) % len(distances.points))
    order, stops = np.empty(size, np.int32), np.arange(size, dtype=np.int32)
    order[: len(fixed)] = fixed
    ring = np.column_stack([np.roll(stops, 1), np.roll(stops, -1)])
    reach = size // 2 + 1 if is_table else _REACH_ALONG_CURVE
    walk = _Walk(order, np.zeros(size, np.bool_), ring, new_state(run.rng), whim, reach)
    for first, last in chunks(size, run, _CHUNK_CELLS // size if is_table else _CHUNK_POINTS):
        _walk_on(distances, candidates, walk, len(fixed), first, last)
    return order


@kernel
def _walk_on(
    distances: Distances, candidates: Candidates, walk: _Walk, fixed: int, first: int, last: int
) -> None:
    for place in range(first, last):
        if place >= fixed:
            here = widened(walk.order[place - 1])
            walk.order[place] = _next_stop(
                distances, candidates, walk, here, len(walk.order) - place
            )
        stop = walk.order[place]
        before, after = walk.ring[stop, 0], walk.ring[stop, 1]
        walk.ring[before, 1], walk.ring[after, 0], walk.visited[stop] = after, before, True


@inlined
def _next_stop(
    distances: Distances, candidates: Candidates, walk: _Walk, here: int, left: int
) -> int:
    nearest, least = NONE, FAR
    for rank in range(WIDTH):
        other, cost = candidate(candidates, here, rank)
        if not walk.visited[other] and cost < distances.penalty:
            nearest = other
            if next_unit(walk.random) >= walk.whim:
                break
    if nearest != NONE:
        return nearest
    for side in range(2):
        other = here
        for _ in range(min(walk.reach, left)):
            other = widened(walk.ring[other, side])
            cost = distance(distances, here, other)
            if cost < least:
                nearest, least = other, cost
    return nearest
