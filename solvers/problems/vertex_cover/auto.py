"""`auto`: a quick first answer, reductions to a kernel, bounds, then searches of what is left."""

import numpy as np

from solvers.arrays import Flags
from solvers.problems.vertex_cover.adjacency import Adjacency
from solvers.problems.vertex_cover.cliques import clique_ceilings
from solvers.problems.vertex_cover.effort import breathe
from solvers.problems.vertex_cover.greedy import by_promise, choose_greedily
from solvers.problems.vertex_cover.incumbent import Incumbent
from solvers.problems.vertex_cover.reducing.kernel import Kernel
from solvers.problems.vertex_cover.reducing.plan import shrink
from solvers.problems.vertex_cover.searching.portfolio import Portfolio
from solvers.run import Phase, Run


def solve(
    graph: Adjacency, looped: Flags, initial: Flags | None, best: Incumbent, run: Run
) -> None:
    """`initial` is a cover."""
    first = np.zeros_like(looped) if initial is None else ~initial
    order = by_promise(graph, run)
    choose_greedily(graph, order[~looped[order]] if looped.any() else order, first, run)
    best.offer(graph.value_of(first), lambda: first, "greedy")

    kernel, ceilings = shrink(Kernel.without(graph, looped, run), run)
    rest = kernel.whole.graph
    chosen, order = np.zeros(rest.size, np.bool_), by_promise(rest, run)
    if initial is not None:
        choose_greedily(rest, order[kernel.project(first)[order]], chosen, run)
    choose_greedily(rest, order, chosen, run)
    value, ceiling = kernel.gain + rest.value_of(chosen), kernel.gain + int(ceilings.sum())
    best.conclude(value, lambda: kernel.lift(chosen), "reductions", ceiling)

    ceilings = np.minimum(ceilings, clique_ceilings(kernel.whole, run))
    best.prove(kernel.gain + int(ceilings.sum()))
    breathe(rest.size, run)
    run.phase = Phase.SOLVING
    Portfolio(kernel, chosen, ceilings, best, run).search()
