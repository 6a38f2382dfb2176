"""Graphs to cover, and their optima by methods that share nothing with the solver."""

import functools

import networkx as nx
import numpy as np
from hypothesis import strategies as st

from solvers.problems.vertex_cover.adjacency import from_edges
from solvers.problems.vertex_cover.subgraph import induced
from solvers.run import Budget, Run

WEIGHTS = (
    st.just(1),
    st.integers(0, 4),
    st.integers(1, 200),
    st.integers(0, 900).map(lambda hundredths: hundredths / 100),
    st.floats(0, 1e6),
)


def hard_body(seed=0):
    return {"edges": np.random.default_rng(seed).integers(1200, size=(7000, 2)).tolist()}


@st.composite
def small_bodies(draw, most=12):
    """With loops, repeats, isolated nodes, and each sort of weight."""
    size = draw(st.integers(1, most))
    weights = draw(st.lists(draw(st.sampled_from(WEIGHTS)), min_size=size, max_size=size))
    node = st.integers(0, size - 1)
    return {
        "nodes": [{"id": id_, "weight": weight} for id_, weight in enumerate(weights)],
        "edges": draw(st.lists(st.tuples(node, node).map(list), max_size=4 * size)),
    }


def body_of(graph):
    return nx.node_link_data(graph, edges="edges")


def graph_of(body):
    graph = nx.Graph(map(tuple, body["edges"]))
    graph.add_nodes_from((node["id"], node) for node in body.get("nodes", ()))
    return graph


def weighted(graph, heaviest, seed=0):
    weights = np.random.default_rng(seed).integers(1, heaviest + 1, len(graph)).tolist()
    nx.set_node_attributes(graph, dict(zip(graph, weights, strict=True)), "weight")
    return graph


def varied_graphs(count, most=26):
    """Random and geometric, sparse and dense, unweighted and weighted; some with twins."""
    for seed in range(count):
        rng = np.random.default_rng(seed)
        size = int(rng.integers(4, most))
        graph = [
            nx.gnm_random_graph(size, int(size * rng.uniform(0.8, 4)), seed),
            nx.random_geometric_graph(size, rng.uniform(0.2, 0.5), seed=seed),
            nx.random_regular_graph(3, size + size % 2, seed),
        ][seed % 3]
        if seed % 5 == 0:
            graph.add_edges_from([(len(graph), other) for other in graph[0]])
        yield weighted(graph, (1, 1, 4, 100)[seed % 4], seed)


def weight_of(graph, nodes):
    return sum(graph.nodes[node].get("weight", 1) for node in nodes)


def lightest_cover(graph):
    """By trying, for a node with an edge, both it and all its neighbours."""

    @functools.cache
    def lightest(nodes):
        node = next((one for one in nodes if not nodes.isdisjoint(graph[one])), None)
        if node is None:
            return 0
        covers = ({node}, nodes.intersection(graph[node]))
        return min(weight_of(graph, part) + lightest(nodes - part) for part in covers)

    return lightest(frozenset(graph))


def heaviest_independent(graph):
    return weight_of(graph, graph) - lightest_cover(graph)


def is_cover(graph, nodes):
    nodes = set(nodes)
    return all(u in nodes or v in nodes for u, v in graph.edges)


def new_run(steps=None, seed=0):
    return Run(Budget(600, steps), seed)


def as_subgraph(graph):
    """A graph on range(n) with no loops, as the solver's parts take it."""
    tails, heads = np.array(graph.edges, np.uint32).reshape(-1, 2).T.copy()
    weights = np.array([weight_of(graph, [node]) for node in range(len(graph))], np.int64)
    rows = from_edges(tails, heads, weights, new_run())
    return induced(rows, np.ones(len(graph), np.bool_), new_run())


def as_networkx(rows):
    graph = nx.Graph()
    for vertex, weight in enumerate(rows.weights.tolist()):
        graph.add_node(vertex, weight=weight)
        row = rows.neighbours[rows.starts[vertex] : rows.ends[vertex]]
        graph.add_edges_from((vertex, other) for other in row.tolist())
    return graph


def value_if_independent(graph, chosen):
    assert is_cover(graph, np.flatnonzero(~chosen).tolist())
    return weight_of(graph, np.flatnonzero(chosen).tolist())
