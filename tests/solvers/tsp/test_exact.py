"""Routes, bounds and proofs against brute force."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.core import checked, solved
from tests.support.tsp import (
    plane_matrix,
    road_matrix,
    route_length,
    shortest_by_permutations,
    shortest_by_subsets,
)

ENDS = [
    {},
    {"round_trip": False},
    {"round_trip": False, "start": 1},
    {"round_trip": False, "end": 0},
    {"round_trip": False, "start": 1, "end": 0},
]
ENTRY = st.one_of(st.integers(0, 20), st.floats(0, 20), st.none())
MATRICES = st.integers(2, 6).flatmap(
    lambda count: st.lists(
        st.lists(ENTRY, min_size=count, max_size=count), min_size=count, max_size=count
    )
)


def problem(shape, count, seed):
    """A body and its matrix."""
    rng = np.random.default_rng(seed)
    if shape in ("plane", "lattice"):
        points = rng.random((count, 2)) if shape == "plane" else rng.integers(7, size=(count, 2))
        return {"points": points.tolist()}, plane_matrix(points)
    if shape == "roads":
        matrix = road_matrix(count, seed)
        return {"matrix": matrix}, matrix
    table = rng.random((count, count)) if "real" in shape else rng.integers(30, size=(count, count))
    table = table.astype(object)
    if "nulls" in shape:
        table[rng.random((count, count)) < 0.72] = None
    if "symmetric" in shape:
        table = np.where(np.tri(count, dtype=bool), table, table.T)
    return {"matrix": table.tolist()}, table.tolist()


def assert_solved(body, matrix, ends, optimum):
    result = solved("tsp", body | ends, max_steps=10**9)
    solution = result["solution"]
    assert result["stop_reason"] == "finished"
    if optimum == math.inf:
        assert (result["objective"], result["optimal"]) == (None, False)
        assert (solution["tour"], solution["status"]) == ([], "impossible")
        return
    assert result["objective"] == pytest.approx(optimum, rel=1e-9, abs=1e-250)
    assert result["optimal"] or optimum < 1e-250
    length = route_length(matrix, solution["tour"], ends.get("round_trip", True))
    assert result["objective"] == pytest.approx(length) == sum(solution["legs"])
    assert not checked("tsp", body | ends, solution).violations


@given(MATRICES, st.sampled_from(ENDS))
def test_tiny_matrices_match_every_permutation(matrix, ends):
    optimum = shortest_by_permutations(matrix, **ends)
    assert shortest_by_subsets(matrix, **ends) == pytest.approx(optimum)
    assert_solved({"matrix": matrix}, matrix, ends, optimum)


SHAPES = ["plane", "lattice", "roads", "whole", "real", "symmetric", "nulls", "symmetric nulls"]


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 20), marks=pytest.mark.full)])
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("ends", ENDS)
def test_branch_and_bound_proves_what_dynamic_programming_finds(shape, ends, seeds):
    for seed in seeds:
        body, matrix = problem(shape, 13 + seed % 2, seed)
        optimum = shortest_by_subsets(matrix, **ends)
        assert_solved(body, matrix, ends, optimum)
        for steps in (1, 30_000, 100_000):
            early = solved("tsp", body | ends, max_steps=steps)
            assert (early["bound"] or 0) <= optimum * (1 + 1e-12)
            assert early["objective"] is None or early["objective"] >= optimum * (1 - 1e-12)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("ends", ENDS)
def test_branch_and_bound_finds_the_optimum_when_handed_a_poor_tour(shape, ends, monkeypatch):
    monkeypatch.setattr("solvers.problems.tsp.auto._kick", lambda *_: None)
    monkeypatch.setattr("solvers.problems.tsp.auto._FIRST_PROVING_STEPS_FOR_A_STOP", 10**9)
    body, matrix = problem(shape, 14, 99)
    assert_solved(body, matrix, ends, shortest_by_subsets(matrix, **ends))


@pytest.mark.parametrize("count", [8, 14])
@pytest.mark.parametrize("huge", [1e12, 1e30, 1e100])
def test_huge_stand_ins_for_no_way_do_not_drown_the_other_distances(count, huge):
    rng = np.random.default_rng(count)
    matrix = np.where(rng.random((count, count)) < 0.3, huge, rng.random((count, count))).tolist()
    assert_solved({"matrix": matrix}, matrix, {}, shortest_by_subsets(matrix))


@pytest.mark.parametrize("count", [40, 600])
@pytest.mark.parametrize("one_way", [False, True])
def test_two_islands_are_proved_to_have_no_route(count, one_way):
    matrix = np.random.default_rng(0).integers(99, size=(count, count))
    matrix = (matrix + matrix.T).astype(object)
    matrix[:15, 15:] = None
    if not one_way:
        matrix[15:, :15] = None
    assert_solved({"matrix": matrix.tolist()}, None, {}, math.inf)


@pytest.mark.parametrize(
    ("algorithm", "count"), [("auto", 1100), ("annealing", 5), ("descent", 30)]
)
def test_a_stop_with_no_way_in_can_only_be_the_start(algorithm, count):
    body = {"matrix": [[1, 1, None] + [1] * (count - 3)] * count}
    options = {"algorithm": algorithm, "max_steps": 100_000}
    for ends in ({}, {"start": 0, "round_trip": False}, {"end": 2}):
        assert solved("tsp", body | ends, **options)["solution"]["status"] == "impossible"
    assert solved("tsp", body, start=2, end=0, **options)["objective"] == count - 1


def test_a_route_that_was_not_found_is_not_called_impossible():
    matrix = problem("nulls", 14, 0)[1]
    result = solved("tsp", {"matrix": matrix}, algorithm="descent", max_steps=1)
    assert (result["objective"], result["solution"]["status"]) == (None, "not_found")
    assert "there may be one" in result["warnings"][0]


def test_a_hidden_loop_among_nulls_is_found():
    rng, count = np.random.default_rng(1), 300
    matrix = np.where(rng.random((count, count)) < 0.01, 1, None)
    hidden = rng.permutation(count)
    matrix[hidden, np.roll(hidden, 1)] = 1
    assert_solved({"matrix": matrix.tolist()}, matrix, {}, count)
