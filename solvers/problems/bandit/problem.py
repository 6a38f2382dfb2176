"""Arms and their statistics, as a request gives them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from solvers.arrays import Floats
from solvers.bandits.fields import RangeField
from solvers.bandits.policy import RewardRange
from solvers.errors import InvalidError, TooLargeError
from solvers.reading.fields import ID_SCHEMA, Bulk, Schema
from solvers.reading.labels import Labels
from solvers.reading.numbers import Place, plain_number
from solvers.reading.records import ID, Layout, records_from_json
from solvers.reading.source import Source

MOST_ARMS = 100_000
_MOST_PULLS = 2**53
_ROUNDING = 1e-9  # that a client's running sum may have gathered, relative to its size
_LAYOUT = Layout(names=[(ID,), ("pulls",), ("reward",)], shapes=[("pulls", "reward")])
_ARM_SCHEMA = {
    "type": "object",
    "properties": {
        "id": ID_SCHEMA,
        "pulls": {"type": "integer", "minimum": 0},
        "reward": {"type": "number", "description": "The sum over those pulls."},
    },
}


@dataclass(frozen=True)
class Arms:
    labels: Labels
    pulls: Floats
    rewards: Floats
    low: float
    high: float


class ArmsSchema(Schema):
    arms = Bulk(_ARM_SCHEMA, "Each arm's statistics so far.", required=True)
    reward_range = RangeField()


def read_arms(source: Source) -> Arms:
    objects, reward_range = source.fields["arms"], source.fields.get("reward_range", RewardRange())
    if not objects:
        raise InvalidError("must list at least one arm", field="arms")
    if len(objects) > MOST_ARMS:
        raise TooLargeError(f"the limit is {MOST_ARMS:,} arms", field="arms")
    records = records_from_json([*map(_completed, objects)], "arms", _LAYOUT)
    pulls, rewards = records.numbers("pulls"), records.numbers("reward")
    for index in np.flatnonzero((pulls < 0) | (pulls % 1 != 0) | (pulls > _MOST_PULLS)).tolist():
        problem = f"pulls must be a whole number from 0 to 2^53, not {plain_number(pulls[index])}"
        raise InvalidError(problem, **records.place(index))
    _check_means(pulls, rewards, reward_range, records.place)
    return Arms(records.labels(), pulls, rewards, *reward_range)


def _completed(arm: Any) -> Any:
    """An untried arm may leave out its zeros, unless another key might be a misspelt one."""
    if type(arm) is dict and not arm.get("pulls") and arm.keys() <= {ID, "pulls"}:
        return {"pulls": 0, "reward": 0} | arm
    return arm


def _check_means(pulls: Floats, rewards: Floats, reward_range: RewardRange, place: Place) -> None:
    low, high = map(plain_number, reward_range)
    slack = _ROUNDING * np.abs(rewards)
    outside = (rewards < pulls * low - slack) | (rewards > pulls * high + slack)
    for index in np.flatnonzero(outside).tolist():
        if not pulls[index]:
            raise InvalidError("an arm with no pulls must have a reward of 0", **place(index))
        raise InvalidError(
            f"its mean, reward / pulls, is {rewards[index] / pulls[index]:.12g},"
            f" outside the reward_range [{low}, {high}]",
            **place(index),
        )
