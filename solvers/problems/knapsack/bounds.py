"""The greedy choice, and what no choice can beat."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats
from solvers.problems.knapsack.items import Items
from solvers.run import Run

# More than the relative error of a few operations on doubles, and of a sum that NumPy adds.
ROUNDING = 1e-14
_DRIFT = 1e-9  # and of a running sum of millions
_MOST_TOLLS = 12
_MOST_TOP_UPS = 20


def fractional_bound(items: Items) -> int:
    """Dantzig's: the sack is filled with a part of the break item."""
    item, value, room = items.at_break
    if item == len(items):
        return value
    part = Fraction(room * int(items.values[item]), int(items.weights[item]))
    return value + math.floor(part + misplaced_gain(items))


def misplaced_gain(items: Items) -> Fraction:
    """Rates that doubles cannot tell apart may be out of order. This is the most that hides."""
    break_item = items.at_break.item
    value, weight = int(items.values[break_item]), int(items.weights[break_item])
    if value * items.near_weights.max() * ROUNDING < 1:  # unequal rates differ by more
        return Fraction(0)
    price = items.rates[break_item]
    alike = np.flatnonzero(abs(items.rates - price) <= ROUNDING * price)
    leads = (
        items.values[alike].astype(object) * weight - items.weights[alike].astype(object) * value
    )
    gains = np.where(alike < break_item, -leads, leads)
    return Fraction(int(gains[gains > 0].sum()), weight)


def greedy(items: Items) -> Flags:
    """Up to the break item, and then those after it that still fit."""
    item, _, room = items.at_break
    taken = np.arange(len(items)) < item
    rest = np.arange(item, len(items))
    for _ in range(_MOST_TOP_UPS):
        if not len(rest := rest[items.weights[rest] <= room]):
            break
        fitting = int(items.weights[rest].cumsum().searchsorted(room, "right"))
        taken[rest[:fitting]] = True
        room, rest = room - int(items.weights[rest[:fitting]].sum()), rest[fitting:]
    return taken


def counting_bounds(items: Items, known: int, run: Run) -> Iterator[int]:
    """Bounds from how many items a choice better than `known` can have (Martello and Toth).

    The fractional choice may hold more items than any true one can, or fewer than it takes
    to beat `known`. A toll on each item, refunded for the allowed number, removes that gain.
    """
    values, weights = items.near_values, items.near_weights
    most = int(np.sort(weights).cumsum().searchsorted(items.capacity * (1 + _DRIFT), "right"))
    run.checkpoint()
    fewest = int(np.sort(values)[::-1].cumsum().searchsorted(known * (1 - _DRIFT), "right")) + 1
    if fewest > most:
        yield known
        return
    near = _tolled(values, weights, items.capacity, 0.0)
    if fewest <= near.items <= most:
        return
    count = most if near.items > most else fewest
    largest = values.max() if near.items > most else -values.max() * weights.max() / weights.min()
    far = _tolled(values, weights, items.capacity, largest)
    # The bound is convex in the toll, so try next where the tangents on either side cross.
    for _ in range(_MOST_TOLLS):
        run.checkpoint()
        if (near.items - count) * (far.items - count) > 0 or near.items == far.items:
            return
        toll = (near.value - far.value) / (near.items - far.items)
        trial = _tolled(values, weights, items.capacity, toll)
        if toll * largest >= 0:
            bound = trial.bound + toll * count
            yield math.floor(bound + ROUNDING * (trial.size + abs(toll) * count))
        if trial.items in (near.items, far.items, count):
            return
        if (trial.items - count) * (near.items - count) > 0:
            near = trial
        else:
            far = trial


class _Fractional(NamedTuple):
    """The best fractional choice when each item pays a toll."""

    value: float  # before the toll
    items: float  # how many
    bound: float  # on the value after the toll
    size: float  # of the numbers that went into the bound


def _tolled(values: Floats, weights: Floats, capacity: int, toll: float) -> _Fractional:
    rates = (values - toll) / weights
    order = np.argsort(-rates)[: np.count_nonzero(rates > 0)]
    room_before = float(capacity) - (weights[order].cumsum() - weights[order])
    shares = (room_before / weights[order]).clip(0, 1)
    price = float(rates[order][shares < 1].max(initial=0))
    # By duality this holds for any price of weight, so an error in the price does no harm.
    gains = values - toll - price * weights
    sizes = values + abs(toll) + price * weights
    bound = price * capacity + float(gains.clip(0).sum())
    size = price * capacity + float(sizes[gains > -ROUNDING * sizes].sum())
    return _Fractional(float((values[order] * shares).sum()), float(shares.sum()), bound, size)
