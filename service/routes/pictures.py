"""Answers to look at: pictures of jobs and bandits, and routes as GeoJSON."""

import contextlib
import threading
from collections.abc import Iterator
from typing import Any

import flask
import orjson

from service.backend import Backend
from service.incoming import refuse_query
from service.responses import find_job, job_ref, result_body, to_json
from service.routes.bandits import get_bandit
from service.routes.jobs import get_result
from service.spec import documented
from service.stored import job_request
from solvers import drawing
from solvers.kind import Kind
from solvers.options import Options
from solvers.registry import KINDS

blueprint = flask.Blueprint("pictures", __name__, url_prefix="/v1")

_SVG, _GEOJSON = "image/svg+xml", "application/geo+json"
_PICTURE = {200: {"description": "The picture.", "content": {_SVG: {"schema": {"type": "string"}}}}}
_FEATURES = {
    200: {
        "description": "A FeatureCollection.",
        "content": {_GEOJSON: {"schema": {"type": "object"}}},
    }
}
# A picture that is opened by itself is a document of our origin. It may do nothing but show.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"

# Pictures are drawn one at a time, so without a limit their queue could take every thread.
_MOST_WAITING = 8
_places = threading.BoundedSemaphore(_MOST_WAITING)


@blueprint.after_request
def _keep_inert(response: flask.Response) -> flask.Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.cache_control.no_cache = True  # a running job's answer changes
    return response


@blueprint.get("/jobs/<id>/picture.svg")
@documented("pictures", _PICTURE, (404, 409, 422, 503))
def get_picture(id: str) -> flask.Response:
    """Draw a job's answer; while it runs, the best so far."""
    with _place_in_the_queue():
        return flask.Response(drawing.draw(*_solved(id)), mimetype=_SVG)


@blueprint.get("/jobs/<id>/history.svg")
@documented("pictures", _PICTURE, (404, 422, 503))
def get_history_picture(id: str) -> flask.Response:
    """Plot a job's objective and bound against time."""
    refuse_query()
    job = find_job(ref := job_ref(id))
    points = orjson.loads(Backend.of().jobs.history(ref))
    with _place_in_the_queue():
        svg = drawing.draw_history(KINDS[job.kind], points, result_body(job))
    return flask.Response(svg, mimetype=_SVG)


@blueprint.get("/jobs/<id>/solution.geojson")
@documented("pictures", _FEATURES, (404, 409, 422, 503))
def get_geojson(id: str) -> flask.Response:
    """Get a tour or paths between latitudes and longitudes as GeoJSON.

    For any other job it is 409.
    """
    with _place_in_the_queue():
        return flask.Response(to_json(drawing.geojson(*_solved(id))), mimetype=_GEOJSON)


@blueprint.get("/bandits/<name>/picture.svg")
@documented("pictures", _PICTURE, (404, 422, 503))
def get_bandit_picture(name: str) -> flask.Response:
    """Draw a bandit's arms with their intervals."""
    with _place_in_the_queue():
        svg = drawing.draw_live_bandit(orjson.loads(get_bandit(name).data))
    return flask.Response(svg, mimetype=_SVG)


def _solved(id_: str) -> tuple[Kind[Any], Any, Options, dict[str, Any]]:
    result = orjson.loads(get_result(id_).data)
    request = job_request(job_ref(id_))
    return request.kind, request.problem, request.options, result


@contextlib.contextmanager
def _place_in_the_queue() -> Iterator[None]:
    if not _places.acquire(blocking=False):
        flask.abort(503, "Too many pictures are being drawn. Try again shortly.")
    try:
        yield
    finally:
        _places.release()
