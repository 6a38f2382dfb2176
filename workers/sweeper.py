"""The thread that mends what crashes leave. Every API and solver process runs one."""

import logging
import threading
import time
from collections.abc import Callable

import redis

from workers.queue import Queue
from workers.store.connection import script
from workers.store.records import QUEUE_PREFIX, SHORT_JOB_SECONDS, Message

_log = logging.getLogger(__name__)

MOST_ATTEMPTS = 3


def sweep(client: redis.Redis) -> list[Message]:
    """Requeue expired leases and lost messages, hurry deadlines, and forget expired jobs."""
    replies = script(client, "sweep")(
        args=[MOST_ATTEMPTS, int(SHORT_JOB_SECONDS * 1000), QUEUE_PREFIX]
    )
    return [Message.from_reply(reply) for reply in replies]


def start_sweeper(
    client: redis.Redis, queue: Queue, seconds: float, also: Callable[[], None] = lambda: None
) -> None:
    def keep_sweeping() -> None:
        reachable = True
        while True:
            try:
                for message in sweep(client):
                    _log.info("job %s queued again, in lane %s", message.ref, message.lane)
                    queue.send(message)
                also()
                reachable = True
            except Exception as error:  # whatever it is, the next sweep must still happen
                if reachable:
                    _log.warning("cannot sweep: %s", error)
                reachable = False
            time.sleep(seconds)

    threading.Thread(target=keep_sweeping, name="sweeper", daemon=True).start()
