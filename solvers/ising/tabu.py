"""Tabu search: always make the best flip, but do not undo a recent one.

Each move looks at every spin. That pays on dense models, where a flip touches as many anyway,
and it crosses the ridges of penalty terms that annealing cannot.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solvers.algorithms.local_search import Report
from solvers.arrays import Floats, Integers
from solvers.ising.flips import Wander
from solvers.kernels import inlined, kernel
from solvers.kernels.random import RandomState, new_state, next_below
from solvers.pacing import Span

_CURRENT, _BEST = 0, 1
_TENURE_SPREAD = 10
_BARRED = np.int64(2**63 - 1)


class _Memory(NamedTuple):
    free_from: Integers  # for each spin, the first move at which it may flip again
    moves_made: Integers  # one cell
    least_tenure: int
    energies: Floats  # at _CURRENT and _BEST
    random: RandomState
    # Scratch: each spin's delta, and the same bytes seen as integers.
    deltas: Floats
    delta_bits: Integers


def tabu_search(wander: Wander, span: Span) -> Iterator[Report]:
    """A move counts a step for each spin."""
    run, size = span.run, wander.move_count()
    deltas = np.empty(size)
    memory = _Memory(
        free_from=np.zeros(size, np.int64),
        moves_made=np.zeros(1, np.int64),
        least_tenure=size // 100 + int(run.rng.integers(1, 6)),
        energies=np.full(2, wander.flips.energy()),
        random=new_state(run.rng),
        deltas=deltas,
        delta_bits=deltas.view(np.int64),
    )
    for _, moves in span.stages(1, stride=size):
        _search(wander, memory, moves)
        run.count(moves * size)
        yield Report(float(memory.energies[_BEST]), moves * size)


@kernel
def _search(wander: Wander, memory: _Memory, moves: int) -> None:
    for _ in range(moves):
        spin = _best_allowed(wander, memory)
        memory.energies[_CURRENT] += wander.delta(spin)
        wander.apply(spin)
        memory.moves_made[0] += 1
        tenure = memory.least_tenure + next_below(memory.random, _TENURE_SPREAD)
        memory.free_from[spin] = memory.moves_made[0] + tenure
        if memory.energies[_CURRENT] < memory.energies[_BEST]:
            memory.energies[_BEST] = memory.energies[_CURRENT]
            wander.keep_best()


@inlined
def _best_allowed(wander: Wander, memory: _Memory) -> int:
    """The best flip that is free or would set a record. Ties go to a random one."""
    size, now = len(memory.deltas), memory.moves_made[0]
    to_record = memory.energies[_BEST] - memory.energies[_CURRENT]
    for spin in range(size):
        delta = -2.0 * wander.flips.spins[spin] * wander.flips.fields[spin]
        allowed = (memory.free_from[spin] <= now) | (delta + wander.flips.noise[spin] < to_record)
        memory.deltas[spin] = delta + 0.0 if allowed else np.inf
    # A minimum over floats is not vectorised; over their bits, put in the same order, it is.
    lowest = _BARRED
    for spin in range(size):
        lowest = min(lowest, _in_float_order(memory.delta_bits[spin]))
    lowest = _in_float_order(lowest)
    spin = next_below(memory.random, size)
    while memory.delta_bits[spin] != lowest:
        spin = spin + 1 if spin + 1 < size else 0
    return spin


@inlined
def _in_float_order(bits: np.int64) -> np.int64:
    """Reverse the order of the negative floats' bit patterns. It is its own inverse."""
    return bits ^ ((bits >> 63) & _BARRED)
