"""The options and answers of all games."""

from collections.abc import Mapping
from typing import Any

from marshmallow import ValidationError, fields, validate, validates_schema

from solvers.options import OptionsSchema
from solvers.play.deepening import DEEPEST
from solvers.play.levels import FULL_STRENGTH
from solvers.reading.fields import Flag, Integer, Number, Schema, described

MOVE_SCHEMA = {"type": ["string", "number", "array"]}
_ALGORITHMS_OF = {
    "depth": ("auto", "minimax", "alpha-beta"),
    "c": ("mcts",),
    "plain": ("minimax", "alpha-beta", "mcts"),
}


class GameOptionsSchema(OptionsSchema):
    depth = Integer(
        validate=validate.Range(1, DEEPEST), metadata=described("Look this many plies ahead.")
    )
    c = Number(
        validate=validate.Range(0, 1e6), metadata=described("UCB1's exploration, for `mcts`.")
    )
    plain = Flag(metadata=described("The textbook algorithm, with no enhancement."))
    level = Integer(
        validate=validate.Range(1, FULL_STRENGTH),
        metadata=described("Below 10, the default, it makes mistakes on purpose."),
    )

    @validates_schema
    def _check_algorithm(self, data: Mapping[str, Any], **_: object) -> None:
        for name, algorithms in _ALGORITHMS_OF.items():
            if (
                data.get(name, False) is not False
                and data.get("algorithm", "auto") not in algorithms
            ):
                raise ValidationError(f"applies only to algorithm={' or '.join(algorithms)}", name)


class PositionSchema(Schema):
    board = fields.List(
        fields.String(), required=True, allow_none=True, metadata=described("Rows from the top.")
    )
    to_move = fields.String(required=True)
    legal_moves = fields.List(fields.Raw(metadata=MOVE_SCHEMA), required=True)
    game_over = fields.Boolean(required=True)
    winner = fields.String(
        required=True, allow_none=True, metadata=described("Null for a draw too.")
    )


def _outcome_field() -> fields.String:
    return fields.String(
        required=True,
        allow_none=True,
        validate=validate.OneOf(["win", "draw", "loss", None]),
        metadata=described("For the mover; null unless proved."),
    )


class CandidateSchema(Schema):
    move = fields.Raw(required=True, metadata=MOVE_SCHEMA)
    value = fields.Float(required=True)
    visits = fields.Integer(required=True, metadata=described("Simulations or nodes."))
    at_most = fields.Boolean(
        required=True, metadata=described("The move may be worse than `value`.")
    )
    outcome = _outcome_field()


class MoveSchema(Schema):
    move = fields.Raw(
        required=True,
        metadata={"type": [*MOVE_SCHEMA["type"], "null"], **described("Null if the game is over.")},
    )
    value = fields.Float(required=True, metadata=described("From -1 to 1, for the mover."))
    outcome = _outcome_field()
    score = fields.Integer(required=True, allow_none=True, metadata=described("If solved exactly."))
    line = fields.List(
        fields.Raw(metadata=MOVE_SCHEMA), required=True, metadata=described("The play expected.")
    )
    candidates = fields.List(
        fields.Nested(CandidateSchema), required=True, metadata=described("Best first.")
    )
    position = fields.Nested(PositionSchema, required=True, metadata=described("After the move."))
    depth = fields.Integer(
        metadata=described("Of minimax's or alpha-beta's last pass, if it stopped short.")
    )
    leaves = fields.Integer(metadata=described("Read by minimax, or by plain alpha-beta."))
