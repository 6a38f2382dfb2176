"""The k-in-a-row kinds: one game, with presets."""

from collections.abc import Mapping
from typing import Any, ClassVar

from marshmallow import validate

from solvers.games.k_in_a_row.rules import KInARowRules
from solvers.play.board_kind import BoardGameKind, BoardSchema
from solvers.play.boards import LARGEST_SIDE, BoardRules
from solvers.reading.fields import Flag, Integer, Schema, described

_SIDE = validate.Range(1, LARGEST_SIDE)
_STANDARD = {"gravity": False, "misere": False, "exact_length": False}


class RectangleSchema(BoardSchema):
    width = Integer(validate=_SIDE, metadata=described("Default: the `board`'s, or the game's."))
    height = Integer(validate=_SIDE, metadata=described("Default: the `board`'s, or the game's."))


class KInARowSchema(RectangleSchema):
    k = Integer(validate=validate.Range(2, LARGEST_SIDE), metadata=described("How many in a row."))
    gravity = Flag(metadata=described("Stones fall to the lowest free row."))
    misere = Flag(metadata=described("k in a row loses."))
    exact_length = Flag(metadata=described("More than k in a row does not count."))


class KInARow(BoardGameKind):
    name = "k-in-a-row"
    summary = "The best move in any game of k in a row."
    example: ClassVar[Mapping[str, Any]] = {"width": 4, "height": 4, "k": 3, "moves": ["b2", "a1"]}
    problem_schema: ClassVar[type[Schema]] = KInARowSchema
    preset: ClassVar[dict[str, Any]] = {"width": 3, "height": 3, "k": 3}

    def settings(self, given: Mapping[str, Any], shape: tuple[int, int] | None) -> dict[str, Any]:
        settings = (
            _STANDARD | self.preset | ({"height": shape[0], "width": shape[1]} if shape else {})
        )
        return {name: given.get(name, default) for name, default in settings.items()}

    def rules(self, **settings: Any) -> BoardRules:
        return KInARowRules(**settings)


class TicTacToe(KInARow):
    name = "tic-tac-toe"
    summary = "The best move in tic-tac-toe."
    example = {"board": ["X..", ".O.", "..X"]}


class Gomoku(KInARow):
    name = "gomoku"
    summary = "The best move in gomoku: five in a row."
    example = {"moves": ["h8", "h9", "i8", "i9", "j8", "a1"]}
    preset = {"width": 15, "height": 15, "k": 5}


class ConnectFour(KInARow):
    name = "connect-four"
    summary = "The best move in Connect Four, with its exact score when that is in reach."
    example = {"moves": "4453"}
    problem_schema = RectangleSchema
    preset = {"width": 7, "height": 6, "k": 4, "gravity": True, "by_column": True}
