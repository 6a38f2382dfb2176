"""Paths against networkx and published lengths."""

import itertools
import math

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.prepared import Prepared
from solvers.problems.grid_path import search, survey, wave
from solvers.problems.grid_path.compass import Heuristic
from solvers.solve import solve
from tests.support.core import checked, read, run_for, solved
from tests.support.grids import graph_of, random_queries, random_rows, scenarios

KIND = "grid-path"
HEURISTICS = st.sampled_from([heuristic.value for heuristic in Heuristic])
EXACT = ["auto", "astar", "dijkstra"]


@st.composite
def bodies(draw, palettes):
    palette, seed = draw(st.sampled_from(palettes)), draw(st.integers(0, 10**6))
    shape = draw(st.sampled_from([(1, 1), (1, 9), (9, 1), (5, 7), (12, 12), (3, 70)]))
    picks = np.random.default_rng(seed).integers(len(palette), size=shape)
    picks[0, 0] = 0  # so that some cell is open
    rows = [[palette[pick] for pick in row] for row in picks]
    rows = list(map("".join, rows)) if isinstance(palette, str) else rows
    return {
        "grid": rows,
        "queries": random_queries(rows, 12, seed),
        "diagonal": draw(st.booleans()),
    }


UNIFORM = ["..#", "......#", "." * 30 + "#", ".SGWWW@", [0.3, 0.3, 0.3, None]]
VARIED = [[1, 2, 9, None], [0.1, 0.25, 7.5], [0, 1, 5, None], [0], [0.1, 0.3, 1e17]]


def least_costs(body):
    graph = graph_of(body["grid"], body.get("diagonal", True))
    ends = [tuple(map(tuple, query)) for query in body["queries"]]
    return [
        nx.dijkstra_path_length(graph, *pair) if nx.has_path(graph, *pair) else None
        for pair in ends
    ]


def costs(result):
    return [path["cost"] for path in result["solution"]["paths"]]


def assert_optimal(body, **options):
    result = solved(KIND, body, **options)
    least = [cost and pytest.approx(cost, rel=1e-12) for cost in least_costs(body)]
    assert costs(result) == least
    assert result["optimal"]
    assert not checked(KIND, body, result["solution"]).violations
    assert costs(solved(KIND, body, costs_only=True, **options)) == least


@pytest.mark.parametrize("algorithm", EXACT)
@given(bodies(UNIFORM + VARIED), HEURISTICS)
def test_exact_algorithms_agree_with_networkx(algorithm, body, heuristic):
    assert_optimal(body, algorithm=algorithm, heuristic=heuristic)


@given(bodies(UNIFORM), HEURISTICS)
def test_jump_points_agree_with_networkx(body, heuristic):
    assert_optimal(body, algorithm="jump-points", heuristic=heuristic)


@pytest.mark.parametrize("diagonal", [True, False])
@pytest.mark.parametrize("walls", [0.003, 0.1, 0.35])
def test_long_jumps_on_a_grid_surveyed_in_bands(walls, diagonal, monkeypatch):
    monkeypatch.setattr(survey, "_CELLS_IN_A_SLICE", 700)
    monkeypatch.setattr(wave, "_FIRST_ROOM", 1)
    rows = random_rows(67, 59, walls)
    body = {"grid": rows, "queries": random_queries(rows, 15), "diagonal": diagonal}
    assert_optimal(body, heuristic="landmarks")


@given(bodies(UNIFORM + VARIED[:3]), HEURISTICS)
def test_f_never_falls(body, heuristic):
    for path in solved(KIND, body, trace=True, heuristic=heuristic)["solution"]["paths"]:
        trace = path["trace"]
        assert (len(trace), trace[0]["node"], trace[0]["g"]) == (
            path["expanded"],
            path["source"],
            0,
        )
        assert all(row["f"] <= later["f"] + 1e-9 for row, later in itertools.pairwise(trace))


@given(bodies(UNIFORM + VARIED), st.sampled_from([1.1, 2, 10]))
def test_weighted_astar_stays_within_its_factor(body, weight):
    result = solved(KIND, body, algorithm="weighted-astar", heuristic_weight=weight)
    assert not checked(KIND, body, result["solution"]).violations
    for cost, least in zip(costs(result), least_costs(body), strict=True):
        assert cost is least is None or cost <= least * weight * (1 + 1e-12)


def test_many_targets_share_their_sources_search():
    rows = np.random.default_rng(0).integers(1, 10, (15, 15)).tolist()
    targets = [target for _, target in random_queries(rows, 40)]
    body = {"grid": rows, "queries": [[[at % 2, 0], target] for at, target in enumerate(targets)]}
    assert_optimal(body)
    assert solved(KIND, body)["steps"] <= 2 * 15 * 15 + len(targets)


def test_greedy_takes_the_dear_straight_way():
    body = {"grid": [[1, 50, 1], [1, 1, 1]], "source": [0, 0], "target": [2, 0], "diagonal": False}
    greedy = solved(KIND, body, algorithm="greedy")
    assert (greedy["objective"], greedy["optimal"]) == (51, False)
    assert solved(KIND, body)["objective"] == 4


@pytest.mark.parametrize("algorithm", [*EXACT, "greedy"])
@pytest.mark.parametrize(
    ("rows", "cost"),
    [([".#", "#."], None), ([".#", ".."], 2), (["..", ".."], math.sqrt(2)), ([".W", "WW"], None)],
)
def test_a_diagonal_needs_both_cells_beside_it(algorithm, rows, cost):
    body = {"grid": rows, "source": [0, 0], "target": [1, 1]}
    for costs_only in (False, True):
        result = solved(KIND, body, algorithm=algorithm, costs_only=costs_only)
        [path] = result["solution"]["paths"]
        assert (path["cost"], path["status"]) == (cost, "found" if cost else "unreachable")


def test_source_equal_to_target():
    result = solved(KIND, {"grid": [[7, 8]], "source": [1, 0], "target": [1, 0]})
    assert (result["objective"], result["solution"]["paths"][0]["nodes"]) == (0, [[1, 0]])


def test_unreachable_takes_no_search_and_is_not_stopped():
    body = {"grid": ["....#."] * 3, "queries": [[[0, 0], [3, 2]], [[0, 0], [5, 0]]]}
    result = solved(KIND, body, max_steps=1)
    assert [path["status"] for path in result["solution"]["paths"]] == ["stopped", "unreachable"]
    assert (result["objective"], result["optimal"]) == (None, False)


def test_an_answer_is_cut_at_its_limit_of_cells(monkeypatch):
    monkeypatch.setattr(search, "MOST_CELLS_LISTED", 2500)
    body = {"grid": ["." * 1000], "queries": [[[0, 0], [999, 0]]] * 4}
    result = solved(KIND, body)
    assert (costs(result), result["stop_reason"]) == ([999, 999, None, None], "memory_limit")
    assert "costs_only" in result["warnings"][0]
    assert costs(solved(KIND, body, costs_only=True)) == [999] * 4


@pytest.mark.parametrize("algorithm", ["auto", "astar"])
def test_even_a_lone_path_is_not_listed_past_the_time_limit(algorithm, monkeypatch):
    monkeypatch.setattr(search.GridSearch, "seconds_to_list_a_state", 1)
    body = {"grid": ["." * 100], "source": [0, 0], "target": [99, 0], "algorithm": algorithm}
    result = solved(KIND, body, time_limit=60)
    assert (result["solution"]["paths"][0]["status"], result["optimal"]) == ("stopped", False)
    assert (result["stop_reason"], "costs_only" in result["warnings"][0]) == ("time_limit", True)
    assert costs(solved(KIND, body, time_limit=60, costs_only=True)) == [99]
    assert costs(solved(KIND, body, time_limit=200)) == [99]


@pytest.mark.parametrize("weighted", [False, True])
def test_a_stored_grid_learns_landmarks_and_survives_cancels(weighted, monkeypatch):
    monkeypatch.setattr(survey, "_CELLS_IN_A_SLICE", 4000)
    rows = random_rows(120, 120, walls=0.3)
    if weighted:
        rows = [[None if cell == "#" else 1 + x % 3 for x, cell in enumerate(row)] for row in rows]
    body, prepared = {"grid": rows, "queries": random_queries(rows, 300)}, Prepared(lasting=True)

    def asked(checkpoints=10**9, **options):
        request = read(KIND, body, costs_only=True, seed=1, **options)
        run, countdown = run_for(request), iter(range(checkpoints))
        run.prepared = prepared
        run.on_checkpoint = lambda: next(countdown, None) is None and run.cancel()
        return solve(request, run)

    for checkpoints, diagonal in itertools.product(range(12), (True, False)):
        asked(checkpoints, diagonal=diagonal)
    for diagonal in (True, False):
        alone = solved(KIND, body, costs_only=True, diagonal=diagonal, max_steps=10**9)
        stored = asked(diagonal=diagonal)
        assert costs(stored) == pytest.approx(costs(alone))
        assert stored["steps"] < alone["steps"]
        assert asked(diagonal=diagonal, max_steps=10**9)["solution"] == alone["solution"]


def test_every_scenario_has_its_published_length(public_data):
    for name, body, queries, lengths in scenarios(public_data / "grid"):
        result = solved(KIND, body, format="movingai", queries=queries, costs_only=True)
        assert costs(result) == pytest.approx(lengths, abs=1e-4), name
        listed = solved(KIND, body, format="movingai", queries=queries[::100])
        assert costs(listed) == pytest.approx(lengths[::100], abs=1e-4), name


@pytest.mark.full
def test_the_largest_grid():
    rows = random_rows(4096, 4096, walls=0.05)
    ends = {"source": [rows[9].index("..."), 9], "target": [rows[-9].rindex("..."), 4096 - 9]}
    jumped, stepped = (solved(KIND, {"grid": rows} | ends, algorithm=one) for one in EXACT[:2])
    assert jumped["objective"] == pytest.approx(stepped["objective"])
    assert jumped["objective"] > 5700
