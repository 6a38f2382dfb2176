"""A knapsack problem as the user sent it."""

from dataclasses import dataclass
from fractions import Fraction

from solvers.problems.knapsack.decimals import Decimals
from solvers.reading.labels import Labels


@dataclass(frozen=True)
class Knapsack:
    labels: Labels
    values: Decimals
    weights: Decimals  # none is negative
    capacity: Decimals  # one number; none in an instance that was stored without

    def room(self) -> Fraction:
        ((digits, places),) = self.capacity.T.tolist()
        return Fraction(digits, 10**places)


def as_json(number: Fraction) -> float:
    """Exact if it is whole and JSON writers can take it, else the nearest double."""
    return int(number) if number.denominator == 1 and -(2**63) <= number < 2**64 else float(number)
