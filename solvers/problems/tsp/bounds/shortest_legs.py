"""The bound that costs nothing."""

import numpy as np

from solvers.problems.tsp.incumbent import Incumbent
from solvers.problems.tsp.space.candidates import Candidates
from solvers.problems.tsp.space.distances import NONE


def shortest_legs_bound(best: Incumbent, candidates: Candidates) -> None:
    """Each stop is left by some leg, except the last of an open route."""
    distances, count = best.layout.distances, len(best.layout.distances.points)
    after_depot = candidates.stops[:count, 0] == distances.depot
    shortest = np.where(after_depot, candidates.costs[:count, 1], candidates.costs[:count, 0])
    total = shortest.sum() - (distances.depot != NONE) * shortest.max()
    best.prove(int(total) - best.layout.reward)
