"""The Ising model of a graph, which max-cut and Hopfield networks share."""

import abc

from solvers.arrays import Floats
from solvers.graphs.graph import Graph
from solvers.ising.model import Couplings, Spins
from solvers.ising.search import IsingSearch
from solvers.options import Options
from solvers.pacing import chunks
from solvers.run import Run


class GraphSearch(IsingSearch):
    """An edge adds (its span - w·s·s') / 2 to the objective, so its coupling is w / 2."""

    def __init__(self, graph: Graph, options: Options, initial: Spins | None, run: Run) -> None:
        super().__init__(len(graph.labels), options, initial, run)
        self.graph = graph

    @abc.abstractmethod
    def spans(self, weights: Floats) -> Floats:
        """For each edge, what it adds when its ends differ plus what it adds when they agree."""

    def couplings(self) -> Couplings:
        graph, total = self.graph, 0.0
        for first, last in chunks(len(graph.weights), self.run):
            no_loop = graph.tails[first:last] != graph.heads[first:last]
            total += float((self.spans(graph.weights[first:last]) * no_loop).sum())
        return Couplings(len(graph.labels), graph.tails, graph.heads, graph.weights / 2, -total / 2)

    def warnings(self) -> list[str]:
        directions = "Directions are ignored: each arc is an edge, and opposite arcs add."
        return self.graph.labels.warnings() + ([directions] if self.graph.directed else [])
