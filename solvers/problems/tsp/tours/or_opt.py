"""Or-opt for stretches of any length. Nothing is reversed, so it suits one-way distances too.

a [b ... c] [d ... e] f   becomes   a [d ... e] [b ... c] f
"""

from solvers.kernels import inlined
from solvers.problems.tsp.space.candidates import WIDTH, Candidates, candidate
from solvers.problems.tsp.space.distances import Distances, distance
from solvers.problems.tsp.tours.tour import place_of, steps_between, stop_at, wrapped
from solvers.problems.tsp.tours.workbench import LONGEST_REVERSAL, WORK, Workbench, reorder


@inlined
def or_opt(
    distances: Distances, candidates: Candidates, bench: Workbench, a: int, heading: int
) -> int:
    """Make the first such move that gains. Returns the gain, or 0."""
    tour, size = bench.tour, distances.size
    origin = wrapped(place_of(tour, a) + heading, size)
    b = stop_at(tour, origin)
    removed = distance(distances, a, b)
    for first_rank in range(WIDTH):
        d, added = candidate(candidates, a, first_rank)
        if added >= removed:
            break
        to_d, c = (
            steps_between(tour, origin, d, heading),
            stop_at(tour, place_of(tour, d) - heading),
        )
        credit = removed - added + distance(distances, c, d)
        for second_rank in range(WIDTH):
            f, added = candidate(candidates, c, second_rank)
            if added >= credit:
                break
            bench.registers[WORK] += 1
            to_f = steps_between(tour, origin, f, heading)
            if to_f > to_d and size - max(to_d, to_f - to_d, size - to_f) <= LONGEST_REVERSAL:
                e = stop_at(tour, place_of(tour, f) - heading)
                gain = credit - added + distance(distances, e, f) - distance(distances, e, b)
                if gain > 0:
                    if heading > 0:
                        _exchange(bench, origin, to_d, to_f - to_d)
                    else:
                        _exchange(bench, wrapped(origin - to_f + 1, size), to_f - to_d, to_d)
                    return gain
    return 0


@inlined
def _exchange(bench: Workbench, first: int, one: int, two: int) -> None:
    """Swapping any two of a loop's three stretches gives the same loop, so take the shortest."""
    size = len(bench.queue)
    rest = size - one - two
    while rest < max(one, two):
        first, one, two, rest = wrapped(first + one, size), two, rest, one
    reorder(bench, first, one, two, 0)
