"""What a live bandit counts for each arm, and what follows from the counts."""

from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np

from solvers.arrays import Floats
from solvers.bandits.policy import Evidence, RewardRange
from solvers.reading.numbers import plain_number

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Tallies(NamedTuple):
    pulls: Floats
    reported: Floats  # pulls that were given a reward
    late: Floats  # of those, after the timeout
    overdue: Floats  # pulls with no reward that have timed out, or that a later pull has overtaken
    timed_out: Floats
    rounded_sum: Floats  # of the reported rewards
    rounding: Floats  # what the additions to `rounded_sum` have lost

    def evidence(self, reward_range: RewardRange) -> Evidence:
        gains = reward_range.gains(self.rounded_sum + self.rounding, self.reported)
        return Evidence(self.pulls, self.reported + self.overdue, gains)

    def summaries(self, reward_range: RewardRange) -> list[dict[str, Any]]:
        """Each arm's statistics as users see them, with None for what is not known yet."""
        _, judged, gains = self.evidence(reward_range)
        settled = self.reported + self.timed_out
        rewards = self.rounded_sum + (self.rounding + self.timed_out * reward_range.low)
        with np.errstate(invalid="ignore"):
            means = rewards / settled
            estimates = (rewards + (judged - settled) * reward_range.low) / judged
        # Pending pulls may all stay silent, or turn out like the settled ones. Cover both.
        lower = reward_range.rewards(_wilson(gains, self.pulls, -_Z))
        upper = reward_range.rewards(_wilson(gains, settled, _Z))
        columns = {
            "pulls": _plain(self.pulls),
            "pending": _plain(self.pulls - settled),
            "timed_out": _plain(self.timed_out),
            "late": _plain(self.late),
            "reward": _plain(rewards),
            "mean": _plain(means),
            "estimate": _plain(estimates),
            "interval": np.column_stack((lower, upper)).clip(*reward_range).tolist(),
        }
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _wilson(successes: Floats, trials: Floats, z: float) -> Floats:
    """One end of Wilson's score interval: the lower for a negative z. With no trials, 0 or 1."""
    spread = np.sqrt(successes * (trials - successes) / np.maximum(trials, 1) + z * z / 4)
    end: Floats = (successes + z * z / 2 + z * spread) / (trials + z * z)
    return np.where(successes == (trials if z > 0 else 0), float(z > 0), end)  # free of rounding


def _plain(values: Floats) -> list[float | None]:
    return [None if np.isnan(value) else plain_number(value) for value in values.tolist()]
