"""A Celery worker that runs one job at a time, in its own process.

The solo pool takes a message only when it is free, so no job waits behind a busy process,
and there is no second hop from a parent process to a child.
"""

import contextlib
import ctypes
import gc
import os
import platform
import threading
import time
import warnings

import redis
from celery import signals
from celery.exceptions import SecurityWarning

from workers.attempt import Attempt
from workers.problem_cache import ProblemCache
from workers.queue import TASK_NAME, Queue
from workers.settings import Settings
from workers.store import presence
from workers.store.claims import Claims
from workers.store.connection import connect, is_past_its_cap
from workers.store.records import FORMAT_VERSION, QUEUE_PREFIX, Lane, Status
from workers.sweeper import start_sweeper

_SWEEP_SECONDS = 2.0
_SECONDS_WORTH_COLLECTING = 0.02
_SECONDS_FOR_A_MESSAGE = 0.05
_BYTES_KEPT = 400 << 20
_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4  # from malloc.h


class SolverProcess:
    def __init__(self, settings: Settings, lanes: list[Lane]) -> None:
        redis_url = settings.redis_url
        self._lanes, self._job_memory_mb = lanes, settings.max_job_memory_mb
        self._cache = ProblemCache(settings.instance_cache_mb)
        self._redis = connect(redis_url)
        self._queue = Queue(redis_url)
        # A result that Redis cannot take just now is worth waiting with.
        self._claims = Claims(connect(redis_url, patient=True), self._queue.wake)
        self._attempt: Attempt | None = None
        self._stopping = False
        self._busy = threading.Lock()

    def run(self) -> None:
        _keep_freed_memory()
        celery = self._queue.celery
        # Its warning to root is about unpickling messages, and ours are JSON.
        warnings.filterwarnings("ignore", category=SecurityWarning)

        @celery.task(name=TASK_NAME, shared=False)
        def solve(lane: str) -> None:
            until = time.monotonic() + _SECONDS_FOR_A_MESSAGE
            with self._busy:
                # While quick jobs wait, going back to Celery for each would double their cost.
                while self._solve(Lane(lane)) and not self._stopping and time.monotonic() < until:
                    pass

        signals.worker_ready.connect(self._on_ready)
        signals.worker_shutting_down.connect(self._on_shutdown)
        signals.setup_logging.connect(_keep_our_logging)
        celery.Worker(
            hostname=f"solvent-worker-{os.getpid()}",
            pool_cls="solo",
            concurrency=1,
            queues=[QUEUE_PREFIX + lane for lane in self._lanes],
            quiet=True,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        ).start()
        with contextlib.suppress(redis.RedisError):
            presence.withdraw(self._redis)

    def _solve(self, lane: Lane) -> bool:
        """Returns whether a job was waiting."""
        began, claim = time.monotonic(), self._claims.claim(lane)
        if claim and claim.format_version != FORMAT_VERSION:
            reason = (
                f"It is stored in format {claim.format_version}, which this worker cannot read."
            )
            self._claims.finish(claim, Status.FAILED, {"error": reason})
        elif claim:
            self._attempt = attempt = Attempt(
                self._claims,
                claim,
                self._cache,
                self._job_memory_mb,
                short_only=Lane.LONG not in self._lanes,
            )
            if self._stopping:
                attempt.give_back()
            attempt.carry_out()
            self._attempt = None
            del attempt
            if time.monotonic() - began > _SECONDS_WORTH_COLLECTING:
                gc.collect()  # a search's large arrays are held by cycles of a few small objects
        return claim is not None

    def _between_sweeps(self) -> None:
        presence.announce(self._redis)
        if is_past_its_cap(self._redis) and not self._busy.locked():
            threading.Thread(target=self._solve_without_messages, name="unprompted").start()

    def _solve_without_messages(self) -> None:
        """A Redis that is past its cap refuses them, but the jobs that it has must still end."""
        with self._busy:
            while not self._stopping and any(map(self._solve, self._lanes)):
                pass

    def _on_ready(self, **_: object) -> None:
        start_sweeper(self._redis, self._queue.wake, _SWEEP_SECONDS, self._between_sweeps)

    def _on_shutdown(self, **_: object) -> None:
        self._stopping = True
        if self._attempt:
            self._attempt.give_back()


def _keep_freed_memory() -> None:
    """Let the next job reuse it. Fresh pages can cost more than the search that fills them."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_MAX, 0)
        mallopt(_M_TRIM_THRESHOLD, _BYTES_KEPT)


def _keep_our_logging(**_: object) -> None:
    """Celery leaves logging alone if anything listens to this signal."""
