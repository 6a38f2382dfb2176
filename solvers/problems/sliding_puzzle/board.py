"""A board's geometry. Cells are numbered row by row."""

import functools

import numpy as np

from solvers.arrays import Integers
from solvers.problems.sliding_puzzle.problem import BLANK, Puzzle, Tiles

Shape = tuple[int, ...]

NO_CELL = -1
MOST_MOVES = 4  # from one position


@functools.cache
def cell_distances(shape: Shape) -> Integers:
    """The steps from each cell to each other."""
    places = np.argwhere(np.ones(shape))
    distances: Integers = abs(places[:, None] - places).sum(axis=2)
    return distances


@functools.cache
def neighbour_table(shape: Shape) -> Integers:
    """For each cell the cells beside it, and then `NO_CELL`."""
    distances = cell_distances(shape)
    table = np.full((len(distances), MOST_MOVES + 1), NO_CELL)
    for cell, steps in enumerate(distances):
        beside = np.flatnonzero(steps == 1)
        table[cell, : len(beside)] = beside
    return table


def cells_of_tiles(board: Tiles) -> Integers:
    return np.argsort(board, axis=None)


def blank_distance(puzzle: Puzzle) -> int:
    """How far the blank is from home. The length of any solution has this parity."""
    here, home = cells_of_tiles(puzzle.tiles)[BLANK], cells_of_tiles(puzzle.goal)[BLANK]
    return int(cell_distances(puzzle.tiles.shape)[here, home])


def is_solvable(puzzle: Puzzle) -> bool:
    """Each move is one swap and one step of the blank, so their parities must agree.

    That is also enough, except in a single line, where tiles cannot pass each other.
    """
    tiles, goal = puzzle.tiles.ravel(), puzzle.goal.ravel()
    if min(puzzle.tiles.shape) == 1:
        return np.array_equal(tiles[tiles != BLANK], goal[goal != BLANK])
    homes, swaps = cells_of_tiles(puzzle.goal)[tiles].tolist(), 0
    for cell in range(len(homes)):
        while (home := homes[cell]) != cell:
            homes[cell], homes[home] = homes[home], home
            swaps += 1
    return swaps % 2 == blank_distance(puzzle) % 2
