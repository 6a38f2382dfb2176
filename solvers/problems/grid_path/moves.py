"""The steps that can be taken from each cell, and so which cells are connected.

Cells are numbered row by row. A set of directions is a byte, with these bits:

    5 6 7
    4 . 0
    3 2 1
"""

import math

import numpy as np
from numpy.typing import NDArray

from solvers.arrays import Floats, Indices
from solvers.kernels import inlined, kernel, widened
from solvers.problems.grid_path.terrain import BLOCKED, Terrain

Directions = NDArray[np.uint8]

EAST, SOUTH, WEST, NORTH = 0, 2, 4, 6
STRAIGHT, ALL = 0b01010101, 0b11111111
DIRECTIONS = 8
STEP_X = np.array([1, 1, 0, -1, -1, -1, 0, 1])
STEP_Y = np.array([0, 1, 1, 1, 0, -1, -1, -1])

# Within 1.2e-11 of √2, and so short that sums of it are exact. Equally long ways then tie
# whatever the order of their steps, which saves a search from trying them all.
_DENOMINATOR = 2**29
_NUMERATOR = round(math.sqrt(2) * _DENOMINATOR)
SHORT_ROOT_2 = _NUMERATOR / _DENOMINATOR


def true_lengths(lengths: Floats) -> Floats:
    """a + b·√2 from a + b·SHORT_ROOT_2. The fraction gives b away, as the numerator is odd."""
    fractions = (lengths % 1 * _DENOMINATOR).astype(np.int64)
    diagonals = fractions * pow(_NUMERATOR, -1, _DENOMINATOR) % _DENOMINATOR
    straights: Floats = lengths - diagonals * SHORT_ROOT_2
    return straights + diagonals * math.sqrt(2)


def fill_moves(terrain: Terrain, moves: Directions, first: int, last: int) -> None:
    """For these rows. A diagonal step needs both cells beside it."""
    height, width = terrain.shape
    framed = np.full((last - first + 2, width + 2), BLOCKED, np.uint8)
    top, bottom = max(first - 1, 0), min(last + 1, height)
    framed[top - first + 1 : bottom - first + 1, 1:-1] = terrain[top:bottom]
    here = terrain[first:last]
    alike = [
        framed[1 + dy : 1 + dy + len(here), 1 + dx : 1 + dx + width] == here
        for dx, dy in zip(STEP_X, STEP_Y, strict=True)
    ]
    found = np.zeros_like(here)
    for direction in range(DIRECTIONS):
        legal = alike[direction]
        if direction % 2:
            legal &= alike[direction - 1] & alike[(direction + 1) % DIRECTIONS]
        found |= legal * np.uint8(1 << direction)
    moves[first * width : last * width] = (found * (here != BLOCKED)).ravel()


@kernel
def join_regions(moves: Directions, leaders: Indices, width: int, first: int, last: int) -> None:
    """Union-find over these cells, in order. Diagonals cut no corner, so they join no more."""
    for cell in range(first, last):
        steps = moves[cell]
        leaders[cell] = leaders[cell - 1] if steps >> WEST & 1 else cell
        # With a step to the north-west, the cell before has made this link already.
        if steps >> NORTH & 1 and not steps >> (NORTH - 1) & 1:
            ours, theirs = _leader(leaders, cell), _leader(leaders, cell - width)
            leaders[max(ours, theirs)] = min(ours, theirs)


@kernel
def find_regions(leaders: Indices, cells: Indices, regions: Indices) -> None:
    """A region is named by its first cell."""
    for at in range(len(cells)):
        regions[at] = _leader(leaders, widened(cells[at]))


@inlined
def _leader(leaders: Indices, cell: int) -> int:
    while leaders[cell] != cell:
        leaders[cell] = leaders[leaders[cell]]
        cell = widened(leaders[cell])
    return cell
