"""The requests and replies of live bandits."""

import enum
from typing import Any

from marshmallow import ValidationError, fields, validate

from solvers.bandits.design import LARGEST_BATCH
from solvers.bandits.fields import RangeField, c_field
from solvers.bandits.policy import THOMPSON, UCB1
from solvers.errors import shown
from solvers.reading.fields import (
    ID_SCHEMA,
    NUMBER_SCHEMA,
    Bulk,
    Choice,
    Integer,
    Number,
    Schema,
    described,
    positive,
)

_LONGEST_SECONDS = 366 * 86_400
_SUBJECT_SCHEMA = {"type": ["string", "integer"]}
_REWARD_SCHEMA = {
    "type": "object",
    "properties": {"id": {"type": "string"}, "reward": NUMBER_SCHEMA},
    "required": ["id", "reward"],
}


class ArmStatus(enum.StrEnum):
    ACTIVE = "active"
    PAUSED = "paused"
    REMOVED = "removed"


class Subject(fields.String):
    """42 and "42" are one subject, as they must be in a query string."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        # An empty one is most likely a missing user id, and would put all such users on one arm.
        if type(value) not in (str, int) or value == "":
            raise ValidationError(
                f"{shown(value)} is not a whole number, or text that is not empty"
            )
        return str(value)


def _seconds(description: str) -> Number:
    bounds = [positive(), validate.Range(max=_LONGEST_SECONDS)]
    return Number(validate=bounds, metadata=described(description))


def _arm(description: str) -> fields.Raw:
    return fields.Raw(required=True, metadata=ID_SCHEMA | described(description))


def _whole(description: str) -> fields.Integer:
    return fields.Integer(required=True, metadata=described(description))


class BanditSettingsSchema(Schema):
    algorithm = Choice((UCB1, THOMPSON), metadata=described("Default `ucb1`."))
    c = c_field()
    reward_range = RangeField()
    reward_timeout = _seconds("Seconds until a pull counts as the lowest reward. Default a day.")
    pull_ttl = _seconds("Seconds after that in which it takes a late reward. Default 7 days.")
    subject_ttl = _seconds("Seconds for which an idle subject keeps its arm. Default 30 days.")


class BanditDesignSchema(BanditSettingsSchema):
    arms = Bulk(ID_SCHEMA, "Their ids. One that is left out is removed.", required=True)
    paused = Bulk(ID_SCHEMA, "Those of `arms` that are not to be chosen. Default none.")


class PullRequestSchema(Schema):
    subject = Subject(metadata=_SUBJECT_SCHEMA | described("Keeps its arm while that is active."))


class RewardRequestSchema(Schema):
    reward = Number(required=True)


class BatchRequestSchema(Schema):
    rewards = Bulk(_REWARD_SCHEMA, "To record first: all of them, or none.")
    pulls = Integer(
        validate=validate.Range(min=0),
        metadata=described(f"How many to draw, up to {LARGEST_BATCH:,}."),
    )
    subjects = Bulk(_SUBJECT_SCHEMA, "Draws a pull for each, in this order.")


class PullSchema(Schema):
    id = fields.String(required=True)
    arm = _arm("The arm to use.")


class RewardSchema(PullSchema):
    reward = fields.Float(required=True)
    late = fields.Boolean(required=True, metadata=described("It came after `reward_timeout`."))


class BatchSchema(Schema):
    recorded = _whole("The rewards sent, all of which are now on record.")
    late = fields.List(
        fields.String(), required=True, metadata=described("The pulls whose rewards came late.")
    )
    pulls = fields.List(fields.Nested(PullSchema), required=True)


class ArmSchema(Schema):
    id = _arm("As it was sent.")
    status = fields.Enum(ArmStatus, by_value=fields.String, required=True)
    pulls = _whole("Pending ones included.")
    pending = _whole("Pulls that have no reward and have not timed out.")
    timed_out = _whole("Pulls that count as the lowest reward, because none came.")
    late = _whole("Rewards that came after the timeout. They count.")
    reward = fields.Float(required=True, metadata=described("The sum, over pulls not pending."))
    mean = fields.Float(
        required=True, allow_none=True, metadata=described("Of the pulls that are not pending.")
    )
    estimate = fields.Float(
        required=True,
        allow_none=True,
        metadata=described("The mean if pulls that later ones have overtaken stay silent."),
    )
    interval = fields.List(
        fields.Float(),
        required=True,
        validate=validate.Length(equal=2),
        metadata=described("A 95% confidence interval for the arm's true mean."),
    )


class BanditSchema(BanditSettingsSchema):
    name = fields.String(required=True)
    arms = fields.List(fields.Nested(ArmSchema), required=True)
    paused = Bulk(ID_SCHEMA, "The arms that are paused.", required=True)


class BanditSummarySchema(Schema):
    name = fields.String(required=True)
    created_at = fields.DateTime(required=True)
    pulls = fields.Integer(required=True)


class BanditPageSchema(Schema):
    bandits = fields.List(fields.Nested(BanditSummarySchema), required=True)
    next_cursor = fields.String(required=True, allow_none=True)
