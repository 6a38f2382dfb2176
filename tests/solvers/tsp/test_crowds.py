"""Stops that share a place, or that one far stop squeezes together."""

import numpy as np
import pytest

from tests.support.core import checked, solved
from tests.support.tsp import plane_matrix, road_matrix, shortest_by_subsets, tsplib

ENDS = pytest.mark.parametrize("ends", [{}, {"round_trip": False}, {"start": 3, "end": 40}])


def repeated(matrix, places):
    return np.array(matrix)[np.ix_(places, places)].tolist()


@ENDS
@pytest.mark.parametrize("detour", [0, 0.15])
def test_many_deliveries_to_each_address_cost_no_more_than_one(ends, detour):
    matrix = road_matrix(40, detour=detour)
    once = solved("tsp", {"matrix": repeated(matrix, np.arange(41) % 40)} | ends, max_steps=10**7)
    body = {"matrix": repeated(matrix, np.arange(600) % 40)} | ends
    result = solved("tsp", body, max_steps=2 * 10**7)
    assert result["bound"] <= result["objective"] <= once["objective"] + 1e-6
    assert not checked("tsp", body, result["solution"]).violations


def test_repeated_tsplib_cities_on_a_lattice():
    cities = [[10 * x, 10 * y] for x in range(9) for y in range(10)] * 20
    body = tsplib("EUC_2D", np.random.default_rng(0).permutation(cities).tolist())
    first, again = (solved("tsp", body, format="tsplib", max_steps=10**7) for _ in range(2))
    assert first["objective"] == 900
    assert (first["solution"], first["steps"]) == (again["solution"], again["steps"])


def test_a_hub_is_passed_again_where_that_is_shorter():
    spokes = np.full((8, 8), 100)
    spokes[0] = spokes[:, 0] = 1
    matrix = repeated(spokes * (1 - np.eye(8)), [0] * 6 + list(range(8)))
    result = solved("tsp", {"matrix": matrix}, max_steps=10**8)
    assert result["objective"] == shortest_by_subsets(matrix) == 14
    assert result["optimal"]


def test_one_far_stop_does_not_spoil_the_route_among_the_rest():
    points = np.vstack([np.random.default_rng(0).random((5000, 2)), [[1e7, 0]]])
    legs = solved("tsp", {"points": points}, max_steps=1)["solution"]["legs"]
    assert sum(sorted(legs)[:-2]) < 1.4 * 0.7124 * 5000**0.5


def test_cities_that_differ_only_in_height():
    body = tsplib("EUC_3D", [[0, 0, z] for z in np.random.default_rng(0).permutation(3000)])
    assert solved("tsp", body, format="tsplib", max_steps=1)["objective"] == 2 * 2999


@pytest.mark.parametrize("count", [6, 30])
def test_even_descent_has_a_bound(count):
    angles = np.random.default_rng(0).permutation(count) * 2 * np.pi / count
    ring = plane_matrix(np.column_stack([np.cos(angles), np.sin(angles)]))
    result = solved("tsp", {"matrix": ring}, algorithm="descent", max_steps=10**5)
    assert result["bound"] == pytest.approx(2 * count * np.sin(np.pi / count))
