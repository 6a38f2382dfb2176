"""Boards, options and solutions that users get wrong."""

import pytest

from solvers.errors import InputError
from tests.support.core import checked, read, solved

KIND = "sliding-puzzle"
ONE_MOVE = {"tiles": [[1, 2], [0, 3]]}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({}, "tiles: Missing data"),
        ({"tiles": []}, "tiles: expected rows"),
        ({"tiles": [[]]}, "tiles: expected rows"),
        ({"tiles": [1, 2, 3, 0]}, "tiles: expected rows"),
        ({"tiles": [[1, 2], [0]]}, "tiles[1]: expected a row of 2 tiles"),
        ({"tiles": [[1, 2], [3, 4]]}, "tiles[1]: 4 is no tile"),
        ({"tiles": [[1, 2], [2, 0]]}, "tiles[1]: 2 is repeated"),
        ({"tiles": [[True, 2], [3, 0]]}, "tiles[0]: true is no tile"),
        ({"tiles": [[1, "2"], [3, 0]]}, 'tiles[0]: "2" is no tile'),
        ({"tiles": [[1, 2.5], [3, 0]]}, "tiles[0]: 2.5 is no tile"),
        ({"tiles": [[1, 2], [3, None]]}, "0 (the blank)"),
        ({"tiles": [[0] * 6] * 6}, "past the limit of 5 by 5"),
        (ONE_MOVE | {"goal": [[0, 1, 2, 3]]}, "goal: has 1 rows of 4, but tiles has 2 rows of 2"),
        (ONE_MOVE | {"initial": {"moves": [1]}}, "initial: the moves leave these tiles out"),
        (ONE_MOVE | {"trace": True, "algorithm": "ida-star"}, "trace: applies only to"),
        (ONE_MOVE | {"heuristic_weight": 2}, "heuristic_weight: applies only to"),
        (ONE_MOVE | {"costs_only": True}, "costs_only: unknown field"),
    ],
)
def test_a_fault_is_named(body, message):
    with pytest.raises(InputError) as raised:
        read(KIND, body)
    assert message in str(raised.value)


def test_whole_numbers_may_have_a_decimal_point():
    assert solved(KIND, {"tiles": [[1.0, 2.0], [0.0, 3.0]]})["solution"]["moves"] == [3]
    assert checked(KIND, ONE_MOVE, {"moves": [3.0]}).objective == 1


@pytest.mark.parametrize(
    ("solution", "violation"),
    [
        ({"moves": [2]}, "moves[0]: tile 2 is not next to the blank"),
        ({"moves": [3, 0]}, "moves[1]: 0 is not a tile"),
        ({"moves": ["up"]}, 'moves[0]: "up" is not a tile'),
        ({"moves": [[3]]}, "moves[0]: [3] is not a tile"),
        ({"moves": []}, "the moves leave these tiles out of place: [3]"),
        ({"moves": None, "solvable": False}, "the puzzle has a solution"),
        ({"solvable": False}, "the puzzle has a solution"),
        ({"solvable": True}, "there are no moves"),
    ],
)
def test_the_checker_says_what_is_wrong(solution, violation):
    verdict = checked(KIND, ONE_MOVE, solution)
    assert (verdict.objective, list(verdict.violations)) == (None, [violation])


def test_the_checker_accepts_a_longer_solution():
    verdict = checked(KIND, ONE_MOVE, {"moves": [1, 1, 3]})
    assert (verdict.objective, list(verdict.violations)) == (3, [])
