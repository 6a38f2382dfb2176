"""Random numbers for kernels. The state is an array, so a stream goes on across calls."""

import numpy as np
from numpy.typing import NDArray

from solvers.kernels import inlined

RandomState = NDArray[np.uint64]


def new_state(rng: np.random.Generator) -> RandomState:
    return rng.integers(2**64, size=1, dtype=np.uint64)


@inlined
def next_bits(state: RandomState) -> np.uint64:
    """64 random bits, by Steele, Lea and Flood's SplitMix64."""
    bits: np.uint64 = state[0] + np.uint64(0x9E3779B97F4A7C15)
    state[0] = bits
    return _scrambled(bits)


@inlined
def next_unit(state: RandomState) -> float:
    """Uniform in [0, 1)."""
    return float(np.int64(next_bits(state) >> np.uint64(11))) * 2.0**-53


@inlined
def next_below(state: RandomState, limit: int) -> int:
    """Uniform in range(limit)."""
    return int(next_unit(state) * limit)


@inlined
def mixed(number: int) -> int:
    """A hash: each bit of the number affects all of the result."""
    return int(np.int64(_scrambled(np.uint64(number) + np.uint64(0x9E3779B97F4A7C15))))


@inlined
def _scrambled(bits: np.uint64) -> np.uint64:
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))
