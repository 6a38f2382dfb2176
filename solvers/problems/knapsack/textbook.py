"""Descent, Metropolis and annealing on a sack."""

import dataclasses
import math

import numpy as np

from solvers.algorithms.cooling import Cooling
from solvers.algorithms.local_search import anneal, descend
from solvers.algorithms.options import chosen_cooling
from solvers.options import Options
from solvers.pacing import Span
from solvers.problems.knapsack.incumbent import Incumbent
from solvers.problems.knapsack.items import rounded
from solvers.problems.knapsack.moves import Rummage, Sack, SteepestSlope
from solvers.run import Run

# As shares of the mean value. Dropping a typical item must be possible at the start.
_HOT, _COLD = 0.2, 0.002


def solve(best: Incumbent, options: Options, run: Run) -> None:
    exact = best.shortlist.items
    items, origins = rounded(exact, run)
    sack = Sack.holding(items, best.taken[origins])
    energy = -float(items.value_of(sack.taken))
    goal = -float(best.goal) if best.bound < 2**53 and not exact.is_wide else -math.inf
    if options.algorithm == "descent":
        found, reports = sack.taken, descend(SteepestSlope.over(sack), energy, run, goal, 1)
    else:
        rummage = Rummage.over(sack)
        total = int(exact.values.sum()) * best.shortlist.unit
        cooling = _cooling(options, float(total) / len(items), float(items.values.mean()))
        found = rummage.best
        reports = anneal(rummage, energy, cooling, Span.share_of_rest(run), goal)
    taken = np.empty_like(found)
    for report in reports:
        if report.best_energy < energy or options.algorithm == "descent":
            energy, taken[origins] = report.best_energy, found
            best.offer(taken)
    if options.algorithm != "descent":
        run.checkpoint()  # names the limit that ended the span


def _cooling(options: Options, mean_value: float, mean_in_units: float) -> Cooling:
    """The user's temperatures are in the objective's units, and the walk's in the items'."""
    cooling = chosen_cooling(options, Cooling(_HOT * mean_value, _COLD * mean_value))
    scale = mean_in_units / mean_value
    hot, cold = (min(max(one * scale, 1e-300), 1e300) for one in (cooling.hot, cooling.cold))
    return dataclasses.replace(cooling, hot=hot, cold=cold)
