"""A solution at once, the way people do it: an edge at a time, until two by two are left.

Tiles go home in pairs, each by its shortest way, and then stay put. The last two of an edge
must go together, or the first would leave no way in for the second.
"""

from collections.abc import Iterator

import numpy as np

from solvers.arrays import Flags, Integers
from solvers.kernels import inlined, kernel
from solvers.problems.sliding_puzzle.board import (
    NO_CELL,
    cell_distances,
    cells_of_tiles,
    neighbour_table,
)
from solvers.problems.sliding_puzzle.problem import BLANK, Puzzle

_UNSEEN = -1


def constructed_moves(puzzle: Puzzle) -> list[int]:
    """For a solvable puzzle. Two or three times as long as the best, on a large board."""
    board, goal = puzzle.tiles.ravel().tolist(), puzzle.goal.ravel().tolist()
    blank_home, moves = int(cells_of_tiles(puzzle.goal)[BLANK]), []
    neighbours, locked = neighbour_table(puzzle.tiles.shape), np.zeros(len(board), np.bool_)

    def move_blank(route: list[int]) -> None:
        for cell in route:
            moves.append(board[cell])
            board[board.index(BLANK)], board[cell] = board[cell], BLANK

    for first, second in _pairs_of_homes(puzzle):
        start = board.index(goal[first]), board.index(goal[second]), board.index(BLANK)
        move_blank(_blank_route(neighbours, locked, start, (first, second)))
        locked[[first, second]] = True
    # What is left is a line, with its tiles in order.
    steps_home = cell_distances(puzzle.tiles.shape)[blank_home]
    while (blank := board.index(BLANK)) != blank_home:
        beside = neighbours[blank][neighbours[blank] != NO_CELL]
        move_blank([beside[steps_home[beside].argmin()]])
    return moves


def _pairs_of_homes(puzzle: Puzzle) -> Iterator[tuple[int, int]]:
    """The cells to fill, in order. A cell that is filled alone is paired with itself."""
    left: Integers = np.arange(puzzle.goal.size).reshape(puzzle.goal.shape)
    while min(left.shape) > 1:
        if left.shape[0] < left.shape[1]:
            left = left.T
        if BLANK in puzzle.goal.flat[left[0]]:
            left = left[::-1]
        edge = left[0].tolist()
        edge = edge[: len(edge) % 2] + edge
        yield from zip(edge[::2], edge[1::2], strict=True)
        left = left[1:]


def _blank_route(
    neighbours: Integers, locked: Flags, start: tuple[int, int, int], homes: tuple[int, int]
) -> list[int]:
    cells = len(locked)
    came_from, queue = np.full(cells**3, _UNSEEN), np.empty(cells**3, np.int64)
    state, route = _bring_pair_home(neighbours, locked, start, homes, came_from, queue), []
    while came_from[state] != state:
        route.append(int(state % cells))
        state = came_from[state]
    return route[::-1]


@kernel
def _bring_pair_home(
    neighbours: Integers,
    locked: Flags,
    start: tuple[int, int, int],
    homes: tuple[int, int],
    came_from: Integers,
    queue: Integers,
) -> int:
    """Breadth first, over the cells of two tiles and the blank. Returns the last state."""
    cells, head, tail = len(locked), 0, 1
    queue[0] = _state(start[0], start[1], start[2], cells)
    came_from[queue[0]] = queue[0]
    while True:
        state: int = queue[head]
        head += 1
        first, second, blank = state // cells**2, state // cells % cells, state % cells
        if (first, second) == homes:
            return state
        for cell in neighbours[blank]:
            if cell == NO_CELL or locked[cell]:
                continue
            after = _state(
                blank if first == cell else first, blank if second == cell else second, cell, cells
            )
            if came_from[after] == _UNSEEN:
                came_from[after], queue[tail] = state, after
                tail += 1


@inlined
def _state(first: int, second: int, blank: int, cells: int) -> int:
    return (first * cells + second) * cells + blank
