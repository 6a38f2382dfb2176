"""Dynamic programming over a core that expands from the break item (Pisinger, 1997).

A pass that keeps every promising state proves its answer. One that runs out of room keeps a
spread of them instead, and finds a good choice that lets the next, wider pass prune more.
"""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from solvers.arrays import Flags
from solvers.problems.knapsack.agenda import Agenda
from solvers.problems.knapsack.items import Items
from solvers.problems.knapsack.states import (
    FITTING,
    FLIPPED,
    KEPT,
    WRITTEN,
    Flip,
    Outlook,
    Thinning,
    merge,
    new_states,
)
from solvers.problems.knapsack.trails import Trails
from solvers.run import Run, Stop, StopReason

_MOST_TRAIL_BYTES = 500 << 20
_STEPS_TO_PAY_FOR_A_PAIRING = 10  # for each undecided item
OVERHEAD_IN_ITEMS = 1000  # NumPy's calls take about as long as its work on so many
_SLICE, _WIDE_SLICE = 200_000, 2000


class Effort(NamedTuple):
    width: int  # how many states a pass may hold
    price_share: float  # of the break item's rate: what weight costs in choosing which to keep


class Finding(NamedTuple):
    """What a pass has learnt from one more item."""

    better: Flags | None  # a choice that beats all before it
    bound: float  # on the value of any choice that beats those


class Pass:
    def __init__(self, items: Items, known: int, effort: Effort, run: Run) -> None:
        self._items, self._run = items, run
        self._break = items.at_break
        self._target = known + 1 - self._break.value
        self._agenda = Agenda(items, self._target)
        self._trails = Trails()
        self._states, self._spare = (new_states(effort.width, items.values.dtype) for _ in range(2))
        self._states.excess[0] = -self._break.room
        self._states.gain[0] = self._states.trail[0] = 0
        self._count = 1
        self._thinning = Thinning(0, effort.price_share * float(items.rates[self._break.item]))
        self._unpaired_steps = 0
        # The same code runs on Python's integers, a hundred times slower.
        self._merge: Any = merge.py_func if items.is_wide else merge  # type: ignore[attr-defined]
        self._slice = _WIDE_SLICE if items.is_wide else _SLICE

    def findings(self) -> Iterator[Finding]:
        while self._count and len(self._agenda.waiting):
            fitting, hope = self._decide(self._agenda.take_next())
            bound = (
                math.inf
                if self._thinning.grain
                else self._break.value + self._target + math.floor(hope)
            )
            better = self._choice(fitting - 1) if fitting else None
            paired = self._best_pairing()
            yield Finding(better if paired is None else paired, bound)
        if not self._thinning.grain:
            yield Finding(None, 0)

    def _decide(self, item: int) -> tuple[int, float]:
        """Returns how many of the new states fit, and the most that any can hope for."""
        sign = int(self._agenda.signs(item))
        bit = self._trails.bit_for(item, self._states.trail[: self._count])
        if self._trails.nbytes > _MOST_TRAIL_BYTES:
            raise Stop(StopReason.MEMORY_LIMIT)
        weight, value = int(self._items.weights[item]), int(self._items.values[item])
        flip, outlook = Flip(sign * weight, sign * value, bit), self._agenda.outlook(self._target)
        while (merged := self._try_merging(flip, outlook)) is None:
            self._thinning = self._thinning._replace(grain=self._thinning.grain + 1)
        self._states, self._spare = self._spare, self._states
        return merged

    def _try_merging(self, flip: Flip, outlook: Outlook) -> tuple[int, float] | None:
        """None if the states do not all find room."""
        cursor, hope = np.zeros(4, np.int64), np.array([-1.0])
        task = (self._states, self._count, flip, outlook, self._thinning, self._spare, cursor, hope)
        while cursor[KEPT] + cursor[FLIPPED] < 2 * self._count:
            if cursor[WRITTEN] == len(self._spare.gain):
                return None
            self._run.checkpoint()
            steps = self._merge(*task, int(min(self._slice, self._run.steps_left())))
            self._run.count(steps)
            self._unpaired_steps += steps
        self._count = int(cursor[WRITTEN])
        return int(cursor[FITTING]), float(hope[0])

    def _best_pairing(self) -> Flags | None:
        """The best of any state with any one undecided item flipped, if it is time to look."""
        waiting = self._agenda.waiting
        price = _STEPS_TO_PAY_FOR_A_PAIRING * (len(waiting) + OVERHEAD_IN_ITEMS)
        if not self._count or self._unpaired_steps < price:
            return None
        self._unpaired_steps = 0
        signs, excess = self._agenda.signs(waiting), self._states.excess[: self._count]
        partners = excess.searchsorted(-signs * self._items.weights[waiting], "right") - 1
        if not len(possible := np.flatnonzero(partners >= 0)):
            return None
        extras = (signs * self._items.values[waiting])[possible]
        best = possible[(self._states.gain[partners[possible]] + extras).argmax()]
        return self._choice(int(partners[best]), int(waiting[best]))

    def _choice(self, state: int, *also_flipped: int) -> Flags | None:
        """The state as a choice, if it reaches the target, which then moves past it."""
        gain = int(self._states.gain[state])
        for item in also_flipped:
            gain += int(self._items.values[item]) * int(self._agenda.signs(item))
        if gain < self._target:
            return None
        self._target = gain + 1
        self._agenda.raise_target(self._target)
        taken = np.arange(len(self._items)) < self._break.item
        taken[[*self._trails.flipped(int(self._states.trail[state])), *also_flipped]] ^= True
        return taken
