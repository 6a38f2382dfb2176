"""Bounds that need no ascent."""

from solvers.problems.tsp.incumbent import Incumbent
from solvers.problems.tsp.space.candidates import Candidates
from solvers.problems.tsp.space.distances import NONE


def nearest_bound(best: Incumbent, candidates: Candidates) -> None:
    """Each stop is left by some leg, except the last of an open route."""
    distances, count = best.layout.distances, len(best.layout.distances.points)
    after_depot = int(candidates.stops[0, 0] == distances.depot)
    shortest = candidates.costs[:count, after_depot]
    total = shortest.sum() - (distances.depot != NONE) * shortest.max()
    best.prove(int(total) - best.layout.reward)
