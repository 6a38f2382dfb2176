"""Graphs to find paths in, and their costs by networkx."""

import networkx as nx
import numpy as np


def road_like(side, seed=0, *, directed=False, kept=0.7):
    """A jittered lattice with gaps, in metres, whose every eighth and 64th street is faster.

    Each edge weighs its travel time. In a directed one, a street in ten is one-way.
    """
    rng = np.random.default_rng(seed)
    ids = np.arange(side * side)
    lines = np.c_[ids // side, ids % side]
    points = 100 * (lines + rng.uniform(-0.3, 0.3, lines.shape))
    parts = []
    for along, stride in ((1, 1), (0, side)):
        line = lines[:, 1 - along]
        speeds = np.select([line % 64 == 0, line % 8 == 0], [30, 15], 8)
        built = (lines[:, along] < side - 1) & ((speeds > 8) | (rng.random(len(ids)) < kept))
        parts.append(np.c_[ids, ids + stride, speeds][built])
    tails, heads, speeds = np.concatenate(parts).T
    if directed:
        both = rng.random(len(tails)) < 0.9
        tails, heads = np.r_[tails, heads[both]], np.r_[heads, tails[both]]
        speeds = np.r_[speeds, speeds[both]]
    seconds = (np.hypot(*(points[tails] - points[heads]).T) / speeds).round(2)
    return {
        "nodes": [{"id": at, "x": x, "y": y} for at, (x, y) in enumerate(points.round(1).tolist())],
        "edges": list(
            map(list, zip(tails.tolist(), heads.tolist(), seconds.tolist(), strict=True))
        ),
        "directed": directed,
    }


def random_pairs(ids, count, seed=0):
    drawn = np.random.default_rng(seed).integers(len(ids), size=(count, 2)).tolist()
    return [[ids[source], ids[target]] for source, target in drawn]


def hard_path_body(seed=0):
    """Every pair is connected."""
    return road_like(40, seed, kept=1) | {"queries": random_pairs(range(1600), 60, seed)}


def as_networkx(body):
    graph = nx.MultiDiGraph() if body.get("directed") else nx.MultiGraph()
    graph.add_nodes_from(node["id"] for node in body.get("nodes", []))
    graph.add_weighted_edges_from(body["edges"])
    return graph


def true_costs(graph, queries, weight="weight"):
    """None where there is no path."""
    sources = {source for source, _ in queries}
    costs = {
        one: nx.single_source_dijkstra_path_length(graph, one, weight=weight) for one in sources
    }
    return [costs[source].get(target) for source, target in queries]


def costs_of(result):
    return [path["cost"] for path in result["solution"]["paths"]]
