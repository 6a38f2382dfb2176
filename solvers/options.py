"""The options that every solve takes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from marshmallow import validate

from solvers.reading.fields import Integer, Number, Schema, described, positive


@dataclass(frozen=True)
class Options:
    algorithm: str
    seed: int
    time_limit: float
    deadline: float | None = None
    max_steps: int | None = None
    stop_at: float | None = None
    parallel: int = 1
    extra: Mapping[str, Any] = field(default_factory=dict)  # the kind's own options, by name


class OptionsSchema(Schema):
    """`algorithm` and `initial` differ by kind; `schemas` adds them."""

    time_limit = Number(
        validate=positive(),
        metadata=described("Seconds, preparation included. Held to 5% + 50 ms."),
    )
    deadline = Number(
        validate=positive(),
        metadata=described("Seconds from submission, waiting included. The solve gets the rest."),
    )
    max_steps = Integer(
        validate=validate.Range(1, 2**53),
        metadata=described(
            "Work limit. Lifts the default time limit; with `seed`, repeats exactly."
        ),
    )
    seed = Integer(
        validate=validate.Range(0, 2**64 - 1), metadata=described("Drawn and reported if absent.")
    )
    stop_at = Number(metadata=described("Stop at an objective this good."))
    parallel = Integer(
        validate=validate.Range(min=1),
        metadata=described("Run this many searches, each with these limits, and merge them."),
    )
