"""Packed problems, each stored once under a hash of its bytes for as long as something uses it."""

import hashlib
from typing import Any

from workers.store.records import owned_key


class ProblemGoneError(Exception):
    """The last job or instance that used the problem has just been deleted."""


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def problem_key(owner: str, digest: str) -> str:
    return owned_key(owner, "problem", digest)


def fetch_problem(client: Any, owner: str, digest: str) -> bytes:
    packed: bytes | None = client.get(problem_key(owner, digest))
    if packed is None:
        raise ProblemGoneError
    return packed
