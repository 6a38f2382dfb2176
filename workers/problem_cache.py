"""Stored problems that a process has unpacked, with what searches have prepared for them."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import cachetools
import numpy as np

from solvers.packing import unpack_problem
from solvers.prepared import Prepared
from solvers.reading.labels import Labels
from solvers.registry import KINDS

_LEAST_BYTES = 10_000  # the Python objects around even a tiny problem
# A longer list or dictionary is taken to hold small objects, and its size is estimated.
_MOST_MEMBERS_VISITED = 1000
_BYTES_PER_MEMBER = 150
# A quicker search cannot have added much, and measuring would take longer than it did.
_SECONDS_TO_GROW = 0.003


class ProblemKey(NamedTuple):
    owner: str
    kind: str
    digest: str


@dataclass
class Loaded:
    problem: Any
    prepared: Prepared = field(default_factory=lambda: Prepared(lasting=True))
    size: int | None = None  # until it is next asked for

    def measure(self) -> int:
        self.size = self.size or _LEAST_BYTES + bytes_held((self.problem, self.prepared))
        return self.size


class ProblemCache:
    """Bounded by bytes; what was used least recently goes first."""

    def __init__(self, megabytes: int) -> None:
        self._entries: cachetools.LRUCache[ProblemKey, Loaded] = cachetools.LRUCache(
            megabytes << 20, getsizeof=Loaded.measure
        )
        # Threads that ask for one problem at once wait for the first to unpack it.
        self.get = cachetools.cached(
            self._entries, key=lambda key, _: key, condition=threading.Condition()
        )(load)

    def take(self, key: ProblemKey, fetch: Callable[[], bytes]) -> Loaded:
        """For a search, which may add to the entry or, if it fails, spoil it."""
        return self._entries.pop(key, None) or load(key, fetch)

    def put_back(self, key: ProblemKey, entry: Loaded, seconds_used: float) -> None:
        if seconds_used > _SECONDS_TO_GROW:
            entry.size = None
        for smaller in (entry, Loaded(entry.problem)):
            try:
                self._entries[key] = smaller
                return
            except ValueError:  # larger than the whole cache
                continue


def load(key: ProblemKey, fetch: Callable[[], bytes]) -> Loaded:
    return Loaded(unpack_problem(KINDS[key.kind].problem_type, fetch()))


def bytes_held(value: object, seen: set[int] | None = None) -> int:
    """The size of all the arrays that can be reached from the value, each counted once."""
    seen = set() if seen is None else seen
    if isinstance(value, np.ndarray) and isinstance(value.base, np.ndarray):
        value = value.base
    if id(value) in seen:
        return 0
    seen.add(id(value))
    if isinstance(value, np.ndarray | Labels):
        return value.nbytes
    if isinstance(value, list | dict) and len(value) > _MOST_MEMBERS_VISITED:
        return len(value) * _BYTES_PER_MEMBER
    if isinstance(value, tuple | list):
        return sum(bytes_held(one, seen) for one in value)
    members = value if isinstance(value, dict) else getattr(value, "__dict__", {})
    return sum(bytes_held(one, seen) for one in members.values())
