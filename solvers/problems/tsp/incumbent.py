"""The best loop found and the best bound proved so far, in the searches' whole units."""

import math
from collections.abc import Iterator

from solvers.problems.tsp.space.distances import FAR, Rule, StopArray, loop_length
from solvers.problems.tsp.space.layout import Layout
from solvers.problems.tsp.tours.chained import Chain
from solvers.reading.numbers import plain_number
from solvers.run import Run, Stop, StopReason

# Where distances had to be rounded, a route this close to the bound counts as optimal.
_TOLERANCE = 1e-9
_WASTED_PRECISION = 8  # the largest entry may be so many times the route


class TooCoarseError(Exception):
    """A few huge entries of the matrix have left too few digits for those that routes use."""


class Incumbent:
    """Takes offers and bounds, and stops the search when they meet or it is good enough."""

    def __init__(
        self, layout: Layout, order: StopArray, method: str, stop_at: float | None, run: Run
    ) -> None:
        self.layout, self.order, self.method, self._run = layout, order, method, run
        self.length = loop_length(layout.distances, order)
        self.bound, self._is_bounded = -layout.reward, False
        # A loop as long as this has a leg with no way, or misses a fixed end.
        self.blocked = layout.distances.penalty - layout.reward
        self.may_rescale = not layout.exact and layout.distances.rule == Rule.TABLE
        self._rounding = 0 if layout.exact else layout.distances.size
        self._target = -FAR
        if stop_at is not None and stop_at >= 0:
            units = min(stop_at * layout.scale * (1 + 2.0**-51), FAR)
            self._target = min(int(units) + self._rounding - layout.reward, self.blocked - 1)

    @property
    def cutoff(self) -> int:
        """A bound this high ends the search."""
        if self.length >= self.blocked:
            return self.blocked
        return self.length - self._leeway(self.length) // 2

    @property
    def goal(self) -> int:
        """A length this low ends the search."""
        near_bound = min(self.bound + self._leeway(self.bound) // 2, self.blocked - 1)
        return max(self._target, near_bound)

    @property
    def optimal(self) -> bool:
        precise = 4 * self._rounding <= self._leeway(self.length)
        return self.length < self.blocked and self.bound >= self.cutoff and precise

    @property
    def impossible(self) -> bool:
        return self.bound >= self.blocked

    def users_bound(self) -> float | None:
        if not self._is_bounded:
            return None
        units = max(0, self.bound + self.layout.reward - self._rounding)
        return plain_number(units / self.layout.scale * (1 - _TOLERANCE * bool(self._rounding)))

    def offer(self, order: StopArray, length: int, method: str, *, ties: bool = False) -> None:
        """Keep the loop if it is better or, with `ties`, as good."""
        if length < self.length or (ties and length == self.length):
            self.method = method if length < self.length else self.method
            self.order[:], self.length = order, length
            self.take_stock()

    def follow(self, chain: Chain, slices: Iterator[None]) -> None:
        """Offer the chain's tour after each slice."""
        for _ in slices:
            self.offer(chain.tour.order, chain.length, chain.method, ties=True)

    def prove(self, bound: int) -> None:
        self.bound, self._is_bounded = max(self.bound, bound), True
        self.take_stock()

    def settle(self, order: StopArray, method: str) -> None:
        """Take a loop that is known to be the shortest."""
        self.order[:], self.method = order, method
        self.length = loop_length(self.layout.distances, order)
        self.prove(self.length)

    def take_stock(self) -> None:
        distances, units = self.layout.distances, self.length + self.layout.reward
        if self.length < self.blocked:
            self._run.objective = plain_number(units / self.layout.scale)
        longest_leg = distances.penalty / (distances.size + 1)
        wasteful = (units + self._rounding) * _WASTED_PRECISION < longest_leg
        if wasteful and self.may_rescale:
            raise TooCoarseError
        if self.length <= self._target:
            raise Stop(StopReason.STOP_AT)
        if self.bound >= self.cutoff:
            raise Stop(StopReason.FINISHED)

    def _leeway(self, length: int) -> int:
        return math.floor((length + self.layout.reward) * _TOLERANCE) if self._rounding else 0
