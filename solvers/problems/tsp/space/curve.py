"""Ordering points along a Hilbert curve, so that near points are near in memory too."""

import numpy as np

from solvers.arrays import Floats, Integers
from solvers.kernels import kernel
from solvers.pacing import chunks
from solvers.run import Run

_CHUNK_POINTS = 50_000


def curve_order(coordinates: Floats, run: Run) -> Integers:
    """The points' indices in the curve's order, by their first two coordinates."""
    count = len(coordinates)
    x, y = (coordinates[:, axis] - coordinates[:, axis].min() for axis in (0, 1))
    side = max(x.max(), y.max()) or 1.0
    # With its index in the low bits of each key, a plain sort does for a slower argsort.
    index_bits = count.bit_length()
    keys = np.empty(count, np.int64)
    for first, last in chunks(count, run, _CHUNK_POINTS):
        _measure_along(x, y, side, (63 - index_bits) // 2, keys, first, last)
        keys[first:last] = keys[first:last] << index_bits | np.arange(first, last)
    keys.sort()
    keys &= (1 << index_bits) - 1
    return keys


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
