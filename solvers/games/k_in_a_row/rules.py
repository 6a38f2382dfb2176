"""Notation and possible boards for the k-in-a-row family."""

import re
from typing import Any

import numpy as np

from solvers.algorithms.game import (
    UNFINISHED,
    StudiedGame,
    Traits,
    win_with_stone,
)
from solvers.games.k_in_a_row import connect_four
from solvers.games.k_in_a_row.lines import Variant, new_lines
from solvers.play.boards import EMPTY, Board, BoardRules, impossible, mover_by_counts
from solvers.play.position import Position

_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
_COLUMN = re.compile(r"[1-9][0-9]?")
_WIDTH_OF_SEARCH = 10

_Line = list[tuple[int, int]]


class KInARowRules(BoardRules):
    def __init__(self, width: int, height: int, by_column: bool = False, **variant: Any) -> None:
        """`by_column` is Connect Four's way: moves are named by column, and there is a score."""
        self.width, self.height, self.variant = width, height, Variant(**variant)
        self._by_column = self.has_score = by_column
        self._on_bitboards = self.variant == (4, True, False, False) and connect_four.fits(
            width, height
        )
        numbers = (
            connect_four.bit_numbers(width, height)
            if self._on_bitboards
            else np.arange(width * height)
        )
        self._move_at: list[int] = numbers.ravel().tolist()
        wide = not self.variant.gravity and not self.variant.misere
        self.traits = Traits(max(self._move_at) + 2)
        if wide:
            self.traits = self.traits._replace(width=_WIDTH_OF_SEARCH, informed_playouts=False)
        if self._on_bitboards:
            self.traits = self.traits._replace(depth_to_peek=16, plies_near_the_end=21)

    def new_game(self, board: Board, mover: int, plies: int) -> StudiedGame:
        stones, result = int(np.count_nonzero(board)), UNFINISHED
        if stones and self._lines(board, 1 - mover):
            result = win_with_stone(stones, board.size) * (1 if self.variant.misere else -1)
        elif stones == board.size:
            result = 0
        if self._on_bitboards:
            return connect_four.new_connect_four(board, mover, plies, result)
        return new_lines(board, self.variant, mover, plies, result)

    def board_at(self, game: Any, ply: int) -> Board:
        if self._on_bitboards:
            return connect_four.board_of(game, ply)
        board: Board = game.cells[ply].reshape(self.height, self.width)
        return board

    def nodes_to_solve(self, plies_left: int) -> float:
        growth = 1.5 if self.variant.gravity else 1.9
        return float(growth**plies_left)

    def depth_before_solving(self, plies_left: int) -> int:
        """A quick win is found much sooner this way."""
        return max(2, min(plies_left - 20, 11))

    def parse(self, text: str, position: Position) -> int | None:
        if self.variant.gravity and _COLUMN.fullmatch(text) and int(text) <= self.width:
            column = self._move_at[int(text) - 1 :: self.width]
            return next((move for move in column if move in position.legal_moves), column[0])
        cell = None if self._by_column else super().parse(text, position)
        return None if cell is None else self._move_at[cell]

    def name(self, game: Any, ply: int, move: int) -> Any:
        cell = self._move_at.index(move)
        return cell % self.width + 1 if self._by_column else super().name(game, ply, cell)

    def listed(self, moves: list[int]) -> list[int]:
        if self.variant.gravity:
            return sorted(moves, key=lambda move: self._move_at.index(move) % self.width)
        return moves

    def notation(self) -> str:
        return f"columns from 1 to {self.width}" if self._by_column else super().notation()

    def why_illegal(self, position: Position, move: int) -> str:
        if self._by_column:
            return "that column is full"
        if self.board_at(position.game, position.ply).flat[self._move_at.index(move)] == EMPTY:
            return "there is nothing under that cell"
        return super().why_illegal(position, move)

    def check_board(self, board: Board, mover: int | None) -> int:
        mover = mover_by_counts(board, mover)
        last = board == 2 - mover  # the stones that may have been played last
        if self.variant.gravity:
            if ((board[:-1] != EMPTY) & (board[1:] == EMPTY)).any():
                raise impossible("a disc is floating; the first row is the top one")
            last[1:] &= board[:-1] == EMPTY
            if board.any() and not (last.any() and (board[-1] == 1).any()):
                raise impossible("no order of turns stacks the discs like this")
        if self._lines(board, mover):
            both = "both players have" if self._lines(board, 1 - mover) else "play went on after"
            raise impossible(f"{both} {self.variant.k} in a row")
        if lines := self._lines(board, 1 - mover):
            shared = set.intersection(*map(set, lines))
            if not any(last[cell] for cell in shared):
                raise impossible(f"play went on after {self.variant.k} in a row")
        return mover

    def _lines(self, board: Board, player: int) -> list[_Line]:
        """Each k in a row that the player has."""
        stones = set(zip(*(axis.tolist() for axis in (board == 1 + player).nonzero()), strict=True))
        lines = []
        for row, column in stones:
            for down, across in _DIRECTIONS:
                before, *line, after = (
                    (row + at * down, column + at * across) for at in range(-1, self.variant.k + 1)
                )
                overlong = self.variant.exact_length and (before in stones or after in stones)
                if stones.issuperset(line) and not overlong:
                    lines.append(line)
        return lines
