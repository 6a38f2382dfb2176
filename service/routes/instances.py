"""Storing a problem once, to solve or check it many times."""

import functools
from typing import Any, NoReturn

import flask
import orjson

from service.access import owner
from service.backend import Backend
from service.bodies import with_body
from service.incoming import load_query, read_query, refuse_query
from service.responses import json_response, moment, page_body
from service.routes.problems import INPUT_ERRORS, options_of, refuse_kind, request_body
from service.schemas import InstancePageSchema, InstanceSchema, PagingSchema
from service.spec import documented, in_query, json_reply
from service.stored import find_record
from solvers.kind import Kind
from solvers.packing import pack_problem
from solvers.registry import KINDS
from solvers.requests import read_instance
from solvers.schemas import problem_schema, type_name
from workers import encoding
from workers.store.instances import InstanceRecord
from workers.store.records import Ref

blueprint = flask.Blueprint("instances", __name__, url_prefix="/v1/instances")

_STORABLE = {name: kind for name, kind in KINDS.items() if kind.storable}
_PAGING = PagingSchema()
_LOCATION = {"Location": {"description": "The instance's path.", "schema": {"type": "string"}}}


@blueprint.get("/<kind>")
@documented(
    "instances",
    {200: json_reply("A page.", InstancePageSchema)},
    (404, 422, 503),
    parameters=[in_query(PagingSchema)],
)
def list_instances(kind: str) -> flask.Response:
    """List a kind's instances, newest first."""
    if kind not in _STORABLE:
        refuse_kind(kind, _STORABLE)
    query = load_query(_PAGING)
    found = Backend.of().instances.newest(owner(), kind, query.get("cursor"), query["limit"] + 1)
    return json_response(page_body("instances", found, query["limit"], _body))


@blueprint.get("/<kind>/<id>")
@documented("instances", {200: json_reply("The instance.", InstanceSchema)}, (404, 422, 503))
def get_instance(kind: str, id: str) -> flask.Response:
    """Get an instance's size and the options that it keeps."""
    refuse_query()
    return json_response(_body(find_record(kind, id)))


@blueprint.delete("/<kind>/<id>")
@documented("instances", {204: {"description": "The instance is gone."}}, (404, 422, 503))
def delete_instance(kind: str, id: str) -> flask.Response:
    """Delete an instance.

    Jobs that were made from it still run.
    """
    refuse_query()
    find_record(kind, id)
    Backend.of().instances.delete(Ref(owner(), id))
    return flask.Response(status=204)


@blueprint.post("/<name>")
def unknown_kind(name: str) -> NoReturn:
    refuse_kind(name, _STORABLE)


def _store(kind: Kind[Any]) -> flask.Response:
    record = with_body(functools.partial(_read_and_store, kind, read_query()))
    response = json_response(_body(record), 201)
    response.headers["Location"] = flask.url_for(".get_instance", kind=kind.name, id=record.id)
    return response


def _read_and_store(kind: Kind[Any], query: dict[str, str], body: bytes) -> InstanceRecord:
    backend = Backend.of()
    instance = read_instance(kind, body, query, backend.settings.limits)
    packed, details = pack_problem(instance.problem), encoding.instance_details(kind, instance)
    return backend.instances.store(owner(), kind.name, packed, details)


def _body(record: InstanceRecord) -> dict[str, Any]:
    details = orjson.loads(record.details)
    return {
        "id": record.id,
        "kind": record.kind,
        "created_at": moment(record.created_at),
        "bytes": record.size,
        "counts": details["counts"],
        "options": details["kept"],
    }


def _add_route(kind: Kind[Any]) -> None:
    @blueprint.post(f"/{kind.name}", endpoint=f"store{type_name(kind)}")
    @documented(
        "instances",
        {201: json_reply("Solve it with `instance`.", InstanceSchema, headers=_LOCATION)},
        (*INPUT_ERRORS, 429, 503),
        summary=f"Store a {kind.name} problem.",
        parameters=[in_query(options_of(problem_schema(kind)))],
        requestBody=request_body(kind, problem_schema(kind), kind.example),
    )
    def store() -> flask.Response:
        return _store(kind)


for _kind in _STORABLE.values():
    _add_route(_kind)
