"""The shortest solution so far, and the proof of how short one could be."""

import math

from solvers.problems.sliding_puzzle.board import blank_distance
from solvers.problems.sliding_puzzle.problem import Puzzle
from solvers.run import Run, Stop, StopReason


class Incumbent:
    def __init__(self, puzzle: Puzzle, stop_at: float | None, run: Run) -> None:
        self.moves: list[int] | None = None
        self.found_by = ""
        self.bound = blank_distance(puzzle)
        self._stop_at, self._run = stop_at, run

    @property
    def length(self) -> float:
        return math.inf if self.moves is None else len(self.moves)

    @property
    def is_optimal(self) -> bool:
        return self.length <= self.bound

    def offer(self, moves: list[int], algorithm: str) -> None:
        if len(moves) < self.length:
            self.moves, self.found_by = moves, algorithm
            self._run.objective = len(moves)

    def stop_if_good_enough(self) -> None:
        if self._stop_at is not None and self.bound < self.length <= self._stop_at:
            raise Stop(StopReason.STOP_AT)

    def raise_bound(self, moves: int) -> None:
        """No solution is shorter. All have the same parity, which may add one."""
        self.bound = max(self.bound, moves + (moves - self.bound) % 2)
