"""The kernel of the dynamic programme: one more item is decided in a list of partial choices.

A state is the break choice with some items flipped, in or out. Its `excess` is its weight less
the capacity, and its `gain` is its value less the break choice's. A list is sorted by excess,
and holds no state that another beats on both counts.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import AnyArray, Floats, Integers
from solvers.kernels import inlined, kernel
from solvers.problems.knapsack.bounds import ROUNDING

# A merge's cursor: how many states have been read as they are and flipped, and how many written.
KEPT, FLIPPED, WRITTEN, FITTING = range(4)


class States(NamedTuple):
    excess: AnyArray
    gain: AnyArray
    trail: Integers  # see `trails.py`


def new_states(width: int, number_type: np.dtype[np.generic]) -> States:
    return States(
        np.empty(width, number_type), np.empty(width, number_type), np.empty(width, np.int64)
    )


class Flip(NamedTuple):
    weight: int  # negative for an item that is taken out
    value: int
    trail_bit: int


class Outlook(NamedTuple):
    """What the items that are still undecided allow."""

    target: int  # the gain that beats the best choice known
    droppable: int  # their weight in the sack
    adding_rate: float  # the best of those outside
    dropping_rate: float  # the worst of those inside
    price: float  # of a unit of weight: the break item's rate
    least_loss: float  # at that price, from flipping any of them
    misplaced_gain: float  # see `bounds.py`


class Thinning(NamedTuple):
    """Of states whose excess differs only in its last `grain` bits, just one is kept."""

    grain: int
    price: float  # of a unit of weight, in choosing which


@kernel
def merge(
    old: States,
    count: int,
    flip: Flip,
    outlook: Outlook,
    thinning: Thinning,
    new: States,
    cursor: Integers,
    most_hope: Floats,
    steps: int,
) -> int:
    """Read up to `steps` more states, or until `new` is full. Returns how many were read."""
    grain = thinning.grain
    kept, flipped, written = int(cursor[KEPT]), int(cursor[FLIPPED]), int(cursor[WRITTEN])
    fitting, highest = int(cursor[FITTING]), most_hope[0]
    first = kept + flipped
    while kept + flipped < min(2 * count, first + steps) and written < len(new.gain):
        if kept < count and (
            flipped == count or old.excess[kept] <= old.excess[flipped] + flip.weight
        ):
            excess, gain, trail = old.excess[kept], old.gain[kept], old.trail[kept]
            kept += 1
        else:
            excess, gain = old.excess[flipped] + flip.weight, old.gain[flipped] + flip.value
            trail = old.trail[flipped] | flip.trail_bit
            flipped += 1
        if written and gain <= new.gain[written - 1]:
            continue
        hope = _hope(excess, gain, outlook)
        if hope < 0:
            continue
        highest = max(highest, hope)
        if written and (excess - 1) >> grain == (new.excess[written - 1] - 1) >> grain:
            extra_cost = thinning.price * (excess - new.excess[written - 1])
            if gain - new.gain[written - 1] < extra_cost and (excess - 1) >> grain != -1:
                continue
            written -= 1
        new.excess[written], new.gain[written], new.trail[written] = excess, gain, trail
        written += 1
        if excess <= 0:
            fitting = written
    cursor[KEPT], cursor[FLIPPED], cursor[WRITTEN] = kept, flipped, written
    cursor[FITTING], most_hope[0] = fitting, highest
    return kept + flipped - first


@inlined
def _hope(excess: int, gain: int, outlook: Outlook) -> float:
    """At most how far past the target the state can get. Rounding only ever raises it."""
    if excess > outlook.droppable:
        return -1.0
    lead, over = float(gain - outlook.target), float(excess)
    by_rate = over * (outlook.dropping_rate if excess > 0 else outlook.adding_rate)
    by_loss = over * outlook.price + outlook.least_loss
    cost = max(by_rate, by_loss)
    if excess <= 0:
        cost = min(cost, 0.0)  # it may stay as it is
    doubt = abs(lead) + abs(cost) + abs(over) * outlook.price
    return lead - cost + outlook.misplaced_gain + ROUNDING * doubt
