"""From the bytes of a request to a validated problem, for every interface."""

import dataclasses
import math
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from solvers.arrays import AnyArray
from solvers.errors import InputError, InvalidError, UnreadableError, shown
from solvers.instance import FindInstance, Instance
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
    instance: Instance | None = None  # if `problem` is a stored one with a question posed


class _Posed(NamedTuple):
    problem: Any
    fields: Mapping[str, Any]
    instance: Instance | None = None


def _no_instances(_kind: Kind[Any], _id: str) -> Instance:
    raise InvalidError("only a server stores instances", field="instance")


def read_request(
    kind: Kind[Any],
    body: bytes,
    query: Mapping[str, str],
    limits: Limits,
    find: FindInstance = _no_instances,
) -> Request:
    problem, fields, instance = _posed(kind, solve_schema(kind), body, query, limits, find)
    options = _options(kind, fields, limits)
    kind.check_options(problem, options)
    _refuse_time_limit_too_short(kind, problem, options)
    initial = None
    if isinstance(kind, CheckedKind) and "initial" in fields:
        initial = _initial(kind, problem, fields["initial"], by_text="initial" in query)
    return Request(kind, problem, options, initial, "seed" not in fields, instance)


def read_problem(kind: Kind[Any], body: bytes, query: Mapping[str, str], limits: Limits) -> Any:
    return _posed(kind, problem_schema(kind), body, query, limits, _no_instances).problem


def read_instance(
    kind: Kind[Any], body: bytes, query: Mapping[str, str], limits: Limits
) -> Instance:
    source = _source(
        kind, problem_schema(kind), _document(kind, body, query, limits), query, limits
    )
    problem, question = kind.read_problem(source), kind.question_schema._declared_fields
    try:
        kind.pose(problem, source)
    except InputError as error:  # the question may be left incomplete, but not wrong
        if any(fault.field in source.fields for fault in error.faults):
            raise
    kept = {
        name: value
        for name, value in source.fields.items()
        if name in question or not isinstance(value, list | dict)
    }
    return Instance(problem, kept, frozenset(kept.keys() & query.keys()))


def check_request(
    kind: CheckedKind[Any],
    body: bytes,
    query: Mapping[str, str],
    limits: Limits,
    find: FindInstance = _no_instances,
) -> Verdict:
    problem, fields, _ = _posed(kind, check_schema(kind), body, query, limits, find)
    try:
        solution = kind.read_solution(problem, fields["solution"], by_text="solution" in query)
    except MalformedSolutionError as error:
        return Verdict(None, error.violations)
    return kind.check(problem, solution)


def _posed(
    kind: Kind[Any],
    schema: Schema,
    body: bytes,
    query: Mapping[str, str],
    limits: Limits,
    find: FindInstance,
) -> _Posed:
    document = _document(kind, body, query, limits)
    id_ = None if isinstance(document, bytes) else query.get("instance", document.get("instance"))
    if isinstance(document, bytes) or not (isinstance(id_, str) and "instance" in schema.fields):
        source = _source(kind, schema, document, query, limits)
        source.refuse(("instance",), "cannot be given with a file")
        return _Posed(kind.pose(kind.read_problem(source), source), source.fields)
    instance = find(kind, id_)
    fields = load_fields(schema, instance.completed(kind, document, query), query)
    instance.refuse_changes(
        kind, {name: fields[name] for name in fields.keys() & {*document, *query}}
    )
    by_text = frozenset(query) | (instance.by_text - document.keys())
    source = Source(fields, "json", None, limits, by_text)
    return _Posed(kind.pose(instance.problem, source), fields, instance)


def _document(
    kind: Kind[Any], body: bytes, query: Mapping[str, str], limits: Limits
) -> dict[str, Any] | bytes:
    """The body's fields, or the body itself if it is a file."""
    format_name = query.get("format", "json").lower()
    if format_name in kind.file_formats:
        return body
    if format_name not in ("json", *kind.json_formats):
        known = ", ".join(("json", *kind.formats))
        raise InvalidError(f"{shown(format_name)} is not one of {known}", field="format")
    return _json_body(kind, body, limits)


def _source(
    kind: Kind[Any],
    schema: Schema,
    document: dict[str, Any] | bytes,
    query: Mapping[str, str],
    limits: Limits,
) -> Source:
    body_fields, file = ({}, document) if isinstance(document, bytes) else (document, None)
    fields = load_fields(schema, body_fields, query)
    format_name = fields.get("format", "json")
    if file is None and format_name in kind.file_formats:
        raise InvalidError(
            "send the file as the body, and its format in the query string", field="format"
        )
    return Source(fields, format_name, file, limits, frozenset(query))


def _json_body(kind: Kind[Any], body: bytes, limits: Limits) -> dict[str, Any]:
    try:
        return parse_json(body, limits) if body else {}
    except UnreadableError as error:
        if kind.formats:
            error.hint = f"For a file, add ?format= with one of: {', '.join(kind.formats)}."
        raise


def _initial(
    kind: CheckedKind[Any], problem: Any, solution: Mapping[str, Any], by_text: bool
) -> AnyArray:
    try:
        initial = kind.read_solution(problem, solution, by_text)
        if kind.initial_must_be_valid and (violations := kind.check(problem, initial).violations):
            raise MalformedSolutionError(violations)
    except MalformedSolutionError as error:
        raise InvalidError("; ".join(error.violations), field="initial") from None
    return initial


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
    if fields.get("parallel", 1) > limits.max_parallel:
        raise InvalidError(f"must be at most {limits.max_parallel}", field="parallel")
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
