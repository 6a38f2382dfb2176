"""Iterative-deepening A*: depth first, cut off where g + h passes a bound that rises in turn."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Integers
from solvers.kernels import inlined, kernel
from solvers.pacing import slices
from solvers.problems.sliding_puzzle.board import NO_CELL, neighbour_table
from solvers.problems.sliding_puzzle.estimator import Estimator, change, follow_slide, take_in_hand
from solvers.problems.sliding_puzzle.incumbent import Incumbent
from solvers.problems.sliding_puzzle.problem import BLANK, Puzzle, Tiles
from solvers.run import Run

_DEEPEST = 256  # no position of the 24-puzzle needs as many moves
_PAUSED, _EXHAUSTED, _SOLVED = range(3)


class _Line(NamedTuple):
    """The moves being tried, each array by depth."""

    board: Tiles  # at the end of the line
    neighbours: Integers
    blanks: Integers
    slid: Tiles  # the tile that is moved next
    tried: Integers  # how many of the blank's neighbours
    sums: Integers  # [depth, view]


class IdaStar:
    """Takes turns with other searches: each call of `advance` goes on from the last."""

    def __init__(self, puzzle: Puzzle, estimator: Estimator, best: Incumbent, run: Run) -> None:
        self._estimator, self._best, self._run = estimator, best, run
        self._line = _Line(
            puzzle.tiles.flatten(),
            neighbour_table(puzzle.tiles.shape),
            np.zeros(_DEEPEST, np.int64),
            np.zeros(_DEEPEST, np.uint8),
            np.zeros(_DEEPEST, np.int64),
            np.zeros((_DEEPEST, 2), np.int64),
        )
        self._depth = 0

    def advance(self, steps: float) -> None:
        """Expand this many positions, or fewer if the best solution is proved first."""
        best, run, end = self._best, self._run, self._run.steps + steps
        sizes = slices(run)
        while not best.is_optimal and run.steps < end:
            size = int(min(next(sizes), end - run.steps))
            outcome, self._depth, done = _deepen(
                self._line, self._estimator, self._depth, best.bound, size
            )
            run.count(done)
            if outcome == _SOLVED:
                best.offer(self._line.slid[: self._depth].tolist(), "ida-star")
            elif outcome == _EXHAUSTED:
                self._line.tried[0] = 0
                best.raise_bound(best.bound + 1)


@kernel
def _deepen(
    line: _Line, estimator: Estimator, depth: int, bound: int, steps: int
) -> tuple[int, int, int]:
    """Returns how it ended, the depth there, and the positions expanded."""
    at, done = np.uint64(depth), 0
    line.sums[at, 0], line.sums[at, 1], line.blanks[at] = take_in_hand(estimator, line.board)
    while done < steps:
        at, above, below = np.uint64(depth), np.uint64(max(depth - 1, 0)), np.uint64(depth + 1)
        blank = line.blanks[at]
        cell = line.neighbours[np.uint64(blank), np.uint64(line.tried[at])]
        if cell == NO_CELL:
            if depth == 0:
                return _EXHAUSTED, depth, done
            _slide(line, estimator, line.blanks[above], blank)
            depth -= 1
            continue
        line.tried[at] += 1
        if cell == line.blanks[above]:  # it would undo the last move
            continue
        tile = line.board[np.uint64(cell)]
        first = line.sums[at, 0] + change(estimator, 0, tile, cell, blank)
        second = line.sums[at, 1] + change(estimator, 1, tile, cell, blank)
        if depth + 1 + max(first, second) > bound:
            continue
        _slide(line, estimator, cell, blank)
        line.slid[at], line.blanks[below], line.tried[below] = tile, cell, 0
        line.sums[below, 0], line.sums[below, 1] = first, second
        depth += 1
        done += 1
        if first == 0:
            return _SOLVED, depth, done
    return _PAUSED, depth, done


@inlined
def _slide(line: _Line, estimator: Estimator, cell: int, blank: int) -> None:
    tile = line.board[np.uint64(cell)]
    line.board[np.uint64(blank)], line.board[np.uint64(cell)] = tile, BLANK
    follow_slide(estimator, tile, cell, blank)
