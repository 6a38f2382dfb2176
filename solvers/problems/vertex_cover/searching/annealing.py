"""Annealing on independent sets, each result recombined with the best so far.

A sweep offers each vertex in turn to be forced in, and rejects most with one comparison. It
accepts by the heat-bath rule. Metropolis's would take every level swap, and herd the set along
in the direction of the sweep.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from solvers.algorithms.cooling import Cooling, Schedule
from solvers.arrays import Floats, Integers
from solvers.kernels import kernel
from solvers.kernels.random import RandomState, new_state, next_below
from solvers.pacing import Span
from solvers.problems.vertex_cover.effort import breathe, spend, steps_for
from solvers.problems.vertex_cover.searching.chains import Chains, new_chains, try_chain
from solvers.problems.vertex_cover.searching.gains import (
    BEST,
    Gains,
    best_of,
    force,
    keep_if_best,
    new_gains,
    restart_from,
)
from solvers.problems.vertex_cover.searching.part import Part
from solvers.problems.vertex_cover.searching.recombining import recombine
from solvers.run import Run

_STAGES = 40
_BLOCK = 256  # this many vertices in a row take their noise from one stretch of the table
_NOISE_VALUES = 8192
_NEXT, _BLOCK_START, _NOISE_START = range(3)


@dataclass(frozen=True)
class Style:
    """Temperatures and slack are shares of the mean weight of a chosen vertex."""

    name: str
    hot: float
    cold: float
    reluctance: float  # added to the noise, so that fewer level moves are paid for
    slack: float = 0.0  # of a chain; with none, a move is a single vertex
    losses: int = 0


SINGLE_MOVES = Style("annealing", hot=0.22, cold=0.08, reluctance=0.7)
WEIGHTED_SINGLE_MOVES = Style("annealing", hot=0.35, cold=0.03, reluctance=0.7)
CHAINS = Style("ejection-chains", hot=0.2, cold=0.08, reluctance=1.0, slack=0.5, losses=2)
WEIGHTED_CHAINS = Style("ejection-chains", hot=0.25, cold=0.02, reluctance=0.0, slack=1.2, losses=6)


class _Sweeps(NamedTuple):
    noise: Floats  # a move is made if it gains more than the temperature times one of these
    random: RandomState
    counters: Integers
    chains: Chains
    goal: int


class Annealing:
    def __init__(self, style: Style, part: Part, run: Run) -> None:
        self._style, self._part = style, part
        self._noise = style.reluctance + run.rng.logistic(size=_NOISE_VALUES + _BLOCK)
        self._state = new_gains(part.whole.graph)

    def take_turn(self, span: Span) -> None:
        part, state, run = self._part, self._state, span.run
        start = part.chosen.copy()
        restart_from(state, start, run)
        try:
            self._cool(span, typical=max(1.0, part.value / max(1, int(np.count_nonzero(start)))))
        finally:
            part.adopt(best_of(state), self._style.name)
        breathe(len(start), run)
        part.adopt(recombine(state.graph, start, best_of(state), run), self._style.name)

    def _cool(self, span: Span, typical: float) -> None:
        style, state = self._style, self._state
        chains = new_chains(state.graph.size, style.losses, style.slack * typical)
        random, counters = new_state(span.run.rng), np.zeros(3, np.int64)
        sweeps = _Sweeps(self._noise, random, counters, chains, self._part.goal)
        cooling = Cooling(style.hot * typical, style.cold * typical, Schedule.LINEAR)
        temperatures = cooling.temperatures(_STAGES)
        spend(span, lambda at, steps: _sweep(state, sweeps, temperatures[at], steps), _STAGES)


@kernel
def _sweep(state: Gains, sweeps: _Sweeps, temperature: float, steps: int) -> int:
    counters, size, slack, taken = sweeps.counters, len(state.gains), sweeps.chains.slack, 0
    while taken < steps and state.values[BEST] < sweeps.goal:
        block = counters[_BLOCK_START]
        last, shift = min(block + _BLOCK, size), counters[_NOISE_START] - block
        for vertex in range(counters[_NEXT], last):
            threshold = temperature * sweeps.noise[np.uint64(vertex + shift)]
            if state.gains[np.uint64(vertex)] > threshold - slack:
                if slack > 0:
                    taken += 2 + steps_for(try_chain(state, sweeps.chains, vertex, threshold))
                else:
                    taken += 1 + steps_for(force(state, vertex))
                if taken >= steps:
                    counters[_NEXT] = vertex + 1
                    return taken
        taken += steps_for(last - block)
        counters[_NEXT] = counters[_BLOCK_START] = last % size
        counters[_NOISE_START] = next_below(sweeps.random, _NOISE_VALUES)
        if last == size:
            keep_if_best(state)
    return taken
