"""The value and the weight of a choice of items, added up exactly."""

from fractions import Fraction

import numpy as np

from solvers.arrays import Flags
from solvers.kind import Verdict
from solvers.problems.knapsack.decimals import Decimals
from solvers.problems.knapsack.problem import Knapsack, as_json


def check_choice(problem: Knapsack, chosen: Flags) -> Verdict:
    value = as_json(total(problem.values, chosen))
    excess = total(problem.weights, chosen) - problem.room()
    if excess > 0:
        return Verdict(value, [f"the items weigh {as_json(excess)} more than the capacity"])
    return Verdict(value)


def total(numbers: Decimals, chosen: Flags) -> Fraction:
    digits, places = numbers.compress(chosen, axis=1)
    result = Fraction(0)
    for count in np.bincount(places).nonzero()[0].tolist():
        alike = digits[places == count]
        # In two halves, neither of which can overflow.
        high, low = int((alike >> 32).sum()), int((alike & 0xFFFFFFFF).sum())
        result += Fraction((high << 32) + low, 10**count)
    return result
