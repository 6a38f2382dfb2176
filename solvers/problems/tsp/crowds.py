"""Searching first with one stop for each place, where many stops share places.

Left apart, such stops fill one another's lists of candidates. But a matrix or a rounded distance
may break the triangle inequality, so that it pays to come by a place twice. The merged search
therefore proves nothing: it only gives the whole one a good start.
"""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager

from solvers.arrays import AnyArray
from solvers.kind import Search
from solvers.pacing import Span
from solvers.problems.tsp.incumbent import Incumbent
from solvers.problems.tsp.problem import Stops
from solvers.problems.tsp.space.distances import loop_length
from solvers.problems.tsp.space.places import Places
from solvers.run import Budget, Run

_SHARE = 0.8
_STEPS_BETWEEN_OFFERS_FOR_A_STOP = 200


def search_merged(
    places: Places, start: Callable[[Stops, AnyArray, Run], Search], best: Incumbent, run: Run
) -> None:
    part, layout, due = _PartOfRun(run, _SHARE), best.layout, 0
    search = start(places.merged, places.merged_route(layout.route_of(best.order)), part)

    def offer() -> None:
        route = search.state()
        assert route is not None
        order = layout.loop_of(places.whole_route(route))
        best.offer(order, loop_length(layout.distances, order), "merged-stops")

    def offer_if_due() -> None:
        nonlocal due
        if part.steps > due:
            due = part.steps + _STEPS_BETWEEN_OFFERS_FOR_A_STOP * places.stops.count
            offer()

    # The merged search would take our `TooCoarseError` for its own.
    may_rescale, best.may_rescale = best.may_rescale, False
    part.on_checkpoint = offer_if_due
    with part.until_stopped():
        search.improve()
    offer()
    best.may_rescale = may_rescale
    best.take_stock()


class _PartOfRun(Run):
    """A share of what is left of a run, on that run's clock. It also stops when that run does."""

    def __init__(self, whole: Run, share: float) -> None:
        span = Span.share_of_rest(whole, share)
        steps = None if math.isinf(span.steps) else int(span.steps)
        super().__init__(Budget(span.seconds, steps), seed=0)
        self.rng, self._whole, self._began = whole.rng, whole, whole.elapsed()

    def elapsed(self) -> float:
        return self._whole.elapsed() - self._began

    def count(self, steps: int) -> None:
        super().count(steps)
        self._whole.count(steps)

    def checkpoint(self) -> None:
        self._whole.checkpoint()
        super().checkpoint()

    def compiling(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return self._whole.compiling()
