"""The public road networks, as requests and as networkx reads them."""

import gzip
from dataclasses import dataclass, field

import networkx as nx
import numpy as np
import orjson
from scipy.sparse import csgraph, csr_array

ROADS = ("California", "Bremen", "Rome", "Antakya", "Hyde Park")


@dataclass(frozen=True)
class Road:
    body: bytes
    graph: nx.MultiGraph  # with `weight` on its edges, and any `x` and `y` on its nodes
    options: dict = field(default_factory=dict)


def read_road(data, name):
    def contents(file):
        (path,) = (data / "road").glob(f"{file}*")
        return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()

    def rows(file):
        return [line.split() for line in contents(file).decode().splitlines()]

    def arcs(file):
        graph = nx.MultiDiGraph()
        graph.add_weighted_edges_from(
            tuple(map(int, row[1:])) for row in rows(file) if row[:1] == ["a"]
        )
        return graph

    if name == "California":
        graph = nx.MultiGraph()
        graph.add_nodes_from(
            (int(id_), {"x": float(x), "y": float(y)}) for id_, x, y in rows("cal.cnode")[1:]
        )
        graph.add_weighted_edges_from(
            (int(u), int(v), float(w)) for _, u, v, w in rows("cal.cedge")[1:]
        )
        return Road(orjson.dumps(nx.node_link_data(graph)), graph)
    if name == "Bremen":  # its file has no header
        graph = arcs("bremen_dist.gr")
        return Road(orjson.dumps(nx.node_link_data(graph)), graph)
    if name == "Rome":
        return Road(contents("rome99.gr"), arcs("rome99.gr"), {"format": "dimacs"})
    file = contents({"Antakya": "antakya.graphml", "Hyde Park": "chicago-hyde-park.graphml"}[name])
    graph = nx.parse_graphml(file, force_multigraph=True)
    for *_, attributes in graph.edges(data=True):
        attributes["weight"] = float(attributes["length"])
    return Road(file, graph, {"format": "graphml"})


def numbered_arcs(graph: nx.MultiGraph) -> list[tuple[int, int, float]]:
    """The cheapest arc for each pair, between positions in the graph's order of nodes."""
    numbers = {node: at for at, node in enumerate(graph)}
    return [
        (numbers[tail], numbers[head], min(edge["weight"] for edge in edges.values()))
        for tail, neighbours in graph.adjacency()
        for head, edges in neighbours.items()
        if tail != head
    ]


def dijkstra_costs(graph: nx.MultiGraph, pairs: list[list[int]]) -> np.ndarray:
    """SciPy's, with NaN where there is no path."""
    tails, heads, weights = zip(*numbered_arcs(graph), strict=True)
    arcs = csr_array((np.array(weights, float), (tails, heads)), (len(graph), len(graph)))
    costs = np.array([csgraph.dijkstra(arcs, indices=source)[target] for source, target in pairs])
    return np.where(np.isinf(costs), np.nan, costs)
