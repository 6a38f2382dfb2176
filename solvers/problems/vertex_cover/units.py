"""Node weights as whole numbers of a unit, so that reductions and proofs never round."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from solvers.arrays import Flags, Floats, Integers
from solvers.pacing import chunks
from solvers.problems.vertex_cover.edges import Edges
from solvers.reading.numbers import plain_number
from solvers.run import Run

# Kernels rely on this: they add a few sums of weights and flags in 64 bits.
_MOST_IN_ALL = 2.0**60
_MOST_DECIMALS = 9
_SAMPLE = 1000
_ROUNDING = 1e-14  # of a sum of fractional weights, as a share of it
_COARSEST_PROOF = 1e-10
_EXACT_SUMS = 2**62  # below this, a sum of whole weights is reported exactly


@dataclass(frozen=True)
class Units:
    counts: Integers  # for each node; rounded down unless `exact`
    unit: float
    exact: bool
    whole: bool  # whether the user's weights all are

    def weight(self, count: int) -> float:
        return count * int(self.unit) if self.whole and self.exact else count * self.unit

    def lower_bound(self, count: int) -> float:
        """In the user's terms, a weight that no nodes with this many units are below."""
        if self.whole and self.exact and self.weight(count) < _EXACT_SUMS:
            return self.weight(count)
        return plain_number(count * self.unit * (1 - _ROUNDING))

    def most_within(self, weight: float) -> int:
        """The largest count that weighs no more than this."""
        slack = 0.0 if self.whole else _ROUNDING
        return math.floor(max(-1.0, min(weight / self.unit * (1 + slack), _MOST_IN_ALL)))

    def proves(self, count: int, objective: float) -> bool:
        """Whether a cover of the fewest units is the lightest in the user's weights too."""
        is_exact_sum = self.whole and objective < _EXACT_SUMS
        least = objective if is_exact_sum else objective * (1 - _COARSEST_PROOF)
        return self.exact or count * Fraction(self.unit) >= least


def measure(weights: Floats, edges: Edges, stop_at: float | None, run: Run) -> Units:
    total = float(weights.sum())
    for decimals in range(_MOST_DECIMALS + 1):
        scale = 10.0**decimals
        fits = total * scale <= _MOST_IN_ALL
        if fits and _are_whole(weights[:_SAMPLE], scale, run) and _are_whole(weights, scale, run):
            return _exact_units(weights, scale, run)
    # One huge weight must not make the unit coarse, so it counts as less. That still keeps its
    # node out of every optimum, and out of every cover that passes for meeting `stop_at`.
    acceptable = max(float(weights @ _lighter_ends(weights, edges, run)), stop_at or 0.0)
    return _rounded_units(weights, 2 * acceptable or weights[weights > 0].min(), run)


def _exact_units(weights: Floats, scale: float, run: Run) -> Units:
    counts, factor = _in_lowest_terms(weights, lambda part: np.rint(part * scale), run)
    return Units(counts, factor / scale, exact=True, whole=scale == 1)


def _rounded_units(weights: Floats, cap: float, run: Run) -> Units:
    capped = np.minimum(weights, cap)
    unit = max(2.0 ** math.frexp(capped.sum())[1] / _MOST_IN_ALL, math.ulp(0.0))
    counts, factor = _in_lowest_terms(capped, lambda part: part / unit, run)
    return Units(counts, factor * unit, exact=False, whole=_are_whole(weights, 1.0, run))


def _are_whole(weights: Floats, scale: float, run: Run) -> bool:
    parts = (weights[first:last] for first, last in chunks(len(weights), run))
    return all((np.rint(part * scale) / scale == part).all() for part in parts)


def _in_lowest_terms(
    weights: Floats, scaled: Callable[[Floats], Floats], run: Run
) -> tuple[Integers, int]:
    """The scaled weights, rounded down and divided by their common factor; and that factor.

    Left in, it would loosen bounds, and hide that equal weights are no weights.
    """
    counts, factor = np.empty(len(weights), np.int64), 0
    for first, last in chunks(len(weights), run):
        counts[first:last] = scaled(weights[first:last])
        if factor != 1:
            factor = math.gcd(factor, int(np.gcd.reduce(counts[first:last])))
    if factor > 1:
        counts //= factor
    return counts, max(factor, 1)


def _lighter_ends(weights: Floats, edges: Edges, run: Run) -> Flags:
    """A cover, none of whose nodes outweighs an optimum."""
    in_cover = np.zeros(len(weights), np.bool_)
    for first, last in chunks(len(edges.tails), run):
        tails, heads = edges.tails[first:last], edges.heads[first:last]
        in_cover[np.where(weights[tails] <= weights[heads], tails, heads)] = True
    return in_cover
