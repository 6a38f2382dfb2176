"""The whole request and result of each kind, put together from the kind's own parts."""

import functools
from typing import Any

from marshmallow import fields

from solvers.kind import CheckedKind, Kind
from solvers.reading.fields import Choice, Schema, described
from solvers.run import StopReason


class ResultSummarySchema(Schema):
    objective = fields.Float(
        required=True, allow_none=True, metadata=described("Recomputed from the solution.")
    )
    bound = fields.Float(
        required=True, allow_none=True, metadata=described("Proved: no solution is better.")
    )
    optimal = fields.Boolean(required=True, metadata=described("True only when proved."))
    stop_reason = fields.Enum(
        StopReason,
        by_value=fields.String,
        required=True,
        allow_none=True,
        metadata=described("Null while the search goes on."),
    )
    algorithm = fields.String(required=True, metadata=described("What ran."))
    seed = fields.Integer(required=True)
    steps = fields.Integer(required=True)
    seconds = fields.Float(required=True, metadata=described("Preparation in, compiling out."))
    warnings = fields.List(fields.String(), required=True)


@functools.cache
def solve_schema(kind: Kind[Any]) -> Schema:
    own: dict[str, Any] = {
        "algorithm": Choice(kind.algorithms, metadata=described("Default `auto`: our best.")),
        **_source_fields(kind),
    }
    if isinstance(kind, CheckedKind):
        never_worse = described("Start here. The result is never worse.")
        own["initial"] = fields.Nested(kind.solution_schema, metadata=never_worse)
    return _combined(kind, "Request", (kind.options_schema, *_posed(kind)), own)


@functools.cache
def check_schema(kind: Kind[Any]) -> Schema:
    solution = fields.Nested(kind.solution_schema, required=True)
    own = {"solution": solution, **_source_fields(kind)}
    return _combined(kind, "Check", _posed(kind), own)


@functools.cache
def problem_schema(kind: Kind[Any]) -> Schema:
    return _combined(kind, "Problem", _posed(kind), {"format": _format_field(kind)})


@functools.cache
def result_schema(kind: Kind[Any]) -> Schema:
    own = {"solution": fields.Nested(kind.solution_schema, required=True)}
    return _combined(kind, "Result", (ResultSummarySchema,), own)


def type_name(kind: Kind[Any]) -> str:
    """`max-cut` as `MaxCut`."""
    return kind.name.title().replace("-", "")


def _posed(kind: Kind[Any]) -> tuple[type[Schema], ...]:
    return kind.problem_schema, kind.question_schema


def _source_fields(kind: Kind[Any]) -> dict[str, Any]:
    instance = fields.String(metadata=described("A stored problem's id, in place of the problem."))
    return {"format": _format_field(kind), **({"instance": instance} if kind.storable else {})}


def _format_field(kind: Kind[Any]) -> Choice:
    description = "The body's format. A file takes this and its options in the query string."
    return Choice(("json", *kind.formats), metadata=described(description))


def _combined(kind: Kind[Any], role: str, bases: tuple[type, ...], own: dict[str, Any]) -> Schema:
    schema: Schema = type(f"{type_name(kind)}{role}Schema", bases, own)()
    return schema
