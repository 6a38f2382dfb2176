"""One generation: each member tries, one by one, the cycles that its donor offers.

The usual crossover keeps only the best child of a pair, so it needs generations in proportion
to the number of stops. Here a member keeps every change whose gain is worth the diversity
that it costs the population, and so all parts of a large tour evolve at once.
"""

from typing import NamedTuple

from solvers.arrays import Integers
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.random import RandomState
from solvers.problems.tsp.assembly.assembling import assemble
from solvers.problems.tsp.assembly.child import EDITS, WORK, Child, commit, take_back
from solvers.problems.tsp.assembly.cycles import Cycles, find_cycles
from solvers.problems.tsp.assembly.population import AFTER, BEFORE, Population, count_edge
from solvers.problems.tsp.assembly.twists import sum_twists, twist_of
from solvers.problems.tsp.space.distances import FAR, StopArray, distance
from solvers.problems.tsp.space.terrain import Terrain
from solvers.problems.tsp.tours.tour import Tour, stop_at

PAIRS_BEGUN, CYCLES_LEFT, GAINS = range(3)
_STOPS_COMPARED_IN_A_STEP = 8
_ROUNDING = 1e-6  # so that a change of nothing is not worth it


class Generation(NamedTuple):
    ring: Integers  # the members in a random order; each one's donor is the one before it
    price: float  # of diversity: the gain that a unit of crowding must bring
    slack: int  # how much a child may be behind, in the hope that joining subtours gains
    most_cycles: int  # in one child
    registers: Integers

    def is_over(self) -> bool:
        """For Python, not for kernels."""
        return bool(self.registers[PAIRS_BEGUN] > len(self.ring))


@kernel
def enrol(terrain: Terrain, population: Population, member: int, order: StopArray) -> None:
    """Put the loop in this row, in place of any that is there."""
    tour = Tour(population.orders[member], population.places[member])
    links = population.links[member]
    if population.lengths[member] != FAR:
        for place in range(len(order)):
            count_edge(population, stop_at(tour, place), stop_at(tour, place + 1), -1)
    length, stop = 0, widened(order[-1])
    for place in range(len(order)):
        previous, stop = stop, widened(order[place])
        tour.order[place], tour.places[stop] = stop, place
        links[previous, AFTER], links[stop, BEFORE] = stop, previous
        count_edge(population, previous, stop, 1)
        length += distance(terrain.distances, previous, stop)
    if len(terrain.twists):
        sum_twists(terrain.twists, tour, population.twist_sums[member])
    population.lengths[member] = length - abs(population.twist_sums[member, -1])


@kernel
def breed(
    terrain: Terrain,
    population: Population,
    generation: Generation,
    cycles: Cycles,
    child: Child,
    random: RandomState,
    allowance: int,
) -> int:
    """Go on with the generation. Returns the steps taken."""
    distances, registers, ring = terrain.distances, generation.registers, generation.ring
    child.registers[WORK] = 0
    while child.registers[WORK] < allowance:
        if registers[CYCLES_LEFT]:
            registers[CYCLES_LEFT] -= 1
            _try_cycle(terrain, population, generation, cycles, child)
            continue
        pair = registers[PAIRS_BEGUN]
        registers[PAIRS_BEGUN] += 1
        if pair == len(ring):
            break
        ours, donors = population.links[ring[pair]], population.links[ring[pair - 1]]
        registers[CYCLES_LEFT] = find_cycles(distances, cycles, ours, donors, random)
        compared = 1 + distances.size // _STOPS_COMPARED_IN_A_STEP
        child.registers[WORK] += compared + 2 * cycles.firsts[registers[CYCLES_LEFT]]
    return int(child.registers[WORK])


@inlined
def _try_cycle(
    terrain: Terrain, population: Population, generation: Generation, cycles: Cycles, child: Child
) -> None:
    registers, slack, most_cycles = generation.registers, generation.slack, generation.most_cycles
    member, is_folded = generation.ring[registers[PAIRS_BEGUN] - 1], len(terrain.twists) > 0
    tour = Tour(population.orders[member], population.places[member])
    links, sums = population.links[member], population.twist_sums[member]
    gain = assemble(terrain, cycles, child, tour, links, registers[CYCLES_LEFT], slack, most_cycles)
    if is_folded and gain > -FAR:
        gain += abs(twist_of(terrain.twists, child, tour, sums)) - abs(sums[-1])
    if gain < 0 or not _is_worth_it(population, child, gain, generation.price):
        take_back(child, links)
        return
    commit(child, tour)
    population.lengths[member] -= gain
    registers[GAINS] += gain > 0
    if is_folded:
        sum_twists(terrain.twists, tour, sums)
        child.registers[WORK] += len(links) // _STOPS_COMPARED_IN_A_STEP


@inlined
def _is_worth_it(population: Population, child: Child, gain: int, price: float) -> bool:
    """If so, the child's edges are now counted in place of its parent's."""
    edits, crowding = child.edits, 0.0
    for row in range(child.registers[EDITS]):
        crowding += count_edge(population, edits[row, 0], edits[row, 1], edits[row, 2])
    if gain > price * (crowding + _ROUNDING):
        return True
    for row in range(child.registers[EDITS] - 1, -1, -1):
        count_edge(population, edits[row, 0], edits[row, 1], -edits[row, 2])
    return False
