"""Chained Lin-Kernighan: descend, then kick the tour, descend again and keep it if no worse."""

from collections.abc import Iterator

import numpy as np

from solvers.arrays import AnyArray
from solvers.kernels import inlined, kernel
from solvers.kernels.random import RandomState, new_state, next_below
from solvers.pacing import Span
from solvers.problems.tsp.space.candidates import Candidates
from solvers.problems.tsp.space.distances import Distances, StopArray, distance, loop_length
from solvers.problems.tsp.space.terrain import Terrain
from solvers.problems.tsp.tours.lin_kernighan import lin_kernighan, new_links
from solvers.problems.tsp.tours.or_opt import or_opt
from solvers.problems.tsp.tours.tour import new_tour, stop_at, wrapped
from solvers.problems.tsp.tours.workbench import (
    JOURNAL_ROWS,
    LENGTH,
    REVERSALS,
    WAITING,
    WORK,
    Workbench,
    new_workbench,
    next_waiting,
    reorder,
    undo,
)
from solvers.problems.tsp.work import allowances, charge
from solvers.run import Run

_LONGEST_KICKED_STRETCH = 30
_STEPS_FOR_A_LOOK = 4
_REVERSALS_IN_AN_OR_OPT = 4


class Chain:
    """Its tour is whole between slices, and never gets longer."""

    def __init__(self, terrain: Terrain, order: StopArray, run: Run) -> None:
        distances, queue = terrain.distances, np.arange(len(order), dtype=np.int32)
        self._bench = new_workbench(new_tour(order), loop_length(distances, order), queue)
        self._parts = (distances, terrain.candidates, self._bench, new_links(), new_state(run.rng))
        self._run = run
        self.tour = self._bench.tour
        self.method = "or-opt" if distances.directed else "lin-kernighan"

    @property
    def length(self) -> int:
        return int(self._bench.registers[LENGTH])

    def descend(self, goal: int) -> Iterator[None]:
        """To a local optimum, or to the goal. Yields after each slice."""
        for allowance in allowances(Span(self._run)):
            charge(self._run, _improve(*self._parts, False, goal, allowance))
            yield
            if not self._bench.registers[WAITING] or self.length <= goal:
                return

    def kick(self, span: Span, goal: int) -> Iterator[None]:
        for allowance in allowances(span):
            charge(self._run, _improve(*self._parts, True, goal, allowance))
            yield
            if self.length <= goal:
                return


@kernel
def _improve(
    distances: Distances,
    candidates: Candidates,
    bench: Workbench,
    links: AnyArray,
    random: RandomState,
    kicks: bool,
    goal: int,
    allowance: int,
) -> int:
    """Each round looks at one waiting stop or, if none waits, makes and judges a whole kick."""
    registers = bench.registers
    registers[WORK] = 0
    while registers[WORK] < allowance and registers[LENGTH] > goal:
        registers[REVERSALS], gain = 0, 0
        kicked = not registers[WAITING]
        if kicked:
            if not kicks:
                break
            gain = _double_bridge(distances, bench, random)
        while registers[WAITING]:
            stop = next_waiting(bench)
            if registers[REVERSALS] + len(links) + _REVERSALS_IN_AN_OR_OPT < JOURNAL_ROWS:
                gain += _improve_at(distances, candidates, bench, links, stop)
            if not kicked:
                break
        if gain < 0:
            undo(bench)
        else:
            registers[LENGTH] -= gain
    return int(registers[WORK])


@inlined
def _improve_at(
    distances: Distances, candidates: Candidates, bench: Workbench, links: AnyArray, stop: int
) -> int:
    bench.registers[WORK] += _STEPS_FOR_A_LOOK
    gain = 0
    for side in range(1 if distances.directed else 2):
        heading = 1 - 2 * side
        if not distances.directed:
            gain = lin_kernighan(distances, candidates, bench, links, stop, heading)
        if gain == 0:
            gain = or_opt(distances, candidates, bench, stop, heading)
        if gain:
            break
    return gain


@inlined
def _double_bridge(distances: Distances, bench: Workbench, random: RandomState) -> int:
    """Reorder three short stretches, which no single chain can undo. Returns the gain."""
    tour, size = bench.tour, distances.size
    longest, first = min(_LONGEST_KICKED_STRETCH, (size - 1) // 3), next_below(random, size)
    one, two = 1 + next_below(random, longest), 1 + next_below(random, longest)
    three, gain = 1 + next_below(random, longest), 0
    total = one + two + three
    for sign, joints in ((1, (one, one + two)), (-1, (three, three + two))):
        for joint in (0, joints[0], joints[1], total):
            place = wrapped(first + joint, size)
            gain += sign * distance(distances, stop_at(tour, place - 1), stop_at(tour, place))
        if sign > 0:
            reorder(bench, first, one, two, three)
    return gain
