"""The puzzle as a space for the shared best-first search. States are numbered as they are met."""

import math
from typing import Any, NamedTuple

import numpy as np

from solvers.algorithms.best_first import (
    HALT,
    NO_STATE,
    TRACED,
    Outcome,
    Priorities,
    Workspace,
    new_frontier,
)
from solvers.arrays import Indices, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.pacing import chunks, slices
from solvers.problems.sliding_puzzle.board import MOST_MOVES, NO_CELL, neighbour_table
from solvers.problems.sliding_puzzle.estimator import Estimator, take_in_hand
from solvers.problems.sliding_puzzle.positions import (
    Positions,
    are_equal,
    fingerprint,
    new_hash_table,
    new_positions,
    write_child,
)
from solvers.problems.sliding_puzzle.problem import BLANK, Puzzle
from solvers.routing.answer import plain_numbers
from solvers.run import Run, Stop, StopReason

_START, _GOAL = 0, 1
_FIRST_SLOTS = 2**12
_SLOTS_FOR_A_STATE = 2
_STATES_INDEXED_IN_A_SLICE = 20_000


class _Space(NamedTuple):
    positions: Positions  # by state
    met: Integers  # how many, in its one entry
    slots: Indices  # a hash table of the states
    estimator: Estimator
    neighbours: Integers
    children: Integers  # of the state being expanded

    def arcs_from(self, state: int, parent: int, goal: int) -> tuple[int, int]:
        room = min(len(self.positions.boards), len(self.slots) // _SLOTS_FOR_A_STATE)
        if self.met[0] + MOST_MOVES > room:
            return HALT, HALT
        blank = count = 0
        while self.positions.boards[state, blank] != BLANK:
            blank += 1
        for cell in self.neighbours[blank]:
            if cell != NO_CELL:
                row = self.met[0]
                hashed = write_child(self.positions, state, self.positions, row, cell, blank)
                self.children[count] = _state_of(self, row, hashed)
                self.met[0] += self.children[count] == row
                count += 1
        return 0, count

    def arc_head(self, arc: int) -> int:
        return widened(self.children[arc])

    def arc_cost(self, arc: int) -> float:
        return 1.0

    def estimate(self, state: int, goal: int) -> float:
        first, second, _ = take_in_hand(self.estimator, self.positions.boards[state])
        return float(max(first, second))


class BestFirst:
    def __init__(self, puzzle: Puzzle, estimator: Estimator, max_states: int, traced: int) -> None:
        self._shape, self._cells = puzzle.tiles.shape, puzzle.tiles.size
        capacity = min(max_states, math.factorial(self._cells) // 2 + 1 + MOST_MOVES)
        positions = new_positions(puzzle.tiles, capacity)
        positions.boards[_GOAL, : self._cells] = puzzle.goal.ravel()
        self._goal = _START if np.array_equal(puzzle.tiles, puzzle.goal) else _GOAL
        self._space = _Space(
            positions,
            np.array([self._goal + 1]),
            np.empty(0, np.uint32),
            estimator,
            neighbour_table(self._shape),
            np.empty(MOST_MOVES, np.int64),
        )
        self.workspace = Workspace(0)
        # A heap this large from the start is never copied, and costs only the pages in use.
        self.workspace.frontier = new_frontier(capacity, heap_capacity=capacity)
        self.workspace.start_trace(traced)

    def solve(self, priorities: Priorities, run: Run) -> list[int]:
        """The moves, for a solvable puzzle."""
        self._grow(run)
        start, outcome, sizes = _START, Outcome.PAUSED, slices(run)
        while outcome != Outcome.FOUND:
            if outcome == Outcome.HALTED:
                self._grow(run)
            steps = next(sizes)
            outcome, made = self.workspace.step(self._space, priorities, start, self._goal, steps)
            run.count(made)
            start = NO_STATE
        boards = self._space.positions.boards[self.workspace.states_to(self._goal), : self._cells]
        moves: list[int] = boards[:-1][boards[1:] == BLANK].tolist()
        return moves

    def trace(self) -> list[dict[str, Any]]:
        frontier = self.workspace.frontier
        states, *numbers = frontier.trace[: frontier.counters[TRACED]].T
        boards = self._space.positions.boards[states.astype(np.int64), : self._cells]
        columns = boards.reshape(-1, *self._shape).tolist(), *map(plain_numbers, numbers)
        return [
            {"tiles": one, "g": g, "h": h, "f": f} for one, g, h, f in zip(*columns, strict=True)
        ]

    def _grow(self, run: Run) -> None:
        """Double the hash table, unless it is the states themselves that have no room."""
        space = self._space
        if space.met[0] + MOST_MOVES > len(space.positions.boards):
            raise Stop(StopReason.MEMORY_LIMIT)
        size = max(_FIRST_SLOTS, 2 * len(space.slots))
        self._space = space = space._replace(slots=new_hash_table(size, np.uint32(NO_STATE), run))
        for first, last in chunks(int(space.met[0]), run, _STATES_INDEXED_IN_A_SLICE):
            _index_states(space, first, last)


@kernel
def _index_states(space: _Space, first: int, last: int) -> None:
    for row in range(first, last):
        _state_of(space, row, fingerprint(space.positions, row))


@inlined
def _state_of(space: _Space, row: int, hashed: int) -> int:
    """The state that has this row's position. If none has, the row becomes that state."""
    while True:
        slot = np.uint64(hashed & (len(space.slots) - 1))
        if space.slots[slot] == NO_STATE:
            space.slots[slot] = row
        state = widened(space.slots[slot])
        if are_equal(space.positions, state, row):
            return state
        hashed += 1
