"""What searches have worked out about a problem, kept for the next search of it."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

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
