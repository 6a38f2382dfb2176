"""`auto`: ever wider passes of the expanding core, until one proves its answer."""

import math

import numpy as np

from solvers.problems.knapsack.bounds import counting_bounds
from solvers.problems.knapsack.core import OVERHEAD_IN_ITEMS, Effort, Pass
from solvers.problems.knapsack.incumbent import Incumbent
from solvers.problems.knapsack.items import rounded
from solvers.run import Run, Stop, StopReason

# Weight is worth the break item's rate if the sack can be filled, and nothing if it cannot.
# Which holds is not known, so the passes take turns. A state takes 48 bytes.
_EFFORTS = (
    *(Effort(1 << bits, share) for bits in (10, 13, 16) for share in (1.0, 0.0)),
    Effort(1 << 19, 1.0),
    Effort(1 << 22, 0.0),
    Effort(1 << 22, 1.0),
)
_WIDEST_UNCOMPILED = 1 << 19
_STEPS_AN_ITEM_BEFORE_COUNTING = 10
_RECOUNT_FACTOR = 30


def solve(best: Incumbent, run: Run) -> None:
    is_wide = best.shortlist.items.is_wide
    if is_wide:
        _solve_rounded(best, run)
    counting_due = run.steps + _STEPS_AN_ITEM_BEFORE_COUNTING * (
        len(best.taken) + OVERHEAD_IN_ITEMS
    )
    for effort in _EFFORTS:
        if is_wide and effort.width > _WIDEST_UNCOMPILED:
            break
        for better, bound in Pass(best.shortlist.items, best.value, effort, run).findings():
            if better is not None:
                best.offer(better)
            best.limit(bound)
            if run.steps >= counting_due:  # it costs several sorts, which easy problems can spare
                counting_due *= _RECOUNT_FACTOR
                _limit_by_counting(best, run)
    raise Stop(StopReason.MEMORY_LIMIT)


def _solve_rounded(best: Incumbent, run: Run) -> None:
    """Compiled code finds the choice, leaving the slow exact code only the proof."""
    items, origins = rounded(best.shortlist.items, run)
    for effort in _EFFORTS:
        known, is_proved = items.value_of(best.taken[origins]), False
        for better, bound in Pass(items, known, effort, run).findings():
            is_proved = math.isfinite(bound)
            if better is not None:
                taken = np.empty_like(better)
                taken[origins] = better
                best.offer(taken)
        if is_proved:
            return
        _limit_by_counting(best, run)


def _limit_by_counting(best: Incumbent, run: Run) -> None:
    for bound in counting_bounds(best.shortlist.items, best.value, run):
        best.limit(bound)
