"""Knapsacks to test with, and their answers by brute force in exact arithmetic."""

from fractions import Fraction

import numpy as np


def body_of(pairs, capacity):
    items = [{"value": value, "weight": weight} for value, weight in pairs]
    return {"items": items, "capacity": capacity}


def exact(number):
    return Fraction(repr(number))


def best_value(pairs, capacity):
    choices = [(0, 0)]
    for value, weight in pairs:
        choices += [(v + exact(value), w + exact(weight)) for v, w in choices]
    return max(value for value, weight in choices if weight <= exact(capacity))


def best_by_table(pairs, capacity):
    """Bellman's recursion, for whole weights."""
    best = np.zeros(capacity + 1, np.int64)
    for value, weight in pairs:
        if weight <= capacity:
            best[weight:] = np.maximum(best[weight:], best[: capacity + 1 - weight] + value)
    return int(best[-1])


def hard_body(seed=0):
    """Nearly subset sum, in numbers too large for any choice to fill the sack."""
    rng = np.random.default_rng(seed)
    weights = rng.integers(10**13, 10**14, 150)
    pairs = np.c_[weights + rng.integers(100, size=150), weights].tolist()
    return body_of(pairs, int(weights.sum()) // 3)
