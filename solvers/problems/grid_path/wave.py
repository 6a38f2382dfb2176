"""The cost from one cell to all others on a uniform grid, several times quicker than with a heap.

No step is shorter than 1, so the cells between two whole distances cannot improve one another
and may be taken in any order (Dial's buckets). Each passes the wave on only in the directions
that a jump would take, which leaves little more than one step for each cell.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Floats, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.bits import trailing_zeros
from solvers.pacing import chunks
from solvers.problems.grid_path.jumps import START, onward_table
from solvers.problems.grid_path.moves import DIRECTIONS, STEP_X, STEP_Y, Directions
from solvers.problems.grid_path.steps import Steps
from solvers.run import Run

_RINGS = 4  # a step leads at most two rings outward, so a few buckets can take turns
_ARRIVAL_BITS = 4
_FIRST_ROOM = 2**14
_CELLS_IN_A_SLICE = 100_000


class _Wave(NamedTuple):
    steps: Steps
    onward: Directions
    costs: Floats
    buckets: Integers  # [ring % _RINGS, entry]: a cell, and in the low bits its arrival
    sizes: Integers


def spread_wave(steps: Steps, start: int, costs: Floats, run: Run) -> None:
    """Fill in `costs`, 0 where there is no way. Steps must cost 1 and about √2."""
    for first, last in chunks(len(costs), run):
        costs[first:last] = np.inf
    buckets, sizes = np.empty((_RINGS, _FIRST_ROOM), np.int64), np.zeros(_RINGS, np.int64)
    costs[start], buckets[0, 0], sizes[0] = 0, start << _ARRIVAL_BITS | START, 1
    wave, ring = _Wave(steps, onward_table(steps.allowed), costs, buckets, sizes), 0
    while sizes.any():
        run.checkpoint()
        ring, earlier = _spread(wave, ring), ring
        if ring == earlier:
            wave = wave._replace(buckets=np.hstack([wave.buckets, wave.buckets]))
    for first, last in chunks(len(costs), run):
        np.putmask(costs[first:last], costs[first:last] == np.inf, 0)


@kernel
def _spread(wave: _Wave, ring: int) -> int:
    """Take some rings, as long as the buckets surely have room. Returns the next ring."""
    done = 0
    while done < _CELLS_IN_A_SLICE:
        bucket, waiting = ring % _RINGS, 0
        for size in wave.sizes:
            waiting += size
        if waiting == 0 or waiting + DIRECTIONS * wave.sizes[bucket] > wave.buckets.shape[1]:
            break
        for entry in wave.buckets[bucket, : wave.sizes[bucket]]:
            _pass_on(wave, entry >> _ARRIVAL_BITS, entry % 2**_ARRIVAL_BITS)
        done += wave.sizes[bucket]
        wave.sizes[bucket] = 0
        ring += 1
    return ring


@inlined
def _pass_on(wave: _Wave, cell: int, arrival: int) -> None:
    steps, so_far = wave.steps, wave.costs[np.uint64(cell)]
    directions = widened(wave.onward[np.uint64(arrival), steps.moves[np.uint64(cell)]])
    while directions:
        direction = np.uint64(trailing_zeros(directions))
        directions &= directions - 1
        head = cell + STEP_Y[direction] * steps.compass.width + STEP_X[direction]
        cost = so_far + steps.step_costs[direction]
        if cost < wave.costs[np.uint64(head)]:
            bucket = np.uint64(int(cost) % _RINGS)
            wave.costs[np.uint64(head)] = cost
            entry = head << _ARRIVAL_BITS | widened(direction)
            wave.buckets[bucket, np.uint64(wave.sizes[bucket])] = entry
            wave.sizes[bucket] += 1
