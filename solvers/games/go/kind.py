"""The `go` kind: notation and possible boards."""

import dataclasses
import math
import re
from collections.abc import Mapping
from typing import Any

import numpy as np
from marshmallow import validate

from solvers.algorithms.game import StudiedGame, Traits
from solvers.games.go.game import new_go
from solvers.games.go.sgf import read_sgf
from solvers.play.board_kind import BoardGameKind, BoardProblem, BoardSchema
from solvers.play.boards import EMPTY, LARGEST_SIDE, Board, BoardRules, impossible, stated_mover
from solvers.play.position import Position
from solvers.reading.fields import Integer, Number, described
from solvers.reading.source import Source

_COLUMNS = "abcdefghjklmnopqrst"  # GTP has no I
_VERTEX = re.compile(r"([a-hj-t])([0-9]{1,2})")


class GoSchema(BoardSchema):
    size = Integer(
        validate=validate.Range(2, LARGEST_SIDE),
        metadata=described("Default: the `board`'s, or 9."),
    )
    komi = Number(
        validate=validate.Range(-400, 400), metadata=described("Default: the record's, or 7.5.")
    )


class GoRules(BoardRules):
    special_moves = ("pass",)

    def __init__(self, size: int, komi: float) -> None:
        self.width = self.height = size
        # Points are whole, so any fraction of komi decides games as a half does.
        self._komi = (math.floor(komi) + math.ceil(komi)) / 2
        self.traits = Traits(
            size**2 + 1,
            omits_moves=True,
            width=12,
            rave_visits=600.0,
            exploration=0.0,
            visits_to_expand=4,
        )

    def longest_game(self) -> int:
        """That a search follows."""
        return self.width**2 + 250

    def new_game(self, board: Board, mover: int, plies: int) -> StudiedGame:
        return new_go(board, self._komi, mover, plies)

    def board_at(self, game: Any, ply: int) -> Board:
        colours = game.points["colour"][ply, game.point_of]
        board: Board = colours.astype(np.int8).reshape(self.height, self.width)
        return board

    def check_board(self, board: Board, mover: int | None) -> int:
        if len(breathless := np.flatnonzero(_breathless(board))):
            raise impossible(f"the chain at {self.name(None, 0, breathless[0])} has no liberty")
        return stated_mover(mover)

    def parse(self, text: str, position: Position) -> int | None:
        if not (found := _VERTEX.fullmatch(text)):
            return self.width**2 if text == "pass" else None
        column, row = _COLUMNS.index(found[1]), self.height - int(found[2])
        return row * self.width + column if column < self.width and 0 <= row < self.height else None

    def name(self, game: Any, ply: int, move: int) -> Any:
        row, column = divmod(move, self.width)
        return "pass" if row == self.height else f"{_COLUMNS[column].upper()}{self.height - row}"

    def notation(self) -> str:
        return f"A1 to {self.name(None, 0, self.width - 1)}, with no I, or pass"

    def why_illegal(self, position: Position, move: int) -> str:
        board = self.board_at(position.game, position.ply)
        if board.flat[move] != EMPTY:
            return "that point is taken"
        board.flat[move] = 1 + position.mover
        dead = _breathless(board)
        if dead.flat[move] and not (dead & (board == 2 - position.mover)).any():
            return "it is suicide"
        return "it repeats an earlier position (ko)"

    def nodes_to_solve(self, plies_left: int) -> float:
        return math.inf

    def prefers_mcts(self) -> bool:
        return True


def _breathless(board: Board) -> Any:
    """The stones of chains that have no liberty."""
    breathing = board == EMPTY
    while True:
        reached = breathing.copy()
        for here, there in ((np.s_[1:], np.s_[:-1]), (np.s_[:-1], np.s_[1:])):
            for stones, old, new in (
                (board, breathing, reached),
                (board.T, breathing.T, reached.T),
            ):
                new[here] |= old[there] & (
                    (stones[there] == EMPTY) | (stones[there] == stones[here])
                )
        if (reached == breathing).all():
            return ~breathing
        breathing = reached


class Go(BoardGameKind):
    name = "go"
    summary = "The best move in Go, with area scoring and positional superko."
    file_formats = ("sgf",)
    example = {"moves": ["E5", "C4", "F3"]}
    problem_schema = GoSchema

    def settings(self, given: Mapping[str, Any], shape: tuple[int, int] | None) -> dict[str, Any]:
        return {"size": given.get("size", shape[0] if shape else 9), "komi": given.get("komi", 7.5)}

    def rules(self, **settings: Any) -> BoardRules:
        return GoRules(**settings)

    def read_problem(self, source: Source) -> BoardProblem:
        if source.file is None:
            return super().read_problem(source)
        source.refuse(("size", "board", "to_move", "moves"), "cannot be added to a record")
        record = read_sgf(source.file, source.fields.get("komi"))
        fields = {name: value for name, value in record.items() if value is not None}
        return super().read_problem(dataclasses.replace(source, fields=fields))
