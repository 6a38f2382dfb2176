"""Preparation that one job can begin and later ones go on with."""

import inspect
import math
from collections.abc import Generator
from typing import Generic, TypeVar

from solvers.run import Phase, Run

Product = TypeVar("Product")
# It yields every few milliseconds, and holds no `Run`, since it outlives them.
Work = Generator[None, None, Product]


class Chore(Generic[Product]):
    def __init__(self, work: Work[Product | None]) -> None:
        self.product: Product | None = None  # and still None at the end, if the work gave up
        self.is_over = False
        self._work = work

    def work_for(self, run: Run, seconds: float = math.inf) -> None:
        run.phase, until = Phase.PREPARING, run.elapsed() + seconds
        while not self.is_over and run.elapsed() < until:
            run.checkpoint()
            try:
                next(self._work)
            except StopIteration as end:
                self.product, self.is_over = end.value, True
            self._held = _locals_of(self._work)  # so that the instance cache counts their size


def _locals_of(work: object) -> list[object]:
    if not inspect.isgenerator(work):
        return []
    return [*inspect.getgeneratorlocals(work).values(), *_locals_of(work.gi_yieldfrom)]


def ranges(count: int, size: int) -> list[tuple[int, int]]:
    return [(first, min(first + size, count)) for first in range(0, count, size)]
