"""Stops given by the distance from each (a row) to each (a column)."""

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
    numbers_from_json,
)

_CELLS_FOR_AN_EDGE = 5  # a cell is far cheaper to hold than a graph's edge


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
        problem = f"there are {len(ids):,}, but the matrix has {count:,} rows"
        raise InvalidError(problem, field="ids")
    for index, row in enumerate(rows):
        if type(row) is not list or len(row) != count:
            found = f"{len(row):,}" if type(row) is list else shown(row)
            problem = f"row {index} must have {count:,} entries, one for each row; found {found}"
            raise InvalidError(problem, **place(index))
    matrix = np.empty((count, count))
    for index, row in enumerate(rows):
        matrix[index] = _row_from_json(row, place(index))
    labels = Labels.counting(count, first=0) if ids is None else distinct_ids(ids, in_field("ids"))
    return matrix_stops(labels, matrix, place)


def _row_from_json(row: list[Any], place: dict[str, Any]) -> Floats:
    gaps = [at for at, cell in enumerate(row) if cell is None] if None in row else []
    filled = [0 if cell is None else cell for cell in row] if gaps else row
    distances = numbers_from_json(filled, lambda _: place)
    distances[gaps] = NO_WAY
    return distances
