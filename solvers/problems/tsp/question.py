"""Where a route starts and ends."""

import dataclasses

from marshmallow import fields

from solvers.errors import InvalidError, shown
from solvers.problems.tsp.problem import ANYWHERE, Stops
from solvers.reading.fields import ID_SCHEMA, Flag, Schema, described
from solvers.reading.labels import UNKNOWN
from solvers.reading.source import Source


class EndsSchema(Schema):
    start = fields.Raw(metadata=ID_SCHEMA | described("The first stop. Default: any."))
    end = fields.Raw(metadata=ID_SCHEMA | described("The last stop. Default: any."))
    round_trip = Flag(
        metadata=described(
            "Whether to return to the first stop. Default: true, unless `end` is another stop."
        )
    )


def with_ends(stops: Stops, source: Source) -> Stops:
    start, end = _stop(stops, source, "start"), _stop(stops, source, "end")
    round_trip = source.fields.get("round_trip", end in (ANYWHERE, start))
    if round_trip and ANYWHERE not in (start, end) and start != end:
        problem = "a round trip ends at its start; leave out `end`, or `round_trip`"
        raise InvalidError(problem, field="end")
    if round_trip or stops.count == 1:
        return dataclasses.replace(stops, start=max(start, end), end=ANYWHERE, round_trip=True)
    if start == end != ANYWHERE:
        problem = "a route that ends at its start is a round trip; leave out `round_trip`"
        raise InvalidError(problem, field="end")
    return dataclasses.replace(stops, start=start, end=end, round_trip=False)


def _stop(stops: Stops, source: Source, name: str) -> int:
    if name not in source.fields:
        return ANYWHERE
    id_ = source.fields[name]
    index = int(stops.labels.find([id_], by_text=name in source.by_text)[0])
    if index == UNKNOWN:
        problem = f"{shown(id_)} is not a stop; the first is {shown(stops.labels[0])}"
        raise InvalidError(problem, field=name)
    return index
