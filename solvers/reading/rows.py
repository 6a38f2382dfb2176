"""JSON arrays of short rows, such as [[u, v, w], ...], taken apart a column at a time."""

import functools
from operator import itemgetter
from typing import Any

from solvers.errors import InvalidError, shown


def require_width(rows: list[Any], field: str, form: str, width: int) -> None:
    if not (set(map(type, rows)) <= {list} and set(map(len, rows)) <= {width}):
        index = next(
            at for at, row in enumerate(rows) if type(row) is not list or len(row) != width
        )
        raise InvalidError(f"expected {form}, found {shown(rows[index])}", field=field, index=index)


def column(rows: list[Any], key: int | str) -> list[Any]:
    return list(map(itemgetter(key), rows))


def interleaved(firsts: list[Any], seconds: list[Any]) -> list[Any]:
    both = firsts + seconds
    both[0::2], both[1::2] = firsts, seconds
    return both


def flattened(rows: list[Any]) -> list[Any]:
    cells: list[Any] = functools.reduce(list.__iadd__, rows, [])  # twice as fast as chain()
    return cells


def split_triples(rows: list[Any]) -> tuple[list[Any], list[Any]]:
    """From [[u, v, w], ...], the list u, v, u, v, ... and the list of each w."""
    cells = flattened(rows)
    thirds = cells[2::3]
    del cells[2::3]
    return cells, thirds
