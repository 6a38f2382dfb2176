"""Grids, maps and paths as users write them."""

import pytest

from solvers.errors import InputError, TooLargeError
from tests.support.core import checked, read, solved
from tests.support.grids import moving_ai

KIND = "grid-path"
ROWS = [".T.", "S@G", "..."]
MAP = moving_ai(ROWS)
ENDS = {"source": [0, 0], "target": [2, 0]}


@pytest.mark.parametrize(
    "text",
    [
        MAP,
        MAP.replace("\n", "\r\n"),
        MAP.replace("\n", " \n\n"),
        MAP.replace(" ", "\t"),
        MAP.upper(),
        MAP.lower(),
        MAP.rstrip(),
        "\ufeff" + MAP,
        "A small map\n" + MAP,
        MAP.replace("height 3\nwidth 3", "width 3\nheight 3"),
    ],
)
def test_a_map_reads_the_same_however_it_is_saved(text):
    assert solved(KIND, text, format="movingai", **ENDS)["objective"] == 6


def test_cells_are_x_then_y_and_may_be_typed_plainly():
    result = solved(KIND, {"grid": ["...", "##."]}, source="0,0", target="(2, 1)")
    assert result["solution"]["paths"][0]["nodes"] == [[0, 0], [1, 0], [2, 0], [2, 1]]


def test_zeros_and_ones_are_costs_with_a_warning():
    result = solved(KIND, {"grid": [[0, 1, 0]]} | ENDS)
    assert result["objective"] == 1
    assert "null is a wall" in result["warnings"][0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MAP.replace("S@G", "S@"), "line 6: the row has 2 cells, but the header declares 3"),
        (MAP.replace("S@G", "S?G"), 'line 6: "?" at [1, 1] is no terrain'),
        (MAP.replace("...\n", ""), "declares 3 rows, but 2 follow; is the file cut short?"),
        (MAP + "...\n", "declares 3 rows, but 4 follow"),
        (MAP.replace("width 3\n", ""), "without a line `width NUMBER`"),
        (MAP.replace("width 3", "width x"), "line 3: expected the header `width NUMBER`"),
        (MAP.replace("octile", "hex"), 'line 1: "type hex" is not'),
        (MAP.replace("\n", ""), "--data-binary"),
        ("version 1\n0\ta.map\t3\t3\t0\t0\t2\t0\t6\n", "this is a scenario file"),
        ("", "does not begin with"),
    ],
)
def test_a_fault_in_a_map_is_named(text, message):
    with pytest.raises(InputError) as raised:
        read(KIND, text, format="movingai", **ENDS)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"grid": []}, "grid: needs rows"),
        ({"grid": [""]}, "has no cells"),
        ({"grid": ["...", ".."]}, "grid[1]: the row has 2 cells, but the first has 3"),
        ({"grid": [[1, 1, 1], [1]]}, "grid[1]: the row has 1 cells"),
        ({"grid": ["...", [1, 1, 1]]}, "grid[1]: [1,1,1] does not fit"),
        ({"grid": [1, 1, 1]}, "grid[0]: 1 does not fit"),
        ({"grid": ["é.█"]}, 'grid[0]: "é" at [0, 0] is no terrain'),
        ({"grid": ["010"]}, "costs go in arrays of numbers"),
        ({"grid": [[1, -2, 1]]}, "grid[0]: -2 at [1, 0] is not a number from 0"),
        ({"grid": [[1, True, 1]]}, "true at [1, 0]"),
        ({"grid": [[1, "2", 1]]}, '"2" at [1, 0]'),
        ({"grid": [[1, 1e200, 1]]}, "at [1, 0] is not a number from 0 to 1e+100"),
        ({"grid": [[None] * 3]}, "source: the cell [0,0] is blocked"),
        ({"source": [1, 0]}, "source: the cell [1,0] is blocked"),
        ({"target": [3, 0]}, "target: the cell [3,0] is outside the grid: x runs from 0 to 2"),
        ({"source": [0, -1]}, "source: the cell [0,-1] is outside"),
        ({"source": [0.5, 0]}, "source: [0.5,0] is not a cell"),
        ({"source": [False, 0]}, "source: [false,0] is not a cell"),
        ({"source": 4}, "source: 4 is not a cell"),
        ({"target": None}, "target: is missing"),
        ({"grid": [[1, 2, 3]], "algorithm": "jump-points"}, "all cost the same"),
    ],
)
def test_a_fault_in_a_body_is_named(fields, message):
    with pytest.raises(InputError) as raised:
        read(KIND, {"grid": ROWS} | ENDS | fields)
    assert message in str(raised.value)


def test_a_grid_past_the_limit_is_refused_by_its_size_alone():
    with pytest.raises(TooLargeError, match="16,777,216 cells"):
        read(KIND, "type octile\nheight 4097\nwidth 4096\nmap\n", format="movingai", **ENDS)
    with pytest.raises(TooLargeError, match="32,768 on a side"):
        read(KIND, {"grid": ["." * 40_000]} | ENDS)


@pytest.mark.parametrize(
    ("path", "violation"),
    [
        ({"nodes": [[0, 0], [2, 0]]}, "cannot step from [0,0] to [2,0]"),
        ({"nodes": [[0, 0], [1, 0], [2, 0]]}, "the cell [1,0] is blocked"),
        ({"nodes": [[0, 0], [0, 1], [1, 2], [2, 1], [2, 0]]}, "cannot step from [0,1] to [1,2]"),
        ({"nodes": [[0, 0], [0, 1]]}, "not from [0,0] to [2,0]"),
        ({"status": "unreachable"}, "there is a path"),
    ],
)
def test_the_checker_says_what_is_wrong(path, violation):
    verdict = checked(KIND, {"grid": ROWS} | ENDS, {"paths": [path]})
    assert violation in verdict.violations[0]


def test_the_checker_follows_diagonal():
    body = {"grid": ["..", ".."], "source": [0, 0], "target": [1, 1]}
    solution = {"paths": [{"nodes": [[0, 0], [1, 1]]}]}
    assert not checked(KIND, body, solution).violations
    assert checked(KIND, body, solution, diagonal=False).violations
