"""Lower bounds on the moves left. Each is a sum of table entries, one for each group of tiles.

Manhattan distance and misplaced tiles are the cases with one tile to a group. There are two
such sums, or views, and the larger counts. A move changes one entry in each.
"""

import enum
import itertools
from typing import NamedTuple

import numpy as np

from solvers.arrays import Indices, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.problems.sliding_puzzle.board import cell_distances, cells_of_tiles
from solvers.problems.sliding_puzzle.layouts import VIEWS, has_layout, views_of
from solvers.problems.sliding_puzzle.pattern_store import joined_tables
from solvers.problems.sliding_puzzle.patterns import Table
from solvers.problems.sliding_puzzle.problem import BLANK, Tiles
from solvers.run import Run


class Heuristic(enum.StrEnum):
    PATTERN_DATABASE = "pattern-database"
    MANHATTAN = "manhattan"
    MISPLACED = "misplaced"


class Estimator(NamedTuple):
    tables: Table  # end to end
    starts: Integers  # of each group's table; the first view's groups come first
    groups: Indices  # [tile, view]
    shares: Indices  # [tile, cell, view]: what a tile on a cell adds to its group's index
    indices: Integers  # of each group's entry, for the position in hand


def new_estimator(heuristic: Heuristic, goal: Tiles, run: Run) -> Estimator:
    if heuristic is Heuristic.PATTERN_DATABASE and has_layout(goal.shape):
        return _by_patterns(goal, run)
    steps = cell_distances(goal.shape)[cells_of_tiles(goal)]
    steps[BLANK] = 0
    return _by_single_tiles(steps.clip(max=1) if heuristic is Heuristic.MISPLACED else steps)


def _by_single_tiles(moves: Integers) -> Estimator:
    """From the moves that each tile needs from each cell."""
    count = len(moves)
    starts = np.tile(np.arange(count) * count, VIEWS)
    groups = np.arange(VIEWS * count, dtype=np.uint32).reshape(VIEWS, count).T.copy()
    shares = np.indices((count, count, VIEWS), np.uint32)[1]
    return Estimator(moves.astype(np.uint8).ravel(), starts, groups, shares, starts.copy())


def _by_patterns(goal: Tiles, run: Run) -> Estimator:
    views = views_of(goal.shape, int(cells_of_tiles(goal)[BLANK]))
    patterns = tuple(sorted({group.pattern for view in views for group in view}))
    offsets = [0, *itertools.accumulate(pattern.table_size for pattern in patterns)]
    groups = np.zeros((goal.size, VIEWS), np.uint32)
    shares = np.zeros((goal.size, goal.size, VIEWS), np.uint32)
    starts: list[int] = []
    for view, split in enumerate(views):
        for pattern, turn in split:
            tiles = goal.flat[np.argsort(turn)[list(pattern.homes)]]
            groups[tiles, view] = len(starts)
            shares[tiles, :, view] = np.outer(pattern.place_values, turn)
            starts.append(offsets[patterns.index(pattern)])
    tables = joined_tables(patterns, run)
    return Estimator(tables, np.array(starts), groups, shares, np.array(starts))


@kernel
def estimate(estimator: Estimator, board: Tiles) -> int:
    first, second, _ = take_in_hand(estimator, board)
    return max(first, second)


@inlined
def take_in_hand(estimator: Estimator, board: Tiles) -> tuple[int, int, int]:
    """Make this the position in hand. Returns its two sums and the blank's cell."""
    indices, blank = estimator.indices, 0
    for group in range(len(indices)):
        indices[group] = estimator.starts[group]
    for cell in range(len(estimator.groups)):
        tile = board[cell]
        blank = cell if tile == BLANK else blank
        for view in range(VIEWS):
            share = estimator.shares[tile, cell, view]
            indices[estimator.groups[tile, view]] += widened(share) * (tile != BLANK)
    first = second = 0
    half = len(indices) // VIEWS
    for group in range(half):
        first += _entry(estimator, indices[group])
        second += _entry(estimator, indices[half + group])
    return first, second, blank


@inlined
def change(estimator: Estimator, view: int, tile: np.uint8, cell: int, blank: int) -> int:
    """What sliding the tile from its cell into the blank would add to one sum."""
    index = estimator.indices[estimator.groups[tile, view]]
    after = index + _shift(estimator, view, tile, cell, blank)
    return _entry(estimator, after) - _entry(estimator, index)


@inlined
def follow_slide(estimator: Estimator, tile: np.uint8, cell: int, blank: int) -> None:
    for view in range(VIEWS):
        shift = _shift(estimator, view, tile, cell, blank)
        estimator.indices[estimator.groups[tile, view]] += shift


@inlined
def _shift(estimator: Estimator, view: int, tile: np.uint8, cell: int, blank: int) -> int:
    before = widened(estimator.shares[tile, np.uint64(cell), view])
    return widened(estimator.shares[tile, np.uint64(blank), view]) - before


@inlined
def _entry(estimator: Estimator, index: int) -> int:
    return widened(estimator.tables[np.uint64(index)])
