"""One solve's budget: its clock, its step count, and every reason to stop."""

import contextlib
import enum
import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from solvers.arrays import AnyArray
from solvers.prepared import Prepared

# A limit is promised to 5% + 50 ms. Finishing touches may use this much of that margin.
_OVERTIME_SHARE = 0.02
_OVERTIME_SECONDS = 0.015
# Even a run that is out of time at its start may look for a sensible answer this long.
_LEAST_SECONDS = 0.02
_SECONDS_TO_FINISH_AFTER_CANCEL = 0.15


class StopReason(enum.StrEnum):
    FINISHED = "finished"
    TIME_LIMIT = "time_limit"
    MAX_STEPS = "max_steps"
    STOP_AT = "stop_at"
    MEMORY_LIMIT = "memory_limit"
    CANCELLED = "cancelled"


class Phase(enum.StrEnum):
    COMPILING = "compiling"
    PREPARING = "preparing"
    SOLVING = "solving"


class Stop(Exception):  # noqa: N818 - not an error: it unwinds a search, however deeply nested
    """Raised at a checkpoint when the search must end. `Run.until_stopped` catches it."""

    def __init__(self, reason: StopReason) -> None:
        self.reason = reason


@dataclass(frozen=True)
class Budget:
    seconds: float = math.inf
    steps: int | None = None


class Run:
    """What a search consults between slices of work.

    Other threads may read `phase`, `steps`, `objective` and `fraction()`, and call `cancel()`.
    """

    def __init__(
        self, budget: Budget, seed: int, seconds_spent: float = 0.0, steps_spent: int = 0
    ) -> None:
        self.budget = budget
        self.rng = np.random.default_rng(seed)
        self.phase = Phase.PREPARING
        self.steps = steps_spent
        self.objective: float | None = None
        self.state: AnyArray | None = None  # of the latest result: where to resume from
        self.prepared = Prepared()
        self.stop_reason = StopReason.FINISHED
        self.on_checkpoint: Callable[[], None] = lambda: None
        self._started = time.perf_counter() - seconds_spent
        self._paused_at: float | None = None
        self._search_seconds = max(budget.seconds, _LEAST_SECONDS)
        self._cancelled_at = math.inf
        self._finishing = False
        self._counting = True

    def elapsed(self) -> float:
        """Seconds used so far, compiling left out."""
        return (self._paused_at or time.perf_counter()) - self._started

    def seconds_left(self) -> float:
        return self._search_seconds - self.elapsed()

    def steps_left(self) -> float:
        if self.budget.steps is None or not self._counting:
            return math.inf
        return self.budget.steps - self.steps

    def count(self, steps: int) -> None:
        self.steps += steps * self._counting

    def fraction(self) -> float:
        """How much of the budget is used, from 0 to 1."""
        by_time = self.elapsed() / self.budget.seconds if self.budget.seconds > 0 else 1.0
        by_steps = self.steps / self.budget.steps if self.budget.steps else 0.0
        return min(1.0, max(by_time, by_steps))

    def reserve(self, seconds: float) -> None:
        """End the search early enough to leave this much time for writing the answer."""
        self._search_seconds -= max(0.0, seconds - _OVERTIME_SECONDS)

    def cancel(self) -> None:
        self._cancelled_at = min(self._cancelled_at, self.elapsed())

    def checkpoint(self) -> None:
        """Raise `Stop` if the search must end. Call it every few milliseconds."""
        now = self.elapsed()
        if now >= self._cancelled_at + self._finishing * _SECONDS_TO_FINISH_AFTER_CANCEL:
            raise Stop(StopReason.CANCELLED)
        if self.steps_left() <= 0:
            raise Stop(StopReason.MAX_STEPS)
        if now >= self._search_seconds:
            raise Stop(StopReason.TIME_LIMIT)
        if not self._finishing:
            self.on_checkpoint()

    @contextlib.contextmanager
    def until_stopped(self) -> Iterator[None]:
        """Run a search to its end or to its `Stop`, and record which it was."""
        try:
            yield
        except Stop as stop:
            self.stop_reason = stop.reason

    @contextlib.contextmanager
    def uncounted(self) -> Iterator[None]:
        """For a descent that serves the search but is no part of it, so costs no steps."""
        counting, self._counting = self._counting, False
        try:
            yield
        finally:
            self._counting = counting

    @contextlib.contextmanager
    def finishing(self, leave_seconds: float) -> Iterator[None]:
        """Allow brief work after the search has stopped. It is not counted in `steps`."""
        self._finishing = True
        overtime = self.budget.seconds * _OVERTIME_SHARE + _OVERTIME_SECONDS
        self._search_seconds = max(self.budget.seconds, _LEAST_SECONDS) + overtime - leave_seconds
        with contextlib.suppress(Stop), self.uncounted():
            yield

    @contextlib.contextmanager
    def compiling(self) -> Iterator[None]:
        """Stop the clock: one-off compiling, or building a table for all jobs, is not its cost."""
        if self._paused_at is not None:
            yield
            return
        phase, self.phase = self.phase, Phase.COMPILING
        paused_at = self._paused_at = time.perf_counter()
        try:
            yield
        finally:
            self._started += time.perf_counter() - paused_at
            self._paused_at, self.phase = None, phase
