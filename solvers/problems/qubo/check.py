"""The value of an assignment, from the terms as sent."""

import numpy as np

from solvers.arrays import AnyArray
from solvers.problems.qubo.problem import QuadraticModel
from solvers.reading.numbers import exact_sum


def evaluate(model: QuadraticModel, values: AnyArray) -> float:
    products = values.take(model.firsts) * values.take(model.seconds)
    terms = np.concatenate([model.quadratic, model.linear, [model.offset]])
    terms[:-1] *= np.concatenate([products, values])
    return exact_sum(terms)
