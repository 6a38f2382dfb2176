"""What goes to the scripts and comes back. `scripts/state.lua` has the keys and format version."""

import hashlib
import math
import re
import secrets
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from solvers.bandits.design import Design
from solvers.bandits.tallies import Tallies

TAG_BYTES = 6
_TAG_DIGITS = 2 * TAG_BYTES
_DIGEST_BYTES = 16
_PULL_ID = re.compile(r"[0-9a-f]{24}")  # its number, then its tag
_NO_PULL = "f" * 24


class Snapshot(NamedTuple):
    """A bandit at one moment."""

    revision: bytes  # drawn anew for each design
    changes: int
    design: Design
    tallies: Tallies


class Pull(NamedTuple):
    id: str
    arm: Any


class Receipt(NamedTuple):
    """For rewards that are now on record."""

    arms: list[Any]
    late: list[int]  # the indices of those that came after the timeout


class Listing(NamedTuple):
    name: str
    sequence: int
    created_at: int  # milliseconds on Redis's clock
    pulls: int


class Idempotency(NamedTuple):
    """Digests of a key and of its request, or nothing where there is no key."""

    key: bytes = b""
    fingerprint: bytes = b""

    @classmethod
    def of(cls, key: str, request: bytes) -> "Idempotency":
        return cls(digest(key.encode()), digest(request))


def digest(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=_DIGEST_BYTES).digest()


def record_fields(design: Design) -> dict[str, Any]:
    is_active = np.isin(np.arange(len(design.ids)), design.active)
    return {
        "revision": secrets.token_hex(8),
        "design": design.to_json(),
        "active": np.where(is_active, b"1", b"0").tobytes(),
        "low": design.reward_range.low,
        "high": design.reward_range.high,
        "timeout": math.ceil(design.reward_timeout * 1000),
        "pull_ttl": math.ceil(design.pull_ttl * 1000),
        "subject_ttl": math.ceil(design.subject_ttl * 1000),
        "most_pulls": design.most_pulls,
    }


def read_tallies(packed: bytes) -> Tallies:
    return Tallies(*np.frombuffer(packed, "<f8").reshape(-1, len(Tallies._fields)).T)


def read_pulls(design: Design, first: int, tags: bytes, slots: Sequence[int]) -> list[Pull]:
    digits = tags.hex()
    return [
        Pull(
            f"{first + at:012x}{digits[at * _TAG_DIGITS : (at + 1) * _TAG_DIGITS]}",
            design.ids[slot],
        )
        for at, slot in enumerate(slots)
    ]


def pack_pull_ids(ids: Iterable[str]) -> bytes:
    return bytes.fromhex("".join(id_ if _PULL_ID.fullmatch(id_) else _NO_PULL for id_ in ids))
