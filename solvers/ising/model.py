"""Spins of ±1 with energy  offset + Σ J·s·s'  over the coupled pairs.

There are no fields on single spins: a problem with linear terms couples them to one extra
reference spin. Negating every spin therefore changes nothing, which the reductions use.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.arrays import Floats, Indices, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.pacing import chunks
from solvers.run import Run

Spins = NDArray[np.int8]
_ENTRIES_PER_CHUNK = 400_000


class Couplings(NamedTuple):
    """A model as a list of pairs. Repeated pairs add; a spin paired with itself is ignored."""

    size: int
    tails: Indices
    heads: Indices
    strengths: Floats
    offset: float = 0.0


class Model(NamedTuple):
    """A model as sparse rows. Each pair stands in both its rows, once, and is not zero."""

    starts: Indices
    neighbours: Indices
    strengths: Floats
    offset: float

    @property
    def size(self) -> int:
        return len(self.starts) - 1

    def lower_bound(self, run: Run) -> float:
        """The energy if every pair had its way."""
        parts = (self.strengths[first:last] for first, last in chunks(len(self.strengths), run))
        return self.offset - sum(float(np.abs(part).sum()) for part in parts) / 2

    def energy(self, spins: Spins) -> float:
        return _energy(self, spins)


@inlined
def row(model: Model, spin: int) -> range:
    """The positions of a spin's couplings in `neighbours` and `strengths`."""
    return range(model.starts[spin], model.starts[spin + 1])


@inlined
def local_field(model: Model, spins: Spins, spin: int) -> float:
    field = 0.0
    for entry in row(model, spin):
        field += model.strengths[entry] * spins[model.neighbours[entry]]
    return field


def row_chunks(model: Model, run: Run) -> Iterator[tuple[int, int]]:
    """Ranges of spins whose rows take a few milliseconds to go through."""
    work = len(model.neighbours) + model.size + 1
    return chunks(model.size, run, 1 + model.size * _ENTRIES_PER_CHUNK // work)


def random_spins(size: int, rng: np.random.Generator) -> Spins:
    return rng.integers(2, size=size, dtype=np.int8) * np.int8(2) - np.int8(1)


def build_model(couplings: Couplings, run: Run) -> Model:
    """Sort the pairs into rows. SciPy would, but in one call that nothing can interrupt."""
    pairs = len(couplings.tails)
    ends = np.zeros(couplings.size + 1, np.uint32)
    for first, last in chunks(pairs, run):
        _count_entries(couplings, ends, first, last)
    starts = ends.cumsum(dtype=np.uint32)
    rows = Model(starts, np.empty(starts[-1], np.uint32), np.empty(starts[-1]), couplings.offset)
    filled = starts.copy()
    for first, last in chunks(pairs, run):
        _place_entries(couplings, rows, filled, first, last)

    position_of = np.full(couplings.size, -1)
    for first, last in row_chunks(rows, run):
        _merge_repeats(rows, ends, position_of, first, last)
    return Model(ends, rows.neighbours[: ends[-1]], rows.strengths[: ends[-1]], couplings.offset)


@kernel
def _count_entries(couplings: Couplings, ends: Indices, first: int, last: int) -> None:
    for pair in range(first, last):
        ends[couplings.tails[pair] + 1] += 1
        ends[couplings.heads[pair] + 1] += 1


@kernel
def _place_entries(
    couplings: Couplings, rows: Model, filled: Indices, first: int, last: int
) -> None:
    for pair in range(first, last):
        spin, other = couplings.tails[pair], couplings.heads[pair]
        for _ in range(2):
            rows.neighbours[filled[spin]] = other
            rows.strengths[filled[spin]] = couplings.strengths[pair]
            filled[spin] += 1
            spin, other = other, spin


@kernel
def _merge_repeats(
    rows: Model, starts: Indices, position_of: Integers, first: int, last: int
) -> None:
    """Move each row forward to `starts[spin]`, with repeats added and loops and zeros dropped."""
    for spin in range(first, last):
        for entry in row(rows, spin):
            other = rows.neighbours[entry]
            if position_of[other] >= rows.starts[spin]:
                rows.strengths[position_of[other]] += rows.strengths[entry]
                rows.strengths[entry] = 0.0
            else:
                position_of[other] = entry
        end = widened(starts[spin])
        for entry in row(rows, spin):
            if rows.strengths[entry] != 0 and rows.neighbours[entry] != spin:
                rows.neighbours[end] = rows.neighbours[entry]
                rows.strengths[end] = rows.strengths[entry]
                end += 1
        starts[spin + 1] = end


@kernel
def _energy(model: Model, spins: Spins) -> float:
    twice = 0.0
    for spin in range(len(spins)):
        twice += spins[spin] * local_field(model, spins, spin)
    return model.offset + twice / 2
