"""What one process remembers of the bandits that it serves. Forgetting costs one round trip."""

import contextlib
import functools
import threading
from collections.abc import Iterator

import cachetools

from workers.bandits.records import Snapshot
from workers.store.records import Ref

_MOST_ARMS = 100_000  # in all snapshots together, each counted with a few more for its own size
_ARMS_PER_SNAPSHOT = 10
_MOST_LOCKS = 1024
# Turns only spare tries, so nobody queues for long behind a request that Redis keeps waiting.
_SECONDS_TO_WAIT_FOR_TURN = 0.25


class Memory:
    def __init__(self) -> None:
        self._snapshots: cachetools.LRUCache[Ref, Snapshot] = cachetools.LRUCache(
            _MOST_ARMS, lambda snapshot: len(snapshot.design.ids) + _ARMS_PER_SNAPSHOT
        )
        self._guard = threading.Lock()
        self._lock_of = functools.lru_cache(_MOST_LOCKS)(lambda _ref: threading.Lock())

    def recall(self, ref: Ref) -> Snapshot | None:
        with self._guard:
            return self._snapshots.get(ref)

    def keep(self, ref: Ref, snapshot: Snapshot) -> None:
        with self._guard:
            self._snapshots[ref] = snapshot

    @contextlib.contextmanager
    def turn(self, ref: Ref) -> Iterator[None]:
        """Threads that changed a bandit at once would make one another's choices stale."""
        lock = self._lock_of(ref)
        is_held = lock.acquire(timeout=_SECONDS_TO_WAIT_FOR_TURN)
        try:
            yield
        finally:
            if is_held:
                lock.release()
