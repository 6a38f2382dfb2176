"""A QUBO as the user stated it."""

from dataclasses import dataclass
from typing import NamedTuple

from solvers.arrays import Floats, Indices
from solvers.reading.labels import Labels


class Terms(NamedTuple):
    """What a reader gives: the variables, a linear bias for each, and the quadratic terms."""

    labels: Labels
    linear: Floats
    firsts: Indices
    seconds: Indices
    quadratic: Floats


@dataclass(frozen=True)
class QuadraticModel:
    """offset + Σ linear·x + Σ quadratic·x[first]·x[second]. A pair may repeat, or be x·x."""

    labels: Labels
    linear: Floats
    firsts: Indices
    seconds: Indices
    quadratic: Floats
    offset: float
    is_spin: bool
    maximise: bool

    @property
    def low_value(self) -> int:
        """A variable is this or 1."""
        return -1 if self.is_spin else 0
