"""Other packages' shortest paths. Each gives a function that answers pairs of node numbers."""

import networkx as nx
import numpy as np
from ch_router import CHQuery, ContractionHierarchy
from w9_pathfinding import envs, pf

from tests.support.roads import numbered_arcs

_EARTH_RADIUS = 6_371_009


def w9_pathfinding(graph: nx.MultiGraph):
    """A* where there are coordinates, and else its search from both ends."""
    points = _points(graph)
    peer = envs.Graph(len(graph), edges=numbered_arcs(graph), coordinates=points)
    finder = (pf.AStar if points else pf.BiDijkstra)(peer)
    return lambda pairs: [finder.find_path(source, target) for source, target in pairs]


def ch_router(graph: nx.MultiGraph):
    """It takes whole weights only, so the longest arc is made a million."""
    tails, heads, weights = np.array(numbered_arcs(graph)).T
    if (weights % 1).any():
        weights = (weights * 1e6 / weights.max()).round()
    columns = (column.astype(np.uint32) for column in (tails, heads, weights))
    query = CHQuery(ContractionHierarchy.build(len(graph), *columns))

    def cost(source: int, target: int) -> int:
        query.reset().add_source(source).add_target(target).run()
        return query.get_distance()

    return lambda pairs: [cost(source, target) for source, target in pairs]


def _points(graph: nx.MultiGraph) -> list[list[float]] | None:
    """OSMnx's degrees become metres in space, where a straight line is a lower bound."""
    if not nx.get_node_attributes(graph, "x"):
        return None
    points = np.array([[node["x"], node["y"]] for node in graph.nodes.values()], float)
    if "crs" not in graph.graph:
        return points.tolist()
    east, north = np.radians(points).T
    directions = np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)
    return (_EARTH_RADIUS * np.column_stack(directions)).tolist()
