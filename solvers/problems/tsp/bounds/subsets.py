"""The shortest loop through a few stops, by Bellman, Held and Karp's dynamic programme."""

import numpy as np

from solvers.arrays import Integers
from solvers.kernels import kernel
from solvers.kernels.bits import trailing_zeros
from solvers.problems.tsp.space.distances import FAR, StopArray

MOST_STOPS = 12


def shortest_loop(table: Integers) -> tuple[StopArray, int]:
    """The loop, and the steps that it took."""
    home = len(table) - 1
    # For each set of the other stops and each member: the shortest path from home, through
    # the set, to that member.
    paths = np.full((1 << home, home), FAR, np.int64)
    _fill(table, paths)
    order, left = [home], (1 << home) - 1
    while left:
        order.append(int((paths[left] + table[:home, order[-1]]).argmin()))
        left ^= 1 << order[-1]
    return np.array(order[::-1], np.int32), max(1, paths.size)


@kernel
def _fill(table: Integers, paths: Integers) -> None:
    home = len(table) - 1
    for visited in range(1, len(paths)):
        lasts = visited
        while lasts:
            last = trailing_zeros(lasts)
            lasts &= lasts - 1
            before = visited ^ 1 << last
            shortest = FAR if before else table[home, last]
            for previous in range(home):
                shortest = min(shortest, paths[before, previous] + table[previous, last])
            paths[visited, last] = shortest
