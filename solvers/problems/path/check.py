"""Steps and connections, from the edges as sent."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from solvers.arrays import AnyArray, Flags, Floats, Indices, Integers
from solvers.errors import shown
from solvers.graphs.graph import Graph
from solvers.reading.labels import UNKNOWN
from solvers.routing.network import Network


class GraphNetwork(Network):
    def __init__(self, graph: Graph) -> None:
        self.graph = graph

    def find(self, ids: Sequence[Any], by_text: bool) -> Integers:
        return self.graph.labels.find(ids, by_text=by_text)

    def why_unknown(self, id_: Any) -> str:
        (alike,) = self.find([id_], by_text=True)
        hint = "" if alike == UNKNOWN else f", but it has {shown(self.graph.labels[alike])}"
        return f"the graph has no node {shown(id_)}{hint}"

    def ids(self, states: Indices) -> list[Any]:
        return self.graph.labels.select(states)

    def listing(self, states: Indices) -> list[Any] | AnyArray:
        stored = self.graph.labels.stored
        return stored.take(states) if stored.dtype == np.int64 else self.ids(states)

    def step_costs(self, tails: Indices, heads: Indices) -> Floats:
        graph = self.graph
        visited = np.zeros(len(graph.labels), bool)
        visited[tails] = visited[heads] = True
        near = np.flatnonzero(visited[graph.tails] & visited[graph.heads])
        pairs = np.concatenate(
            [self._pairs(tails, heads), self._pairs(graph.tails[near], graph.heads[near])]
        )
        distinct, numbers = np.unique(pairs, return_inverse=True)
        cheapest = np.full(len(distinct), np.inf)
        np.minimum.at(cheapest, numbers[len(tails) :], graph.weights[near])
        return cheapest[numbers[: len(tails)]]

    def connects(self, sources: Indices, targets: Indices) -> Flags:
        from scipy.sparse import csgraph, csr_array  # noqa: PLC0415 - slow to import

        graph, nodes = self.graph, len(self.graph.labels)
        edges = csr_array((np.ones(len(graph.tails)), (graph.tails, graph.heads)), (nodes, nodes))
        count, parts = csgraph.connected_components(edges, graph.directed, "strong")
        starts, ends = parts[sources], parts[targets]
        connected: Flags = starts == ends
        if graph.directed:  # search among the strongly connected parts, which are few
            leaving = parts[graph.tails], parts[graph.heads]
            between = csr_array((np.ones(len(graph.tails)), leaving), (count, count))
            for start in np.unique(starts):
                reached = csgraph.breadth_first_order(between, start, return_predecessors=False)
                connected[starts == start] = np.isin(ends[starts == start], reached)
        return connected

    def _pairs(self, tails: Indices, heads: Indices) -> Integers:
        """One number for each pair of ends."""
        if not self.graph.directed:
            tails, heads = np.minimum(tails, heads), np.maximum(tails, heads)
        return tails.astype(np.int64) * len(self.graph.labels) + heads
