"""Posting a problem to be solved. Each kind has its own typed route."""

import contextlib
import functools
import time
from typing import Any, NoReturn

import flask
import redis

from service.access import owner
from service.backend import Backend
from service.bodies import with_body
from service.incoming import read_query
from service.responses import job_body, job_ref, json_response, shown_job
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
from workers.store.records import Job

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
    key = flask.request.headers.get("Idempotency-Key")
    job = with_body(functools.partial(_submit, kind, query, key, flask.g.arrived))
    ref = job_ref(job.id)
    # The job is accepted by now. An error would make the client send it again, or lose it.
    with contextlib.suppress(redis.RedisError):
        job = shown_job(ref, wait)
    response = json_response(job_body(job), 200 if job.status.has_ended else 202)
    response.headers["Location"] = flask.url_for("jobs.get_job", id=ref.id)
    return response


def _submit(
    kind: Kind[Any], query: dict[str, str], key: str | None, arrived: float, body: bytes
) -> Job:
    backend = Backend.of()
    request = read_request(kind, body, query, backend.settings.limits, find_instance)
    new = encoding.new_job(request, time.monotonic() - arrived, backend.settings.job_ttl)
    return backend.jobs.submit(owner(), new, encoding.idempotency(key, request) if key else None)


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
        (*INPUT_ERRORS, 404, 409, 429, 503),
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
