"""Reading a position on a grid, from `moves` or a `board`."""

import abc
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from marshmallow import fields

from solvers.arrays import Integers
from solvers.errors import InvalidError, TooLargeError, shown
from solvers.play.boards import EMPTY, LARGEST_SIDE, Board, BoardRules
from solvers.play.kind import GameKind
from solvers.play.position import Position
from solvers.reading.fields import Choice, Schema, described
from solvers.reading.source import Source

_MOST_MOVES = 2000
_STONES = {".": EMPTY, "-": EMPTY, "_": EMPTY, "X": 1, "O": 2}
_MOVES_IN_TEXT = re.compile(r"pass|swap|[a-z][0-9]+|[^\s,;]")


class BoardSchema(Schema):
    moves = fields.Raw(
        metadata={
            "type": ["array", "string"],
            "items": {"type": ["string", "integer"]},
            **described("From the start, or from `board`: a list, or one string."),
        }
    )
    board = fields.Raw(
        metadata={
            "type": ["array", "string"],
            "items": {"type": "string"},
            **described("Rows of `X`, `O` and `.` from the top, or all of them in one string."),
        }
    )
    to_move = Choice(("x", "o"), metadata=described("With `board`, where its counts do not tell."))


@dataclass(frozen=True)
class BoardProblem:
    settings: dict[str, Any]  # the rules' own, and `first_mover`
    board: Board
    moves: Integers


class BoardGameKind(GameKind[BoardProblem]):
    problem_type = BoardProblem

    @abc.abstractmethod
    def settings(self, given: Mapping[str, Any], shape: tuple[int, int] | None) -> dict[str, Any]:
        """The arguments of `rules`, with defaults. `shape` is the height and width of a `board`."""

    @abc.abstractmethod
    def rules(self, **settings: Any) -> BoardRules: ...

    def read_problem(self, source: Source) -> BoardProblem:
        given = source.fields
        rows = _rows_of(given["board"]) if "board" in given else None
        settings = self.settings(given, _shape_of(rows))
        rules = self.rules(**settings)
        stated = "xo".index(given["to_move"]) if "to_move" in given else None
        if rows is None:
            board, mover = rules.start_board(), 0
        else:
            board = _board_from(rows, rules)
            mover = rules.check_board(board, stated)
        names = _move_names(given.get("moves", []), rules)
        moves, end = _replayed(_start(rules, board, mover, 2 * len(names)), rules, names)
        if rows is None and stated not in (None, end.mover):
            raise InvalidError(
                f"after these moves it is {rules.players[end.mover]}'s turn", field="to_move"
            )
        return BoardProblem(settings | {"first_mover": mover}, board, np.array(moves, np.int64))

    def set_up(self, problem: BoardProblem) -> Position:
        settings = dict(problem.settings)
        mover = settings.pop("first_mover")
        return _start(self.rules(**settings), problem.board, mover, len(problem.moves)).after(
            problem.moves
        )


def _start(rules: BoardRules, board: Board, mover: int, moves_to_come: int) -> Position:
    plies = moves_to_come + rules.longest_game() + 2
    game = rules.new_game(board, mover, plies + 1)
    return Position.at_start(
        rules, game, (plies, (rules.longest_game() + 2) * rules.traits.move_limit)
    )


def _replayed(
    position: Position, rules: BoardRules, names: list[Any]
) -> tuple[list[int], Position]:
    moves: list[int] = []
    for index, name in enumerate(names):
        move = (
            rules.parse(str(name).strip().lower(), position) if type(name) in (str, int) else None
        )
        if move is None:
            reason = f"is not a move here; moves are {rules.notation()}"
        elif position.is_over:
            reason = "is illegal: the game is over"
        else:
            implied = rules.implied_moves(position)
            if implied and move not in position.legal_moves:
                moves, position = moves + implied, position.after(implied)
            if move in position.legal_moves:
                moves.append(move)
                position = position.after([move])
                continue
            reason = f"is illegal: {rules.why_illegal(position, move)}"
        raise InvalidError(f"{shown(name)} {reason}", field="moves", index=index)
    return moves, position


def _move_names(moves: Any, rules: BoardRules) -> list[Any]:
    if type(moves) in (str, int):
        text = str(moves).strip().lower()
        if len(text) > 10 * _MOST_MOVES:
            raise TooLargeError(f"longer than {_MOST_MOVES:,} moves can be", field="moves")
        if text.isdigit() and len(text) > 1 and rules.width > 9:
            raise InvalidError(
                "with ten columns or more, separate the moves or send a list", field="moves"
            )
        separated = re.search(r"[0-9][\s,;]+[0-9]", text)
        moves = re.findall(r"[^\s,;]+", text) if separated else _MOVES_IN_TEXT.findall(text)
    if not isinstance(moves, list):
        raise InvalidError(f"{shown(moves)} is not a list of moves", field="moves")
    if len(moves) > _MOST_MOVES:
        raise TooLargeError(f"more than {_MOST_MOVES:,} moves", field="moves")
    return moves


def _rows_of(board: Any) -> list[str]:
    rows = re.split(r"[\n/]", board.strip()) if isinstance(board, str) else board
    if not isinstance(rows, list) or not rows:
        raise InvalidError(f"{shown(board)} is not a list of rows", field="board")
    for index, row in enumerate(rows[: LARGEST_SIDE + 1]):
        if not isinstance(row, str):
            raise InvalidError(
                f'{shown(row)} is not a string such as "X.O"', field="board", index=index
            )
    return ["".join(row.upper().split()) for row in rows[: LARGEST_SIDE + 1]]


def _shape_of(rows: list[str] | None) -> tuple[int, int] | None:
    """None too for a board in one string, which does not show its shape."""
    if rows is None or len(rows) == 1:
        return None
    if not 0 < len(rows[0]) <= LARGEST_SIDE or len(rows) > LARGEST_SIDE:
        raise InvalidError(f"must have from 1 to {LARGEST_SIDE} rows and columns", field="board")
    return len(rows), len(rows[0])


def _board_from(rows: list[str], rules: BoardRules) -> Board:
    height, width = rules.height, rules.width
    if len(rows) == 1 and len(rows[0]) == height * width:
        rows = [rows[0][first : first + width] for first in range(0, height * width, width)]
    if len(rows) != height:
        raise InvalidError(f"must have {height} rows of {width} cells", field="board")
    for index, row in enumerate(rows):
        if len(row) != width or not set(row) <= _STONES.keys():
            raise InvalidError(
                f"{shown(row)} is not {width} of X, O and .", field="board", index=index
            )
    return np.array([[_STONES[cell] for cell in row] for row in rows], np.int8)
