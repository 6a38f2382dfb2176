"""Columns of numbers, from JSON values or from text, with nothing coerced or rounded unseen."""

import contextlib
import math
import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from solvers.arrays import Floats
from solvers.errors import InvalidError, shown

# Where the value at a position stands in the input, as keywords for `InvalidError`.
Place = Callable[[int], dict[str, Any]]

# Leaves room to square and add without overflow.
LARGEST = 1e100
_EXACT = 2**53
_WHOLE = re.compile(r"[+-]?\d{1,101}")


def in_field(field: str) -> Place:
    return lambda index: {"field": field, "index": index}


def is_number(value: object) -> bool:
    return type(value) in (int, float)  # not bool


def is_numeric_text(text: str) -> bool:
    try:
        return math.isfinite(float(text.replace(",", "."))) and "_" not in text
    except ValueError:
        return False


def numbers_from_json(values: Sequence[Any], place: Place) -> Floats:
    if not set(map(type, values)) <= {int, float}:
        position = next(at for at, value in enumerate(values) if not is_number(value))
        raise InvalidError(f"{shown(values[position])} is not a number", **place(position))
    return _checked(np.fromiter(values, np.float64, len(values)), values, place)


def numbers_from_text(texts: Sequence[str], place: Place) -> Floats:
    if "_" not in "".join(texts):  # which Python's float() would skip
        with contextlib.suppress(ValueError):
            return _checked(np.fromiter(map(float, texts), np.float64, len(texts)), texts, place)
    position = next(at for at, text in enumerate(texts) if "," in text or not is_numeric_text(text))
    text = texts[position]
    advice = "; write decimals with a point, and no thousands separator" if "," in text else ""
    problem = f"{shown(text)} is not a number{advice}" if text else "a number is missing"
    raise InvalidError(problem, **place(position))


def plain_number(value: float) -> float:
    """An int if the value is whole and exact, so that JSON shows 13359 and not 13359.0."""
    return int(value) if abs(value) <= _EXACT and value == int(value) else value


def exact_sum(values: Floats) -> float:
    """The sum, as an exact int if all the values are whole and JSON writers can take it."""
    total = float(values.sum())
    largest = max(values.max(initial=0), -values.min(initial=0))
    if len(values) * largest > _EXACT and largest < 2**62 and abs(total) < 2**62:
        whole = values.astype(np.int64)
        if (whole == values).all():
            return int(whole.sum())  # what overflows on the way cancels out
    return plain_number(total)


def _checked(numbers: Floats, originals: Sequence[Any], place: Place) -> Floats:
    for position in np.flatnonzero(~(np.abs(numbers) < _EXACT)).tolist():
        original, number = originals[position], float(numbers[position])
        if not abs(number) <= LARGEST:
            problem = f"{original} is not a finite number of size up to {LARGEST:g}"
            raise InvalidError(problem[-100:], **place(position))
        if _WHOLE.fullmatch(str(original)) and int(original) != int(number):
            problem = f"{original} cannot be held exactly; whole numbers are exact up to 2^53"
            raise InvalidError(problem, **place(position))
    return numbers
