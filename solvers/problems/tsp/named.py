"""`descent`, `metropolis` and `annealing`: the shared local search, on the best loop so far."""

import numpy as np

from solvers.algorithms.cooling import Cooling
from solvers.algorithms.local_search import anneal, descend
from solvers.algorithms.options import chosen_cooling
from solvers.options import Options
from solvers.pacing import Span
from solvers.problems.tsp.incumbent import Incumbent
from solvers.problems.tsp.space.distances import typical_leg
from solvers.problems.tsp.tours.textbook import Rearrangements, SteepestSlope
from solvers.run import Run

# Shares of a typical leg, between which a tour freezes.
_HOT, _COLD = 0.4, 0.03


def search_by_name(best: Incumbent, options: Options, run: Run) -> None:
    distances, scale = best.layout.distances, best.layout.scale
    best.may_rescale = False  # from here on offers follow the clock, so they must not steer
    moves = Rearrangements.over(distances, np.roll(best.order, -best.order.argmax()))
    if options.algorithm == "descent":
        reports = descend(SteepestSlope.over(moves), best.length, run, float(best.goal))
    else:
        leg = typical_leg(distances, best.order) / scale
        chosen = chosen_cooling(options, Cooling(_HOT * leg, _COLD * leg))
        hot, cold = (np.clip(one * scale, 1e-100, 1e100) for one in (chosen.hot, chosen.cold))
        cooling, span = Cooling(hot, cold, chosen.schedule), Span.share_of_rest(run)
        reports = anneal(moves, best.length, cooling, span, float(best.goal))
    for report in reports:
        best.offer(moves.best, int(report.best_energy), options.algorithm)
    if options.algorithm != "descent":
        run.checkpoint()  # names the limit that ended the span
