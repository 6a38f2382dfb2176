"""The best cover that a search has found, and what it has proved."""

from collections.abc import Callable

from solvers.arrays import Flags
from solvers.problems.vertex_cover.units import Units
from solvers.run import Run, Stop, StopReason


class Incumbent:
    """Takes offers of independent sets, and stops the search when one is optimal or good enough.

    Values are in `units`.
    """

    def __init__(self, chosen: Flags, method: str, stop_at: float | None, run: Run) -> None:
        self.method = method
        self.units: Units | None = None  # until `begin`
        self.value, self.ceiling, self._total = 0, 0, 0
        self.chosen: Callable[[], Flags] = lambda: chosen
        self._stop_at, self._run = stop_at, run
        self._target = 0

    @property
    def optimal(self) -> bool:
        return self.units is not None and self.value >= self.ceiling

    @property
    def goal(self) -> int:
        """The value at which searching ends."""
        return min(self._target, self.ceiling)

    def lightest_possible(self) -> int:
        return self._total - self.ceiling

    def begin(self, units: Units) -> None:
        """Weigh the starting set, now that there are units to weigh it in."""
        self.units = units
        self.ceiling = self._total = int(units.counts.sum())
        allowed = -1 if self._stop_at is None else units.most_within(self._stop_at)
        self._target = self._total - allowed
        self._accept(int(units.counts.sum(where=self.chosen())))

    def offer(self, value: int, chosen: Callable[[], Flags], method: str) -> None:
        """`chosen` is called only for an answer, and must then give a set at least this good."""
        if value > self.value:
            self.chosen, self.method = chosen, method
            self._accept(value)

    def prove(self, ceiling: int) -> None:
        """No independent set has a higher value than this."""
        self.ceiling = min(self.ceiling, ceiling)
        self._stop_at_goal()

    def conclude(self, value: int, chosen: Callable[[], Flags], method: str, ceiling: int) -> None:
        """An offer with a proof, both of which count though either may stop the search."""
        self.ceiling = min(self.ceiling, ceiling)
        self.offer(value, chosen, method)
        self._stop_at_goal()

    def _accept(self, value: int) -> None:
        assert self.units is not None
        self.value = value
        self._run.objective = self.units.weight(self._total - value)
        self._stop_at_goal()

    def _stop_at_goal(self) -> None:
        if self.value >= self.goal:
            raise Stop(StopReason.STOP_AT if self.value >= self._target else StopReason.FINISHED)
