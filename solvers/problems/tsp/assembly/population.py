"""Many tours, and a count of how many use each edge."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.arrays import Floats, Integers
from solvers.kernels import inlined, widened
from solvers.problems.tsp.space.distances import FAR, StopArray
from solvers.problems.tsp.space.terrain import Terrain

BEFORE, AFTER = 0, 1
# Edges of one stop may share a counter. That only blurs the measure of diversity a little.
_COUNTERS = 32
_SPARE_USERS = 8  # for the moment within a change when a stop has too many edges
BYTES_FOR_A_STOP = 16


class Population(NamedTuple):
    """A row for each member."""

    orders: StopArray
    places: StopArray
    links: StopArray  # each stop's two neighbours; BEFORE and AFTER only if directed
    lengths: Integers
    users: NDArray[np.uint16]
    crowding: Floats  # k·ln k; summed over the edges' users, it falls as diversity grows
    twist_sums: Integers  # if the terrain is folded; `lengths` then allow for them
    directed: bool


def new_population(members: int, terrain: Terrain) -> Population:
    """Its members are still to be enrolled."""
    size = terrain.distances.size
    shape, users = (members, size), np.arange(2 * members + _SPARE_USERS, dtype=float)
    return Population(
        np.empty(shape, np.int32),
        np.empty(shape, np.int32),
        np.empty((*shape, 2), np.int32),
        np.full(members, FAR),
        np.zeros((size, _COUNTERS), np.uint16),
        np.log(np.maximum(users, 1.0)) * users,
        np.zeros((members, len(terrain.twists) + 1), np.int64),
        terrain.distances.directed,
    )


@inlined
def count_edge(population: Population, tail: int, head: int, change: int) -> float:
    """Note one user more or fewer. Returns the rise in crowding."""
    if not population.directed:
        tail, head = min(tail, head), max(tail, head)
    row, column = np.uint32(tail), np.uint32(head & (_COUNTERS - 1))
    users = widened(population.users[row, column])
    population.users[row, column] = users + change
    return float(population.crowding[users + change] - population.crowding[users])


@inlined
def neighbour(links: StopArray, stop: int, side: int) -> int:
    return widened(links[np.uint32(stop), np.uint32(side)])


@inlined
def has_edge(links: StopArray, tail: int, head: int, directed: bool) -> bool:
    backwards = (neighbour(links, tail, BEFORE) == head) & (not directed)
    return (neighbour(links, tail, AFTER) == head) | backwards
