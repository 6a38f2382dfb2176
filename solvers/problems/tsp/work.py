"""The steps of `auto`: each kernel counts its work in units of roughly equal time.

A kernel stops at the first whole operation that uses up its allowance. So where a counted
search ends does not depend on how it was sliced.
"""

from collections.abc import Iterator

from solvers.pacing import Span
from solvers.run import Run

STEPS_PER_SECOND = 100e6  # for planning only
SLICE_STEPS = 200_000


def allowances(span: Span) -> Iterator[int]:
    """How many steps to take next, until the span is over."""
    while True:
        span.run.checkpoint()
        if span.is_over():
            return
        yield int(min(SLICE_STEPS, span.steps_left()))


def charge(run: Run, steps: int) -> None:
    run.count(int(min(steps, run.steps_left())))
