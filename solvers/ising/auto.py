"""`auto`: prove the optimum where that is cheap, and otherwise search as hard as we can."""

import numpy as np

from solvers.arrays import Integers
from solvers.ising import exact
from solvers.ising.clusters import find_clusters
from solvers.ising.elimination import eliminate
from solvers.ising.flips import Flips, quench
from solvers.ising.frustration import satisfy_all
from solvers.ising.incumbent import Incumbent
from solvers.ising.model import Model
from solvers.ising.portfolio import Portfolio
from solvers.ising.single import descend_from
from solvers.ising.temperatures import suggest_cooling
from solvers.pacing import Span
from solvers.run import Run, Stop, StopReason

# Up to this size a proof takes milliseconds, whatever the couplings.
TINY = 24
_PROOF_SHARE = 0.5
_SWEEPS_BEFORE_PROOF = 100
_MOST_PARTS_TO_PROVE = 5000
# Reductions rebuild the model several times. They need a budget of this many passes over it.
_PASSES_TO_REDUCE = 100
_ENTRIES_PER_SECOND = 5e8


def solve(start: Flips, best: Incumbent, run: Run) -> None:
    """Ends by the `Stop` of the run or of the incumbent."""
    model = start.model
    descend_from(start, best, run)
    if model.size <= TINY:
        _prove(model, [np.arange(model.size)], best, Span(run))
    best.trying = "reductions"
    if (spins := satisfy_all(model)) is not None:
        best.offer(spins, best.bound)
    if not best.ranking and _can_afford_reductions(model, run):
        core = eliminate(model, run)
        # A graph that was not made smaller owes them nothing.
        best.trying = "reductions" if core.model.size < model.size else best.method
        best.move_to(core, run)
        model = core.model

    best.trying = "descent"
    minimum = quench(model, best.spins, run)
    best.offer(minimum.spins, minimum.energy())
    portfolio = Portfolio(model, suggest_cooling(minimum), best, run)
    if parts := _provable_parts(model, best):
        portfolio.breed_once(_SWEEPS_BEFORE_PROOF, Span(run))
        _prove(model, parts, best, Span.share_of_rest(run, _PROOF_SHARE))
    portfolio.spend_rest()


def _can_afford_reductions(model: Model, run: Run) -> bool:
    if run.budget.steps is not None:  # the clock must not steer a counted run
        return True
    return run.seconds_left() * _ENTRIES_PER_SECOND > _PASSES_TO_REDUCE * len(model.neighbours)


def _provable_parts(model: Model, best: Incumbent) -> list[Integers]:
    """The connected parts, if each is small enough to try for a proof."""
    if best.ranking:  # runners-up mix the parts, so the model is searched whole
        return [np.arange(model.size)] if model.size <= exact.MAX_SPINS else []
    if model.size > exact.MAX_SPINS * _MOST_PARTS_TO_PROVE:
        return []
    part_of = find_clusters(model, best.spins, np.empty((0, model.size), np.int8)).cluster_of
    sizes = np.bincount(part_of)
    if sizes.max() > exact.MAX_SPINS or len(sizes) > _MOST_PARTS_TO_PROVE:
        return []
    return np.split(part_of.argsort(kind="stable"), sizes.cumsum()[:-1])


def _prove(model: Model, parts: list[Integers], best: Incumbent, span: Span) -> None:
    """Solve each part exactly and stop the search, or return if the span ends first."""
    count = best.ranking.size if best.ranking else 1
    states = np.ones((1, model.size), np.int8)
    for members in parts:
        lowest = exact.lowest_states(exact.dense_couplings(model, members), count, span)
        if lowest is None:
            return
        if len(lowest) > len(states):
            states = states.repeat(len(lowest), axis=0)
        states[:, members] = lowest
    best.accept_proof(states, [model.energy(state) for state in states])
    raise Stop(StopReason.FINISHED)
