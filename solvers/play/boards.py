"""What games on a grid have in common: their boards, notation and impossible positions."""

import abc
import re
import string
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from solvers.algorithms.game import StudiedGame
from solvers.errors import InvalidError
from solvers.play.position import Position
from solvers.play.rules import Rules

Board = NDArray[np.int8]  # rows from the top; a cell is EMPTY or 1 + a player
EMPTY = 0
LARGEST_SIDE = 19

_SQUARE = re.compile(r"([a-z])([0-9]{1,2})")


class BoardRules(Rules):
    """Made from its settings. A move is a cell, counted along the rows, or a number past them."""

    special_moves: ClassVar[tuple[str, ...]] = ()
    width: int
    height: int

    @abc.abstractmethod
    def new_game(self, board: Board, mover: int, plies: int) -> StudiedGame: ...

    @abc.abstractmethod
    def board_at(self, game: Any, ply: int) -> Board: ...

    @abc.abstractmethod
    def check_board(self, board: Board, mover: int | None) -> int:
        """Refuse a board that play cannot reach. Returns whose turn it is."""

    def start_board(self) -> Board:
        return np.zeros((self.height, self.width), np.int8)

    def longest_game(self) -> int:
        return self.width * self.height + 1

    def parse(self, text: str, position: Position) -> int | None:
        """A move from its name in lower case: by default `b3`, with a1 at the top left."""
        if text in self.special_moves:
            return self.width * self.height + self.special_moves.index(text)
        if not (found := _SQUARE.fullmatch(text)):
            return None
        column, row = string.ascii_lowercase.index(found[1]), int(found[2]) - 1
        return row * self.width + column if column < self.width and 0 <= row < self.height else None

    def name(self, game: Any, ply: int, move: int) -> Any:
        row, column = divmod(move, self.width)
        if row >= self.height:
            return self.special_moves[move - self.width * self.height]
        return f"{string.ascii_lowercase[column]}{row + 1}"

    def notation(self) -> str:
        last = f"{string.ascii_lowercase[self.width - 1]}{self.height}"
        return " or ".join([f"a1 to {last}", *self.special_moves])

    def why_illegal(self, position: Position, move: int) -> str:
        """For a move that `parse` gave, in an unfinished game."""
        return "that cell is taken"

    def implied_moves(self, position: Position) -> list[int]:
        """Forced moves that game records leave out."""
        return []

    def rows(self, game: Any, ply: int) -> list[str]:
        return ["".join(".XO"[cell] for cell in row) for row in self.board_at(game, ply).tolist()]


def impossible(reason: str) -> InvalidError:
    return InvalidError(f"cannot arise in play: {reason}", field="board")


def mover_by_counts(board: Board, stated: int | None) -> int:
    """Where X begins and each turn adds a stone."""
    xs, os = np.count_nonzero(board == 1), np.count_nonzero(board == 2)
    if xs - os not in (0, 1):
        raise impossible(f"X has {xs} stones and O has {os}, but X moves first and they alternate")
    if stated not in (None, xs - os):
        raise InvalidError(
            f"with {xs} X and {os} O on the board it is {'XO'[xs - os]}'s turn", field="to_move"
        )
    return int(xs - os)


def stated_mover(stated: int | None) -> int:
    if stated is None:
        raise InvalidError(
            "is needed with `board`: the stones do not tell whose turn it is", field="to_move"
        )
    return stated
