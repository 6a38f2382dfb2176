"""The thread that mends what crashes leave. Every API and solver process runs one."""

import logging
import threading
import time
from collections.abc import Callable

import redis

from workers.store.effects import JobScript, Wake
from workers.store.records import SHORT_JOB_SECONDS

_log = logging.getLogger(__name__)

MOST_ATTEMPTS = 3


def sweep(client: redis.Redis, wake: Wake) -> None:
    """Requeue expired leases, replace lost messages, hurry deadlines, and forget expired jobs."""
    JobScript(client, "sweep", wake)(MOST_ATTEMPTS, int(SHORT_JOB_SECONDS * 1000))


def start_sweeper(
    client: redis.Redis, wake: Wake, seconds: float, also: Callable[[], None]
) -> None:
    def keep_sweeping() -> None:
        reachable = True
        while True:
            try:
                sweep(client, wake)
                also()
                reachable = True
            except Exception as error:  # whatever it is, the next sweep must still happen
                if reachable:
                    _log.warning("cannot sweep", {"error": str(error)})
                reachable = False
            time.sleep(seconds)

    threading.Thread(target=keep_sweeping, name="sweeper", daemon=True).start()
