"""Solutions that mention each id exactly once, or at most once."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from solvers.arrays import AnyArray, Flags, Integers
from solvers.errors import shown
from solvers.kind import MalformedSolutionError, first_few
from solvers.reading.labels import UNKNOWN, Labels


def assign_once(labels: Labels, ids: Sequence[Any], values: AnyArray, by_text: bool) -> AnyArray:
    """The values, given one for each of `ids`, in the order of the labels."""
    ordered = np.empty_like(values)
    ordered[_indices(labels, ids, by_text, complete=True)] = values
    return ordered


def assign_sides(labels: Labels, plus: list[Any], minus: list[Any], by_text: bool) -> AnyArray:
    """+1 or -1 for each label, from the two lists of a partition."""
    signs = np.array([1, -1], np.int8).repeat([len(plus), len(minus)])
    return assign_once(labels, plus + minus, signs, by_text)


def subset(labels: Labels, ids: Sequence[Any], by_text: bool) -> Flags:
    """Whether each label is among the ids."""
    chosen = np.zeros(len(labels), np.bool_)
    chosen[_indices(labels, ids, by_text, complete=False)] = True
    return chosen


def _indices(labels: Labels, ids: Sequence[Any], by_text: bool, *, complete: bool) -> Integers:
    indices = labels.find(ids, by_text=by_text)
    mentions = np.bincount(indices[indices != UNKNOWN], minlength=len(labels))
    violations = [
        *first_few(indices == UNKNOWN, lambda at: f"{shown(ids[at])} is not in the problem"),
        *first_few(mentions > 1, lambda at: f"{shown(labels[at])} is given more than once"),
        *first_few((mentions == 0) & complete, lambda at: f"{shown(labels[at])} is missing"),
    ]
    if violations:
        raise MalformedSolutionError(violations)
    return indices
