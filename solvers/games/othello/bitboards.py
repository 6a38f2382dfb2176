"""Othello's moves on bitboards. Bit 8·row + column is a square, with a1 at bit 0.

Integers are signed, so a shift to the right smears the top bit. Wherever that could matter, a
mask takes it off again.
"""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from solvers.kernels import inlined
from solvers.kernels.quads import quad, union, where_any

_INNER_COLUMNS = 0x7E7E7E7E7E7E7E7E
_INNER_ROWS = 0x00FFFFFFFFFFFF00
_INNER = _INNER_COLUMNS & _INNER_ROWS
_NOT_COLUMN_H = 0x7F7F7F7F7F7F7F7F
_COLUMN_A = 0x0101010101010101
_NOT_ROW_8 = 0x00FFFFFFFFFFFFFF


def mask_of(squares: Iterable[Sequence[int]]) -> int:
    """From (row, column) pairs; any off the board are left out."""
    bits = sum(
        {1 << (8 * row + column) for row, column in squares if 0 <= row < 8 and 0 <= column < 8}
    )
    return bits - (bits >> 63 << 64)


QUADRANT_OF = np.array(
    [
        mask_of([(row // 4 * 4 + at // 4, column // 4 * 4 + at % 4) for at in range(16)])
        for row, column in itertools.product(range(8), repeat=2)
    ]
)


@inlined
def moves_for(own: int, theirs: int, empty: int) -> int:
    steps, up, down = _runs_from(own, theirs)
    moves: int = union((up << steps) | (down >> steps))
    return moves & empty


@inlined
def flips_for(own: int, theirs: int, square: int) -> int:
    steps, up, down = _runs_from(1 << square, theirs)
    ends = quad(own, own, own, own)
    flips: int = union(
        where_any((up << steps) & ends, up) | where_any((down >> steps) & ends, down)
    )
    return flips


@inlined
def _runs_from(origins: int, discs: int) -> tuple[Any, Any, Any]:
    """The four steps, and by each the runs of discs that begin beside an origin, both ways."""
    steps, start = quad(1, 8, 7, 9), quad(origins, origins, origins, origins)
    inner = quad(discs, discs, discs, discs) & quad(_INNER_COLUMNS, _INNER_ROWS, _INNER, _INNER)
    up, down = inner & (start << steps), inner & (start >> steps)
    up, down = up | (inner & (up << steps)), down | (inner & (down >> steps))
    pairs_up, doubled = inner & (inner << steps), steps + steps
    pairs_down = pairs_up >> steps
    for _ in range(2):
        up, down = up | (pairs_up & (up << doubled)), down | (pairs_down & (down >> doubled))
    return steps, up, down


@inlined
def beside(squares: int) -> int:
    """These squares and their neighbours."""
    wide = squares | ((squares & _NOT_COLUMN_H) << 1) | ((squares >> 1) & _NOT_COLUMN_H)
    return wide | (wide << 8) | ((wide >> 8) & _NOT_ROW_8)


@inlined
def stable_discs(discs: int, empty: int, outside: int) -> int:
    """Some of the discs that can never be flipped.

    Along each of its four lines such a disc has no empty square, or has beside it an edge or
    another such disc.
    """
    across = ~_reach(empty, 1, _NOT_COLUMN_H, ~_COLUMN_A) | ~_INNER_COLUMNS
    down = ~_reach(empty, 8, _NOT_ROW_8, -1) | ~_INNER_ROWS
    rising = ~_reach(empty, 7, _NOT_ROW_8 & ~_COLUMN_A, _NOT_COLUMN_H) | ~_INNER
    falling = ~_reach(empty, 9, _NOT_ROW_8 & _NOT_COLUMN_H, ~_COLUMN_A) | ~_INNER
    stable = 0
    while True:
        firm = stable | outside
        found = discs & (across | (firm << 1) | (firm >> 1)) & (down | (firm << 8) | (firm >> 8))
        found &= (rising | (firm << 7) | (firm >> 7)) & (falling | (firm << 9) | (firm >> 9))
        if found == stable:
            return stable
        stable = found


@inlined
def _reach(squares: int, step: int, going_down: int, going_up: int) -> int:
    """All squares in line with these. The masks are where one step may land."""
    up = down = squares
    for _ in range(3):
        up, down = up | (going_up & (up << step)), down | (going_down & (down >> step))
        going_up, going_down = going_up & (going_up << step), going_down & (going_down >> step)
        step *= 2
    return up | down
