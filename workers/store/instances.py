"""Stored instances: a problem that stays until it is deleted, shared with the jobs that use it."""

import secrets
from dataclasses import dataclass
from typing import Any

import redis

from workers.store.connection import script
from workers.store.problems import digest_of, problem_key
from workers.store.quotas import Quotas
from workers.store.records import FORMAT_VERSION, Ref, owned_key

_FIELDS = ("format", "sequence", "kind", "problem", "created_at", "bytes", "details")


@dataclass(frozen=True)
class InstanceRecord:
    id: str
    format_version: int
    sequence: int
    kind: str
    problem_digest: str
    created_at: int  # milliseconds on Redis's clock
    size: int  # of the packed problem
    details: bytes  # JSON; see `encoding.instance_details`


class Instances:
    def __init__(self, client: redis.Redis, quotas: Quotas) -> None:
        self._redis: Any = client
        self._quotas = quotas
        self._store = script(client, "problems", "store_instance", adds_data=True)
        self._delete = script(client, "problems", "delete_instance")

    def store(self, owner: str, kind: str, problem: bytes, details: bytes) -> InstanceRecord:
        ref, digest = Ref(owner, secrets.token_hex(12)), digest_of(problem)
        record = ("format", FORMAT_VERSION, "bytes", len(problem), "details", details)
        with self._redis.pipeline() as transaction:
            transaction.set(problem_key(owner, digest), problem, nx=True)
            self._store(
                args=[str(ref), kind, digest, *self._quotas.of_room, *record], client=transaction
            )
            transaction.hmget(ref.key("instance"), _FIELDS)
            _, outcome, values = transaction.execute()
        self._quotas.raise_refusal(outcome.decode())
        return _record(ref.id, values)

    def get(self, ref: Ref) -> InstanceRecord | None:
        values = self._redis.hmget(ref.key("instance"), _FIELDS)
        return _record(ref.id, values) if values[0] else None

    def newest(self, owner: str, kind: str, before: str | None, limit: int) -> list[InstanceRecord]:
        """`before` is the `sequence` of an instance on an earlier page."""
        index, start = owned_key(owner, "instances", kind), f"({before or '+inf'}"
        ids = [one.decode() for one in self._redis.zrevrangebyscore(index, start, 0, 0, limit)]
        with self._redis.pipeline() as transaction:
            for id_ in ids:
                transaction.hmget(Ref(owner, id_).key("instance"), _FIELDS)
            rows = zip(ids, transaction.execute(), strict=True)
        return [_record(id_, values) for id_, values in rows if values[0]]

    def delete(self, ref: Ref) -> None:
        self._delete(args=[str(ref)])


def _record(id_: str, values: list[bytes]) -> InstanceRecord:
    version, sequence, kind, digest, created, size, details = values
    return InstanceRecord(
        id_,
        int(version),
        int(sequence),
        kind.decode(),
        digest.decode(),
        int(created),
        int(size),
        details,
    )
