"""What is left of a graph after reductions, and the way back."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from solvers.arrays import Flags
from solvers.problems.vertex_cover.adjacency import Adjacency
from solvers.problems.vertex_cover.reducing.reduction import Reduction
from solvers.problems.vertex_cover.subgraph import Subgraph, induced
from solvers.run import Run


@dataclass(frozen=True)
class Kernel:
    whole: Subgraph
    reductions: tuple[Reduction, ...]

    @classmethod
    def without(cls, graph: Adjacency, looped: Flags, run: Run) -> Self:
        """The graph as it is, less the vertices that loops force into the cover."""
        whole = induced(graph, ~looped, run)
        return cls(whole, (Reduction(graph.size, whole.vertices, np.zeros_like(looped), 0),))

    def then(self, rest: Subgraph, reduction: Reduction) -> "Kernel":
        return Kernel(rest, (*self.reductions, reduction))

    @property
    def size(self) -> int:
        return self.whole.graph.size

    @property
    def gain(self) -> int:
        """What lifting adds to a value."""
        return sum(reduction.gain for reduction in self.reductions)

    def lift(self, chosen: Flags) -> Flags:
        for reduction in reversed(self.reductions):
            chosen = reduction.lift(chosen)
        return chosen

    def project(self, chosen: Flags) -> Flags:
        for reduction in self.reductions:
            chosen = reduction.project(chosen)
        return chosen
