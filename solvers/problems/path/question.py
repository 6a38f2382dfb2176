"""Reading `heuristic`: a name, or the user's own table."""

import dataclasses
import re
from typing import Any

import numpy as np
from marshmallow import fields

from solvers.arrays import Floats
from solvers.errors import InvalidError, shown
from solvers.problems.path.check import GraphNetwork
from solvers.problems.path.problem import AUTO, PathProblem
from solvers.reading.fields import ID_SCHEMA, NUMBER_SCHEMA, tuple_schema
from solvers.reading.numbers import in_field, numbers_from_json
from solvers.reading.source import Source
from solvers.routing.ends import flattened_pairs, known_states
from solvers.routing.schema import EndsSchema

STRAIGHT_LINE, GREAT_CIRCLE, MANHATTAN = "straight-line", "great-circle", "manhattan"
ZERO, LANDMARKS, TABLE = "zero", "landmarks", "table"
GEOMETRIC = (STRAIGHT_LINE, GREAT_CIRCLE, MANHATTAN)

_NAMES = (AUTO, *GEOMETRIC, ZERO, LANDMARKS)
_ALIASES = {"euclidean": STRAIGHT_LINE, "haversine": GREAT_CIRCLE}
_FIELD = "heuristic"
_LARGEST_DEGREES = (360, 90)


class PathQuestionSchema(EndsSchema):
    heuristic = fields.Raw(
        metadata={
            "type": ["string", "array", "object"],
            "items": tuple_schema(ID_SCHEMA, NUMBER_SCHEMA),
            "description": f"One of {', '.join(_NAMES)}, or `[[node, h]]` or `{{node: h}}`.",
        }
    )


def with_heuristic(problem: PathProblem, source: Source) -> PathProblem:
    given = source.fields.get(_FIELD, AUTO)
    if type(given) is dict:
        return _with_table(problem, list(given), list(given.values()), by_text=True)
    if type(given) is list:
        cells = flattened_pairs(given, _FIELD, "[node, h]")
        return _with_table(problem, cells[0::2], cells[1::2], _FIELD in source.by_text)
    name = re.sub("[ _]", "-", given.lower()) if type(given) is str else ""
    name = _ALIASES.get(name, name)
    if name not in _NAMES:
        choices = f"{', '.join(_NAMES)}, or a table [[node, h]]"
        raise InvalidError(f"{shown(given)} is not one of {choices}", field=_FIELD)
    if name in GEOMETRIC and not len(problem.points):
        lack = problem.points_fault or "the nodes have neither x and y nor lat and lon"
        raise InvalidError(f"{name} needs every node's coordinates, but {lack}", field=_FIELD)
    return dataclasses.replace(problem, heuristic=name)


def could_be_degrees(points: Floats) -> bool:
    return bool((abs(points) <= _LARGEST_DEGREES).all())


def _with_table(
    problem: PathProblem, ids: list[Any], values: list[Any], by_text: bool
) -> PathProblem:
    place = in_field(_FIELD)
    nodes = known_states(GraphNetwork(problem), ids, by_text, place)
    estimates = numbers_from_json(values, place)
    repeated = np.ones(len(nodes), bool)
    repeated[np.unique(nodes, return_index=True)[1]] = False
    for wrong, fault in ((estimates < 0, "has a negative h"), (repeated, "is listed twice")):
        if wrong.any():
            at = int(wrong.argmax())
            raise InvalidError(f"the node {shown(ids[at])} {fault}", **place(at))
    if (problem.targets != problem.targets[:1]).any():
        raise InvalidError("a table serves one target, but the queries have several", field=_FIELD)
    return dataclasses.replace(problem, heuristic=TABLE, table_nodes=nodes, table_values=estimates)
