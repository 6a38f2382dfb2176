"""Why a script turned a request down, in words for its sender."""

import struct
from collections.abc import Sequence
from typing import Any

from solvers.bandits.design import Design
from solvers.errors import (
    ConflictError,
    Fault,
    InputError,
    InvalidError,
    NotFoundError,
    TooLargeError,
    shown,
)
from solvers.reading.numbers import plain_number

_REWARD_ERRORS = {
    b"outside": InvalidError,
    b"unknown": NotFoundError,
    b"forgotten": NotFoundError,
    b"different": ConflictError,
}


def no_such_bandit(name: str) -> InputError:
    return NotFoundError(f"There is no bandit {shown(name)}. Create it with PUT")


def refusal(outcome: bytes, design: Design) -> Exception:
    return {
        b"key_reused": ConflictError(
            "This Idempotency-Key was first used with a different request"
        ),
        b"all_paused": ConflictError("Every arm of this bandit is paused"),
        b"too_many": TooLargeError(
            f"with {len(design.active):,} active arms, a batch may draw {design.most_pulls:,}",
            field="pulls",
        ),
        b"narrowed": ConflictError(
            f"is {_range(design)} and the bandit has pulls, so it can only be widened",
            field="reward_range",
        ),
    }[outcome]


def bad_rewards(
    faults: Sequence[Sequence[Any]], ids: Sequence[str], rewards: Sequence[float], design: Design
) -> InputError:
    """An error of the first fault's type, with a fault for each reward that has one."""

    def described(index: int, cause: bytes, recorded: bytes = b"") -> Fault:
        pull = shown(ids[index])
        if cause == b"outside":
            message = f"{plain_number(rewards[index])} is outside the reward_range {_range(design)}"
        elif cause == b"different":
            earlier = plain_number(*struct.unpack("<d", recorded))
            message = f"the pull {pull} already has the reward {earlier}"
        elif cause == b"forgotten":
            message = f"the pull {pull} is no longer kept, since its pull_ttl has run out"
        else:
            message = f"this bandit has no pull {pull}"
        return Fault(message, "rewards", index)

    error = _REWARD_ERRORS[faults[0][1]]("")
    error.faults = [described(*fault) for fault in faults]
    return error


def _range(design: Design) -> str:
    return str([plain_number(end) for end in design.reward_range])
