"""Choosing arms, by UCB1 or by Thompson sampling.

Nothing here is compiled: a choice takes microseconds, and the first must not wait for Numba.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from solvers.algorithms.ucb import curiosity, ucb1, uncertainty
from solvers.arrays import Floats

UCB1, THOMPSON = "ucb1", "thompson"
DEFAULT_C = 1.0

# Pulls whose rewards may still be on their way are left out of an arm's mean, but only up to
# this share of them. Past it they count as the lowest reward, so no arm runs far on no news.
_MOST_AWAITED = 0.5


class RewardRange(NamedTuple):
    low: float = 0.0
    high: float = 1.0

    def gains(self, sums: Floats, counts: Floats) -> Floats:
        """Sums of `counts` rewards, as if the range were [0, 1]."""
        gains = (sums - counts * self.low) / (self.high - self.low)
        return np.minimum(np.maximum(gains, 0), counts)  # rounding may have taken it outside

    def rewards(self, shares: Floats) -> Floats:
        """From the scale of [0, 1] back to this one."""
        return self.low + shares * (self.high - self.low)


class Evidence(NamedTuple):
    """What is known of each arm."""

    pulls: Floats
    judged: Floats  # those that have a reward, or should have had one by now
    gains: Floats  # between 0 and `judged`


@dataclass(frozen=True)
class Policy:
    algorithm: str
    c: float

    def scores(self, arms: Evidence, rng: np.random.Generator) -> Floats:
        """On the scale of [0, 1], and infinite for an untried arm. The first largest wins."""
        tried = arms._replace(pulls=np.maximum(arms.pulls, 1))
        if self.algorithm == THOMPSON:
            scores = _samples(tried, 1, rng)[0]
        else:
            scores = _UpperBounds(tried, int(arms.pulls.sum()), self.c).scores()
        return np.where(arms.pulls > 0, scores, np.inf)

    def choose(self, arms: Evidence, count: int, rng: np.random.Generator) -> list[int]:
        """The next arms to pull. Each choice counts as a pending pull for those after it."""
        untried: list[int] = np.flatnonzero(arms.pulls == 0)[:count].tolist()
        if len(untried) == count:
            return untried
        arms = arms._replace(pulls=np.maximum(arms.pulls, 1))
        if self.algorithm == THOMPSON:
            return untried + _best_samples(arms, count - len(untried), rng)
        bounds = _UpperBounds(arms, int(arms.pulls.sum()), self.c)
        return untried + [bounds.pull_best() for _ in range(count - len(untried))]


def _trials(arms: Evidence) -> Floats:
    """How many pulls each arm's mean is taken over."""
    return np.maximum(arms.judged, arms.pulls * (1 - _MOST_AWAITED))


class _UpperBounds:
    """UCB1's terms for arms that have all been tried, kept current from pull to pull."""

    def __init__(self, arms: Evidence, total_pulls: int, c: float) -> None:
        self._arms, self._total_pulls, self._c = arms, max(total_pulls, 1), c
        # `ucb1` is declared for one arm, and serves arrays as it stands.
        self._means: Any = arms.gains / _trials(arms)
        self._uncertainties: Any = np.array([*map(uncertainty, arms.pulls.tolist())])

    def scores(self) -> Any:
        return ucb1(self._means, self._uncertainties, curiosity(self._total_pulls, self._c))

    def pull_best(self) -> int:
        best, arms = int(self.scores().argmax()), self._arms
        self._total_pulls += 1
        arms.pulls[best] += 1
        self._uncertainties[best] = uncertainty(arms.pulls[best])
        if arms.pulls[best] * (1 - _MOST_AWAITED) > arms.judged[best]:
            self._means = arms.gains / _trials(arms)
        return best


def _samples(arms: Evidence, rows: int, rng: np.random.Generator) -> Floats:
    """Rows of plausible means, from a uniform prior.

    A reward between the ends of the range is that fraction of a success. No rewards with the
    same mean vary more than zeros and ones do, so the posterior is never too narrow.
    """
    return rng.beta(1 + arms.gains, 1 + _trials(arms) - arms.gains, (rows, len(arms.pulls)))


def _best_samples(arms: Evidence, count: int, rng: np.random.Generator) -> list[int]:
    """In rounds that double, so that a new arm's wide posterior cannot take a whole batch."""
    chosen: list[int] = []
    while (left := count - len(chosen)) > 0:
        rows = min(left, max(len(chosen), int(arms.pulls.min())))
        winners = _samples(arms, rows, rng).argmax(axis=1)
        np.add.at(arms.pulls, winners, 1)
        chosen += winners.tolist()
    return chosen
