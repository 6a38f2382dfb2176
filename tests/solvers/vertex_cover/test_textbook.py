"""`matching`, `descent`, `metropolis` and `annealing`, as they are defined."""

import collections
import itertools
import math

import networkx as nx
import numpy as np
import pytest
from hypothesis import given

from solvers.algorithms import local_search
from solvers.algorithms.journal import new_journal
from solvers.kernels.random import new_state
from solvers.problems.vertex_cover.textbook.moves import Toggles, Wander
from tests.support.core import solved
from tests.support.vertex_cover import (
    as_networkx,
    as_subgraph,
    body_of,
    graph_of,
    hard_body,
    is_cover,
    lightest_cover,
    small_bodies,
    weight_of,
    weighted,
)

SLACK = 1 + 1e-12


@pytest.mark.parametrize("algorithm", ["matching", "descent", "metropolis", "annealing"])
@given(small_bodies())
def test_the_answer_is_a_cover_and_the_optimum_lies_between_it_and_the_bound(algorithm, body):
    graph, result = graph_of(body), solved("vertex-cover", body, algorithm=algorithm, max_steps=300)
    optimum = lightest_cover(graph)
    assert is_cover(graph, result["solution"]["cover"])
    assert result["bound"] <= optimum * SLACK
    assert optimum <= result["objective"] * SLACK
    assert result["algorithm"] == algorithm


@given(small_bodies())
def test_matching_is_within_twice_the_optimum(body):
    result = solved("vertex-cover", body, algorithm="matching")
    assert result["objective"] <= 2 * lightest_cover(graph_of(body)) * SLACK


def test_matching_takes_both_ends_of_each_uncovered_edge_and_counts_them_as_its_bound():
    graph, cover = nx.gnm_random_graph(200, 400, seed=1), set()
    for edge in graph.edges:
        if cover.isdisjoint(edge):
            cover.update(edge)
    result = solved("vertex-cover", body_of(graph), algorithm="matching")
    assert (set(result["solution"]["cover"]), result["bound"]) == (cover, len(cover) // 2)


@given(small_bodies())
def test_descent_ends_where_no_vertex_can_go(body):
    cover = solved("vertex-cover", body, algorithm="descent")["solution"]["cover"]
    assert not any(is_cover(graph_of(body), set(cover) - {node}) for node in cover)


def test_descent_drops_random_vertices_one_a_step():
    results = [solved("vertex-cover", hard_body(), algorithm="descent", seed=s) for s in (1, 2)]
    assert results[0]["solution"] != results[1]["solution"]
    assert all(result["objective"] == 1200 - result["steps"] for result in results)


@pytest.mark.parametrize("leaves", [3, 50, 2000])
def test_annealing_escapes_the_star_that_traps_descent(leaves):
    body = body_of(nx.star_graph(leaves)) | {"initial": {"cover": list(range(1, leaves + 1))}}
    assert solved("vertex-cover", body, algorithm="descent")["objective"] == leaves
    for seed in range(5):
        result = solved("vertex-cover", body, algorithm="annealing", max_steps=10**7, seed=seed)
        assert (result["solution"]["cover"], result["optimal"]) == ([0], True)


def test_metropolis_visits_covers_by_the_boltzmann_distribution():
    rows, temperature = as_subgraph(weighted(nx.house_graph(), 3)).graph, 2.0
    graph, chosen = as_networkx(rows), np.zeros(5, np.bool_)
    wander = Wander(Toggles.over(rows, chosen), chosen.copy(), new_journal(5))
    random = new_state(np.random.default_rng(0))
    walk = local_search.Walk(np.zeros(2), random, np.array([-1]), False, -math.inf)
    visits = collections.Counter()
    for _ in range(20_000):
        local_search._metropolis(wander, walk, temperature, 25)
        visits[tuple(np.flatnonzero(~chosen).tolist())] += 1
    subsets = (one for size in range(6) for one in itertools.combinations(range(5), size))
    odds = {
        cover: math.exp(-weight_of(graph, cover) / temperature)
        for cover in subsets
        if is_cover(graph, cover)
    }
    expected = {cover: odd / sum(odds.values()) for cover, odd in odds.items()}
    assert {cover: count / 20_000 for cover, count in visits.items()} == pytest.approx(
        expected, abs=0.012
    )
    assert weight_of(graph, np.flatnonzero(~wander.best)) == lightest_cover(graph)


def test_temperatures_are_in_the_units_of_the_weights():
    nodes = [{"id": id_, "weight": 1000} for id_ in graph_of(hard_body())]
    options = {"algorithm": "metropolis", "max_steps": 100_000}
    plain = solved("vertex-cover", hard_body(), temperature=0.25, **options)
    heavy = solved("vertex-cover", hard_body() | {"nodes": nodes}, temperature=250, **options)
    hot = solved("vertex-cover", hard_body(), temperature=250, **options)
    assert heavy["solution"] == plain["solution"]
    assert plain["objective"] < hot["objective"]
