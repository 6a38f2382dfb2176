"""What the routes work with: settings, the job store, the queue, and rations of threads."""

import contextlib
import threading
import time
from collections.abc import Iterator

import flask

from service.keys import Keys
from workers.bandits.store import Bandits
from workers.problem_cache import ProblemCache
from workers.queue import Queue
from workers.settings import Settings
from workers.store.connection import connect
from workers.store.instances import Instances
from workers.store.jobs import STREAM_START, Jobs
from workers.store.quotas import Quotas
from workers.store.records import Ref

# A waiter costs a thread and a connection to Redis, both asleep.
THREADS = 600
_MOST_WAITERS = 512  # the other threads stay free for requests that answer at once
# Parsing takes ten times a body's size, and more at once would be no faster.
_MOST_PARSING = 2
_LONGEST_WAIT_TO_PARSE = 60
_SHARED_STORE_MB = 1024
# A deleted job sends no event, so a waiter looks up this often.
LOOK_UP_SECONDS = 1.0


class Backend:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.redis = connect(settings.redis_url)
        self.keys = Keys(settings.api_keys)
        self.queue = Queue(settings.redis_url)
        megabytes = settings.max_stored_mb or _SHARED_STORE_MB * (self.keys.owner_count() > 1)
        quotas = Quotas(settings.max_queued_jobs, megabytes << 20)
        self.jobs = Jobs(self.redis, self.queue.wake, quotas)
        self.instances = Instances(self.redis, quotas)
        self.bandits = Bandits(self.redis, quotas)
        self.problems = ProblemCache(settings.instance_cache_mb)
        self._parsing = threading.BoundedSemaphore(_MOST_PARSING)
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

    @contextlib.contextmanager
    def turn_to_parse(self) -> Iterator[None]:
        if not self._parsing.acquire(timeout=_LONGEST_WAIT_TO_PARSE):
            flask.abort(503, "Too many large bodies are being read. Try again shortly.")
        try:
            yield
        finally:
            self._parsing.release()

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
