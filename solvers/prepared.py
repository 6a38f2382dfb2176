"""What searches have worked out about a problem, kept for the next search of it."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import numpy as np

Part = TypeVar("Part")


class Prepared:
    """Parts by name: adjacency lists, landmarks, scratch arrays. One search uses it at a time.

    A part may depend on the stored problem only, so whatever it takes from the question
    belongs in its name. A search can stop at any checkpoint, and must leave each part fit
    to use or to go on building.
    """

    def __init__(self, *, lasting: bool = False) -> None:
        self.lasting = lasting  # whether the problem is a stored one, likely to be asked again
        self._parts: dict[Hashable, Any] = {}

    def part(self, name: Hashable, build: Callable[[], Part]) -> Part:
        if name not in self._parts:
            self._parts[name] = build()
        part: Part = self._parts[name]
        return part

    def __contains__(self, name: Hashable) -> bool:
        return name in self._parts

    def discard(self, name: Hashable) -> None:
        self._parts.pop(name, None)


def bytes_held(value: object, seen: set[int] | None = None) -> int:
    """The size of all the arrays that can be reached from the value, each counted once."""
    seen = set() if seen is None else seen
    if isinstance(value, np.ndarray) and isinstance(value.base, np.ndarray):
        value = value.base
    if id(value) in seen:
        return 0
    seen.add(id(value))
    if isinstance(value, np.ndarray):
        return value.nbytes
    if isinstance(value, tuple | list):
        return sum(bytes_held(one, seen) for one in value)
    members = value if isinstance(value, dict) else getattr(value, "__dict__", {})
    return sum(bytes_held(one, seen) for one in members.values())
