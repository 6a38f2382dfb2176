"""The best choice that a knapsack search has found, and the best bound that it has proved."""

import math
from fractions import Fraction

from solvers.arrays import Flags
from solvers.problems.knapsack.bounds import fractional_bound
from solvers.problems.knapsack.items import Shortlist
from solvers.problems.knapsack.problem import as_json
from solvers.run import Run, Stop, StopReason


class Incumbent:
    """Stops the search when its choice is optimal or good enough. Values are in items' units."""

    def __init__(self, shortlist: Shortlist, start: Flags, stop_at: float | None, run: Run) -> None:
        self.shortlist, self._run = shortlist, run
        self.taken, self.value = start, shortlist.items.value_of(start)
        self.bound = fractional_bound(shortlist.items)
        self._enough = math.inf
        if stop_at is not None:
            wanted = Fraction(repr(stop_at)) - shortlist.weightless_value
            self._enough = math.ceil(wanted / shortlist.unit)

    @property
    def goal(self) -> float:
        return min(self.bound, self._enough)

    def offer(self, taken: Flags) -> None:
        if (value := self.shortlist.items.value_of(taken)) > self.value:
            self.taken, self.value = taken.copy(), value
        self._run.objective = as_json(self.shortlist.objective(self.value))
        self._stop_at_goal()

    def limit(self, bound: float) -> None:
        """No choice that beats ours is worth more than this."""
        self.bound = int(min(self.bound, max(bound, self.value)))
        self._stop_at_goal()

    def _stop_at_goal(self) -> None:
        if self.value >= self.goal:
            raise Stop(StopReason.STOP_AT if self.value >= self._enough else StopReason.FINISHED)
