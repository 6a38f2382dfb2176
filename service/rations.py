"""Sharing something scarce, such as threads, so that one owner cannot take it all."""

import collections
import contextlib
import threading
from collections.abc import Iterator


class Ration:
    def __init__(self, places: int, *, is_shared: bool) -> None:
        """Where there are several owners, each may hold half the places."""
        self._places, self._each = places, places // 2 if is_shared else places
        self._held: collections.Counter[str] = collections.Counter()
        self._freed = threading.Condition()

    @contextlib.contextmanager
    def place(self, owner: str, wait_seconds: float = 0) -> Iterator[bool]:
        """Whether one came free in time."""

        def is_free() -> bool:
            return self._held.total() < self._places and self._held[owner] < self._each

        with self._freed:
            granted = self._freed.wait_for(is_free, wait_seconds)
            self._held[owner] += granted
        try:
            yield granted
        finally:
            with self._freed:
                self._held[owner] -= granted
                self._freed.notify_all()
