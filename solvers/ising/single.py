"""Searches that move one state, each feeding the incumbent and returning its own best energy."""

import math
from collections.abc import Iterable

from solvers.algorithms.cooling import Cooling
from solvers.algorithms.local_search import Report, anneal, descend
from solvers.ising.flips import AnySlope, Flips, SteepestSlope, Wander
from solvers.ising.incumbent import Incumbent
from solvers.ising.model import Spins
from solvers.pacing import Span
from solvers.run import Run


def descend_from(flips: Flips, best: Incumbent, run: Run, *, steepest: bool = False) -> float:
    slope = SteepestSlope.over(flips) if steepest else AnySlope.over(flips)
    return follow(descend(slope, flips.energy(), run, best.goal), flips.spins, best)


def anneal_from(
    flips: Flips, best: Incumbent, cooling: Cooling, span: Span, *, in_order: bool = False
) -> float:
    wander = Wander.over(flips)
    reports = anneal(wander, flips.energy(), cooling, span, best.goal, in_order=in_order)
    return follow(reports, wander.best, best)


def follow(reports: Iterable[Report], spins: Spins, best: Incumbent) -> float:
    """Offer `spins`, which the search keeps at its best state, with each energy it reports."""
    energy = math.inf
    for energy, _ in reports:
        best.offer(spins, energy, rank=False)
    # Only the end is ranked: where slices fall differs from run to run.
    best.offer(spins, energy)
    return energy
