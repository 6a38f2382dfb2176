"""A matrix in a CSV file, with or without names above and beside it."""

import itertools
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from solvers.arrays import Flags
from solvers.errors import InvalidError, shown
from solvers.limits import Limits
from solvers.problems.tsp.formats.matrix import matrix_stops, require_size
from solvers.problems.tsp.problem import NO_WAY, Stops
from solvers.reading.labels import Labels, distinct_ids
from solvers.reading.numbers import (
    Place,
    is_numeric_text,
    numbers_from_text,
)
from solvers.reading.table import ROWS_SEARCHED, Table, filled_width, with_decimal_points

_NO_WAY_TEXTS = frozenset(("", "-", "null", "none", "nan", "na", "n/a", "#n/a", "inf", "infinity"))


def matrix_from_table(table: Table, options: Mapping[str, Any], limits: Limits) -> Stops | None:
    """None if the table is no square of distances."""
    titles = itertools.takewhile(lambda cells: filled_width(cells) <= 1, table.rows[:ROWS_SEARCHED])
    table = table.after(len(list(titles)))
    if not table.rows:
        return None
    width, top = max(map(filled_width, table.rows)), [cell.strip() for cell in table.rows[0]]
    beside, height, top = table.column(0), len(table.rows), top[:width]
    if _is_named_on_both_sides(table, top, beside):
        columns = _columns_by_name(table, top, beside)
        return _read(table.after(1), columns, beside[1:], options, limits, is_certain=True)
    if height == width + 1 and not any(map(_is_entry, top)):
        return _read(table.after(1), range(width), top, options, limits)
    if height == width - 1 and not any(map(_is_entry, beside)):
        return _read(table, range(1, width), beside, options, limits)
    if height == width and all(map(_is_entry, top + beside)):
        return _read(table, range(width), None, options, limits)
    return None


def _is_named_on_both_sides(table: Table, top: list[str], beside: list[str]) -> bool:
    """Names may be numbers, and a bare matrix too may have the same first row and column."""
    shared = set(map(_plain, top[1:])) & set(map(_plain, beside[1:])) - {""}
    if not shared or not all(map(_is_entry, (top[0], *shared))):
        return bool(shared)
    diagonal = ("".join(cells[row : row + 1]).strip() for row, cells in enumerate(table.rows))
    if not top[0] and not any(diagonal):
        problem = "the first row may be distances or names; put 0, or a word, in its first cell"
        raise InvalidError(problem, **table.place(0))
    return not top[0]


def _columns_by_name(table: Table, top: list[str], beside: list[str]) -> list[int]:
    """The column of each row's stop."""
    if top[1:] == beside[1:]:
        return list(range(1, len(top)))
    columns = {_plain(name): column for column, name in enumerate(top) if column}
    chosen = []
    for row, name in enumerate(beside[1:], 1):
        if _plain(name) not in columns:
            problem = f"the matrix has a row for {shown(name)}, but no column"
            raise InvalidError(problem, **table.place(row))
        chosen.append(columns.pop(_plain(name)))
    if spare := set(range(1, len(top))) - set(chosen):
        problem = f"the matrix has a column for {shown(top[min(spare)])}, but no row"
        raise InvalidError(problem, **table.place(0))
    return chosen


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _is_entry(cell: str) -> bool:
    return cell.lower() in _NO_WAY_TEXTS or is_numeric_text(cell)


def _read(
    body: Table,
    columns: Sequence[int],
    names: list[str] | None,
    options: Mapping[str, Any],
    limits: Limits,
    *,
    is_certain: bool = False,
) -> Stops:
    count = len(body.rows)
    require_size(count, limits)
    body.require_width(max(columns) + 1, pad=False)
    cells = [row[column].strip() for row in body.rows for column in columns]
    gaps = np.array([cell.lower() in _NO_WAY_TEXTS for cell in cells]).reshape(count, count)
    place: Place = lambda position: body.place(position // count)  # noqa: E731
    texts = ["0" if gap else cell for cell, gap in zip(cells, gaps.flat, strict=True)]
    texts = with_decimal_points(texts, body.decimal_commas, options.get("decimal"), place)
    matrix = numbers_from_text(texts, place).reshape(count, count)
    # Unless names on both sides say what it is, only its diagonal tells a matrix from points.
    if not is_certain and matrix.diagonal().any():
        problem = "a matrix needs zeros on its diagonal, and points need a header with their axes"
        raise InvalidError(problem, **body.place(int(matrix.diagonal().nonzero()[0][0])))
    if count > 2 and any(half.all() for half in _halves(gaps)):
        raise InvalidError("Half of the matrix is empty; give the distances both ways")
    matrix[gaps] = NO_WAY
    labels = Labels.counting(count, first=0) if names is None else distinct_ids(names, body.place)
    return matrix_stops(labels, matrix, body.place)


def _halves(square: Flags) -> list[Flags]:
    above = np.triu_indices(len(square), 1)
    return [square[above], square.T[above]]
