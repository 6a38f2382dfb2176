"""Which reductions are tried, in what order, and for how long."""

import numpy as np

from solvers.arrays import Integers
from solvers.problems.vertex_cover.effort import Allowance
from solvers.problems.vertex_cover.flow import relax
from solvers.problems.vertex_cover.reducing.kernel import Kernel
from solvers.problems.vertex_cover.reducing.reduction import Reduction
from solvers.problems.vertex_cover.reducing.rules import FOLDS_ONLY, THRIFTY, apply_rules, bold
from solvers.problems.vertex_cover.reducing.struction import MOST_GROWTH
from solvers.problems.vertex_cover.subgraph import induced
from solvers.run import Run

_SHARE_FOR_RULES = 0.4
_SHARE_FOR_THE_RELAXATION, _SHARE_IF_BIPARTITE = 0.15, 0.7
# Work is also held to so many passes over the graph, whatever the budget.
_MOST_PASSES = 2000
_LEAST_STEPS = 5_000_000
_MOST_ROUNDS = 10
_PROGRESS = 0.99  # a step was worth taking if it left no more than this share of the vertices
_GROWTHS = (0, 4, 8, 16, MOST_GROWTH, MOST_GROWTH, MOST_GROWTH)
# A kernel with fewer vertices is easier to search, unless it has many more edges.
_MORE_ENTRIES, _FEW_ENTRIES = 1.3, 100_000


def shrink(start: Kernel, run: Run) -> tuple[Kernel, Integers]:
    """A kernel, and the ceiling of each of its components."""
    steps = _LEAST_STEPS + _MOST_PASSES * start.whole.graph.steps_per_pass()
    for_rules = Allowance(run, _SHARE_FOR_RULES, steps)
    # A struction could make an odd cycle, and the relaxation solves a graph that has none.
    rules = FOLDS_ONLY if _is_mostly_bipartite(start) else THRIFTY
    kernel = start.then(*apply_rules(start.whole.graph, rules, for_rules))
    kernel, ceilings = _alternate(kernel, for_rules, steps)
    if 0 < kernel.size <= _PROGRESS * start.size:
        bolder = _blow_up(kernel, for_rules)
        if bolder is not kernel:
            return _alternate(bolder, for_rules, steps)
    return kernel, ceilings


def _is_mostly_bipartite(kernel: Kernel) -> bool:
    return bool(2 * kernel.whole.sizes().sum(where=kernel.whole.bipartite) > kernel.size)


def _alternate(kernel: Kernel, for_rules: Allowance, steps: int) -> tuple[Kernel, Integers]:
    """The relaxation and the local rules in turn, while each makes work for the other."""
    run, rounds = for_rules.run, 0
    while kernel.size:
        graph, rounds = kernel.whole.graph, rounds + 1
        share = _SHARE_IF_BIPARTITE if _is_mostly_bipartite(kernel) else _SHARE_FOR_THE_RELAXATION
        relaxation = relax(kernel.whole, Allowance(run, share, steps))
        chosen, is_left = relaxation.chosen, ~relaxation.settled
        if np.count_nonzero(is_left) > _PROGRESS * graph.size or rounds > _MOST_ROUNDS:
            return kernel, relaxation.ceilings
        rest = induced(graph, is_left, run)
        kernel = kernel.then(
            rest, Reduction(graph.size, rest.vertices, chosen, graph.value_of(chosen))
        )
        if not for_rules.is_spent():
            kernel = kernel.then(*apply_rules(rest.graph, THRIFTY, for_rules))
    return kernel, np.empty(0, np.int64)


def _blow_up(start: Kernel, allowance: Allowance) -> Kernel:
    """Ever bolder structions, while the graph ends up smaller for them. Meshes melt away."""
    most_entries = max(_FEW_ENTRIES, _MORE_ENTRIES * len(start.whole.graph.neighbours))
    best = trial = start
    for growth in _GROWTHS:
        before = trial.size
        if before == 0 or allowance.is_spent():
            break
        trial = trial.then(*apply_rules(trial.whole.graph, bold(growth), allowance))
        is_sparse = len(trial.whole.graph.neighbours) <= most_entries
        if is_sparse and trial.size < start.size:
            best = trial
        if not is_sparse or trial.size > _PROGRESS * before:
            break
    return best
