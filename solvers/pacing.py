"""Cutting work into slices of a few milliseconds, with a checkpoint before each.

Slice sizes follow the clock, so they differ from run to run. Under `max_steps` all that
steers a search (its stage, and where stages end) follows the step count alone, which is
why a seeded result repeats exactly.
"""

import math
from collections.abc import Iterator

from solvers.run import Run

_SLICE_SECONDS = 0.002
FIRST_SLICE = 256
_CHUNK_ITEMS = 200_000


def chunks(count: int, run: Run, size: int = _CHUNK_ITEMS) -> Iterator[tuple[int, int]]:
    """Ranges that cover `count` items of preparation. A single range is never interrupted."""
    for first in range(0, count, size):
        if count > size:
            run.checkpoint()
        yield first, min(first + size, count)


def slices(run: Run, first_slice: int = FIRST_SLICE) -> Iterator[int]:
    """Endless numbers of steps to take next, within the steps left."""
    size = float(first_slice)
    while True:
        run.checkpoint()
        began = run.elapsed()
        yield int(min(size, run.steps_left()))
        size = _resized(size, size, run.elapsed() - began, _SLICE_SECONDS)


def _resized(size: float, done: float, took: float, seconds: float) -> float:
    return max(1.0, min(2 * size, done * seconds / max(took, 1e-7)))


class Span:
    """A part of a run's budget, from now on."""

    def __init__(self, run: Run, seconds: float = math.inf, steps: float = math.inf) -> None:
        self.run = run
        self.seconds = seconds
        self.steps = min(steps, run.steps_left())
        self._began = run.elapsed()
        self._first_step = run.steps

    @classmethod
    def share_of_rest(cls, run: Run, share: float = 1.0) -> "Span":
        steps = run.steps_left()
        if math.isinf(steps):
            return cls(run, seconds=run.seconds_left() * share)
        # Only the run's own time limit may cut a counted span short.
        return cls(run, seconds=run.seconds_left(), steps=int(steps * share))

    def part(self, steps: float) -> "Span":
        """This many steps, or what is left of the span if that is less."""
        seconds = self.seconds * (1 - self._time_used())
        return Span(self.run, seconds, min(steps, self.steps_left()))

    def is_over(self) -> bool:
        return self._time_used() >= 1 or self.steps_left() <= 0

    def affordable_steps(self, steps_per_second: float) -> float:
        """About how many more steps fit, for planning."""
        if math.isfinite(self.steps):
            return self.steps_left()
        return self.seconds * (1 - self._time_used()) * steps_per_second

    def stages(
        self, count: int, stride: int = 1, first_slice: int = FIRST_SLICE
    ) -> Iterator[tuple[int, int]]:
        """Yield (stage, strides to take now) until the span is used up.

        Stages run from 0 to count - 1, and a stride is a fixed number of steps. The caller
        reports the steps that it takes to `run.count`.
        """
        run = self.run
        strides = int(self.steps // stride) if math.isfinite(self.steps) else None
        slice_seconds = min(_SLICE_SECONDS, self.seconds / count)
        size = float(max(1, first_slice // stride))
        while True:
            run.checkpoint()
            now, time_used = run.elapsed(), self._time_used()
            done = (run.steps - self._first_step) // stride
            if time_used >= 1 or (strides is not None and done >= strides):
                return
            if strides is None:
                stage, amount = int(time_used * count), int(size)
            else:
                stage = ((done + 1) * count - 1) // strides
                amount = min(int(size), (stage + 1) * strides // count - done)
                # If time will run out first, its second half drives the stages instead.
                stage = max(stage, int((2 * time_used - 1) * count))
            yield stage, amount
            size = _resized(size, amount, run.elapsed() - now, slice_seconds)

    def _time_used(self) -> float:
        return (self.run.elapsed() - self._began) / self.seconds if self.seconds > 0 else 1.0

    def steps_left(self) -> float:
        return self.steps - (self.run.steps - self._first_step)
