"""Stops given by the distance from each (a row) to each (a column)."""

import itertools
from collections.abc import Mapping
from typing import Any

import numpy as np

from solvers.arrays import Floats
from solvers.errors import InvalidError, TooLargeError, shown
from solvers.limits import Limits
from solvers.problems.tsp.problem import NO_WAY, Metric, Stops
from solvers.reading.labels import Labels, distinct_ids
from solvers.reading.numbers import (
    Place,
    in_field,
    is_numeric_text,
    numbers_from_json,
    numbers_from_text,
)
from solvers.reading.rows import flattened
from solvers.reading.table import ROWS_SEARCHED, Table, filled_width, with_decimal_points

_CELLS_FOR_AN_EDGE = 5  # a cell is far cheaper to hold than a graph's edge
_NO_WAY_TEXTS = frozenset(("", "-", "null", "none", "nan", "na", "n/a", "#n/a", "inf", "infinity"))


def require_size(count: int, limits: Limits) -> None:
    most = int((_CELLS_FOR_AN_EDGE * limits.max_edges) ** 0.5)
    if count > most:
        raise TooLargeError(f"A matrix of {count:,} stops is past the limit of {most:,}")


def matrix_stops(labels: Labels, matrix: Floats, place_of_row: Place) -> Stops:
    np.fill_diagonal(matrix, 0)
    if matrix.min(initial=0) < 0:
        row, column = np.argwhere(matrix < 0)[0].tolist()
        problem = f"the distance to {shown(labels[column])} is negative, {matrix[row, column]:.15g}"
        raise InvalidError(f"{problem}; write null where there is no way", **place_of_row(row))
    return Stops(labels, Metric.MATRIX, matrix=matrix)


def matrix_from_json(rows: list[Any], ids: list[Any] | None, limits: Limits) -> Stops:
    count, place = len(rows), in_field("matrix")
    require_size(count, limits)
    if ids is not None and len(ids) != count:
        raise InvalidError(
            f"there are {len(ids):,}, but the matrix has {count:,} rows", field="ids"
        )
    for index, row in enumerate(rows):
        if type(row) is not list or len(row) != count:
            found = f"{len(row):,}" if type(row) is list else shown(row)
            problem = f"row {index} must have {count:,} entries, one for each row; found {found}"
            raise InvalidError(problem, **place(index))
    matrix = np.empty((count, count))
    for index, row in enumerate(rows):
        gaps = [at for at, cell in enumerate(row) if cell is None] if None in row else []
        filled = [0 if cell is None else cell for cell in row] if gaps else row
        matrix[index] = numbers_from_json(filled, lambda _, index=index: place(index))  # type: ignore[misc]
        matrix[index, gaps] = NO_WAY
    labels = Labels.counting(count, first=0) if ids is None else distinct_ids(ids, in_field("ids"))
    return matrix_stops(labels, matrix, place)


def matrix_from_table(table: Table, options: Mapping[str, Any], limits: Limits) -> Stops | None:
    """None if the table is no square of distances, with or without names above and beside it."""
    titles = itertools.takewhile(lambda cells: filled_width(cells) <= 1, table.rows[:ROWS_SEARCHED])
    table = table.after(len(list(titles)))
    if not table.rows:
        return None
    width, top = max(map(filled_width, table.rows)), [cell.strip() for cell in table.rows[0]]
    beside = table.column(0)
    if beside[1:] == top[1:width] and (not _is_entry(top[0]) or not top[0]) and any(beside[1:]):
        return _read(table.after(1), 1, beside[1:], options, limits)
    if len(table.rows) == width + 1 and not any(map(_is_entry, top[:width])):
        stops = _read(table.after(1), 0, top[:width], options, limits)
    elif len(table.rows) == width - 1 and not any(map(_is_entry, beside)):
        stops = _read(table, 1, beside, options, limits)
    elif len(table.rows) == width and all(map(_is_entry, top + beside)):
        stops = _read(table, 0, None, options, limits)
    else:
        if len(table.rows) == width and sorted(beside[1:]) == sorted(top[1:width]):
            raise InvalidError(
                "the columns must be in the same order as the rows", **table.place(0)
            )
        return None
    return stops


def _is_entry(cell: str) -> bool:
    return cell.lower() in _NO_WAY_TEXTS or is_numeric_text(cell)


def _read(
    body: Table, skip: int, names: list[str] | None, options: Mapping[str, Any], limits: Limits
) -> Stops:
    count = len(body.rows)
    require_size(count, limits)
    body.require_width(skip + count, pad=False)
    cells = [cell.strip() for cell in flattened([row[skip : skip + count] for row in body.rows])]
    gaps = np.array([cell.lower() in _NO_WAY_TEXTS for cell in cells]).reshape(count, count)
    place: Place = lambda position: body.place(position // count)  # noqa: E731
    texts = ["0" if gap else cell for cell, gap in zip(cells, gaps.flat, strict=True)]
    texts = with_decimal_points(texts, body.separator, options.get("decimal"), place)
    matrix = numbers_from_text(texts, place).reshape(count, count)
    # Without names on both sides, only its diagonal tells a matrix from a few bare points.
    if not (skip and names) and matrix.diagonal().any():
        problem = "a matrix without names must have zeros on its diagonal; points need a header"
        raise InvalidError(problem, **body.place(int(matrix.diagonal().nonzero()[0][0])))
    if count > 2 and any(half.all() for half in _halves(gaps)):
        raise InvalidError("Half of the matrix is empty; give the distances both ways")
    matrix[gaps] = NO_WAY
    labels = Labels.counting(count, first=0) if names is None else distinct_ids(names, body.place)
    return matrix_stops(labels, matrix, body.place)


def _halves(square: np.ndarray[Any, Any]) -> list[np.ndarray[Any, Any]]:
    above = np.triu_indices(len(square), 1)
    return [square[above], square.T[above]]
