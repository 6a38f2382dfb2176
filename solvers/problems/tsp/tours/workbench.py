"""A tour being improved, with the stops still to look at and a record of changes to undo."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Integers
from solvers.kernels import inlined, widened
from solvers.problems.tsp.space.distances import StopArray
from solvers.problems.tsp.tours.tour import Tour, reverse, wrapped

LENGTH, WORK, WAITING, HEAD, REVERSALS = range(5)
# Rearranging more of the array than this costs more than the move is worth.
LONGEST_REVERSAL = 50_000
JOURNAL_ROWS = 2048
_STOPS_REVERSED_IN_A_STEP = 16


class Workbench(NamedTuple):
    tour: Tour
    queue: StopArray  # a ring, of WAITING stops from HEAD on
    queued: Flags
    journal: Integers  # the first place and the count of each of REVERSALS
    registers: Integers


def new_workbench(tour: Tour, length: int, queue: StopArray) -> Workbench:
    """`queue` holds every stop once."""
    journal, registers = np.empty((JOURNAL_ROWS, 2), np.int64), np.zeros(5, np.int64)
    registers[LENGTH], registers[WAITING] = length, len(queue)
    return Workbench(tour, queue, np.ones(len(queue), np.bool_), journal, registers)


@inlined
def wake(bench: Workbench, stop: int) -> None:
    registers = bench.registers
    if not bench.queued[stop]:
        bench.queue[wrapped(registers[HEAD] + registers[WAITING], len(bench.queue))] = stop
        bench.queued[stop] = True
        registers[WAITING] += 1


@inlined
def next_waiting(bench: Workbench) -> int:
    registers = bench.registers
    stop = widened(bench.queue[registers[HEAD]])
    registers[HEAD] = wrapped(registers[HEAD] + 1, len(bench.queue))
    registers[WAITING] -= 1
    bench.queued[stop] = False
    return stop


@inlined
def turn_round(bench: Workbench, first: int, count: int) -> None:
    """Reverse a stretch, and wake the stops at both its joints."""
    order, size, row = bench.tour.order, len(bench.queue), bench.registers[REVERSALS]
    first = wrapped(first, size)
    reverse(bench.tour, first, count)
    bench.journal[row, 0], bench.journal[row, 1] = first, count
    bench.registers[REVERSALS] += 1
    bench.registers[WORK] += count // _STOPS_REVERSED_IN_A_STEP
    for place in (first - 1, first, first + count - 1, first + count):
        wake(bench, widened(order[wrapped(place, size)]))


@inlined
def reorder(bench: Workbench, first: int, one: int, two: int, three: int) -> None:
    """Put three stretches of these lengths in the opposite order, each facing as it did."""
    for offset, count in ((0, one), (one, two), (one + two, three), (0, one + two + three)):
        turn_round(bench, wrapped(first + offset, len(bench.queue)), count)


@inlined
def undo(bench: Workbench) -> None:
    for row in range(bench.registers[REVERSALS] - 1, -1, -1):
        reverse(bench.tour, bench.journal[row, 0], bench.journal[row, 1])
