"""JSON arrays of short rows, such as [[u, v, w], ...], taken apart a column at a time."""

from operator import itemgetter
from typing import Any

from solvers.errors import InvalidError, shown


def row_widths(rows: list[Any], field: str, form: str, allowed: set[int]) -> set[int]:
    """The lengths that the rows have, once each is known to be an array of an allowed one."""
    if set(map(type, rows)) <= {list} and (widths := set(map(len, rows))) <= allowed:
        return widths
    index = next(
        at for at, row in enumerate(rows) if type(row) is not list or len(row) not in allowed
    )
    raise InvalidError(f"expected {form}, found {shown(rows[index])}", field=field, index=index)


def column(rows: list[Any], key: int | str) -> list[Any]:
    return list(map(itemgetter(key), rows))


def interleaved(firsts: list[Any], seconds: list[Any]) -> list[Any]:
    both = firsts + seconds
    both[0::2], both[1::2] = firsts, seconds
    return both
