"""The store as the API uses it: submit, read, follow, cancel and delete."""

import itertools
import secrets
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import redis

from solvers.errors import ConflictError
from workers.store.connection import script
from workers.store.effects import JobScript, Wake
from workers.store.problems import ProblemGoneError, digest_of, problem_key
from workers.store.quotas import Quotas
from workers.store.records import (
    FORMAT_VERSION,
    JOB_FIELDS,
    SMALL_PROBLEM_BYTES,
    SUMMARY_FIELDS,
    Job,
    NewJob,
    Ref,
    Status,
    owned_key,
)

STREAM_START = "0-0"


class Idempotency(NamedTuple):
    key: str
    options: bytes  # those that the user gave, since drawn ones differ each time


class Asked(NamedTuple):
    kind: str
    problem_digest: str
    question: bytes | None
    options: bytes


class Event(NamedTuple):
    id: str
    name: str
    data: bytes


class Jobs:
    def __init__(self, client: redis.Redis, wake: Wake, quotas: Quotas) -> None:
        self._redis: Any = client
        self._quotas = quotas
        self._submit = JobScript(client, "submit", wake, adds_data=True)
        self._cancel, self._delete = (JobScript(client, one, wake) for one in ("cancel", "delete"))
        self._list = script(client, "records", "list")

    def submit(self, owner: str, job: NewJob, idempotency: Idempotency | None = None) -> Job:
        """Record and queue the job, unless the key names an earlier one."""
        ref, digest = Ref(owner, secrets.token_hex(12)), job.problem_digest
        deadline = "" if job.deadline_seconds is None else int(job.deadline_seconds * 1000)
        key = fingerprint = ""
        if idempotency:
            key = digest_of(idempotency.key.encode())
            parts = (idempotency.options, job.question or b"", job.initial or b"")
            fingerprint = digest_of(f"{job.kind} {digest}".encode() + b"".join(parts))
        record = {
            "format": FORMAT_VERSION,
            "kind": job.kind,
            "options": job.options,
            "ttl": int(job.ttl_seconds * 1000),
            **({"initial": job.initial} if job.initial else {}),
            **({"question": job.question} if job.question else {}),
        }
        arguments = (
            *(str(ref), digest, job.lane.value, deadline, job.searches, job.answer_bytes),
            *(key, fingerprint, self._quotas.searches, *self._quotas.of_room),
        )
        fields, problem = itertools.chain(*record.items()), job.problem or b""
        if len(problem) <= SMALL_PROBLEM_BYTES:
            reply = self._submit(*arguments, problem, *fields)
        else:
            with self._redis.pipeline() as transaction:
                transaction.set(problem_key(owner, digest), problem, nx=True)
                reply = self._submit.ending(transaction, *arguments, b"", *fields)
        outcome, known_ref, values = reply
        self._quotas.raise_refusal(outcome.decode())
        if outcome == b"conflict":
            raise ConflictError("This Idempotency-Key was first used with a different request")
        if outcome == b"gone":
            raise ProblemGoneError
        return _job(Ref.parse(known_ref.decode()), values)

    def get(self, ref: Ref, *, with_solution: bool = False) -> Job | None:
        values = self._redis.hmget(ref.key("job"), JOB_FIELDS if with_solution else SUMMARY_FIELDS)
        return _job(ref, values) if values[0] else None

    def history(self, ref: Ref) -> bytes:
        """JSON: `[seconds, objective, bound]` at moments of the search."""
        return self._redis.hget(ref.key("job"), "history") or b"[]"

    def asked(self, ref: Ref) -> Asked | None:
        values = self._redis.hmget(ref.key("job"), ("kind", "problem", "question", "options"))
        kind, digest, question, options = values
        return Asked(kind.decode(), digest.decode(), question, options) if kind else None

    def newest(
        self,
        owner: str,
        kinds: Iterable[str],
        statuses: Iterable[str],
        before: str | None,
        limit: int,
    ) -> list[Job]:
        """Without solutions. `before` is the `sequence` of a job on an earlier page."""
        indexes = [owned_key(owner, "index", *pair) for pair in itertools.product(kinds, statuses)]
        rows = self._list(keys=indexes, args=[before or "+inf", limit])
        return [_job(Ref.parse(ref.decode()), values) for ref, values in rows]

    def events(self, ref: Ref, after: str, wait_seconds: float = 0) -> list[Event]:
        """The events since one, waiting a while if there are none."""
        block = max(1, int(wait_seconds * 1000)) if wait_seconds > 0 else None
        streams = self._redis.xread({ref.key("events"): after}, block=block)
        return [
            Event(event_id.decode(), name.decode(), data)
            for _, entries in streams
            for event_id, fields in entries
            for name, data in fields.items()
        ]

    def cancel(self, ref: Ref) -> None:
        self._cancel(str(ref))

    def delete(self, ref: Ref) -> None:
        self._delete(str(ref))


def _job(ref: Ref, values: Sequence[Any]) -> Job:
    sequence, kind, status, attempts, created, started, finished, error, *documents = values
    return Job(
        ref.id,
        int(sequence),
        kind.decode(),
        Status(status.decode()),
        int(attempts),
        int(created),
        started and int(started),
        finished and int(finished),
        error and error.decode(),
        *documents,
    )
