"""The service about itself: its kinds, its health and its reference."""

import dataclasses
import functools

import flask

from service.access import open_to_all
from service.backend import Backend
from service.catalogue import extensions_of, options_beside_a_file
from service.responses import json_response
from service.schemas import HealthSchema, KindListSchema
from service.spec import documented, json_reply, spec_yaml
from solvers.registry import KINDS
from workers.store.presence import live_workers

blueprint = flask.Blueprint("about", __name__)

_cached_spec = functools.cache(spec_yaml)


@blueprint.get("/v1/kinds")
@documented("about", {200: json_reply("Every kind.", KindListSchema)})
def list_kinds() -> flask.Response:
    """List the kinds of problem, each with its algorithms, formats, limits and an example."""
    settings = Backend.of().settings
    limits = dataclasses.asdict(settings.limits) | {"max_body_mb": settings.max_body_mb}
    kinds = [
        {
            "name": kind.name,
            "summary": kind.summary,
            "algorithms": kind.algorithms,
            "formats": kind.formats,
            "extensions": extensions_of(kind),
            "options": options_beside_a_file(kind),
            "default_time_limit": kind.default_time_limit,
            "limits": limits,
            "example": kind.example,
        }
        for kind in KINDS.values()
    ]
    return json_response({"kinds": kinds})


@blueprint.get("/healthz")
@open_to_all
@documented("about", {200: json_reply("The API is alive.", HealthSchema)})
def health() -> flask.Response:
    """Whether the API is alive."""
    return json_response({"status": "ok"})


@blueprint.get("/readyz")
@open_to_all
@documented("about", {200: json_reply("Jobs can be solved.", HealthSchema)}, (503,))
def readiness() -> flask.Response:
    """Whether Redis answers and a worker is serving."""
    if not (workers := live_workers(Backend.of().redis)):
        flask.abort(503, "No worker is serving. Jobs are accepted, and wait for one.")
    return json_response({"status": "ready", "workers": len(workers)})


@blueprint.get("/openapi.yaml")
@open_to_all
def openapi() -> flask.Response:
    return flask.Response(_cached_spec(), mimetype="application/yaml")
