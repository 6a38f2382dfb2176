"""What users ask for, and inputs that trip other solvers."""

import math

import numpy as np
import pytest

from benchmarks.instances import instances
from solvers.errors import InvalidError
from solvers.registry import KINDS
from tests.support.core import checked, read, solved
from tests.support.tsp import hard_tsp, road_matrix, tsplib

ALGORITHMS = pytest.mark.parametrize("algorithm", KINDS["tsp"].algorithms)
LINE = {
    "points": [{"id": id_, "x": x, "y": 0} for id_, x in zip("cadb", (3, 0, 7, 1), strict=True)]
}
DEGREE = 111_195.08  # metres, on a sphere of the Earth's mean radius


@ALGORITHMS
@pytest.mark.parametrize("round_trip", [True, False])
@pytest.mark.parametrize(("count", "loop", "path"), [(1, 0, 0), (2, 6, 3), (3, 12, 7)])
def test_one_two_and_three_stops(algorithm, round_trip, count, loop, path):
    body = {"points": [[0, 0], [3, 0], [0, 4]][:count], "round_trip": round_trip}
    result = solved("tsp", body, algorithm=algorithm, max_steps=10_000)
    assert result["objective"] == (loop if round_trip else path)
    assert len(result["solution"]["legs"]) == count - (count == 1 or not round_trip)
    assert result["optimal"] or algorithm != "auto"


@pytest.mark.parametrize(
    ("ends", "first", "last", "length"),
    [
        ({}, "c", None, 14),
        ({"start": "b"}, "b", None, 14),
        ({"start": "b", "end": "b"}, "b", None, 14),
        ({"end": "b", "round_trip": True}, "b", None, 14),
        ({"round_trip": False}, None, None, 7),
        ({"start": "b", "round_trip": False}, "b", "d", 8),
        ({"end": "b"}, "d", "b", 8),
        ({"start": "b", "end": "c"}, "b", "c", 12),
    ],
)
def test_each_choice_of_ends(ends, first, last, length):
    result = solved("tsp", LINE | ends)
    tour = result["solution"]["tour"]
    assert (result["objective"], result["solution"]["round_trip"]) == (length, length == 14)
    assert first in (None, tour[0])
    assert last in (None, tour[-1])


@pytest.mark.parametrize(
    ("ends", "message"),
    [
        ({"start": "z"}, 'start: "z" is not a stop'),
        ({"start": "a", "end": "b", "round_trip": True}, "a round trip ends at its start"),
        ({"start": "a", "end": "a", "round_trip": False}, "is a round trip"),
    ],
)
def test_ends_that_make_no_sense(ends, message):
    with pytest.raises(InvalidError, match=message):
        read("tsp", LINE | ends)


@ALGORITHMS
@pytest.mark.parametrize("body", [hard_tsp(), {"matrix": road_matrix(210)}], ids=["plane", "roads"])
@pytest.mark.parametrize(
    "ends", [{"start": 5, "round_trip": False}, {"end": 9}, {"start": 5, "end": 9}]
)
def test_large_open_routes_keep_their_ends(algorithm, body, ends):
    steps = 30_000_000 if algorithm == "auto" else 20_000
    result = solved("tsp", body | ends, algorithm=algorithm, max_steps=steps)
    verdict = checked("tsp", body | ends, result["solution"])
    assert (verdict.objective, verdict.violations) == (result["objective"], [])
    if algorithm == "auto":
        assert result["bound"] <= result["objective"] <= 1.07 * result["bound"]


def test_the_checker_names_wrong_ends_and_legs_with_no_way():
    body = {"matrix": [[0, 1, 2], [None, 0, 3], [4, 5, 0]], "ids": list("abc"), "start": "a"}
    verdict = checked("tsp", body | {"end": "c"}, {"tour": list("bac")})
    assert (verdict.objective, verdict.violations) == (
        None,
        ['the route must start at "a", not at "b"', 'there is no way from "b" to "a"'],
    )
    assert checked("tsp", body, {"tour": list("bca")}).objective == 8


@pytest.mark.parametrize(
    ("points", "length"),
    [
        ([[5, 5]] * 3000, 0),
        ([[0, 0], [3, 0], [3, 4], [0, 4]] * 500, 14),
        ([[3 * step, 4 * step] for step in range(150)], 1490),
        ([[step * 7 % 101, 0] for step in range(303)], 200),
        ([[x * 1e-200, y * 1e-200] for x in range(6) for y in range(6)], 36e-200),
        ([[1e15 + x, y] for x in range(30) for y in range(30)], 900),
    ],
    ids=["one place", "four places", "diagonal", "repeats in a line", "minute", "far off"],
)
def test_repeated_collinear_and_lattice_points(points, length):
    result = solved("tsp", {"points": points}, max_steps=30_000_000)
    assert sorted(result["solution"]["tour"]) == list(range(len(points)))
    assert result["bound"] <= result["objective"] == pytest.approx(length, rel=1e-12, abs=0)


def test_a_fixed_end_may_share_its_place():
    points = [[step % 20, 0] for step in range(60)]
    result = solved("tsp", {"points": points, "start": 20, "end": 40}, max_steps=10**6)
    assert (result["objective"], result["solution"]["tour"][::59]) == (38, [20, 40])


@pytest.mark.parametrize("count", [4, 40])
def test_stops_either_side_of_the_date_line(count):
    longitudes = (np.linspace(179, 181, count) + 180) % 360 - 180
    points = [{"lat": 0, "lon": lon} for lon in np.random.default_rng(0).permutation(longitudes)]
    result = solved("tsp", {"points": points, "round_trip": False}, max_steps=10**7)
    assert result["objective"] == pytest.approx(2 * DEGREE)
    assert (result["solution"]["distance"], result["solution"]["unit"]) == (
        "great-circle",
        "metres",
    )


def test_a_ring_through_both_poles():
    points = [{"lat": lat, "lon": lon} for lat in range(-90, 91, 10) for lon in (20, -160)]
    assert solved("tsp", {"points": points}, max_steps=10**7)["objective"] == pytest.approx(
        360 * DEGREE
    )


def test_fifty_stops_are_proved_at_once():
    result = solved("tsp", {"points": hard_tsp()["points"][:50]}, max_steps=20_000_000)
    assert (result["optimal"], result["stop_reason"]) == (True, "finished")


def test_roads_that_differ_a_little_by_direction_come_close_to_the_bound():
    result = solved("tsp", {"matrix": road_matrix(300, detour=0.02)}, max_steps=150_000_000)
    assert result["objective"] <= 1.02 * result["bound"]


@pytest.mark.parametrize("count", [5000, pytest.param(100_000, marks=pytest.mark.full)])
def test_random_points_come_close_to_the_known_constant(count):
    points = np.random.default_rng(0).random((count, 2))
    result = solved("tsp", {"points": points}, max_steps=min(10_000 * count, 4 * 10**8))
    # Johnson, McGeoch and Rothberg's correction for the square's edges.
    expected = 0.7124 * math.sqrt(count) * (1 + 0.47 / math.sqrt(count))
    assert 0.88 * expected < result["bound"] < result["objective"] < 1.015 * expected


@pytest.mark.parametrize("distance", ["EUC_3D", "MAN_3D", "MAX_2D", "CEIL_2D", "ATT", "GEO"])
def test_each_tsplib_distance_is_searched_as_it_is_checked(distance):
    coordinates = np.random.default_rng(0).random((30, 3 if "3D" in distance else 2)) * 120 - 60
    body = tsplib(distance, coordinates.round(2).tolist())
    result = solved("tsp", body, format="tsplib", max_steps=10**9)
    stopped = solved("tsp", body, format="tsplib", stop_at=result["objective"])
    short = solved("tsp", body, format="tsplib", stop_at=result["objective"] - 1)
    assert result["optimal"]
    assert (stopped["stop_reason"], short["stop_reason"]) == ("stop_at", "finished")


@pytest.mark.parametrize(
    ("sizes", "gap"),
    [(range(600), 0), pytest.param(range(600, 3100), 0.002, marks=pytest.mark.full)],
)
def test_published_optima(public_data, sizes, gap):
    for one in instances(public_data / "tsp"):
        if read("tsp", one.body(), **one.options).problem.count in sizes:
            result = solved("tsp", one.body(), max_steps=10**8, stop_at=one.best, **one.options)
            assert result["bound"] <= one.best <= result["objective"], one.name
            assert result["objective"] <= one.best * (1 + gap), one.name
