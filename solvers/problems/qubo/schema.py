"""The fields of a QUBO request, and the step from them to a `QuadraticModel`."""

from marshmallow import fields, validate

from solvers.algorithms.options import LocalSearchOptionsSchema
from solvers.errors import InvalidError
from solvers.problems.qubo.dimod import DIMOD_FIELDS, DimodSchema, read_dimod
from solvers.problems.qubo.files import FILE_FORMATS
from solvers.problems.qubo.problem import QuadraticModel, Terms
from solvers.problems.qubo.terms import read_matrix, read_terms
from solvers.reading.fields import (
    ID_SCHEMA,
    NUMBER_SCHEMA,
    Bulk,
    Choice,
    Flag,
    Integer,
    Number,
    Schema,
    described,
    tuple_schema,
)
from solvers.reading.source import Source

_TERM_FIELDS = ("linear", "quadratic")
_OWN_FIELDS = (*_TERM_FIELDS, "matrix", "variables")
_VALUE = {"type": "integer", "enum": [-1, 0, 1]}


class _OwnSchema(Schema):
    linear = Bulk(tuple_schema(ID_SCHEMA, NUMBER_SCHEMA), "Each `[variable, bias]`. Repeats add.")
    quadratic = Bulk(
        tuple_schema(ID_SCHEMA, ID_SCHEMA, NUMBER_SCHEMA),
        "Each `[u, v, bias]`. (u, v) and (v, u) add.",
    )
    matrix = Bulk({"type": "array", "items": NUMBER_SCHEMA}, "Q in x'Qx, in place of the terms.")
    variables = Bulk(ID_SCHEMA, "Variables in their order, unused ones too; or the matrix's rows.")
    offset = Number(metadata=described("Added to the objective."))
    vartype = Choice(("binary", "spin"), metadata=described("0 or 1 (the default), or -1 or 1."))
    sense = Choice(("min", "max"), metadata=described("Default `min`."))


class QuboSchema(DimodSchema, _OwnSchema):
    pass


class QuboOptionsSchema(LocalSearchOptionsSchema):
    solutions = Integer(
        validate=validate.Range(1, 1000),
        metadata=described("Also return this many best distinct solutions, as `ranked`."),
    )


class RankedValuesSchema(Schema):
    objective = Number(required=True)
    values = Bulk(_VALUE, "In the order of `variables`.", required=True)


class QuboSolutionSchema(Schema):
    variables = Bulk(ID_SCHEMA, "Always in a result. In a request, default: the problem's order.")
    values = Bulk(_VALUE, "In the order of `variables`.", required=True)
    ranked = fields.List(
        fields.Nested(RankedValuesSchema),
        metadata=described("With `solutions`: distinct ones, best first, this one among them."),
    )
    ranked_optimal = Flag(metadata=described("Whether no other solution beats one in `ranked`."))


def read_qubo(source: Source) -> QuadraticModel:
    body = source.fields
    terms = _read_terms(source)
    source.limits.check_size(len(terms.linear), len(terms.quadratic))
    vartypes = {body[name] for name in ("vartype", "variable_type") if name in body}
    if len(vartypes) > 1:
        raise InvalidError("disagrees with the model's variable_type", field="vartype")
    return QuadraticModel(
        *terms,
        body.get("offset", 0.0),
        is_spin="spin" in vartypes,
        maximise=body.get("sense") == "max",
    )


def _read_terms(source: Source) -> Terms:
    body, limits = source.fields, source.limits
    if source.file is not None:
        source.refuse((*_OWN_FIELDS, *DIMOD_FIELDS), "cannot be added to a file")
        with source.lines() as text:
            return FILE_FORMATS[source.format](text, limits)
    if source.format == "dimod" or "variable_labels" in body:
        source.refuse(_OWN_FIELDS, "cannot be added to a dimod model")
        return read_dimod(body, limits)
    source.refuse(DIMOD_FIELDS, "belongs to dimod's form, which needs variable_labels")
    if "matrix" in body:
        source.refuse(_TERM_FIELDS, "cannot be added to a matrix")
        return read_matrix(body, limits)
    if not any(name in body for name in _OWN_FIELDS):
        raise InvalidError(
            'is required, as in {"quadratic": [["x", "y", -1]]}; or give a matrix',
            field="quadratic",
        )
    return read_terms(body, limits)
