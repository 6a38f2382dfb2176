"""The store as a worker uses it: claim a job, keep its lease, and end it or give it back."""

import enum
import itertools
from collections.abc import Mapping
from typing import Any

import redis

from workers.store.connection import script
from workers.store.problems import fetch_problem
from workers.store.records import Claim, Lane, Message, Ref, Status

LEASE_SECONDS = 10

Fields = Mapping[str, bytes | str | float]


class Orders(enum.StrEnum):
    CONTINUE = "continue"
    CANCEL = "cancel"
    LOST = "lost"  # the job was deleted, or has gone to another worker


class Claims:
    def __init__(self, client: redis.Redis) -> None:
        self._redis: Any = client
        self._claim, self._renew, self._finish, self._release = (
            script(client, name) for name in ("claim", "renew", "finish", "release")
        )

    def claim(self, message: Message) -> Claim | None:
        """None if the job is not there to be taken."""
        if not (reply := self._claim(args=[*message, LEASE_SECONDS * 1000])):
            return None
        now, pairs, small_problem = reply
        record = dict(zip(map(bytes.decode, pairs[::2]), pairs[1::2], strict=True))
        deadline_at = record.get("deadline_at")
        return Claim(
            ref=Ref.parse(message.ref),
            number=int(record["claim"]),
            format_version=int(record["format"]),
            lane=Lane(record["lane"].decode()),
            kind=record["kind"].decode(),
            problem_digest=record["problem"].decode(),
            small_problem=small_problem,
            question=record.get("question"),
            options=record["options"],
            initial=record.get("initial"),
            seconds_spent=float(record.get("seconds_spent", 0)),
            steps_spent=int(record.get("steps_spent", 0)),
            seconds_to_deadline=deadline_at and (int(deadline_at) - now) / 1000,
        )

    def problem(self, claim: Claim) -> bytes:
        owner, digest = claim.ref.owner, claim.problem_digest
        return claim.small_problem or fetch_problem(self._redis, owner, digest)

    def orders(self, claim: Claim) -> Orders:
        return self.renew(claim, b"", {})

    def renew(self, claim: Claim, progress: bytes, fields: Fields) -> Orders:
        reply = self._renew(args=_arguments(claim, LEASE_SECONDS * 1000, progress, fields=fields))
        return Orders(reply.decode())

    def finish(self, claim: Claim, status: Status, fields: Fields) -> bool:
        return bool(self._finish(args=_arguments(claim, status.value, fields=fields)))

    def release(self, claim: Claim, lane: Lane, fields: Fields) -> Message | None:
        """Queue the job again, without counting this attempt. Returns the message to send."""
        reply = self._release(args=_arguments(claim, lane.value, fields=fields))
        return Message.from_reply(reply) if reply else None


def _arguments(claim: Claim, *leading: object, fields: Fields) -> list[object]:
    return [str(claim.ref), claim.number, *leading, *itertools.chain(*fields.items())]
