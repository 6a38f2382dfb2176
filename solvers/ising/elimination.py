"""Removing, without loss, every spin that has at most three neighbours.

Such a spin takes the sign that suits it, and so adds -|a·x + b·y + c·z| to the energy. That
is a constant plus couplings among its neighbours x, y and z (the star-triangle rule).
Trees and series-parallel graphs vanish altogether; other sparse graphs shrink a lot.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Indices
from solvers.ising.model import Couplings, Model, Spins, build_model, local_field, row, row_chunks
from solvers.kernels import inlined, kernel, widened
from solvers.run import Run

_MAX_DEGREE = 3
# A round rebuilds the model, so on a large one it must remove this share of the spins.
_WORTHWHILE_SHARE = 0.02


class _Round(NamedTuple):
    model: Model  # as it was before the round
    removed: Flags  # no two of them are neighbours


@dataclass(frozen=True)
class Core:
    """What is left of a model. Its lowest energy is the whole model's."""

    model: Model
    rounds: list[_Round]

    def restrict(self, spins: Spins) -> Spins:
        for round_ in self.rounds:
            spins = spins[~round_.removed]
        return spins

    def expand(self, spins: Spins) -> Spins:
        """The whole model's spins, with the same energy as the core's."""
        for round_ in reversed(self.rounds):
            whole = np.empty(round_.model.size, np.int8)
            _restore(round_, spins, whole)
            spins = whole
        return spins


def eliminate(model: Model, run: Run) -> Core:
    rounds = []
    while model.size:
        round_ = _Round(model, np.zeros(model.size, np.bool_))
        if _choose(round_) < model.size * _WORTHWHILE_SHARE:
            break
        model = build_model(_couplings_after(round_, run), run)
        rounds.append(round_)
    return Core(model, rounds)


def _couplings_after(round_: _Round, run: Run) -> Couplings:
    kept = (~round_.removed).cumsum(dtype=np.uint32)
    pairs = len(round_.model.neighbours) // 2  # a removal never adds more pairs than it takes
    tails, heads = np.empty((2, pairs), np.uint32)
    after = Couplings(int(kept[-1]), tails, heads, np.empty(pairs))
    renumbered = kept - np.uint32(1)
    count, offset = 0, round_.model.offset
    for first, last in row_chunks(round_.model, run):
        count, constant = _rewrite(round_, renumbered, after, count, (first, last))
        offset += constant
    return Couplings(after.size, tails[:count], heads[:count], after.strengths[:count], offset)


@kernel
def _choose(round_: _Round) -> int:
    model, removed = round_
    count = 0
    for spin in range(len(removed)):
        if len(row(model, spin)) <= _MAX_DEGREE:
            free = True
            for entry in row(model, spin):
                free &= not removed[model.neighbours[entry]]
            removed[spin] = free
            count += free
    return count


@kernel
def _rewrite(
    round_: _Round, renumbered: Indices, after: Couplings, count: int, spins: tuple[int, int]
) -> tuple[int, float]:
    """Append these spins' couplings to `after`. Return its length and the energy set aside."""
    model, removed = round_
    constant = 0.0
    for spin in range(spins[0], spins[1]):
        if not removed[spin]:
            for entry in row(model, spin):
                other = model.neighbours[entry]
                if other > spin and not removed[other]:
                    after.tails[count], after.heads[count] = renumbered[spin], renumbered[other]
                    after.strengths[count] = model.strengths[entry]
                    count += 1
            continue
        first, degree = widened(model.starts[spin]), len(row(model, spin))
        for one in range(degree):
            for two in range(one):
                after.tails[count] = renumbered[model.neighbours[first + one]]
                after.heads[count] = renumbered[model.neighbours[first + two]]
                after.strengths[count] = _star_terms(model, first, degree, one, two)[1]
                count += 1
        constant += _star_terms(model, first, degree, 0, 1)[0]
    return count, constant


@inlined
def _star_terms(model: Model, first: int, degree: int, one: int, two: int) -> tuple[float, float]:
    """The constant in -|a·x + b·y + c·z| and its factor of x·y, as means over the signs."""
    a = model.strengths[first + one] if one < degree else 0.0
    b = model.strengths[first + two] if two < degree else 0.0
    c = model.strengths[first + 3 - one - two] if degree == _MAX_DEGREE else 0.0
    # |p + c| + |p - c| = 2·max(|p|, |c|)
    alike, unlike = max(abs(a + b), abs(c)), max(abs(a - b), abs(c))
    return -(alike + unlike) / 2, -(alike - unlike) / 2


@kernel
def _restore(round_: _Round, kept: Spins, whole: Spins) -> None:
    position = 0
    for spin in range(len(whole)):
        if not round_.removed[spin]:
            whole[spin] = kept[position]
            position += 1
    for spin in range(len(whole)):
        if round_.removed[spin]:
            whole[spin] = -1 if local_field(round_.model, whole, spin) > 0 else 1
