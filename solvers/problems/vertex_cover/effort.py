"""How this kind's kernels measure their work, and are run in slices.

A kernel is told how many steps to take, and returns how many it took: fewer if it is done, and
perhaps a few more, since it stops only between moves. Where it stops changes nothing later.
"""

import math
from collections.abc import Callable

from solvers.kernels import inlined
from solvers.pacing import Span
from solvers.run import Run

Task = Callable[[int], int]

_SLICE_STEPS = 30_000


@inlined
def steps_for(entries: int) -> int:
    """A step is a look at a vertex, or at eight entries of a list."""
    return 1 + (entries >> 3)


class Allowance:
    """What a part of the preparation may take. It costs the run time, but no steps."""

    def __init__(self, run: Run, share_of_time_left: float, steps: float = math.inf) -> None:
        self.run, self.used, self._steps = run, 0, steps
        timed = run.budget.steps is None
        self._ends = run.elapsed() + share_of_time_left * run.seconds_left() if timed else math.inf

    def completes(self, task: Task, steps: float = math.inf) -> bool:
        """Work on the task for at most this many steps, and say whether it is done."""
        while steps > 0 and not self.is_spent():
            taken = task(_SLICE_STEPS)
            steps, self.used = steps - taken, self.used + taken
            if taken < _SLICE_STEPS:
                return True
            self.run.checkpoint()
        return False

    def is_spent(self) -> bool:
        return self.used >= self._steps or self.run.elapsed() >= self._ends


def complete(task: Task, run: Run) -> None:
    """Preparation that is of no use until it is done."""
    while task(_SLICE_STEPS) >= _SLICE_STEPS:
        run.checkpoint()


def spend(span: Span, task: Callable[[int, int], int], stages: int = 1) -> None:
    """Search by `task(stage, steps)` until the span is used up or the task is done."""
    run = span.run
    for stage, steps in span.stages(stages, first_slice=_SLICE_STEPS):
        taken = task(stage, steps)
        run.count(int(min(taken, run.steps_left())))
        if taken < steps:
            return


def breathe(size: int, run: Run) -> None:
    """A checkpoint between NumPy calls, if arrays of this size are slow enough to need one."""
    if size > _SLICE_STEPS:
        run.checkpoint()
