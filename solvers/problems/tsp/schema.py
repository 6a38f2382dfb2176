"""The fields of a routing request and of its solution, and the step from them to `Stops`."""

from marshmallow import fields

from solvers.errors import InvalidError
from solvers.problems.tsp.formats.matrix import matrix_from_json
from solvers.problems.tsp.formats.matrix_table import matrix_from_table
from solvers.problems.tsp.formats.points import LAYOUT, points_from_json, points_from_table
from solvers.problems.tsp.formats.tsplib import read_tsplib
from solvers.problems.tsp.problem import Metric, Stops
from solvers.reading.fields import (
    ID_SCHEMA,
    NUMBER_SCHEMA,
    Bulk,
    Choice,
    Flag,
    Schema,
    described,
    tuple_schema,
)
from solvers.reading.records import has_header
from solvers.reading.source import Source
from solvers.reading.table import decimal_field, read_table

_COLUMN_FIELDS = tuple(f"{names[0]}_column" for names in LAYOUT.names)
_POINT = {
    "anyOf": [
        tuple_schema(NUMBER_SCHEMA, NUMBER_SCHEMA),
        *(
            {
                "type": "object",
                "required": list(shape),
                "properties": {"id": ID_SCHEMA, **dict.fromkeys(shape, NUMBER_SCHEMA)},
            }
            for shape in LAYOUT.shapes
        ),
    ]
}
_ROW = {"type": "array", "items": {"type": ["number", "null"], "minimum": 0}}


def _column(what: str) -> fields.String:
    return fields.String(metadata=described(f"CSV: the column of each stop's {what}."))


class StopsSchema(Schema):
    points = Bulk(_POINT, "Each `[x, y]`, `{id, x, y}` or `{id, lat, lon}`; `id` is optional.")
    matrix = Bulk(_ROW, "Instead: from each row's stop to each column's. Null means no way.")
    ids = Bulk(ID_SCHEMA, "The stops of a matrix. Default: positions from 0.")
    id_column = _column("id")
    lat_column = _column("latitude")
    lon_column = _column("longitude")
    x_column = _column("x")
    y_column = _column("y")
    decimal = decimal_field()


class RouteSchema(Schema):
    tour = Bulk(ID_SCHEMA, "Each stop once, in order. Empty if there is no route.", required=True)
    legs = Bulk(NUMBER_SCHEMA, "From each stop to the next, and on a round trip back to the first.")
    status = Choice(
        ("found", "impossible", "not_found"),
        metadata=described("`impossible` if it is proved that no route avoids the nulls."),
    )
    round_trip = Flag()
    distance = Choice(tuple(map(str, Metric)), metadata=described("How legs are measured."))
    unit = fields.String(allow_none=True, metadata=described("Null if it is the input's own."))


def read_stops(source: Source) -> Stops:
    if source.format != "csv":
        source.refuse((*_COLUMN_FIELDS, "decimal"), "applies only to format=csv")
    if source.file is None:
        stops = _from_json(source)
    else:
        source.refuse(("points", "matrix", "ids"), "cannot be added to a file")
        with source.lines() as text:
            is_csv = source.format == "csv"
            stops = _from_csv(text, source) if is_csv else read_tsplib(text, source.limits)
    if not stops.count:
        raise InvalidError("There are no stops")
    source.limits.check_size(stops.count)
    return stops


def _from_json(source: Source) -> Stops:
    given = source.fields
    if "matrix" in given:
        source.refuse(("points",), "give `points` or `matrix`, not both")
        return matrix_from_json(given["matrix"], given.get("ids"), source.limits)
    if "points" not in given:
        raise InvalidError("give `points` or `matrix`", field="points")
    source.refuse(("ids",), "applies only to a matrix; give each point an `id`")
    source.limits.check_size(len(given["points"]))
    return points_from_json(given["points"])


def _from_csv(text: str, source: Source) -> Stops:
    table, options = read_table(text, LAYOUT.is_header), source.fields
    may_be_matrix = not options.keys() & _COLUMN_FIELDS and not has_header(table, LAYOUT)
    stops = matrix_from_table(table, options, source.limits) if may_be_matrix else None
    return stops or points_from_table(table, options)
