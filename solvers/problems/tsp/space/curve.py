"""Ordering points along a Hilbert curve, so that near points are near in memory too."""

import numpy as np

from solvers.arrays import Floats, Integers
from solvers.kernels import kernel
from solvers.pacing import chunks
from solvers.run import Run

_CHUNK_POINTS = 50_000
_CROWDED_CELL = 128


def curve_order(coordinates: Floats, run: Run) -> Integers:
    """The points' indices in the curve's order, by the two axes on which they spread most."""
    count, axes = len(coordinates), [axis - axis.min() for axis in coordinates.T]
    spreads = np.array([axis.max() for axis in axes])
    x, y = (axes[axis] for axis in sorted(spreads.argsort()[-2:]))
    if not (side := float(spreads.max())):
        return np.arange(count)
    # With its index in the low bits of each key, a plain sort does for a slower argsort.
    index_bits = count.bit_length()
    keys = np.empty(count, np.int64)
    for first, last in chunks(count, run, _CHUNK_POINTS):
        _measure_along(x, y, side, (63 - index_bits) // 2, keys, first, last)
        keys[first:last] = keys[first:last] << index_bits | np.arange(first, last)
    keys.sort()
    crowds = _crowded_cells(keys >> index_bits)
    keys &= (1 << index_bits) - 1
    # One far point can squeeze all the others into a cell, which then gets a curve of its own.
    for first, last in crowds:
        run.checkpoint()
        crowd = keys[first:last]
        crowd[:] = crowd[curve_order(coordinates.take(crowd, axis=0), run)]
    return keys


def _crowded_cells(cells: Integers) -> list[tuple[int, int]]:
    """The ranges of the long runs in a sorted array."""
    crowded = np.unique(cells[_CROWDED_CELL:][cells[_CROWDED_CELL:] == cells[:-_CROWDED_CELL]])
    firsts, lasts = cells.searchsorted(crowded), cells.searchsorted(crowded, side="right")
    return list(zip(firsts.tolist(), lasts.tolist(), strict=True))


@kernel
def _measure_along(
    xs: Floats, ys: Floats, side: float, levels: int, keys: Integers, first: int, last: int
) -> None:
    top = (1 << levels) - 1
    for point in range(first, last):
        x, y, key = int(xs[point] / side * top), int(ys[point] / side * top), 0
        for level in range(levels - 1, -1, -1):
            right, upper = x >> level & 1, y >> level & 1
            key = key << 2 | (3 * right ^ upper)
            # Both lower quarters are transposed, and the right one is mirrored as well.
            mirror, swap = -(right & ~upper), (x ^ y) & (upper - 1)
            x, y = x ^ mirror ^ swap, y ^ mirror ^ swap
        keys[point] = key
