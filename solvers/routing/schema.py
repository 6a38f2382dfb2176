"""The fields that ask for paths, and those that answer."""

from collections.abc import Mapping
from typing import Any

from marshmallow import ValidationError, fields, validate, validates_schema

from solvers.options import OptionsSchema
from solvers.reading.fields import (
    ID_SCHEMA,
    NUMBER_SCHEMA,
    Bulk,
    Flag,
    Number,
    Schema,
    described,
    tuple_schema,
)
from solvers.routing.routes import STATUS_NAMES

DEFAULT_HEURISTIC_WEIGHT = 1.5
TRACE_ROWS = 10_000


class EndsSchema(Schema):
    source = fields.Raw(metadata={**ID_SCHEMA, **described("Where the path starts.")})
    target = fields.Raw(metadata={**ID_SCHEMA, **described("Where it ends.")})
    queries = Bulk(
        tuple_schema(ID_SCHEMA, ID_SCHEMA), "Many `[source, target]` pairs, in place of one."
    )


class RoutingOptionsSchema(OptionsSchema):
    costs_only = Flag(metadata=described("Leave out each path's `nodes`."))
    trace = Flag(metadata=described(f"List the first {TRACE_ROWS:,} expansions, with g, h and f."))
    heuristic_weight = Number(
        validate=validate.Range(0, 1e6),
        metadata=described(
            f"For `weighted-astar`: f = g + this·h. Default {DEFAULT_HEURISTIC_WEIGHT}."
        ),
    )

    @validates_schema
    def _check_weight(self, data: Mapping[str, Any], **_: object) -> None:
        if "heuristic_weight" in data and data.get("algorithm") != "weighted-astar":
            raise ValidationError("applies only to algorithm=weighted-astar", "heuristic_weight")


def object_schema(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "properties": properties}


def paths_field(**own_properties: Any) -> Bulk:
    """A solution's `paths`, with any properties that a kind adds to each."""
    expansion = object_schema(node=ID_SCHEMA, g=NUMBER_SCHEMA, h=NUMBER_SCHEMA, f=NUMBER_SCHEMA)
    path = object_schema(
        source=ID_SCHEMA,
        target=ID_SCHEMA,
        status={"enum": list(STATUS_NAMES), **described("`stopped`: a limit came first.")},
        cost={"type": ["number", "null"], **described("Null unless found.")},
        nodes={"type": "array", "items": ID_SCHEMA, **described("Empty unless found.")},
        expanded={"type": "integer"},
        trace={"type": "array", "items": expansion},
        **own_properties,
    )
    return Bulk(path, "One for each query, in their order.", required=True)


class PathsSchema(Schema):
    paths = paths_field()
