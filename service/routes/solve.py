"""Posting a problem: to solve it, or to check a solution. Each kind has its own typed routes."""

import contextlib
import time
from typing import Any, NoReturn

import flask
import redis
from marshmallow import Schema

from service.backend import OWNER, Backend
from service.incoming import read_body, read_query
from service.responses import job_body, json_response, shown_job
from service.schemas import VerdictSchema, WaitSchema, job_schema
from service.spec import documented, in_query, json_reply
from solvers.errors import did_you_mean, shown
from solvers.kind import Kind
from solvers.reading.document import load_fields
from solvers.reading.fields import is_option
from solvers.registry import KINDS
from solvers.requests import check_request, read_request
from solvers.schemas import check_schema, solve_schema, type_name
from workers import encoding
from workers.store.jobs import IdempotencyConflictError
from workers.store.records import Job, Ref

blueprint = flask.Blueprint("solve", __name__, url_prefix="/v1")

_WAIT = WaitSchema()
_INPUT_ERRORS = (400, 413, 415, 422)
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
    request = read_request(kind, read_body(), query, backend.settings.limits)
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


def _check(kind: Kind[Any]) -> flask.Response:
    verdict = check_request(kind, read_body(), read_query(), Backend.of().settings.limits)
    violations = verdict.violations
    return json_response(
        {"valid": not violations, "objective": verdict.objective, "violations": violations}
    )


@blueprint.post("/solve/<name>")
@blueprint.post("/check/<name>")
def unknown_kind(name: str) -> NoReturn:
    known = f"The kinds are {', '.join(KINDS)}."
    flask.abort(404, f"There is no kind {shown(name)}.{did_you_mean(name, KINDS)} {known}")


def _add_routes(kind: Kind[Any]) -> None:
    @documented(
        "solve",
        {
            200: json_reply("The job ended within `wait`.", job_schema(kind), headers=_LOCATION),
            202: json_reply("The job is queued or running.", job_schema(kind), headers=_LOCATION),
        },
        (*_INPUT_ERRORS, 409, 503),
        summary=kind.summary,
        parameters=[
            in_query(WaitSchema),
            in_query(_options_of(solve_schema(kind))),
            _IDEMPOTENCY_KEY,
        ],
        requestBody=_body(kind, solve_schema(kind), kind.example),
    )
    def solve() -> flask.Response:
        return _solve(kind)

    @documented(
        "check",
        {200: json_reply("The verdict, valid or not.", VerdictSchema)},
        _INPUT_ERRORS,
        summary=f"Check a {kind.name} solution, by code that shares nothing with the solver.",
        parameters=[in_query(_options_of(check_schema(kind)))],
        requestBody=_body(
            kind, check_schema(kind), {**kind.example, "solution": kind.example_solution}
        ),
    )
    def check() -> flask.Response:
        return _check(kind)

    for verb, view in (("solve", solve), ("check", check)):
        blueprint.add_url_rule(
            f"/{verb}/{kind.name}", verb + type_name(kind), view, methods=["POST"]
        )


def _options_of(schema: Schema) -> Schema:
    """The fields that go with a file."""
    names = [name for name, field in schema.fields.items() if is_option(field)]
    return type(schema)(only=names)


def _body(kind: Kind[Any], schema: Schema, example: Any) -> dict[str, Any]:
    file = {"type": "string", "description": f"With `format`: {', '.join(kind.file_formats)}."}
    as_json = {"schema": type(schema), "example": example}
    return {
        "required": True,
        "content": {"application/json": as_json, "text/plain": {"schema": file}},
    }


for _kind in KINDS.values():
    _add_routes(_kind)
