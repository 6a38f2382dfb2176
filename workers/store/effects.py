"""Running the scripts that change jobs, and doing what they leave to their caller."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

import redis

from workers.store.connection import script
from workers.store.records import Lane, Ref

_log = logging.getLogger(__name__)

# Each builds on those before it.
_LIBRARY = ("problems", "records", "lanes", "statuses", "parts")

Wake = Callable[[Lane], None]  # sends a message to a lane


class JobScript:
    def __init__(
        self, client: redis.Redis, name: str, wake: Wake, *, adds_data: bool = False
    ) -> None:
        self._script, self._wake = script(client, *_LIBRARY, name, adds_data=adds_data), wake

    def __call__(self, *arguments: object) -> Any:
        return self._follow_up(self._script(args=arguments))

    def ending(self, transaction: Any, *arguments: object) -> Any:
        """Run as the last command of a transaction."""
        self._script(args=arguments, client=transaction)
        return self._follow_up(transaction.execute()[-1])

    def _follow_up(self, reply: Sequence[Any]) -> Any:
        value, changes, messages = reply
        for lane in messages:
            self._wake(Lane(lane.decode()))
        for ref, kind, status, attempts in changes:
            owner, id_ = Ref.parse(ref.decode())
            job, _, part = id_.partition(".")
            facts = {"job": job, "owner": owner, "kind": kind.decode(), "status": status.decode()}
            _log.info("job", facts | {"attempts": attempts} | ({"part": int(part)} if part else {}))
        return value
