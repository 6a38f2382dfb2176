"""Questions that are answered at once, with no job: checking a solution, and a game's rules."""

import functools
from typing import Any, NoReturn

import flask

from service.backend import Backend
from service.bodies import with_body
from service.incoming import read_query
from service.responses import json_response
from service.routes.problems import INPUT_ERRORS, options_of, refuse_kind, request_body
from service.schemas import VerdictSchema
from service.spec import documented, in_query, json_reply
from service.stored import find_instance
from solvers.kind import CheckedKind, Verdict
from solvers.play.kind import GameKind
from solvers.play.schema import PositionSchema
from solvers.registry import KINDS
from solvers.requests import check_request, read_problem
from solvers.schemas import check_schema, problem_schema, type_name

blueprint = flask.Blueprint("judge", __name__, url_prefix="/v1")

_CHECKED = {name: kind for name, kind in KINDS.items() if isinstance(kind, CheckedKind)}
_GAMES = {name: kind for name, kind in KINDS.items() if isinstance(kind, GameKind)}


@blueprint.post("/check/<name>")
def unknown_kind(name: str) -> NoReturn:
    refuse_kind(name, _CHECKED)


@blueprint.post("/games/<name>/position")
def unknown_game(name: str) -> NoReturn:
    refuse_kind(name, _GAMES)


def _check(kind: CheckedKind[Any], query: dict[str, str], body: bytes) -> Verdict:
    return check_request(kind, body, query, Backend.of().settings.limits, find_instance)


def _describe(kind: GameKind[Any], query: dict[str, str], body: bytes) -> dict[str, Any]:
    return kind.set_up(read_problem(kind, body, query, Backend.of().settings.limits)).describe()


def _add_check_route(kind: CheckedKind[Any]) -> None:
    example = {**kind.example, "solution": kind.example_solution}

    @blueprint.post(f"/check/{kind.name}", endpoint=f"check{type_name(kind)}")
    @documented(
        "check",
        {200: json_reply("The verdict, valid or not.", VerdictSchema)},
        (*INPUT_ERRORS, 404, 409, 503),
        summary=f"Check a {kind.name} solution, by code that shares nothing with the solver.",
        parameters=[in_query(options_of(check_schema(kind)))],
        requestBody=request_body(kind, check_schema(kind), example),
    )
    def check() -> flask.Response:
        verdict = with_body(functools.partial(_check, kind, read_query()))
        objective, violations = verdict.objective, verdict.violations
        return json_response(
            {"valid": not violations, "objective": objective, "violations": violations}
        )


def _add_position_route(kind: GameKind[Any]) -> None:
    @blueprint.post(f"/games/{kind.name}/position", endpoint=f"describe{type_name(kind)}")
    @documented(
        "games",
        {200: json_reply("The position.", PositionSchema)},
        (*INPUT_ERRORS, 503),
        summary=f"The board, legal moves and winner of a {kind.name} position.",
        parameters=[in_query(options_of(problem_schema(kind)))],
        requestBody=request_body(kind, problem_schema(kind), kind.example),
    )
    def position() -> flask.Response:
        return json_response(with_body(functools.partial(_describe, kind, read_query())))


for _checked in _CHECKED.values():
    _add_check_route(_checked)
for _game in _GAMES.values():
    _add_position_route(_game)
