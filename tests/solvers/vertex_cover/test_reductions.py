"""Each reduction and each bound, alone, against brute force."""

import networkx as nx
import numpy as np
import pytest
from scipy.optimize import linprog

from solvers.problems.vertex_cover.cliques import clique_ceilings
from solvers.problems.vertex_cover.effort import Allowance
from solvers.problems.vertex_cover.flow import relax
from solvers.problems.vertex_cover.reducing import rules, shrinking
from solvers.problems.vertex_cover.searching.recombining import recombine
from tests.support.vertex_cover import (
    as_networkx,
    as_subgraph,
    heaviest_independent,
    new_run,
    value_if_independent,
    varied_graphs,
    weight_of,
    weighted,
)

# The rules' own code, run as plain Python so that one can be tried without the others.
RULES = {
    "fold": rules.fold,
    "twins": rules.merge_twins,
    "unconfined": lambda graph, vertex: (
        rules.is_unconfined(graph, vertex) and shrinking.remove(graph, vertex)
    ),
    "struction": lambda graph, vertex: rules.replace_by_options(graph, vertex, 0, True),
    "growing struction": lambda graph, vertex: rules.replace_by_options(graph, vertex, 4, False),
}


def unlimited():
    return Allowance(new_run(), 1.0)


def marked(size, nodes):
    return np.isin(np.arange(size), list(nodes))


def assert_lossless(graph, rest, reduction):
    """The optimum is kept, and any independent set of the rest lifts to one worth the gain more."""
    before, after = as_networkx(graph), as_networkx(rest.graph)
    assert reduction.gain + heaviest_independent(after) == heaviest_independent(before)
    for seed in range(3):
        nodes = nx.maximal_independent_set(after, seed=seed)[seed // 2 :] if after else []
        lifted = reduction.lift(marked(len(after), nodes))
        assert value_if_independent(before, lifted) == reduction.gain + weight_of(after, nodes)


@pytest.mark.parametrize("name", RULES)
def test_each_rule_alone_keeps_the_optimum(name):
    applied = {True: 0, False: 0}
    for graph in varied_graphs(120, most=17):
        rows = as_subgraph(graph).graph
        state = shrinking.new_shrinking(rows, new_run())
        state = state._replace(vertices=state.vertices.view(np.recarray))
        for vertex in range(rows.size):
            if state.alive[vertex]:
                RULES[name](state, vertex)
        rest, reduction = rules.what_is_left(state, rows.size, new_run())
        assert_lossless(rows, rest, reduction)
        applied[rows.is_unweighted()] += rest.graph.size < rows.size
    assert min(applied.values()) >= 3


@pytest.mark.parametrize("count", [80, pytest.param(800, marks=pytest.mark.full)])
@pytest.mark.parametrize("which", [rules.THRIFTY, rules.bold(8)])
def test_the_rules_together_keep_the_optimum(count, which):
    for graph in varied_graphs(count):
        rows = as_subgraph(graph).graph
        rest, reduction = rules.apply_rules(rows, which, unlimited())
        assert_lossless(rows, rest, reduction)
        assert rest.graph.is_unweighted() or not rows.is_unweighted()


def test_the_relaxation_equals_the_linear_program_and_settles_only_what_is_safe():
    partly_settled = 0
    for whole in map(as_subgraph, varied_graphs(60, most=20)):
        graph, relaxation = as_networkx(whole.graph), relax(whole, unlimited())
        for component, ceiling in enumerate(relaxation.ceilings):
            piece = graph.subgraph(range(*whole.borders[component : component + 2]))
            edges, weights = nx.incidence_matrix(piece).T, whole.graph.weights[list(piece)]
            program = linprog(-weights, edges, np.ones(edges.shape[0]), bounds=(0, 1))
            assert ceiling == int(1e-6 - program.fun)
        rest = graph.subgraph(np.flatnonzero(~relaxation.settled).tolist())
        assert not any(relaxation.chosen[other] for node in rest for other in graph[node])
        gain = value_if_independent(graph, relaxation.chosen)
        assert gain + heaviest_independent(rest) == heaviest_independent(graph)
        partly_settled += 0 < len(rest) < len(graph)
    assert partly_settled > 5


def test_cliques_bound_the_optimum():
    for graph in varied_graphs(60):
        whole = as_subgraph(graph)
        ceiling = clique_ceilings(whole, new_run()).sum()
        assert heaviest_independent(graph) <= ceiling


def test_cliques_are_found_among_other_edges_whatever_the_numbering():
    graph = nx.compose(nx.caveman_graph(20, 15), nx.gnp_random_graph(300, 0.1, seed=1))
    graph = nx.relabel_nodes(graph, dict(enumerate(np.random.default_rng(0).permutation(300))))
    assert clique_ceilings(as_subgraph(graph), new_run()).sum() == 20


def test_recombining_gives_the_best_set_within_the_union():
    for seed in range(30):
        rows = as_subgraph(weighted(nx.gnm_random_graph(30, 70, seed), 1 + seed % 2 * 50)).graph
        graph = as_networkx(rows)
        one, other = (nx.maximal_independent_set(graph, seed=which) for which in (1, 2))
        child = recombine(rows, marked(30, one), marked(30, other), new_run())
        best = heaviest_independent(graph.subgraph(one + other))
        assert value_if_independent(graph, child) == best
