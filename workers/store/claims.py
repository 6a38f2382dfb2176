"""The store as a worker uses it: claim a job, keep its lease, and end it or give it back."""

import enum
import itertools
from collections.abc import Mapping
from typing import Any

import redis

from workers.store.effects import JobScript, Wake
from workers.store.problems import fetch_problem
from workers.store.records import Claim, Lane, Ref, Status

LEASE_SECONDS = 10

Fields = Mapping[str, bytes | str | float]


class Orders(enum.StrEnum):
    CONTINUE = "continue"
    CANCEL = "cancel"
    MAKE_WAY = "make_way"  # for an owner that has fewer jobs running
    LOST = "lost"  # the job was deleted, or has gone to another worker


class Claims:
    def __init__(self, client: redis.Redis, wake: Wake) -> None:
        self._redis: Any = client
        self._claim, self._renew, self._finish, self._release = (
            JobScript(client, name, wake) for name in ("claim", "renew", "finish", "release")
        )

    def claim(self, lane: Lane) -> Claim | None:
        """The job whose turn it is, if any waits."""
        if not (reply := self._claim(lane.value, LEASE_SECONDS * 1000)):
            return None
        ref, now, small_problem, initial, of_job, of_claim = reply
        version, kind, digest, options, question, searches = of_job
        number, history, seconds_spent, steps_spent, deadline_at = of_claim
        return Claim(
            ref=Ref.parse(ref.decode()),
            number=int(number),
            format_version=int(version),
            lane=lane,
            kind=kind.decode(),
            searches=int(searches),
            problem_digest=digest.decode(),
            small_problem=small_problem,
            question=question,
            options=options,
            initial=initial,
            history=history,
            seconds_spent=float(seconds_spent or 0),
            steps_spent=int(steps_spent or 0),
            seconds_to_deadline=deadline_at and (int(deadline_at) - now) / 1000,
        )

    def problem(self, claim: Claim) -> bytes:
        owner, digest = claim.ref.owner, claim.problem_digest
        return claim.small_problem or fetch_problem(self._redis, owner, digest)

    def results_of_searches(self, claim: Claim) -> list[tuple[bytes, bytes]]:
        """The result and the solution of each search of a parallel job that has one."""
        with self._redis.pipeline(transaction=False) as commands:
            for number in range(1, claim.searches + 1):
                commands.hmget(f"{claim.job.key('job')}.{number}", ("result", "solution"))
            return [(result, solution) for result, solution in commands.execute() if result]

    def orders(self, claim: Claim) -> Orders:
        return Orders(self._renew(str(claim.ref), claim.number, 0).decode())

    def renew(self, claim: Claim, fields: Fields) -> Orders:
        return Orders(self._renew(*_arguments(claim, LEASE_SECONDS * 1000, fields=fields)).decode())

    def finish(
        self, claim: Claim, status: Status, fields: Fields, *, settles: bool = False
    ) -> bool:
        """A search that `settles` the problem stops the job's other searches."""
        return bool(self._finish(*_arguments(claim, status.value, int(settles), fields=fields)))

    def release(self, claim: Claim, lane: Lane, fields: Fields) -> None:
        """Queue the job again, without counting this attempt."""
        self._release(*_arguments(claim, lane.value, fields=fields))


def _arguments(claim: Claim, *leading: object, fields: Fields) -> list[object]:
    return [str(claim.ref), claim.number, *leading, *itertools.chain(*fields.items())]
