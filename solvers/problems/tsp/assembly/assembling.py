"""Making a child: one cycle is swapped in, and then whatever makes one tour of the result."""

from solvers.kernels import inlined, widened
from solvers.problems.tsp.assembly.child import (
    CUT,
    EDITS,
    JOINED,
    MOST_EDITS,
    PIECES,
    WORK,
    Child,
    edit,
    piece_at,
    smallest_subtour,
    trace,
)
from solvers.problems.tsp.assembly.cycles import Cycles, edge_of
from solvers.problems.tsp.assembly.joining import join_subtour
from solvers.problems.tsp.assembly.population import has_edge
from solvers.problems.tsp.space.distances import FAR, NONE, StopArray
from solvers.problems.tsp.space.terrain import Terrain
from solvers.problems.tsp.tours.tour import Tour, place_of


@inlined
def assemble(
    terrain: Terrain,
    cycles: Cycles,
    child: Child,
    tour: Tour,
    links: StopArray,
    cycle: int,
    slack: int,
    most_cycles: int,
) -> int:
    """Returns the gain, or -FAR on giving up. On the way, the child may be `slack` behind."""
    distances, candidates = terrain.distances, terrain.candidates
    child.registers[EDITS] = child.registers[PIECES] = 0
    child.registers[WORK] += 1
    if cycles.gains[cycle] < -slack or not _fits(cycles, cycle, child, links, distances.directed):
        return -FAR
    gain, swapped = 0, 0
    while True:
        if cycle != NONE:
            _swap_in(cycles, cycle, child, tour, links)
            gain, swapped, cycle = gain + cycles.gains[cycle], swapped + 1, NONE
        subtours = trace(child, tour, links)
        if subtours == 1:
            return gain
        may_yet_gain = subtours > 2 or len(terrain.twists) > 0
        smallest, limit = smallest_subtour(child, subtours), gain + slack * may_yet_gain
        cost = join_subtour(distances, candidates, child, tour, links, smallest, limit)
        if cost < limit:
            gain -= cost
            continue
        if gain > 0 and swapped < most_cycles:
            cycle = _best_across(cycles, child, tour, links, smallest, -gain, distances.directed)
        if cycle == NONE:
            return -FAR


@inlined
def _fits(cycles: Cycles, cycle: int, child: Child, links: StopArray, directed: bool) -> bool:
    """Not if an earlier change has touched its edges, nor if it is too long to pay."""
    length = cycles.firsts[cycle + 1] - cycles.firsts[cycle]
    if child.registers[EDITS] + length > MOST_EDITS:
        return False
    for step in range(length):
        tail, head, is_ours = edge_of(cycles, cycle, step)
        if has_edge(links, tail, head, directed) != is_ours:
            return False
    return True


@inlined
def _swap_in(cycles: Cycles, cycle: int, child: Child, tour: Tour, links: StopArray) -> None:
    length = cycles.firsts[cycle + 1] - cycles.firsts[cycle]
    for parity in range(2):  # all cuts come first, to free the links
        for step in range(parity, length, 2):
            tail, head, is_ours = edge_of(cycles, cycle, step)
            edit(child, tour, links, tail, head, CUT if is_ours else JOINED)
    child.registers[WORK] += length


@inlined
def _best_across(
    cycles: Cycles,
    child: Child,
    tour: Tour,
    links: StopArray,
    subtour: int,
    least_gain: int,
    directed: bool,
) -> int:
    """The best of the cycles that lie partly in the subtour, and so may join it to the rest."""
    best = NONE
    for cycle in range(cycles.found[0]):
        if cycles.gains[cycle] > least_gain:
            first, last, inside = cycles.firsts[cycle], cycles.firsts[cycle + 1], 0
            for at in range(first, last, 2):
                place = place_of(tour, widened(cycles.stops[at]))
                inside += 2 * (child.subtours[piece_at(child, place)] == subtour)
            child.registers[WORK] += (last - first) // 4
            if 0 < inside < last - first and _fits(cycles, cycle, child, links, directed):
                best, least_gain = cycle, cycles.gains[cycle]
    return best
