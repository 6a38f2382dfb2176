"""A puzzle as it is sent."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.errors import InvalidError, shown
from solvers.reading.fields import Bulk, Schema
from solvers.reading.numbers import is_number
from solvers.reading.rows import require_width
from solvers.reading.source import Source

Tiles = NDArray[np.uint8]

BLANK = 0
LONGEST_SIDE = 5
_ROW = {"type": "array", "items": {"type": "integer", "minimum": 0}}


@dataclass(frozen=True)
class Puzzle:
    tiles: Tiles  # rows
    goal: Tiles


class PuzzleSchema(Schema):
    tiles = Bulk(
        _ROW, "Rows, up to 5 by 5, of the numbers from 0 on. 0 is the blank.", required=True
    )
    goal = Bulk(_ROW, "The same tiles as they should end. Default: in order, the blank last.")


def read_puzzle(source: Source) -> Puzzle:
    tiles = _read_board(source.fields["tiles"], "tiles")
    if "goal" not in source.fields:
        return Puzzle(tiles, np.roll(np.sort(tiles, axis=None), -1).reshape(tiles.shape))
    goal = _read_board(source.fields["goal"], "goal")
    if goal.shape != tiles.shape:
        sizes = "has {} rows of {}, but tiles has {} rows of {}".format(*goal.shape, *tiles.shape)
        raise InvalidError(sizes, field="goal")
    return Puzzle(tiles, goal)


def _read_board(rows: list[Any], field: str) -> Tiles:
    if not rows or type(rows[0]) is not list or not rows[0]:
        raise InvalidError(
            f"expected rows, as in [[1, 2], [3, 0]], found {shown(rows)}", field=field
        )
    height, width = len(rows), len(rows[0])
    if max(height, width) > LONGEST_SIDE:
        limit = f"the limit of {LONGEST_SIDE} by {LONGEST_SIDE}"
        raise InvalidError(f"{height:,} rows of {width:,} are past {limit}", field=field)
    require_width(rows, field, f"a row of {width} tiles, like the first", width)
    _require_each_once(rows, field, height * width)
    return np.array(rows, np.uint8)


def _require_each_once(rows: list[list[Any]], field: str, count: int) -> None:
    rule = f"a board of {count} cells holds each of 0 (the blank) to {count - 1} once"
    seen = set()
    for index, row in enumerate(rows):
        for tile in row:
            if not is_number(tile) or tile not in range(count):
                raise InvalidError(f"{shown(tile)} is no tile: {rule}", field=field, index=index)
            if tile in seen:
                raise InvalidError(f"{shown(tile)} is repeated: {rule}", field=field, index=index)
            seen.add(tile)
