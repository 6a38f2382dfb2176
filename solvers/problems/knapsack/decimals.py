"""Numbers exactly as they were written, so that 0.1 and 0.2 fit in 0.3."""

import contextlib
import decimal
from collections.abc import Sequence
from typing import Any

import numpy as np

from solvers.arrays import Floats, Integers
from solvers.errors import InvalidError, shown
from solvers.reading.numbers import Place, is_number, is_numeric_text, numbers_from_text

# Two rows. Each column is the number digits / 10^places.
Decimals = Integers
DIGITS, PLACES = 0, 1

_LARGEST = 2**63 - 1
_MOST_PLACES = 60  # so that products of three numbers, in their smallest unit, fit a double
_SAFE_DIGITS = 15  # a double tells apart any two decimals this short
_EXACT = decimal.Context(prec=19, traps=[decimal.Inexact, decimal.InvalidOperation])


def decimals_from_json(values: Sequence[Any], place: Place) -> Decimals:
    """A double stands for the shortest decimal that gives it, which is what JSON writers write."""
    types = set(map(type, values))
    if not types <= {int, float}:
        position = next(at for at, value in enumerate(values) if not is_number(value))
        raise InvalidError(f"{shown(values[position])} is not a number", **place(position))
    if types <= {int}:
        with contextlib.suppress(OverflowError):
            return whole_decimals(np.array(values, np.int64))
    short = _short_decimals(np.array(values, np.float64))
    return _one_by_one(list(map(repr, values)), place) if short is None else short


def decimals_from_text(texts: Sequence[str], place: Place) -> Decimals:
    # With an exponent, even a short number may be too small for a double.
    if max(map(len, texts), default=0) <= _SAFE_DIGITS and "e" not in "".join(texts).lower():
        short = _short_decimals(numbers_from_text(texts, place))
        if short is not None:
            return short
    if wrong := [at for at, text in enumerate(texts) if "," in text or not is_numeric_text(text)]:
        numbers_from_text([texts[wrong[0]]], lambda _: place(wrong[0]))  # says what is wrong
    return _one_by_one(texts, place)


def whole_decimals(numbers: Integers) -> Decimals:
    return np.stack([numbers, np.zeros_like(numbers)])


def _short_decimals(numbers: Floats) -> Decimals | None:
    """All with one number of places, if that takes few enough digits to be beyond doubt."""
    largest = np.abs(numbers).max(initial=0)
    for places in range(_SAFE_DIGITS):
        if largest * 10.0**places >= 10.0**_SAFE_DIGITS:
            break
        digits = np.rint(numbers * 10.0**places)
        if (digits / 10.0**places == numbers).all():
            return np.stack([digits.astype(np.int64), np.full(len(numbers), places)])
    return None


def _one_by_one(texts: Sequence[str], place: Place) -> Decimals:
    pairs = []
    for position, text in enumerate(texts):
        try:
            pairs.append(_digits_and_places(text))
        except (ValueError, ArithmeticError):
            limits = f"up to 2^63 - 1, with up to 18 digits and {_MOST_PLACES} decimal places"
            problem = f"{text[:40]} cannot be held exactly; a number may be {limits}"
            raise InvalidError(problem, **place(position)) from None
    return np.array(pairs, np.int64).reshape(-1, 2).T.copy()


def _digits_and_places(text: str) -> tuple[int, int]:
    number = _EXACT.normalize(decimal.Decimal(text))
    places = max(0, -int(number.as_tuple().exponent))
    if places > _MOST_PLACES or abs(digits := number.scaleb(places, _EXACT)) > _LARGEST:
        raise ValueError
    return int(digits), places
