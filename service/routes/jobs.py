"""Reading, listing, cancelling and deleting jobs."""

import flask

from service.access import owner
from service.backend import Backend
from service.incoming import load_query, refuse_query
from service.responses import (
    find_job,
    job_body,
    job_ref,
    json_response,
    page_body,
    result_body,
    shown_job,
)
from service.schemas import JobFilterSchema, JobPageSchema, WaitSchema, job_schema
from service.spec import documented, in_query, json_reply
from solvers.registry import KINDS
from solvers.schemas import result_schema
from workers.store.records import Status

blueprint = flask.Blueprint("jobs", __name__, url_prefix="/v1/jobs")

_WAIT, _FILTER = WaitSchema(), JobFilterSchema()
_ANY_JOB = {"oneOf": [job_schema(kind) for kind in KINDS.values()]}
_ANY_RESULT = {"anyOf": [type(result_schema(kind)) for kind in KINDS.values()]}


@blueprint.get("")
@documented(
    "jobs",
    {200: json_reply("A page.", JobPageSchema)},
    (422, 503),
    parameters=[in_query(JobFilterSchema)],
)
def list_jobs() -> flask.Response:
    """List jobs, newest first, without their solutions."""
    query = load_query(_FILTER)
    kinds = [query["kind"]] if "kind" in query else KINDS
    statuses = [query["status"]] if "status" in query else Status
    jobs = Backend.of().jobs.newest(
        owner(), kinds, statuses, query.get("cursor"), query["limit"] + 1
    )
    return json_response(page_body("jobs", jobs, query["limit"], job_body))


@blueprint.get("/<id>")
@documented(
    "jobs",
    {200: json_reply("The job.", _ANY_JOB)},
    (404, 422, 503),
    parameters=[in_query(WaitSchema)],
)
def get_job(id: str) -> flask.Response:
    """Get a job, with its result once it has ended."""
    wait, ref = load_query(_WAIT)["wait"], job_ref(id)
    find_job(ref)
    return json_response(job_body(shown_job(ref, wait)))


@blueprint.get("/<id>/result")
@documented("jobs", {200: json_reply("The result.", _ANY_RESULT)}, (404, 409, 422, 503))
def get_result(id: str) -> flask.Response:
    """Get the result alone; while the job runs, the best so far."""
    refuse_query()
    job = find_job(job_ref(id), with_solution=True)
    if job.result is None:
        flask.abort(
            409,
            f"The job is {job.status} and has no result{'' if job.status.has_ended else ' yet'}.",
        )
    return json_response(result_body(job))


@blueprint.post("/<id>/cancel")
@documented(
    "jobs",
    {200: json_reply("The job has ended.", _ANY_JOB), 202: json_reply("It is stopping.", _ANY_JOB)},
    (404, 422, 503),
    parameters=[in_query(WaitSchema)],
)
def cancel_job(id: str) -> flask.Response:
    """Stop a job and keep its best answer.

    A job that has already ended is left as it is.
    """
    wait, ref = load_query(_WAIT)["wait"], job_ref(id)
    find_job(ref)
    Backend.of().jobs.cancel(ref)
    job = shown_job(ref, wait)
    return json_response(job_body(job), 200 if job.status.has_ended else 202)


@blueprint.delete("/<id>")
@documented("jobs", {204: {"description": "The job is gone."}}, (404, 422, 503))
def delete_job(id: str) -> flask.Response:
    """Cancel a job and forget it."""
    refuse_query()
    ref = job_ref(id)
    find_job(ref)
    Backend.of().jobs.delete(ref)
    return flask.Response(status=204)
