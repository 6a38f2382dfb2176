"""Each of `auto`'s searches alone, and `auto` on graphs whose optimum is known."""

from functools import partial

import networkx as nx
import numpy as np
import pytest
from hypothesis import given

from solvers.pacing import Span
from solvers.problems.vertex_cover.searching import annealing
from solvers.problems.vertex_cover.searching.edge_weighting import EdgeWeighting
from solvers.problems.vertex_cover.searching.exact import BranchAndReduce
from solvers.problems.vertex_cover.searching.part import Part
from solvers.problems.vertex_cover.searching.penalties import Penalties
from tests.support.core import solved
from tests.support.vertex_cover import (
    as_networkx,
    as_subgraph,
    body_of,
    graph_of,
    hard_body,
    heaviest_independent,
    is_cover,
    lightest_cover,
    new_run,
    small_bodies,
    value_if_independent,
    varied_graphs,
    weight_of,
    weighted,
)


def searched(strategy, graph, steps):
    """The part after two turns from the empty set, with no bound to help."""
    whole, run = as_subgraph(graph), new_run()
    ceilings = whole.totals(whole.graph.weights)
    chosen, values = np.zeros(len(graph), np.bool_), np.zeros_like(ceilings)
    part = Part(whole, chosen, values, ceilings, lambda _: None, goal=int(ceilings.sum()))
    search = strategy(part, run)
    for _ in range(2):
        search.take_turn(Span(run, steps=steps))
    assert value_if_independent(as_networkx(whole.graph), part.chosen) == part.value
    return part


def heaviest_by_networkx(graph):
    complement = nx.complement(graph)
    complement.add_nodes_from(graph.nodes(data=True))
    return nx.max_weight_clique(complement)[1]


def proved(graph, **options):
    result = solved("vertex-cover", body_of(graph), **({"max_steps": 10**9} | options))
    assert is_cover(graph, result["solution"]["cover"])
    assert (result["optimal"], result["stop_reason"]) == (True, "finished")
    return result


def test_branch_and_reduce_proves_what_brute_force_finds():
    for graph in varied_graphs(150):
        part = searched(BranchAndReduce, graph, 10**7)
        assert (part.value, part.is_solved()) == (heaviest_independent(graph), True)


@pytest.mark.parametrize("heaviest", [1, 50])
@pytest.mark.parametrize(("size", "density"), [(64, 0.15), (65, 0.3), (140, 0.7)])
def test_branch_and_reduce_agrees_with_networkx_on_sets_of_several_words(size, density, heaviest):
    graph = weighted(nx.gnp_random_graph(size, density, seed=size), heaviest)
    part = searched(BranchAndReduce, graph, 10**9)
    assert (part.value, part.is_solved()) == (heaviest_by_networkx(graph), True)


@pytest.mark.parametrize(
    ("strategy", "heaviest"),
    [
        (partial(annealing.Annealing, annealing.SINGLE_MOVES), 1),
        (partial(annealing.Annealing, annealing.CHAINS), 1),
        (partial(annealing.Annealing, annealing.WEIGHTED_SINGLE_MOVES), 99),
        (partial(annealing.Annealing, annealing.WEIGHTED_CHAINS), 99),
        (EdgeWeighting, 1),
        (Penalties, 1),
    ],
)
@pytest.mark.parametrize("density", [0.06, 0.5])
def test_each_heuristic_finds_the_optimum_of_a_small_graph(strategy, heaviest, density):
    graph = weighted(nx.gnp_random_graph(90, density, seed=3), heaviest)
    assert (
        searched(strategy, graph, 3 * 10**6).value == searched(BranchAndReduce, graph, 10**9).value
    )


def test_edge_weighting_keeps_its_books_on_a_sparse_graph_of_many_blocks():
    assert searched(EdgeWeighting, weighted(nx.cycle_graph(3001), 1), 10**7).value == 1500


@given(small_bodies())
def test_auto_proves_the_optimum_of_any_small_graph(body):
    graph, result = graph_of(body), solved("vertex-cover", body)
    cover, others = result["solution"]["cover"], result["solution"]["independent_set"]
    assert sorted(cover + others) == sorted(graph)
    assert is_cover(graph, cover)
    assert not any(is_cover(graph, set(cover) - {node}) for node in cover)
    assert result["objective"] == pytest.approx(weight_of(graph, cover), rel=1e-12)
    assert result["objective"] == pytest.approx(lightest_cover(graph), rel=1e-12)
    assert result["optimal"]


@pytest.mark.parametrize("steps", [1, 300, 10**9])
def test_the_bound_holds_wherever_auto_stops(steps):
    for seed in range(12):
        graph = weighted(nx.gnp_random_graph(45, 0.25, seed), (1, 30)[seed % 2], seed)
        result = solved("vertex-cover", body_of(graph), max_steps=steps)
        optimum = weight_of(graph, graph) - heaviest_by_networkx(graph)
        assert result["bound"] <= optimum <= result["objective"]
        assert result["optimal"] or steps < 10**9


@pytest.mark.parametrize("heaviest", [1, 20])
def test_components_of_every_size_add_up(heaviest):
    sizes = [20] * 30 + [70] * 12 + [130]
    pieces = [
        weighted(nx.gnp_random_graph(size, 0.6, seed), heaviest, seed)
        for seed, size in enumerate(sizes)
    ]
    optimum = sum(weight_of(piece, piece) - heaviest_by_networkx(piece) for piece in pieces)
    assert proved(nx.disjoint_union_all(pieces))["objective"] == optimum


@pytest.mark.parametrize(("seed", "optimum"), [(0, 20122.893), (89, 20131.198), (99, 20141.520)])
def test_structions_that_copy_heavy_hubs_overflow_no_bound(seed, optimum):
    """The optima are an integer program's."""
    rng = np.random.default_rng(seed)
    size = int(rng.integers(50, 150))
    graph = nx.gnm_random_graph(size, int(size * rng.uniform(1.5, 3)), seed)
    graph.add_edges_from([(0, 1), (0, 2), (1, 2)])
    graph.add_edges_from(
        np.argwhere(np.c_[np.zeros((3, 3)), rng.random((3, size - 3)) < 0.4]).tolist()
    )
    weights = 1 + rng.random(size)
    weights[:3] = 10_000 + rng.random(3)
    nx.set_node_attributes(graph, dict(enumerate(weights.tolist())), "weight")
    assert proved(graph)["objective"] == pytest.approx(optimum, abs=0.002)


def test_a_bipartite_graph_needs_no_search():
    graph = nx.bipartite.random_graph(500, 500, 0.02, seed=1)
    matching = nx.bipartite.hopcroft_karp_matching(graph, range(500))
    result = proved(graph)
    assert (result["objective"], result["steps"]) == (len(matching) // 2, 0)


def test_a_weighted_bipartite_graph_agrees_with_a_minimum_cut():
    graph = weighted(nx.bipartite.random_graph(200, 200, 0.06, seed=1), 1000)
    network = nx.DiGraph(sorted(edge) for edge in graph.edges)
    for node, weight in graph.nodes(data="weight"):
        network.add_edge(*(("source", node) if node < 200 else (node, "sink")), capacity=weight)
    assert proved(graph)["objective"] == nx.minimum_cut_value(network, "source", "sink")


def test_a_planted_optimum_is_found_by_slots_and_proved_by_cliques():
    graph = nx.compose(nx.caveman_graph(40, 18), nx.gnp_random_graph(720, 0.135, seed=2))
    graph.remove_edges_from(list(graph.subgraph(range(7, 720, 18)).edges))
    result = proved(graph)
    assert (result["objective"], result["algorithm"]) == (720 - 40, "slots")


def test_auto_goes_on_from_initial_through_the_reductions():
    graph = nx.gnm_random_graph(3000, 6500, seed=1)
    good = solved("vertex-cover", body_of(graph), max_steps=10**7)
    fair = set(good["solution"]["cover"]) | set(good["solution"]["independent_set"][:40])
    cold = solved("vertex-cover", body_of(graph), max_steps=1)
    warm = solved("vertex-cover", body_of(graph) | {"initial": {"cover": list(fair)}}, max_steps=1)
    assert warm["objective"] <= good["objective"] + 3 < cold["objective"]


def test_scaling_the_weights_changes_nothing():
    plain = solved("vertex-cover", hard_body(), max_steps=10**6)
    for weight in (7, 0.1, 1 / 3):
        nodes = [{"id": id_, "weight": weight} for id_ in graph_of(hard_body())]
        scaled = solved("vertex-cover", hard_body() | {"nodes": nodes}, max_steps=10**6)
        assert scaled["solution"] == plain["solution"]
        assert scaled["bound"] == pytest.approx(weight * plain["bound"])
