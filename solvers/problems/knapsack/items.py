"""The items that are worth deciding on, in whole units, the most valuable for its weight first."""

import functools
import math
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from solvers.arrays import AnyArray, Flags, Floats, Integers
from solvers.pacing import chunks
from solvers.problems.knapsack.decimals import DIGITS, PLACES, Decimals
from solvers.problems.knapsack.problem import Knapsack
from solvers.run import Run

_BITS = 61  # of a sum, leaving room in 64 to add and subtract two of them
_WIDE_NUMBERS_IN_A_SLICE = 20_000


class Break(NamedTuple):
    """Items taken in order until one, the break item, does not fit."""

    item: int  # the number of items if all fit
    value: int
    room: int


@dataclass(frozen=True)
class Items:
    """Values and weights are positive, and are Python's integers if their sums are too wide."""

    values: AnyArray
    weights: AnyArray
    capacity: int
    near_values: Floats
    near_weights: Floats
    rates: Floats  # value for each unit of weight, falling

    @classmethod
    def of(cls, values: AnyArray, weights: AnyArray, capacity: int) -> tuple["Items", Integers]:
        """The items in order, and where each came from."""
        near_values, near_weights = values.astype(np.float64), weights.astype(np.float64)
        rates = near_values / near_weights
        order = np.argsort(-rates)
        near = (near_values[order], near_weights[order], rates[order])
        return cls(values[order], weights[order], capacity, *near), order

    def __len__(self) -> int:
        return len(self.values)

    @property
    def is_wide(self) -> bool:
        return bool(self.values.dtype == object)

    @functools.cached_property
    def at_break(self) -> Break:
        loads = self.weights.cumsum()
        item = int(loads.searchsorted(self.capacity, "right"))
        room = self.capacity - (int(loads[item - 1]) if item else 0)
        return Break(item, int(self.values[:item].sum()), room)

    def value_of(self, taken: Flags) -> int:
        return int(self.values.compress(taken).sum())


@dataclass(frozen=True)
class Shortlist:
    """How the items stand to the problem as it was sent."""

    items: Items
    origins: Integers
    weightless: Flags  # of some value, so always taken
    weightless_value: Fraction
    unit: Fraction  # of value

    def choice(self, taken: Flags) -> Flags:
        chosen = self.weightless.copy()
        chosen[self.origins] = taken
        return chosen

    def objective(self, value: int) -> Fraction:
        return self.weightless_value + value * self.unit


def shortlist(problem: Knapsack, run: Run) -> Shortlist:
    values, value_unit = run.prepared.part("values", lambda: _in_units(problem.values))
    run.checkpoint()
    weights, weight_unit = run.prepared.part("weights", lambda: _in_units(problem.weights))
    run.checkpoint()
    capacity = min(math.floor(problem.room() / weight_unit), int(weights.sum()))
    useful = (values > 0) & (weights <= capacity)
    weightless = useful & (weights == 0)
    weightless_value = int(values[weightless].sum()) * value_unit
    listed = np.flatnonzero(useful & ~weightless)
    run.checkpoint()
    # A common divisor hides how good a choice is: no choice of even weights fills an odd sack.
    values, value_step = _divided(values[listed])
    weights, weight_step = _divided(weights[listed])
    run.checkpoint()
    total_weight = int(weights.sum())
    number_type = np.int64 if max(int(values.sum()), total_weight) < 2**_BITS else object
    capacity = min(capacity // weight_step, total_weight)
    values, weights = (one.astype(number_type, copy=False) for one in (values, weights))
    run.checkpoint()
    items, order = Items.of(values, weights, capacity)
    return Shortlist(items, listed[order], weightless, weightless_value, value_unit * value_step)


def rounded(items: Items, run: Run) -> tuple[Items, Integers]:
    """The items as compiled code can take them, and where each came from.

    What fits when rounded fits in truth.
    """
    if not items.is_wide:
        return items, np.arange(len(items))
    values, _ = _rounded_up(items.values, run)
    weights, shift = _rounded_up(items.weights, run)
    return Items.of(values, weights, items.capacity >> shift)


def may_be_wide(problem: Knapsack) -> bool:
    return not (_is_narrow(problem.values) and _is_narrow(problem.weights))


def _is_narrow(numbers: Decimals) -> bool:
    """Whether their sum, in the smallest decimal place, surely fits."""
    digits, places = numbers
    if not len(digits):
        return True
    largest = max(int(digits.max()), -int(digits.min()), 1)
    return bool(len(digits) * largest * 10 ** int(places.max() - places.min()) < 2**_BITS)


def _in_units(numbers: Decimals) -> tuple[AnyArray, Fraction]:
    """As whole numbers of the smallest decimal place, in a type that holds their sum."""
    places = int(numbers[PLACES].max(initial=0))
    missing = places - numbers[PLACES]
    powers = np.array([10**count for count in range(int(missing.max(initial=0)) + 1)], object)
    number_type = np.int64 if _is_narrow(numbers) else object
    whole = numbers[DIGITS].astype(number_type) * powers.astype(number_type)[missing]
    return whole, Fraction(1, 10**places)


def _divided(numbers: AnyArray) -> tuple[AnyArray, int]:
    divisor = int(np.gcd.reduce(numbers[:100])) if len(numbers) else 1
    if divisor > 1:  # seldom, so the first few spare us the rest
        divisor = int(np.gcd.reduce(numbers))
    return (numbers // divisor if divisor > 1 else numbers), divisor


def _rounded_up(numbers: AnyArray, run: Run) -> tuple[Integers, int]:
    shift = max(0, int(numbers.sum()).bit_length() - _BITS + 1)
    narrow = np.empty(len(numbers), np.int64)
    for first, last in chunks(len(numbers), run, _WIDE_NUMBERS_IN_A_SLICE):
        narrow[first:last] = -(-numbers[first:last] >> shift)
    return narrow, shift
