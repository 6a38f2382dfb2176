"""Temperatures over the course of a search."""

import enum
from dataclasses import dataclass

import numpy as np

from solvers.arrays import Floats


class Schedule(enum.StrEnum):
    GEOMETRIC = "geometric"
    LINEAR = "linear"


@dataclass(frozen=True)
class Cooling:
    """A fall from `hot` to `cold`, both positive and in the objective's units."""

    hot: float
    cold: float
    schedule: Schedule = Schedule.GEOMETRIC

    def temperatures(self, stages: int) -> Floats:
        share = np.arange(stages) / max(1, stages - 1)
        if self.schedule is Schedule.LINEAR:
            return self.hot * (1 - share) + self.cold * share
        return self.hot ** (1 - share) * self.cold**share
