"""What dimod's `BinaryQuadraticModel.to_serializable()` writes."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from marshmallow import fields, validate

from solvers.arrays import Indices
from solvers.errors import InvalidError, shown
from solvers.limits import Limits
from solvers.problems.qubo.problem import Terms
from solvers.reading.fields import (
    ID_SCHEMA,
    NUMBER_SCHEMA,
    Bulk,
    Choice,
    Flag,
    Integer,
    Schema,
    written_by,
)
from solvers.reading.labels import number_ids
from solvers.reading.numbers import in_field, numbers_from_json

_FROM_DIMOD = written_by("dimod")
_POSITION = {"type": "integer", "minimum": 0}
_LISTS_OF = {
    "num_variables": ("variable_labels", "linear_biases"),
    "num_interactions": ("quadratic_biases", "quadratic_head", "quadratic_tail"),
}


class DimodSchema(Schema):
    type = fields.String(validate=validate.OneOf(["BinaryQuadraticModel"]), metadata=_FROM_DIMOD)
    version = fields.Dict(metadata=_FROM_DIMOD)
    use_bytes = Flag(validate=validate.OneOf([False]), metadata=_FROM_DIMOD)
    index_type = fields.String(metadata=_FROM_DIMOD)
    bias_type = fields.String(metadata=_FROM_DIMOD)
    info = fields.Dict(metadata=_FROM_DIMOD)
    num_variables = Integer(metadata=_FROM_DIMOD)
    num_interactions = Integer(metadata=_FROM_DIMOD)
    variable_type = Choice(("binary", "spin"), metadata=_FROM_DIMOD)
    variable_labels = Bulk(ID_SCHEMA, "As dimod writes it.")
    linear_biases = Bulk(NUMBER_SCHEMA, "As dimod writes it.")
    quadratic_biases = Bulk(NUMBER_SCHEMA, "As dimod writes it.")
    quadratic_head = Bulk(_POSITION, "As dimod writes it.")
    quadratic_tail = Bulk(_POSITION, "As dimod writes it.")


DIMOD_FIELDS = tuple(DimodSchema().fields)


def read_dimod(body: Mapping[str, Any], limits: Limits) -> Terms:
    for name in ("variable_type", *_LISTS_OF, *sum(_LISTS_OF.values(), ())):
        if name not in body:
            raise InvalidError("is required in dimod's `to_serializable()` form", field=name)
    limits.check_size(body["num_variables"], body["num_interactions"])
    for count, lists in _LISTS_OF.items():
        for name in lists:
            if len(body[name]) != body[count]:
                raise InvalidError(
                    f"has {len(body[name]):,} items, but {count} is {body[count]:,}", field=name
                )
    return Terms(
        number_ids(body["variable_labels"], [], "variable_labels", in_field(""))[0],
        numbers_from_json(body["linear_biases"], in_field("linear_biases")),
        _positions(body, "quadratic_head"),
        _positions(body, "quadratic_tail"),
        numbers_from_json(body["quadratic_biases"], in_field("quadratic_biases")),
    )


def _positions(body: Mapping[str, Any], name: str) -> Indices:
    numbers = numbers_from_json(body[name], in_field(name))
    wrong = (numbers < 0) | (numbers >= body["num_variables"]) | (numbers != np.floor(numbers))
    if wrong.any():
        index = int(wrong.argmax())
        problem = f"{shown(body[name][index])} is not a position in variable_labels"
        raise InvalidError(problem, field=name, index=index)
    return numbers.astype(np.uint32)
