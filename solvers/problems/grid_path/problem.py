"""A grid and what is asked of it, as they are sent."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from marshmallow import fields

from solvers.arrays import Floats, Indices
from solvers.errors import InvalidError, shown
from solvers.problems.grid_path.moving_ai import read_moving_ai
from solvers.problems.grid_path.terrain import BLOCKED, LAND, Terrain, read_costs, read_letters
from solvers.reading.fields import Bulk, Flag, Schema, described, tuple_schema
from solvers.reading.numbers import in_field
from solvers.reading.source import Source

_CELL = tuple_schema({"type": "integer"}, {"type": "integer"})
_ROW = {"type": ["string", "array"], "items": {"type": ["number", "null"], "minimum": 0}}


@dataclass(frozen=True)
class Grid:
    terrain: Terrain  # rows
    costs: Floats = field(default_factory=lambda: np.empty(0))  # by cell; empty if all are equal
    least_cost: float = 1.0  # of entering a cell
    most_cost: float = 1.0
    sources: Indices = field(default_factory=lambda: np.empty(0, np.uint32))
    targets: Indices = field(default_factory=lambda: np.empty(0, np.uint32))
    diagonal: bool = True

    @property
    def width(self) -> int:
        return int(self.terrain.shape[1])

    @property
    def is_uniform(self) -> bool:
        return not len(self.costs)


class GridSchema(Schema):
    grid = Bulk(
        _ROW,
        "Rows from the top: strings (`.` free, `#` blocked), or arrays of the cost of entering"
        " each cell (null: blocked).",
    )


class GridQuestionSchema(Schema):
    source = fields.Raw(metadata=_CELL | described("`[x, y]`, from 0 at the top left."))
    target = fields.Raw(metadata=_CELL | described("`[x, y]`."))
    queries = Bulk(tuple_schema(_CELL, _CELL), "Many `[source, target]` pairs, in place of one.")
    diagonal = Flag(
        metadata=described("Allow steps to 8 neighbours, cutting no corner. Default true.")
    )


def read_grid(source: Source) -> Grid:
    if source.format == "movingai":
        source.refuse(["grid"], "cannot be given together with a file")
        with source.lines() as text:
            return Grid(read_moving_ai(text))
    if not (rows := source.fields.get("grid")):
        raise InvalidError('needs rows, as in ["..#", "..."]', field="grid")
    _require_one_form(rows)
    if type(rows[0]) is str:
        return Grid(read_letters(rows, in_field("grid")))
    return _with_costs(read_costs(rows))


def _require_one_form(rows: list[Any]) -> None:
    for y, row in enumerate(rows):
        if type(row) not in (str, list) or type(row) is not type(rows[0]):
            rule = "rows are all strings, or all arrays of costs"
            raise InvalidError(f"{shown(row)} does not fit: {rule}", field="grid", index=y)


def _with_costs(costs: Floats) -> Grid:
    terrain = np.where(np.isnan(costs), np.uint8(BLOCKED), np.uint8(LAND))
    least, most = (float(pick.reduce(costs, axis=None)) for pick in (np.fmin, np.fmax))
    if not terrain.any():
        return Grid(terrain)
    return Grid(terrain, np.empty(0) if least == most > 0 else costs.ravel(), least, most)
