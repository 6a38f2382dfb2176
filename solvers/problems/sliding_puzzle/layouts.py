"""Which tiles share a pattern database.

Groups are drawn on the goal's cells, not on tile numbers, and each is turned to a standard
position. So a few tables serve all goals: the 15-puzzle's two blocks of six are one table.
"""

import functools
from typing import NamedTuple

import numpy as np

from solvers.arrays import Integers
from solvers.problems.sliding_puzzle.board import NO_CELL, Shape
from solvers.problems.sliding_puzzle.patterns import Pattern

VIEWS = 2

# A letter for each group. The board is turned to put the blank's home as near the start as it
# goes, and that cell drops out of its group. No table has more than 16^6 entries.
_LAYOUTS: dict[Shape, str] = {
    (2, 2): "AA AA",
    (2, 3): "AAA AAA",
    (2, 4): "AAAB AABB",
    (2, 5): "AAABB AAABB",
    (3, 3): "AAA AAB BBB",
    (3, 4): "AAAB AABB ABBB",
    (3, 5): "AABBC AABCC ABBCC",
    (4, 4): "AAAA BBCC BBCC BBCC",
    (4, 5): "AAABB AABBB CCCDD CCDDD",
    (5, 5): "AAABB AAEBB DEEEB DDECC DDCCC",
}


class Group(NamedTuple):
    pattern: Pattern
    turn: Integers  # for each cell of the board, that cell in the pattern's position


def has_layout(shape: Shape) -> bool:
    return tuple(sorted(shape)) in _LAYOUTS


@functools.cache
def views_of(shape: Shape, blank_home: int) -> list[list[Group]]:
    """Two ways to split the tiles, which differ if the layout's mirror images do."""
    letters = np.array(list(_LAYOUTS[tuple(sorted(shape))].replace(" ", "")))
    splits = dict.fromkeys(
        frozenset(tuple(np.flatnonzero(letters[turn] == one).tolist()) for one in set(letters))
        for turn in sorted(_turns(shape), key=lambda turn: turn[blank_home])
    )
    chosen = (list(splits) * VIEWS)[:VIEWS]
    return [[_group(shape, cells, blank_home) for cells in sorted(split)] for split in chosen]


def _group(shape: Shape, cells: tuple[int, ...], blank_home: int) -> Group:
    homes = [cell for cell in cells if cell != blank_home]

    def turned(turn: Integers) -> Group:
        blank = int(turn[blank_home]) if blank_home in cells else NO_CELL
        return Group(
            Pattern(tuple(sorted(shape)), tuple(sorted(turn[homes].tolist())), blank), turn
        )

    return min(map(turned, _turns(shape)), key=lambda group: group.pattern)


def _turns(shape: Shape) -> list[Integers]:
    """Each way to lay the board on one that is no higher than wide."""
    cells = np.arange(shape[0] * shape[1]).reshape(shape)
    return [
        np.argsort(laid[::down, ::across], axis=None)
        for laid in (cells, cells.T)
        for down in (1, -1)
        for across in (1, -1)
        if laid.shape[0] <= laid.shape[1]
    ]
