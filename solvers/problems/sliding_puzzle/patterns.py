"""Pattern databases: for each placing of a few tiles, how often they must move to get home.

Moves of the other tiles are free, so the counts of patterns that share no tile can be added
(Korf and Felner, 2002). The blank is followed while building, which makes tiles get in each
other's way, and a table keeps the least count over where it might be.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.arrays import Indices, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.bits import trailing_zeros
from solvers.problems.sliding_puzzle.board import NO_CELL, Shape
from solvers.run import Run

Table = NDArray[np.uint8]

_CELL_BITS = 5
_CELL_MASK = 2**_CELL_BITS - 1
_STATES_IN_A_SLICE = 50_000


class Pattern(NamedTuple):
    """Its table is indexed by Σ (the cell of the tile whose home is homes[k]) · cells^k."""

    shape: Shape
    homes: tuple[int, ...]
    blank_home: int  # or NO_CELL for anywhere, so that the table serves more goals

    @property
    def cells(self) -> int:
        return math.prod(self.shape)

    @property
    def place_values(self) -> Integers:
        return self.cells ** np.arange(len(self.homes))

    @property
    def table_size(self) -> int:
        return int(self.cells ** len(self.homes))


class _Flood(NamedTuple):
    """A breadth-first search from the goal. Sets of cells are bits."""

    table: Table
    blanks_seen: Indices  # for each placing, the set of cells
    queue: Indices  # a placing, and in the low bits one cell of the region that the blank is in
    tile_cells: Integers  # of the placing in hand
    place_values: Integers
    cells: int
    width: int
    all_but_left: int  # the set of cells outside the left column
    all_but_right: int


def build_table(pattern: Pattern, run: Run) -> Table:
    flood = _new_flood(pattern)
    free = [cell for cell in range(pattern.cells) if cell not in pattern.homes]
    blanks = free if pattern.blank_home == NO_CELL else [pattern.blank_home]
    goal = int(pattern.place_values @ pattern.homes)
    flood.queue[: len(blanks)] = [goal << _CELL_BITS | blank for blank in blanks]
    flood.blanks_seen[goal] = sum(1 << blank for blank in blanks)
    head, tail, moves = 0, len(blanks), 0
    while head < tail:
        level_end, moves = tail, moves + 1
        for first in range(head, level_end, _STATES_IN_A_SLICE):
            run.checkpoint()
            tail = _spread(flood, first, min(first + _STATES_IN_A_SLICE, level_end), tail, moves)
        head = level_end
    return flood.table


def _new_flood(pattern: Pattern) -> _Flood:
    cells, width = pattern.cells, pattern.shape[1]
    most_states = math.perm(cells, len(pattern.homes) + 1) + cells  # few of them are touched
    return _Flood(
        np.zeros(pattern.table_size, np.uint8),
        np.zeros(pattern.table_size, np.uint32),
        np.empty(most_states, np.uint32),
        np.empty(len(pattern.homes), np.int64),
        pattern.place_values,
        cells,
        width,
        sum(1 << cell for cell in range(cells) if cell % width != 0),
        sum(1 << cell for cell in range(cells) if cell % width != width - 1),
    )


@kernel
def _spread(flood: _Flood, first: int, last: int, tail: int, moves: int) -> int:
    """Queue what is one move from these entries of the queue. Returns its new end."""
    board = flood.all_but_left | flood.all_but_right
    for entry in flood.queue[first:last]:
        placing = widened(entry) >> _CELL_BITS
        free = board & ~_decode(flood, placing)
        region = _region(flood, 1 << (widened(entry) & _CELL_MASK), free)
        for tile in range(len(flood.tile_cells)):
            cell = flood.tile_cells[tile]
            targets = _beside(flood, 1 << cell) & region
            while targets:
                target = trailing_zeros(targets)
                targets &= targets - 1
                after = placing + (target - cell) * flood.place_values[tile]
                seen = widened(flood.blanks_seen[np.uint64(after)])
                if seen >> cell & 1:
                    continue
                if seen == 0:
                    flood.table[np.uint64(after)] = moves
                reached = _region(flood, 1 << cell, free ^ (1 << cell | 1 << target))
                flood.blanks_seen[np.uint64(after)] = seen | reached
                flood.queue[np.uint64(tail)] = after << _CELL_BITS | cell
                tail += 1
    return tail


@inlined
def _decode(flood: _Flood, placing: int) -> int:
    """Fill in `tile_cells`, and return them as a set."""
    taken, rest, cells = 0, np.uint32(placing), np.uint32(flood.cells)
    for tile in range(len(flood.tile_cells)):
        flood.tile_cells[tile] = rest % cells
        rest = np.uint32(rest // cells)
        taken |= 1 << flood.tile_cells[tile]
    return taken


@inlined
def _beside(flood: _Flood, cells: int) -> int:
    sideways = (cells << 1 & flood.all_but_left) | (cells >> 1 & flood.all_but_right)
    return sideways | cells << flood.width | cells >> flood.width


@inlined
def _region(flood: _Flood, region: int, free: int) -> int:
    """The free cells that can be reached from these."""
    while True:
        grown = region | (_beside(flood, region) & free)
        if grown == region:
            return region
        region = grown
