"""The items that a pass has yet to decide, in the order in which it takes them."""

import numpy as np

from solvers.arrays import AnyArray, Floats, Integers
from solvers.problems.knapsack.bounds import ROUNDING, misplaced_gain
from solvers.problems.knapsack.items import Items
from solvers.problems.knapsack.states import Outlook


class Agenda:
    """Starts at the break item and works outwards, leaving out flips that cannot pay."""

    def __init__(self, items: Items, target: int) -> None:
        self._items = items
        self._break = at_break = items.at_break
        self._price = float(items.rates[at_break.item])
        values, costs = items.near_values, items.near_weights * self._price
        # What a flip costs against the fractional bound, rounded down.
        self._losses: Floats = (abs(values - costs) - ROUNDING * (values + costs)).clip(0)
        self._doubt = float(misplaced_gain(items)) * (1 + ROUNDING)
        self.waiting: Integers = np.arange(len(items))
        self._shorten(target)
        keys = abs(self.waiting - at_break.item + 0.25)
        self.waiting = self.waiting[np.argsort(keys, kind="stable")]
        self._look_ahead()

    def take_next(self) -> int:
        item, self.waiting = int(self.waiting[0]), self.waiting[1:]
        return item

    def outlook(self, target: int) -> Outlook:
        left = len(self.waiting)
        return Outlook(
            target,
            int(self._droppable[left]),
            float(self._adding_rates[left]),
            float(self._dropping_rates[left]),
            self._price,
            float(self._least_losses[left]),
            self._doubt,
        )

    def signs(self, items: Integers | int) -> Integers:
        """-1 for those that the break choice has, since flipping takes them out."""
        return np.where(items < self._break.item, -1, 1)

    def raise_target(self, target: int) -> None:
        if self._shorten(target):
            self._look_ahead()

    def _shorten(self, target: int) -> bool:
        headroom = self._break.room * self._price * (1 + ROUNDING) + self._doubt
        before = len(self.waiting)
        self.waiting = self.waiting[
            self._losses[self.waiting] <= headroom - target * (1 - ROUNDING)
        ]
        return len(self.waiting) < before

    def _look_ahead(self) -> None:
        """Each array is indexed by how many items are left."""
        last_first = self.waiting[::-1]
        inside, rates = last_first < self._break.item, self._items.rates[last_first]
        steepest = float(self._items.rates[0])
        self._droppable = _running(np.add, self._items.weights[last_first] * inside, 0)
        self._adding_rates = _running(np.maximum, rates * ~inside, 0.0)
        self._dropping_rates = _running(np.minimum, np.where(inside, rates, steepest), steepest)
        self._least_losses = _running(np.minimum, self._losses[last_first], self._losses.max())


def _running(operation: np.ufunc, values: AnyArray, start: float) -> AnyArray:
    running: AnyArray = operation.accumulate(
        np.concatenate([np.array([start], values.dtype), values])
    )
    return running
