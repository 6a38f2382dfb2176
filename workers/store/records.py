"""What is stored of a job, and the small types that name one."""

import enum
from dataclasses import dataclass, fields
from typing import NamedTuple

# Of the record's fields and of the packed problem. Raise it, with a migration, if either changes.
FORMAT_VERSION = 1

SHORT_JOB_SECONDS = 1.0
QUEUE_PREFIX = "solvent:queue:"  # plus a lane: Celery's queue, and so the key of its list
# Lua copies what passes through it twice, while all other clients wait.
SMALL_PROBLEM_BYTES = 65_536
# The last event's id is known beforehand, so that a waiter can sleep through all the others.
BEFORE_DONE_EVENT, DONE_EVENT = "9999999999999-0", "9999999999999-1"
WAIT_BUCKETS = (1, 5, 25, 100, 500, 2500, 10_000, 60_000, 600_000, 3_600_000)  # milliseconds


class Status(enum.StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    CANCELLED = "cancelled"

    @property
    def has_ended(self) -> bool:
        return self not in (Status.QUEUED, Status.RUNNING)


class Lane(enum.StrEnum):
    SHORT = "short"
    LONG = "long"


class Ref(NamedTuple):
    """A job's full name. The key layout is drawn at the top of `scripts/common.lua`."""

    owner: str
    id: str

    @classmethod
    def parse(cls, text: str) -> "Ref":
        return cls(*text.split(":", 1))

    def __str__(self) -> str:
        return f"{self.owner}:{self.id}"

    def key(self, family: str) -> str:
        return owned_key(self.owner, family, self.id)


def owned_key(owner: str, *names: str) -> str:
    return ":".join(("solvent", owner, *names))


@dataclass(frozen=True)
class NewJob:
    kind: str
    problem_digest: str
    problem: bytes | None  # unless it is an instance's, and so stored already
    question: bytes | None  # to pose to an instance's problem
    options: bytes  # JSON
    initial: bytes | None
    searches: int
    answer_bytes: int  # an estimate, for all the searches
    lane: Lane
    deadline_seconds: float | None
    ttl_seconds: float


@dataclass(frozen=True)
class Job:
    """A job as users see it. Times are milliseconds on Redis's clock; `bytes` fields are JSON."""

    id: str
    sequence: int
    kind: str
    status: Status
    attempts: int
    created_at: int
    started_at: int | None
    finished_at: int | None
    error: str | None
    progress: bytes | None
    result: bytes | None  # the best so far, without its solution
    solution: bytes | None = None


# What to read of a record to make a `Job`. The id is in the key.
JOB_FIELDS = [field.name for field in fields(Job)][1:]
SUMMARY_FIELDS = JOB_FIELDS[:-1]


@dataclass(frozen=True)
class Claim:
    """A worker's right to run a job, with all that it needs but a large problem."""

    ref: Ref  # of a job, or of a part of one
    number: int
    format_version: int
    lane: Lane
    kind: str
    searches: int
    problem_digest: str
    small_problem: bytes | None
    question: bytes | None  # if the problem is an instance's
    options: bytes
    initial: bytes | None  # the user's, or the best of an earlier claim
    history: bytes | None  # of earlier claims
    seconds_spent: float  # by an earlier claim that gave the job back
    steps_spent: int
    seconds_to_deadline: float | None

    @property
    def job(self) -> Ref:
        return Ref(self.ref.owner, self.ref.id.partition(".")[0])

    @property
    def part(self) -> int:
        """Which search of a parallel job this is, from 1; 0 if it is none."""
        return int(self.ref.id.partition(".")[2] or 0)

    @property
    def merges(self) -> bool:
        return self.searches > 1 and not self.part
