"""Max-cut as an Ising model: a node's spin is its side."""

from collections.abc import Mapping
from typing import Any

from solvers.arrays import Floats
from solvers.ising.graph_search import GraphSearch
from solvers.ising.model import Spins
from solvers.problems.max_cut.check import cut_weight


class MaxCutSearch(GraphSearch):
    def spans(self, weights: Floats) -> Floats:
        return weights

    def describe(self, spins: Spins) -> tuple[float, Mapping[str, Any]]:
        with_first = spins == spins[:1]
        sides = [self.graph.labels.select(with_first), self.graph.labels.select(~with_first)]
        return cut_weight(self.graph, spins), {"sides": sides}
