"""The schema fields of a policy, which the `bandit` kind and live bandits both take."""

from typing import Any

import marshmallow

from solvers.bandits.policy import DEFAULT_C, THOMPSON, RewardRange
from solvers.errors import InvalidError, shown
from solvers.reading.fields import NUMBER_SCHEMA, Number, described, tuple_schema

_LARGEST_C = 1e6


class RangeField(marshmallow.fields.Field[RewardRange]):
    def __init__(self, **options: Any) -> None:
        description = described("The lowest and the highest reward. Default [0, 1].")
        super().__init__(
            metadata=tuple_schema(NUMBER_SCHEMA, NUMBER_SCHEMA) | description, **options
        )

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> RewardRange:
        if type(value) is not list or len(value) != len(RewardRange._fields):
            raise marshmallow.ValidationError(f"{shown(value)} is not [lowest, highest]")
        reward_range = RewardRange._make(map(Number().deserialize, value))
        if reward_range.low >= reward_range.high:
            raise marshmallow.ValidationError(
                "the lowest must come first, and be below the highest"
            )
        return reward_range


def c_field(**options: Any) -> Number:
    return Number(
        validate=marshmallow.validate.Range(0, _LARGEST_C),
        metadata=described("How much `ucb1` explores. Default 1."),
        **options,
    )


def check_c(algorithm: str, c: float) -> None:
    if algorithm == THOMPSON and c != DEFAULT_C:
        raise InvalidError("is for ucb1; thompson has nothing to tune", field="c")
