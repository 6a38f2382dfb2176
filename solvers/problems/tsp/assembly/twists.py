"""Summing the twists of a folded problem's tours; see `space/terrain.py`."""

from solvers.arrays import Integers
from solvers.kernels import inlined, widened
from solvers.problems.tsp.assembly.child import PIECES, Child, extent
from solvers.problems.tsp.tours.tour import Tour, stop_at


@inlined
def sum_twists(twists: Integers, tour: Tour, sums: Integers) -> None:
    """The running sum up to each place, and last that of the whole loop."""
    for place in range(len(tour.order)):
        sums[place + 1] = sums[place] + twists[tour.order[place], stop_at(tour, place + 1)]


@inlined
def twist_of(twists: Integers, child: Child, tour: Tour, sums: Integers) -> int:
    """Of a traced, whole child, from its parent's running sums."""
    size, total = len(tour.order), 0
    first_stop = here = stop_at(tour, extent(child, child.visits[0, 0], size)[0])
    for visit in range(child.registers[PIECES]):
        first, last = extent(child, child.visits[visit, 0], size)
        heading = child.visits[visit, 1]
        way_in, way_out = (first, last) if heading > 0 else (last, first)
        before = sums[first] if first >= 0 else sums[first + size] - sums[size]
        total += twists[here, stop_at(tour, way_in)] + heading * (sums[last] - before)
        here = stop_at(tour, way_out)
    return widened(total + twists[here, first_stop])
