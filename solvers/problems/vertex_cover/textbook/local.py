"""Descent, Metropolis and annealing on a cover."""

from collections.abc import Iterable

import numpy as np

from solvers.algorithms.cooling import Cooling
from solvers.algorithms.journal import new_journal
from solvers.algorithms.local_search import BEST, CURRENT, Report, anneal, descend
from solvers.algorithms.options import chosen_cooling
from solvers.arrays import Flags, Integers
from solvers.options import Options
from solvers.pacing import Span
from solvers.problems.vertex_cover.cliques import clique_ceilings
from solvers.problems.vertex_cover.incumbent import Incumbent
from solvers.problems.vertex_cover.reducing.kernel import Kernel
from solvers.problems.vertex_cover.textbook.moves import RandomDrops, Toggles, Wander
from solvers.run import Phase, Run

# Temperatures, as shares of a heavy and of a light vertex's weight.
_HOT, _COLD = 0.4, 0.15
_SAMPLE = 10_000
_COLDEST = 1e-300


def solve(kernel: Kernel, options: Options, unit: float, best: Incumbent, run: Run) -> None:
    """From the incumbent, which is all vertices unless the user gave a start."""
    graph = kernel.whole.graph
    toggles = Toggles.over(graph, kernel.project(best.chosen()))
    best.prove(int(clique_ceilings(kernel.whole, run).sum()))
    run.phase = Phase.SOLVING
    energy, goal = -float(toggles.values[CURRENT]), -float(best.goal)

    def follow(reports: Iterable[Report], chosen: Flags, which: int) -> None:
        for _ in reports:
            best.offer(int(toggles.values[which]), lambda: kernel.lift(chosen), options.algorithm)

    if options.algorithm == "descent":
        drops = RandomDrops(toggles, _shuffled(graph.size, run), np.zeros(1, np.int64))
        follow(descend(drops, energy, run, goal), toggles.chosen, CURRENT)
        return
    wander = Wander(toggles, toggles.chosen.copy(), new_journal(graph.size))
    cooling, span = _cooling(graph.weights, options, unit), Span.share_of_rest(run)
    follow(anneal(wander, energy, cooling, span, goal), wander.best, BEST)
    run.checkpoint()  # names the limit that ended the span


def _shuffled(size: int, run: Run) -> Integers:
    run.checkpoint()
    return run.rng.permutation(size)


def _cooling(weights: Integers, options: Options, unit: float) -> Cooling:
    """In units. The user's temperatures are in the objective's."""
    sample = weights[:: 1 + len(weights) // _SAMPLE]
    light, heavy = np.quantile(sample[sample > 0] if sample.any() else 1, [0.1, 0.9]) * unit
    suggested = Cooling(max(_HOT * heavy, _COLDEST), max(_COLD * light, _COLDEST))
    cooling = chosen_cooling(options, suggested)
    hot, cold = (
        min(max(one / unit, _COLDEST), 1 / _COLDEST) for one in (cooling.hot, cooling.cold)
    )
    return Cooling(hot, cold, cooling.schedule)
