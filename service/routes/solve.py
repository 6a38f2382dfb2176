"""Posting a problem to be solved. Each kind has its own typed route."""

import contextlib
import time
from typing import Any, NoReturn

import flask
import redis

from service.backend import OWNER, Backend
from service.incoming import read_body, read_query
from service.responses import job_body, json_response, shown_job
from service.routes.problems import INPUT_ERRORS, options_of, refuse_kind, request_body
from service.schemas import WaitSchema, job_schema
from service.spec import documented, in_query, json_reply
from service.stored import find_instance
from solvers.kind import Kind
from solvers.reading.document import load_fields
from solvers.registry import KINDS
from solvers.requests import read_request
from solvers.schemas import solve_schema, type_name
from workers import encoding
from workers.store.jobs import IdempotencyConflictError
from workers.store.records import Job, Ref

blueprint = flask.Blueprint("solve", __name__, url_prefix="/v1")

_WAIT = WaitSchema()
_IDEMPOTENCY_KEY = {
    "in": "header",
    "name": "Idempotency-Key",
    "schema": {"type": "string"},
    "description": "The same key and request give the same job; with another request, 409.",
}
_LOCATION = {"Location": {"description": "The job's path.", "schema": {"type": "string"}}}


def _solve(kind: Kind[Any]) -> flask.Response:
    query = read_query()
    wait = load_fields(_WAIT, {}, {"wait": query.pop("wait", "0")})["wait"]
    ref, job = _submit(kind, query)
    # The job is accepted by now. An error would make the client send it again, or lose it.
    with contextlib.suppress(redis.RedisError):
        job = shown_job(ref, wait)
    response = json_response(job_body(job), 200 if job.status.has_ended else 202)
    response.headers["Location"] = flask.url_for("jobs.get_job", id=ref.id)
    return response


def _submit(kind: Kind[Any], query: dict[str, str]) -> tuple[Ref, Job]:
    arrived, backend = time.monotonic(), Backend.of()
    request = read_request(kind, read_body(), query, backend.settings.limits, find_instance)
    key = flask.request.headers.get("Idempotency-Key")
    new = encoding.new_job(request, time.monotonic() - arrived, backend.settings.job_ttl)
    try:
        job, message = backend.jobs.submit(
            OWNER, new, encoding.idempotency(key, request) if key else None
        )
    except IdempotencyConflictError:
        flask.abort(409, "This Idempotency-Key was first used with a different request.")
    if message:
        backend.queue.send(message)
    return Ref(OWNER, job.id), job


@blueprint.post("/solve/<name>")
def unknown_kind(name: str) -> NoReturn:
    refuse_kind(name, KINDS)


def _add_route(kind: Kind[Any]) -> None:
    @documented(
        "solve",
        {
            200: json_reply("The job ended within `wait`.", job_schema(kind), headers=_LOCATION),
            202: json_reply("The job is queued or running.", job_schema(kind), headers=_LOCATION),
        },
        (*INPUT_ERRORS, 404, 409, 503),
        summary=kind.summary,
        parameters=[
            in_query(WaitSchema),
            in_query(options_of(solve_schema(kind))),
            _IDEMPOTENCY_KEY,
        ],
        requestBody=request_body(kind, solve_schema(kind), kind.example),
    )
    def solve() -> flask.Response:
        return _solve(kind)

    blueprint.add_url_rule(
        f"/solve/{kind.name}", f"solve{type_name(kind)}", solve, methods=["POST"]
    )


for _kind in KINDS.values():
    _add_route(_kind)
