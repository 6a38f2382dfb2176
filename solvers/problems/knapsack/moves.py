"""Adding, dropping or replacing one item, in the forms that the shared local search takes.

Move i·n + j flips items i and j, one of them in the sack and the other not, or with i = j that
item alone. A walk has n² more moves, each a single flip, so that those are half its proposals.
"""

import math
from typing import NamedTuple

import numpy as np

from solvers.algorithms.journal import Journal, copy_changes, new_journal, note_change
from solvers.algorithms.local_search import NO_MOVE
from solvers.arrays import Flags, Integers
from solvers.kernels import inlined
from solvers.problems.knapsack.items import Items


class Sack(NamedTuple):
    """A choice that fits. Its energy is minus its value."""

    values: Integers
    weights: Integers
    taken: Flags
    room: Integers

    @classmethod
    def holding(cls, items: Items, taken: Flags) -> "Sack":
        room = items.capacity - int(items.weights[taken].sum())
        return cls(items.values, items.weights, taken.copy(), np.array([room]))

    def delta(self, move: int) -> float:
        first, second = _items_of(self, move)
        weight, value = _change(self, self.weights, first), _change(self, self.values, first)
        if second != first:
            if self.taken[first] == self.taken[second]:
                return math.inf
            weight += _change(self, self.weights, second)
            value += _change(self, self.values, second)
        return float(-value) if weight <= self.room[0] else math.inf

    def apply(self, move: int) -> None:
        first, second = _items_of(self, move)
        _flip(self, first)
        if second != first:
            _flip(self, second)


class Rummage(NamedTuple):
    """A sack for Metropolis."""

    sack: Sack
    best: Flags
    journal: Journal

    @classmethod
    def over(cls, sack: Sack) -> "Rummage":
        return cls(sack, sack.taken.copy(), new_journal(len(sack.taken)))

    def move_count(self) -> int:
        return 2 * len(self.best) ** 2

    def delta(self, move: int) -> float:
        return self.sack.delta(move)

    def apply(self, move: int) -> None:
        self.sack.apply(move)
        for item in _items_of(self.sack, move):
            note_change(self.journal, item)

    def keep_best(self) -> None:
        copy_changes(self.journal, self.sack.taken, self.best)


class SteepestSlope(NamedTuple):
    """Descent by the best addition or replacement, found in one sweep by weight."""

    sack: Sack
    lightest_first: Integers

    @classmethod
    def over(cls, sack: Sack) -> "SteepestSlope":
        return cls(sack, np.argsort(sack.weights))

    def improving_move(self) -> int:
        sack, order, count = self.sack, self.lightest_first, len(self.lightest_first)
        best_move, best_gain = NO_MOVE, 0
        reached, newcomer = 0, -1  # the most valuable item outside, of those light enough
        for position in range(-1, count):  # from giving up nothing, to the heaviest
            leaver = order[max(position, 0)]
            if position >= 0 and not sack.taken[leaver]:
                continue
            room = sack.room[0] + (sack.weights[leaver] if position >= 0 else 0)
            while reached < count and sack.weights[order[reached]] <= room:
                newcomer = _better_outside(sack, newcomer, order[reached])
                reached += 1
            if newcomer >= 0:
                gain = sack.values[newcomer] - (sack.values[leaver] if position >= 0 else 0)
                if gain > best_gain:
                    best_gain = gain
                    best_move = newcomer * count + (leaver if position >= 0 else newcomer)
        return best_move

    def delta(self, move: int) -> float:
        return self.sack.delta(move)

    def apply(self, move: int) -> None:
        self.sack.apply(move)


@inlined
def _items_of(sack: Sack, move: int) -> tuple[int, int]:
    count = len(sack.taken)
    first, second = divmod(move, count)
    return (first if first < count else second), second


@inlined
def _change(sack: Sack, amounts: Integers, item: int) -> int:
    change: int = -amounts[item] if sack.taken[item] else amounts[item]
    return change


@inlined
def _flip(sack: Sack, item: int) -> None:
    sack.room[0] -= _change(sack, sack.weights, item)
    sack.taken[item] = not sack.taken[item]


@inlined
def _better_outside(sack: Sack, best: int, item: int) -> int:
    is_better = not sack.taken[item] and (best < 0 or sack.values[item] > sack.values[best])
    return item if is_better else best
