"""The flip-one-spin neighbourhood, in the forms that the shared local search takes."""

from typing import NamedTuple

import numpy as np

from solvers.algorithms.journal import Journal, copy_changes, new_journal, note_change
from solvers.algorithms.local_search import NO_MOVE, descend
from solvers.algorithms.tournament import index_of_smallest, new_tournament, set_value
from solvers.arrays import Flags, Floats, Indices, Integers
from solvers.ising.model import Model, Spins, local_field, row, row_chunks
from solvers.kernels import kernel, widened
from solvers.run import Run

# A gain below this share of a spin's total coupling may be rounding, and a descent that
# took it might never end.
_ROUNDING = 1e-13
_HEAD, _TAIL = 0, 1


class Flips(NamedTuple):
    """Spins with their local fields kept up to date. Move i flips spin i."""

    model: Model
    spins: Spins
    fields: Floats
    noise: Floats  # for each spin, the largest gain that is not believed
    movable: int  # a reference spin comes last and stays put

    def delta(self, move: int) -> float:
        spin = np.uint32(move)
        return float(-2.0 * self.spins[spin] * self.fields[spin])

    def apply(self, move: int) -> None:
        self.spins[move] = -self.spins[move]
        change = 2.0 * self.spins[move]
        for entry in row(self.model, move):
            self.fields[self.model.neighbours[entry]] += change * self.model.strengths[entry]

    def deltas(self) -> Floats:
        """What each move would change. For Python, not for kernels."""
        return -2.0 * self.spins[: self.movable] * self.fields[: self.movable]

    def energy(self) -> float:
        """For Python, not for kernels."""
        return self.model.offset + float((self.spins * self.fields).sum()) / 2


def new_flips(model: Model, start: Spins, run: Run, movable: int | None = None) -> Flips:
    movable = model.size if movable is None else movable
    flips = Flips(model, start.copy(), np.empty(model.size), np.empty(model.size), movable)
    for first, last in row_chunks(model, run):
        _measure_fields(flips, first, last)
    return flips


@kernel
def _measure_fields(flips: Flips, first: int, last: int) -> None:
    model = flips.model
    for spin in range(first, last):
        flips.fields[spin] = local_field(model, flips.spins, spin)
        total, in_halves, in_quarters = 0.0, True, True
        for entry in row(model, spin):
            strength = abs(model.strengths[entry])
            total += strength
            in_halves &= 2 * strength == np.floor(2 * strength)
            in_quarters &= 4 * strength == np.floor(4 * strength)
        # Whole weights give halves, and QUBO terms quarters. Doubles add 2^53 of those exactly.
        exact = (in_halves and total < 2.0**52) or (in_quarters and total < 2.0**51)
        flips.noise[spin] = 0.0 if exact else _ROUNDING * total


class Wander(NamedTuple):
    """Flips for Metropolis. Keeping the best costs only the spins flipped since it was kept."""

    flips: Flips
    best: Spins
    journal: Journal

    @classmethod
    def over(cls, flips: Flips) -> "Wander":
        return cls(flips, flips.spins.copy(), new_journal(flips.model.size))

    def move_count(self) -> int:
        return self.flips.movable

    def delta(self, move: int) -> float:
        return self.flips.delta(move)

    def apply(self, move: int) -> None:
        self.flips.apply(move)
        note_change(self.journal, move)

    def keep_best(self) -> None:
        copy_changes(self.journal, self.flips.spins, self.best)


class AnySlope(NamedTuple):
    """Descent by any improving flip, from a queue of the spins that may have one."""

    flips: Flips
    queue: Indices  # a ring, whose length is a power of two
    ends: Integers  # at _HEAD and _TAIL
    is_queued: Flags

    @classmethod
    def over(cls, flips: Flips) -> "AnySlope":
        # A spin that cannot move counts as queued for good, so it never joins.
        queue = np.arange(1 << flips.movable.bit_length(), dtype=np.uint32)
        return cls(flips, queue, np.array([0, flips.movable]), np.ones(flips.model.size, np.bool_))

    def improving_move(self) -> int:
        while self.ends[_HEAD] < self.ends[_TAIL]:
            spin = widened(self.queue[self.ends[_HEAD] & (len(self.queue) - 1)])
            if self.flips.delta(spin) < -self.flips.noise[spin]:
                return spin
            self.is_queued[spin] = False
            self.ends[_HEAD] += 1
        return NO_MOVE

    def delta(self, move: int) -> float:
        return self.flips.delta(move)

    def apply(self, move: int) -> None:
        self.flips.apply(move)
        for entry in row(self.flips.model, move):
            other = self.flips.model.neighbours[entry]
            if not self.is_queued[other] and self.flips.delta(other) < 0:
                self.is_queued[other] = True
                self.queue[self.ends[_TAIL] & (len(self.queue) - 1)] = other
                self.ends[_TAIL] += 1


class SteepestSlope(NamedTuple):
    """Descent by the best flip."""

    flips: Flips
    ranking: Floats

    @classmethod
    def over(cls, flips: Flips) -> "SteepestSlope":
        return cls(flips, new_tournament(flips.deltas() + flips.noise[: flips.movable]))

    def improving_move(self) -> int:
        spin = index_of_smallest(self.ranking)
        return spin if self.flips.delta(spin) < -self.flips.noise[spin] else NO_MOVE

    def delta(self, move: int) -> float:
        return self.flips.delta(move)

    def apply(self, move: int) -> None:
        flips = self.flips
        flips.apply(move)
        set_value(self.ranking, move, flips.delta(move) + flips.noise[move])
        for entry in row(flips.model, move):
            other = widened(flips.model.neighbours[entry])
            if other < flips.movable:
                set_value(self.ranking, other, flips.delta(other) + flips.noise[other])


def quench(model: Model, start: Spins, run: Run) -> Flips:
    """A local minimum below `start`."""
    flips = new_flips(model, start, run)
    for _ in descend(AnySlope.over(flips), 0.0, run):
        pass
    return flips
