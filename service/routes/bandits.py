"""Live bandits, which the API answers itself, with no job."""

from typing import Any

import flask
import orjson

from service import bandit_schemas as schemas
from service.access import owner
from service.backend import Backend
from service.bandit_bodies import Batch, bandit_body, listing_body, read_batch
from service.bodies import read_body
from service.incoming import load_query, read_query, refuse_query
from service.responses import json_response, page_body
from service.routes.problems import INPUT_ERRORS
from service.schemas import PagingSchema
from service.spec import documented, in_query, json_reply
from solvers.errors import Fault, InputError, InvalidError
from solvers.reading.document import load_fields, parse_json
from solvers.reading.fields import Schema
from solvers.reading.numbers import plain_number
from workers.bandits.records import Idempotency, Pull
from workers.store.records import Ref

blueprint = flask.Blueprint("bandits", __name__, url_prefix="/v1/bandits")

_LONGEST_NAME = 200
_PAGE, _DESIGN = PagingSchema(), schemas.BanditDesignSchema()
_PULL, _REWARD = schemas.PullRequestSchema(), schemas.RewardRequestSchema()
_BATCH = schemas.BatchRequestSchema()
_ERRORS = (*INPUT_ERRORS, 404, 409, 429, 503)
_IDEMPOTENCY_KEY = {
    "in": "header",
    "name": "Idempotency-Key",
    "schema": {"type": "string"},
    "description": "The same key and request give the same pulls; with another request, 409.",
}


def _takes(schema: Schema, example: Any, *, required: bool = True) -> dict[str, Any]:
    content = {"application/json": {"schema": type(schema), "example": example}}
    return {"required": required, "content": content}


@blueprint.get("")
@documented(
    "bandits",
    {200: json_reply("A page.", schemas.BanditPageSchema)},
    (422, 503),
    parameters=[in_query(PagingSchema)],
)
def list_bandits() -> flask.Response:
    """List bandits, newest first."""
    query = load_query(_PAGE)
    found = Backend.of().bandits.newest(owner(), query.get("cursor"), query["limit"] + 1)
    return json_response(page_body("bandits", found, query["limit"], listing_body))


@blueprint.put("/<name>")
@documented(
    "bandits",
    {
        200: json_reply("The bandit, changed.", schemas.BanditSchema),
        201: json_reply("The new bandit.", schemas.BanditSchema),
    },
    _ERRORS,
    requestBody=_takes(_DESIGN, {"arms": ["red", "green", "blue"], "algorithm": "thompson"}),
)
def put_bandit(name: str) -> flask.Response:
    """Create a bandit, or change its arms and settings.

    Every arm keeps its statistics, and a setting that is left out keeps its value.
    """
    ref, bandits, settings = _ref(name), Backend.of().bandits, _fields(_DESIGN)
    arms, paused = settings.pop("arms"), settings.pop("paused", [])
    is_new = bandits.put(ref, lambda design: design.revised(arms, paused, settings))
    return json_response(bandit_body(name, bandits.get(ref)), 201 if is_new else 200)


@blueprint.get("/<name>")
@documented("bandits", {200: json_reply("The bandit.", schemas.BanditSchema)}, (404, 422, 503))
def get_bandit(name: str) -> flask.Response:
    """Get a bandit's settings and each arm's statistics."""
    refuse_query()
    return json_response(bandit_body(name, Backend.of().bandits.get(_ref(name))))


@blueprint.delete("/<name>")
@documented("bandits", {204: {"description": "The bandit is gone."}}, (404, 422, 503))
def delete_bandit(name: str) -> flask.Response:
    """Forget a bandit, with its pulls and subjects."""
    refuse_query()
    Backend.of().bandits.delete(_ref(name))
    return flask.Response(status=204)


@blueprint.post("/<name>/pulls")
@documented(
    "bandits",
    {201: json_reply("The pull.", schemas.PullSchema)},
    _ERRORS,
    parameters=[_IDEMPOTENCY_KEY],
    requestBody=_takes(_PULL, {"subject": "user-17"}, required=False),
)
def pull_arm(name: str) -> flask.Response:
    """Choose an arm, and count the pull as pending."""
    subjects = list(_fields(_PULL).values())
    idempotency = _idempotency(Batch([], [], 1, subjects))
    (pull,) = Backend.of().bandits.draw(_ref(name), 1, subjects, idempotency)
    return json_response(_pull_body(pull), 201)


@blueprint.put("/<name>/pulls/<id>/reward")
@documented(
    "bandits",
    {200: json_reply("The reward is on record.", schemas.RewardSchema)},
    _ERRORS,
    requestBody=_takes(_REWARD, {"reward": 1}),
)
def put_reward(name: str, id: str) -> flask.Response:
    """Report a pull's reward.

    It counts once however often it is sent; another value is 409. After `reward_timeout` it
    replaces the lowest reward that the pull was given.
    """
    reward = _fields(_REWARD)["reward"]
    try:
        (arm,), late = Backend.of().bandits.reward(_ref(name), [id], [reward], Idempotency())
    except InputError as error:  # which speaks of a batch of one
        error.faults = [Fault(one.message, one.field and "reward") for one in error.faults]
        raise
    return json_response({"id": id, "arm": arm, "reward": plain_number(reward), "late": bool(late)})


@blueprint.post("/<name>/batch")
@documented(
    "bandits",
    {200: json_reply("The rewards are on record.", schemas.BatchSchema)},
    _ERRORS,
    parameters=[_IDEMPOTENCY_KEY],
    requestBody=_takes(_BATCH, {"rewards": [], "pulls": 3}),
)
def post_batch(name: str) -> flask.Response:
    """Record rewards, then draw pulls.

    If any reward is at fault, nothing is recorded or drawn, and `errors` names each such one.
    """
    ref, bandits, batch = _ref(name), Backend.of().bandits, read_batch(_fields(_BATCH))
    idempotency = _idempotency(batch)
    receipt = bandits.reward(ref, batch.ids, batch.rewards, idempotency, then_draw=batch.pulls)
    pulls = bandits.draw(ref, batch.pulls, batch.subjects, idempotency) if batch.pulls else []
    return json_response(
        {
            "recorded": len(batch.ids),
            "late": [batch.ids[index] for index in receipt.late],
            "pulls": [_pull_body(pull) for pull in pulls],
        }
    )


def _ref(name: str) -> Ref:
    # Bytes that are not UTF-8 arrive as the replacement character, so two names could merge.
    if len(name) > _LONGEST_NAME or not name.isprintable() or "\N{REPLACEMENT CHARACTER}" in name:
        raise InvalidError(f"must be at most {_LONGEST_NAME} printable characters", field="name")
    return Ref(owner(), name)


def _fields(schema: Schema) -> dict[str, Any]:
    body = read_body()
    document = parse_json(body, Backend.of().settings.limits) if body else {}
    return load_fields(schema, document, read_query())


def _idempotency(request: Batch) -> Idempotency:
    key = flask.request.headers.get("Idempotency-Key")
    return Idempotency.of(key, orjson.dumps(tuple(request))) if key else Idempotency()


def _pull_body(pull: Pull) -> dict[str, Any]:
    return {"id": pull.id, "arm": pull.arm}
