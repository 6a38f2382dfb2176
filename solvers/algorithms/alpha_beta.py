"""Minimax and alpha-beta for any game: the value of one move, found within a budget."""

import numpy as np

from solvers.algorithms import transpositions
from solvers.algorithms.game import (
    INFINITY,
    NO_MOVE,
    StudiedGame,
    Traits,
)
from solvers.algorithms.negamax import (
    FRAME,
    GUESSES,
    LEAVES,
    OPEN,
    VALUE,
    Mode,
    Stack,
    follow_line,
    search,
)
from solvers.pacing import Span

TO_THE_END = INFINITY  # as a depth

_NODES_PER_SLICE = 4096
_MOST_NODES_PER_SLICE = 65_536
_SLICE_SECONDS = 0.001


class OutOfBudget(Exception):  # noqa: N818 - not an error
    """The span ended before the search did."""


class AlphaBeta:
    def __init__(
        self, game: StudiedGame, traits: Traits, room: tuple[int, int], mode: Mode, signs_only: bool
    ) -> None:
        """`room` is the most plies, and the most moves along one line of play."""
        self._game, self._traits = game, traits
        frames, moves = np.empty(room[0] + 1, FRAME), np.empty(room[1], np.int64)
        self._stack = Stack(frames, moves, np.zeros(4, np.int64), int(mode), signs_only)
        self._table = transpositions.new_table()
        self._slice = _NODES_PER_SLICE
        self.nodes = 0

    @property
    def leaves(self) -> int:
        """Of the textbook searches."""
        return int(self._stack.registers[LEAVES])

    @property
    def guesses(self) -> int:
        """How many of those leaves were unfinished."""
        return int(self._stack.registers[GUESSES])

    def value_of(self, ply: int, move: int, window: tuple[int, int], depth: int, span: Span) -> int:
        """A move's value for its player; outside the window, a bound. `depth` counts the move."""
        run, registers = span.run, self._stack.registers
        depth = min(depth, len(self._stack.frames) - ply - 2)  # Go has no end in sight
        request = (ply, move, *window, depth)
        while True:
            run.checkpoint()
            if span.is_over():
                raise OutOfBudget
            # Slices vary with the clock, so they end where the table may grow.
            to_next_growth = _MOST_NODES_PER_SLICE - self.nodes % _MOST_NODES_PER_SLICE
            nodes = int(min(self._slice, span.steps_left(), to_next_growth))
            began = run.elapsed()
            visited = search(self._game, self._traits, self._stack, self._table, request, nodes)
            run.count(visited)
            self.nodes += visited
            if self.nodes % _MOST_NODES_PER_SLICE == 0 and self._stack.mode >= Mode.MEMOISED:
                self._table = transpositions.grown_for(self._table, self.nodes, run)
            if registers[VALUE] != OPEN:
                return int(registers[VALUE])
            quick = run.elapsed() - began < _SLICE_SECONDS
            resized = 2 * self._slice if quick else self._slice // 2
            self._slice = max(1, min(resized, _MOST_NODES_PER_SLICE))
            request = (ply, NO_MOVE, *window, depth)

    def line_after(self, spare: StudiedGame, ply: int, move: int, longest: int) -> list[int]:
        """The play that the search expects to follow a move, as far as it is remembered."""
        line = np.empty(longest, np.int64)
        scratch = np.empty(self._traits.move_limit, np.int64)
        length = follow_line(
            spare, self._traits, self._stack.mode, scratch, self._table, ply, move, line
        )
        moves: list[int] = line[:length].tolist()
        return moves
