"""The best independent set within the union of two."""

from solvers.arrays import Flags
from solvers.problems.vertex_cover.adjacency import Adjacency
from solvers.problems.vertex_cover.effort import Allowance
from solvers.problems.vertex_cover.flow import relax
from solvers.problems.vertex_cover.subgraph import induced
from solvers.run import Run

_MOST_PASSES = 1000


def recombine(graph: Adjacency, one: Flags, other: Flags, run: Run) -> Flags:
    """Where they differ the graph is bipartite, so a minimum cut decides it exactly."""
    child = one & other
    disputed = induced(graph, one ^ other, run)
    allowance = Allowance(run, 1.0, _MOST_PASSES * (1 + graph.steps_per_pass()))
    child[disputed.vertices] = relax(disputed, allowance).chosen
    return child
