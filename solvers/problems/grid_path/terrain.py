"""A grid's cells, from rows of letters or of costs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.arrays import Floats
from solvers.errors import InvalidError, TooLargeError, shown
from solvers.reading.numbers import LARGEST, Place, in_field, is_number

# A step stays on one kind of terrain: water can be crossed, but not entered from land.
Terrain = NDArray[np.uint8]
BLOCKED, LAND, WATER, _UNKNOWN = range(4)

MOST_CELLS = 4096 * 4096
LONGEST_SIDE = 2**15

_LETTERS = {b".GSgs": LAND, b"#@OTot": BLOCKED, b"Ww": WATER}
_TERRAIN_OF_BYTE = bytes(
    next((terrain for letters, terrain in _LETTERS.items() if byte in letters), _UNKNOWN)
    for byte in range(256)
)


def read_letters(rows: list[str], place: Place) -> Terrain:
    width = _common_width(rows, place)
    # Whatever is not ASCII becomes one question mark, so that positions stay.
    cells = "".join(rows).encode("ascii", "replace").translate(_TERRAIN_OF_BYTE)
    if (unknown := cells.find(_UNKNOWN)) >= 0:
        y, x = divmod(unknown, width)
        known = '"." is free and "#" blocked; costs go in arrays of numbers'
        raise InvalidError(f"{shown(rows[y][x])} at [{x}, {y}] is no terrain: {known}", **place(y))
    return np.frombuffer(cells, np.uint8).reshape(len(rows), width)


def read_costs(rows: list[list[Any]]) -> Floats:
    """NaN where a cell is blocked."""
    costs = np.empty((len(rows), _common_width(rows, in_field("grid"))))
    for y, row in enumerate(rows):
        if set(map(type, row)) <= {int, float, type(None)}:
            costs[y] = row
            if not ((costs[y] < 0) | (costs[y] > LARGEST)).any():
                continue
        x = next(x for x, cost in enumerate(row) if not _is_cost(cost))
        rule = f"a number from 0 to {LARGEST:g}, or null for a blocked cell"
        raise InvalidError(f"{shown(row[x])} at [{x}, {y}] is not {rule}", field="grid", index=y)
    return costs


def _is_cost(value: Any) -> bool:
    return value is None or (is_number(value) and 0 <= value <= LARGEST)


def _common_width(rows: list[Any], place: Place) -> int:
    width = len(rows[0])
    check_size(len(rows), width)
    for y, row in enumerate(rows):
        if len(row) != width:
            lengths = f"the row has {len(row):,} cells, but the first has {width:,}"
            raise InvalidError(lengths, **place(y))
    return width


def check_size(height: int, width: int) -> None:
    if not height or not width:
        raise InvalidError("The grid has no cells")
    if height * width > MOST_CELLS or max(height, width) > LONGEST_SIDE:
        limit = f"the limit of {MOST_CELLS:,} cells, and {LONGEST_SIDE:,} on a side"
        raise TooLargeError(f"A grid {width:,} wide and {height:,} high is past {limit}")
