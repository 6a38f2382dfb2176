"""What the routes work with: settings, the job store, the queue, and a ration of waiting."""

import contextlib
import threading
import time
from collections.abc import Iterator

import flask

from workers.bandits.store import Bandits
from workers.problem_cache import ProblemCache
from workers.queue import Queue
from workers.settings import Settings
from workers.store.connection import connect
from workers.store.instances import Instances
from workers.store.jobs import STREAM_START, Jobs
from workers.store.records import Ref

# Every job is stored under an owner. All clients are this one.
OWNER = "public"

THREADS = 64
_MOST_WAITERS = 48  # the other threads stay free for requests that answer at once
# A deleted job sends no event, so a waiter looks up this often.
LOOK_UP_SECONDS = 1.0


class Backend:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.redis = connect(settings.redis_url)
        self.jobs = Jobs(self.redis)
        self.instances = Instances(self.redis)
        self.bandits = Bandits(self.redis)
        self.problems = ProblemCache(settings.instance_cache_mb)
        self.queue = Queue(settings.redis_url)
        self._waiters = threading.BoundedSemaphore(_MOST_WAITERS)

    @staticmethod
    def of(app: flask.Flask = flask.current_app) -> "Backend":
        backend: Backend = app.extensions["solvent"]
        return backend

    @contextlib.contextmanager
    def permission_to_wait(self) -> Iterator[bool]:
        granted = self._waiters.acquire(blocking=False)
        try:
            yield granted
        finally:
            if granted:
                self._waiters.release()

    def wait_for_end(self, ref: Ref, seconds: float) -> bool:
        """Whether the job ended or went within the time. If too many wait, no at once."""
        deadline, seen = time.monotonic() + seconds, STREAM_START
        with self.permission_to_wait() as granted:
            while granted and (left := deadline - time.monotonic()) > 0:
                events = self.jobs.events(ref, seen, min(left, LOOK_UP_SECONDS))
                if events[-1].name == "done" if events else self.jobs.get(ref) is None:
                    return True
                seen = events[-1].id if events else seen
        return False
