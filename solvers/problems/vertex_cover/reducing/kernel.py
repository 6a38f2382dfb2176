"""What is left of a graph after reductions, and how to get there."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from solvers.arrays import Flags, Integers
from solvers.problems.vertex_cover.adjacency import Adjacency
from solvers.problems.vertex_cover.effort import Allowance
from solvers.problems.vertex_cover.flow import Relaxation, relax
from solvers.problems.vertex_cover.reducing.reduction import Reduction
from solvers.problems.vertex_cover.reducing.rules import apply_rules
from solvers.problems.vertex_cover.subgraph import Subgraph, induced
from solvers.run import Run

_SHARE_FOR_RULES = 0.3
_SHARE_FOR_THE_RELAXATION = 0.2
# Work is also held to so many passes over the graph, whatever the budget.
_MOST_PASSES = 400
_LEAST_STEPS = 5_000_000
_MOST_REDUCTIONS = 20
_WORTH_ANOTHER_ROUND = 0.005  # the share of the vertices that the relaxation must settle


@dataclass(frozen=True)
class Kernel:
    whole: Subgraph
    reductions: tuple[Reduction, ...]

    @classmethod
    def without(cls, graph: Adjacency, looped: Flags, run: Run) -> Self:
        """The graph as it is, less the vertices that loops force into the cover."""
        whole = induced(graph, ~looped, run)
        return cls(whole, (Reduction(graph.size, whole.vertices, np.zeros_like(looped), 0),))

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


def shrink(kernel: Kernel, run: Run) -> tuple[Kernel, Integers]:
    """Alternate the local rules and the relaxation. Also gives each component's ceiling."""
    steps = _LEAST_STEPS + _MOST_PASSES * kernel.whole.graph.steps_per_pass()
    for_rules = Allowance(run, _SHARE_FOR_RULES, steps)
    while True:
        whole, reduction = apply_rules(kernel.whole.graph, for_rules)
        kernel = Kernel(whole, (*kernel.reductions, reduction))
        if whole.graph.size == 0:
            return kernel, np.empty(0, np.int64)
        relaxation = relax(whole, Allowance(run, _SHARE_FOR_THE_RELAXATION, steps))
        settled = np.count_nonzero(relaxation.settled)
        if (
            settled < _WORTH_ANOTHER_ROUND * whole.graph.size
            or len(kernel.reductions) > _MOST_REDUCTIONS
        ):
            return kernel, relaxation.ceilings
        kernel = _settle(kernel, relaxation, run)


def _settle(kernel: Kernel, relaxation: Relaxation, run: Run) -> Kernel:
    graph, chosen = kernel.whole.graph, relaxation.chosen
    rest = induced(graph, ~relaxation.settled, run)
    reduction = Reduction(graph.size, rest.vertices, chosen, graph.value_of(chosen))
    return Kernel(rest, (*kernel.reductions, reduction))
