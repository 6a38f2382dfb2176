"""The bound that costs nothing."""

import numpy as np

from solvers.arrays import Integers
from solvers.problems.tsp.incumbent import Incumbent
from solvers.problems.tsp.space.candidates import Candidates
from solvers.problems.tsp.space.distances import NONE, Distances, full_table
from solvers.run import Run

TwoShortest = tuple[Integers, Integers]  # each stop's shortest leg to another, and its next


def prove(best: Incumbent, shortest: Integers, second: Integers) -> None:
    distances = best.layout.distances
    is_open = distances.depot != NONE
    if distances.directed:  # each stop is left by a leg, except the last of an open route
        legs, shares = _without_longest(shortest, is_open), 1
    else:  # each has two legs, which it shares, except that an open route's ends have one
        legs, shares = np.append(shortest, _without_longest(second, 2 * is_open)), 2
    if legs.max() >= distances.penalty:
        best.prove(best.blocked)
    best.prove(-(-int(legs.sum()) // shares) - best.layout.reward)


def among_candidates(distances: Distances, candidates: Candidates) -> TwoShortest:
    count = len(distances.points)
    after_depot, costs = candidates.stops[:count, 0] == distances.depot, candidates.costs[:count]
    first, second = (np.where(after_depot, costs[:, rank + 1], costs[:, rank]) for rank in (0, 1))
    return first, second


def among_all(distances: Distances, run: Run) -> TwoShortest:
    """For a few stops, but at least three."""
    count = len(distances.points)
    table = full_table(distances, run)[:count, :count]
    legs = np.sort(table[~np.eye(count, dtype=np.bool_)].reshape(count, -1))
    return legs[:, 0], legs[:, 1]


def _without_longest(legs: Integers, count: int) -> Integers:
    return np.partition(legs, -count)[:-count] if count else legs
