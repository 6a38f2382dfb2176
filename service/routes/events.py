"""A job's life as server-sent events."""

import contextlib
import re
import time
from collections.abc import Iterator

import flask
import redis

from service.backend import LOOK_UP_SECONDS, Backend
from service.incoming import refuse_query
from service.responses import find_job, job_body, job_ref, to_json
from service.spec import documented
from solvers.errors import InvalidError
from workers.store.jobs import STREAM_START, Event
from workers.store.records import Ref

blueprint = flask.Blueprint("events", __name__, url_prefix="/v1/jobs")

_EVENT_ID = re.compile(r"[0-9]{1,18}-[0-9]{1,18}")
# Only a write shows that a client has gone, and so frees its thread.
_PING_SECONDS = 5
_LONGEST_STREAM_SECONDS = 600
_RECONNECT = b"retry: 1000\n\n"


@blueprint.get("/<id>/events")
@documented(
    "jobs",
    {
        200: {
            "description": "The stream.",
            "content": {"text/event-stream": {"schema": {"type": "string"}}},
        },
        204: {"description": "`Last-Event-ID` is that of `done`."},
    },
    (404, 422, 503),
    parameters=[{"in": "header", "name": "Last-Event-ID", "schema": {"type": "string"}}],
)
def follow_job(id: str) -> flask.Response:
    """Follow a job by server-sent events.

    `status` carries the id, status and attempts, `progress` the job's progress, and `done`
    the whole job. If the stream closes before `done`, connect again with `Last-Event-ID`.
    """
    refuse_query()
    ref, backend = job_ref(id), Backend.of()
    seen = flask.request.headers.get("Last-Event-ID") or STREAM_START
    if not _EVENT_ID.fullmatch(seen):
        raise InvalidError("is not the id of an event", field="Last-Event-ID")
    if find_job(ref).status.has_ended and not backend.jobs.events(ref, seen):
        return flask.Response(status=204)  # which tells a browser not to connect again
    headers = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
    return flask.Response(
        _stream(backend, ref, seen), mimetype="text/event-stream", headers=headers
    )


def _stream(backend: Backend, ref: Ref, seen: str) -> Iterator[bytes]:
    yield _RECONNECT
    began = last_write = time.monotonic()
    with contextlib.suppress(redis.RedisError), backend.waiting.place(ref.owner) as granted:
        while time.monotonic() - began < _LONGEST_STREAM_SECONDS:
            events = backend.jobs.events(ref, seen, LOOK_UP_SECONDS if granted else 0)
            for event in events:
                yield _frame(backend, ref, event)
                seen, last_write = event.id, time.monotonic()
            if not granted or (
                events[-1].name == "done" if events else _is_over(backend, ref, seen)
            ):
                return
            if time.monotonic() - last_write > _PING_SECONDS:
                yield b": ping\n\n"
                last_write = time.monotonic()


def _is_over(backend: Backend, ref: Ref, seen: str) -> bool:
    job = backend.jobs.get(ref)
    return job is None or (job.status.has_ended and not backend.jobs.events(ref, seen))


def _frame(backend: Backend, ref: Ref, event: Event) -> bytes:
    data = event.data
    if event.name == "done":
        job = backend.jobs.get(ref, with_solution=True)
        data = to_json(job and job_body(job))
    return f"id: {event.id}\nevent: {event.name}\ndata: ".encode() + data + b"\n\n"
