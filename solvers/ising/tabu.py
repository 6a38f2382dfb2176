"""Tabu search: always make the best flip, but do not undo a recent one.

Each move looks at every spin. That pays on dense models, where a flip touches as many anyway,
and it crosses the ridges of penalty terms that annealing cannot.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solvers.algorithms.local_search import BEST, CURRENT, Report
from solvers.arrays import Floats, Integers
from solvers.ising.flips import Flips, Wander
from solvers.kernels import inlined, kernel
from solvers.kernels.random import RandomState, new_state, next_below
from solvers.pacing import Span

_TENURE_SPREAD = 10
_LARGEST = 2**63 - 1


class _Memory(NamedTuple):
    free_from: Integers  # for each spin, the first move at which it may flip again
    moves_made: Integers  # one cell
    least_tenure: int
    energies: Floats  # at CURRENT and BEST
    random: RandomState
    spin_mask: int  # all ones, and wide enough for any spin's number


def tabu_search(wander: Wander, span: Span, goal: float = -math.inf) -> Iterator[Report]:
    """A move counts a step for each spin."""
    run, size = span.run, wander.move_count()
    memory = _Memory(
        free_from=np.zeros(size, np.int64),
        moves_made=np.zeros(1, np.int64),
        least_tenure=size // 100 + int(run.rng.integers(1, 6)),
        energies=np.full(2, wander.flips.energy()),
        random=new_state(run.rng),
        spin_mask=(1 << size.bit_length()) - 1,
    )
    for _, moves in span.stages(1, stride=size):
        steps = size * _search(wander, memory, goal, moves)
        run.count(steps)
        yield Report(float(memory.energies[BEST]), steps)


@kernel
def _search(wander: Wander, memory: _Memory, goal: float, moves: int) -> int:
    for made in range(moves):
        spin = _best_allowed(wander.flips, memory)
        memory.energies[CURRENT] += wander.delta(spin)
        wander.apply(spin)
        memory.moves_made[0] += 1
        tenure = memory.least_tenure + next_below(memory.random, _TENURE_SPREAD)
        memory.free_from[spin] = memory.moves_made[0] + tenure
        if memory.energies[CURRENT] < memory.energies[BEST]:
            memory.energies[BEST] = memory.energies[CURRENT]
            wander.keep_best()
            if memory.energies[BEST] <= goal:
                return made + 1
    return moves


@inlined
def _best_allowed(flips: Flips, memory: _Memory) -> int:
    """The best flip that is free or would set a record. Ties go to a random one.

    A minimum over floats is not vectorised, nor is finding where it lies. So each delta
    becomes an integer of the same order, with the spin's scrambled number in its last bits.
    """
    now, mask = memory.moves_made[0], memory.spin_mask
    to_record = memory.energies[BEST] - memory.energies[CURRENT]
    scramble = next_below(memory.random, mask + 1)
    lowest = _LARGEST
    for spin in range(len(memory.free_from)):
        delta = -2.0 * flips.spins[spin] * flips.fields[spin] + 0.0  # no negative zero
        allowed = (memory.free_from[spin] <= now) | (delta + flips.noise[spin] < to_record)
        rank = _in_float_order(delta) if allowed else _LARGEST
        lowest = min(lowest, (rank & ~mask) | (spin ^ scramble))
    return (lowest & mask) ^ scramble


@inlined
def _in_float_order(number: float) -> int:
    """A float's bits, with the order of the negative ones reversed."""
    bits = int(np.float64(number).view(np.int64))
    return bits ^ ((bits >> 63) & _LARGEST)
