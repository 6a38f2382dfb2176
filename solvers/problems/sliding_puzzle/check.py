"""Replaying a solution on the board as sent."""

import itertools
from collections.abc import Sequence

from solvers.errors import shown
from solvers.problems.sliding_puzzle.problem import BLANK, Puzzle, Tiles
from solvers.reading.numbers import is_number


def replay_fault(puzzle: Puzzle, moves: Sequence[int]) -> str | None:
    """What keeps these moves from being a solution, if anything does."""
    places = _places(puzzle.tiles)
    for index, tile in enumerate(moves):
        if not is_number(tile) or tile == BLANK or tile not in places:
            return f"moves[{index}]: {shown(tile)} is not a tile"
        (row, column), (blank_row, blank_column) = places[tile], places[BLANK]
        if abs(row - blank_row) + abs(column - blank_column) != 1:
            return f"moves[{index}]: tile {tile} is not next to the blank"
        places[tile], places[BLANK] = places[BLANK], places[tile]
    homes = _places(puzzle.goal)
    astray = [tile for tile in sorted(places) if tile != BLANK and places[tile] != homes[tile]]
    return f"the moves leave these tiles out of place: {shown(astray)}" if astray else None


def has_solution(puzzle: Puzzle) -> bool:
    return _invariant(puzzle.tiles) == _invariant(puzzle.goal)


def _invariant(board: Tiles) -> object:
    """What no move changes. Boards that agree in it can be turned into each other."""
    order = [tile for tile in board.ravel().tolist() if tile != BLANK]
    if min(board.shape) == 1:
        return order
    inversions = sum(first > second for first, second in itertools.combinations(order, 2))
    # A move up or down takes a tile past one less than a row of others.
    return (inversions + _places(board)[BLANK][0] * (board.shape[1] - 1)) % 2


def _places(board: Tiles) -> dict[int, tuple[int, int]]:
    cells = enumerate(board.ravel().tolist())
    return {tile: divmod(cell, board.shape[1]) for cell, tile in cells}
