"""Jobs as JSON. What the worker wrote is passed on without being parsed again."""

import datetime
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import flask
import orjson

from service.access import owner
from service.backend import Backend
from solvers.run import StopReason
from workers.bandits.records import Listing
from workers.store.instances import InstanceRecord
from workers.store.records import Job, Ref, Status

Listed = TypeVar("Listed", Job, InstanceRecord, Listing)

_NO_JOB = "There is no such job. It may have been deleted, or have expired."
_LONGEST_ID = 40


def json_response(body: Any, status: int = 200) -> flask.Response:
    return flask.Response(to_json(body) + b"\n", status, mimetype="application/json")


def to_json(body: Any) -> bytes:
    return orjson.dumps(body, option=orjson.OPT_UTC_Z)


def job_ref(id_: str) -> Ref:
    """The caller's job of that id, if there is one."""
    flask.g.job = id_[:_LONGEST_ID]
    if not id_.isalnum():  # such as the id of a part
        flask.abort(404, _NO_JOB)
    return Ref(owner(), id_)


def find_job(ref: Ref, *, with_solution: bool = False) -> Job:
    job = Backend.of().jobs.get(ref, with_solution=with_solution)
    if job is None:
        flask.abort(404, _NO_JOB)
    return job


def shown_job(ref: Ref, wait_seconds: float) -> Job:
    """The job once it has ended or the wait is over, with its solution if it has ended."""
    if wait_seconds and Backend.of().wait_for_end(ref, wait_seconds):
        return find_job(ref, with_solution=True)
    job = find_job(ref)
    return find_job(ref, with_solution=True) if job.status.has_ended else job


def page_body(
    name: str, found: Sequence[Listed], limit: int, body_of: Callable[[Listed], Any]
) -> dict[str, Any]:
    """A page of `limit` records. One more having been found means that another page follows."""
    cursor = str(found[limit - 1].sequence) if len(found) > limit else None
    return {name: [body_of(one) for one in found[:limit]], "next_cursor": cursor}


def job_body(job: Job) -> dict[str, Any]:
    return {
        "id": job.id,
        "kind": job.kind,
        "status": job.status,
        "attempts": job.attempts,
        "created_at": moment(job.created_at),
        "started_at": moment(job.started_at),
        "finished_at": moment(job.finished_at),
        "progress": job.progress and orjson.Fragment(job.progress),
        "result": result_body(job) if job.status.has_ended else None,
        "error": job.error,
    }


def result_body(job: Job) -> dict[str, Any] | None:
    if job.result is None:
        return None
    result: dict[str, Any] = orjson.loads(job.result)
    if job.status is Status.CANCELLED:  # it may have been saved while the job still ran
        result["stop_reason"] = StopReason.CANCELLED
    elif not job.status.has_ended:  # one of its parallel searches may have
        result["stop_reason"] = None
    if job.solution is not None:
        result["solution"] = orjson.Fragment(job.solution)
    return result


def moment(milliseconds: int | None) -> datetime.datetime | None:
    if milliseconds is None:
        return None
    return datetime.datetime.fromtimestamp(milliseconds / 1000, datetime.UTC)
