"""From the bytes of a request to a validated problem, for every interface."""

import dataclasses
import math
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from solvers.arrays import AnyArray
from solvers.errors import InvalidError, UnreadableError, shown
from solvers.kind import CheckedKind, Kind, MalformedSolutionError, Verdict
from solvers.limits import Limits
from solvers.options import Options
from solvers.packing import loading_seconds
from solvers.reading.document import load_fields, parse_json
from solvers.reading.fields import Schema
from solvers.reading.source import Source
from solvers.schemas import check_schema, problem_schema, solve_schema

_COMMON_OPTIONS = {option.name for option in dataclasses.fields(Options)}
_MARGIN_SECONDS = 0.03  # of the 50 ms by which a time limit may be passed


@dataclass(frozen=True)
class Request:
    kind: Kind[Any]
    problem: Any
    options: Options
    initial: AnyArray | None = None
    seed_was_drawn: bool = False


def read_request(kind: Kind[Any], body: bytes, query: Mapping[str, str], limits: Limits) -> Request:
    problem, fields = _read(kind, solve_schema(kind), body, query, limits)
    options = _options(kind, fields, limits)
    kind.check_options(problem, options)
    _refuse_time_limit_too_short(kind, problem, options)
    initial = None
    if isinstance(kind, CheckedKind) and "initial" in fields:
        try:
            initial = kind.read_solution(problem, fields["initial"], by_text="initial" in query)
        except MalformedSolutionError as error:
            raise InvalidError("; ".join(error.violations), field="initial") from None
    return Request(kind, problem, options, initial, seed_was_drawn="seed" not in fields)


def read_problem(kind: Kind[Any], body: bytes, query: Mapping[str, str], limits: Limits) -> Any:
    return _read(kind, problem_schema(kind), body, query, limits)[0]


def check_request(
    kind: CheckedKind[Any], body: bytes, query: Mapping[str, str], limits: Limits
) -> Verdict:
    problem, fields = _read(kind, check_schema(kind), body, query, limits)
    try:
        solution = kind.read_solution(problem, fields["solution"], by_text="solution" in query)
    except MalformedSolutionError as error:
        return Verdict(None, error.violations)
    return kind.check(problem, solution)


def _read(
    kind: Kind[Any], schema: Schema, body: bytes, query: Mapping[str, str], limits: Limits
) -> tuple[Any, dict[str, Any]]:
    format_name = query.get("format", "json").lower()
    if format_name in kind.file_formats:
        fields = load_fields(schema, {}, query)
        source = Source(fields, format_name, body, limits, frozenset(query))
        return kind.pose(kind.read_problem(source), source), fields
    if format_name not in ("json", *kind.json_formats):
        known = ", ".join(("json", *kind.formats))
        raise InvalidError(f"{shown(format_name)} is not one of {known}", field="format")
    fields = load_fields(schema, _json_body(kind, body, limits), query)
    format_name = fields.get("format", format_name)
    if format_name in kind.file_formats:
        raise InvalidError(
            "send the file as the body, and its format in the query string", field="format"
        )
    source = Source(fields, format_name, None, limits, frozenset(query))
    return kind.pose(kind.read_problem(source), source), fields


def _json_body(kind: Kind[Any], body: bytes, limits: Limits) -> dict[str, Any]:
    try:
        return parse_json(body, limits) if body else {}
    except UnreadableError as error:
        if kind.formats:
            error.hint = f"For a file, add ?format= with one of: {', '.join(kind.formats)}."
        raise


def _refuse_time_limit_too_short(kind: Kind[Any], problem: Any, options: Options) -> None:
    """Loading a problem and writing an answer cannot be cut short."""
    least = loading_seconds(problem) + kind.answer_seconds(problem, options) - _MARGIN_SECONDS
    if options.time_limit < least:
        reason = "a problem this large takes that long to load and to answer"
        rounded = math.ceil(least * 100) / 100
        raise InvalidError(f"must be at least {rounded:g}: {reason}", field="time_limit")


def _options(kind: Kind[Any], fields: Mapping[str, Any], limits: Limits) -> Options:
    for name in ("time_limit", "deadline"):
        if fields.get(name, 0) > limits.max_time_limit:
            raise InvalidError(f"must be at most {limits.max_time_limit:g} seconds", field=name)
    own_names = kind.options_schema._declared_fields.keys() - _COMMON_OPTIONS
    lifted = "max_steps" in fields or "deadline" in fields
    default_limit = min(limits.max_time_limit, math.inf if lifted else kind.default_time_limit)
    # 31 bits, so that a client in any language can send the seed back unchanged.
    defaults: dict[str, Any] = {
        "algorithm": "auto",
        "seed": secrets.randbits(31),
        "time_limit": default_limit,
    }
    common = {name: value for name, value in fields.items() if name in _COMMON_OPTIONS}
    extra = {name: value for name, value in fields.items() if name in own_names}
    return Options(**(defaults | common), extra=extra)
