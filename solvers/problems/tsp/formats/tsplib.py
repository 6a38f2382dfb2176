"""TSPLIB 95 files of TYPE TSP or ATSP."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from solvers.arrays import AnyArray, Floats
from solvers.errors import InvalidError, shown
from solvers.limits import Limits
from solvers.problems.tsp.formats.matrix import matrix_stops, require_size
from solvers.problems.tsp.problem import Metric, Stops
from solvers.reading.labels import Labels
from solvers.reading.numbers import numbers_from_text
from solvers.reading.text import Lines

_METRICS = {  # and how many coordinates each takes
    "EUC_2D": (Metric.ROUNDED, 2),
    "EUC_3D": (Metric.ROUNDED, 3),
    "MAN_2D": (Metric.MANHATTAN, 2),
    "MAN_3D": (Metric.MANHATTAN, 3),
    "MAX_2D": (Metric.MAXIMUM, 2),
    "MAX_3D": (Metric.MAXIMUM, 3),
    "CEIL_2D": (Metric.CEILING, 2),
    "ATT": (Metric.ATT, 2),
    "GEO": (Metric.GEO, 2),
}
# Which cells (row, column) are listed, row by row. A triangle's columns are the other's rows.
_LAYOUTS: dict[str, Callable[[Any, Any], Any]] = {
    "FULL_MATRIX": lambda row, column: row + column >= 0,
    **dict.fromkeys(("UPPER_ROW", "LOWER_COL"), operator.lt),
    **dict.fromkeys(("LOWER_ROW", "UPPER_COL"), operator.gt),
    **dict.fromkeys(("UPPER_DIAG_ROW", "LOWER_DIAG_COL"), operator.le),
    **dict.fromkeys(("LOWER_DIAG_ROW", "UPPER_DIAG_COL"), operator.ge),
}
_SECTIONS = ("NODE_COORD_SECTION", "EDGE_WEIGHT_SECTION", "DISPLAY_DATA_SECTION")
_KEYWORD = re.compile(r"(\w+)\s*:?\s*(.*)")
_PI = 3.141592  # the format's own; the published optima depend on it


@dataclass(frozen=True)
class _Entry:
    """A keyword's value, its line, and the lines of numbers below it."""

    value: str
    line: int
    data: Lines


def read_tsplib(text: str, limits: Limits) -> Stops:
    entries = _entries(Lines.of(text, comments=("#",)))
    if "TYPE" in entries:
        _choice(entries, "TYPE", ("TSP", "ATSP"))
    for keyword, entry in entries.items():
        if keyword.endswith("_SECTION") and keyword not in _SECTIONS:
            raise InvalidError(f"{shown(keyword)} is not supported", line=entry.line)
    dimension = _required(entries, "DIMENSION")
    count = Lines([dimension.value], [dimension.line]).header("DIMENSION: N", lengths=(1,))[0]
    limits.check_size(count, line=dimension.line)
    kind = _choice(entries, "EDGE_WEIGHT_TYPE", (*_METRICS, "EXPLICIT"))
    if kind == "EXPLICIT":
        require_size(count, limits)
        return _read_matrix(entries, count)
    metric, axes = _METRICS[kind]
    nodes = _required(entries, "NODE_COORD_SECTION").data
    nodes.expect_count(count, "cities", dimension.line)
    table = nodes.table("NUMBER X Y Z"[: 6 + 2 * axes], (1 + axes,))
    coordinates = _radians(table[:, 1:]) if metric is Metric.GEO else table[:, 1:].copy()
    return Stops(_city_numbers(nodes, table[:, :1]), metric, coordinates)


def _entries(lines: Lines) -> dict[str, _Entry]:
    rows = [row for row, text in enumerate(lines.texts) if text[0].isalpha()]
    entries: dict[str, _Entry] = {}
    for row, end in zip(rows, [*rows[1:], len(lines)], strict=False):
        found = _KEYWORD.fullmatch(lines.texts[row])
        assert found is not None
        keyword, value = found[1].upper(), found[2]
        if keyword in entries and keyword not in ("COMMENT", "EOF"):
            raise lines.error(row, f"{shown(keyword)} is given twice")
        data = Lines(lines.texts[row + 1 : end], lines.numbers[row + 1 : end])
        if keyword.endswith("_SECTION") and value:
            data = Lines([value, *data.texts], [lines.numbers[row], *data.numbers])
        elif len(data) and not keyword.endswith("_SECTION") and keyword != "COMMENT":
            problem = f"numbers follow {shown(lines.texts[row])}, which begins no section"
            raise lines.error(row, problem)
        entries[keyword] = _Entry(value, lines.numbers[row], data)
    return entries


def _required(entries: dict[str, _Entry], keyword: str) -> _Entry:
    if keyword not in entries:
        raise InvalidError(f"The file has no {keyword}")
    return entries[keyword]


def _choice(entries: dict[str, _Entry], keyword: str, supported: tuple[str, ...]) -> str:
    entry = _required(entries, keyword)
    word = "".join(entry.value.upper().split()[:1])  # a remark may follow it
    if word not in supported:
        problem = f"{keyword} {shown(word)} is not supported; use one of {', '.join(supported)}"
        raise InvalidError(problem, line=entry.line)
    return word


def _city_numbers(nodes: Lines, numbers: Floats) -> Labels:
    first = 0 if numbers.min(initial=1) == 0 else 1
    indices = nodes.node_indices(numbers, len(nodes), first)[0]
    if len(repeated := np.flatnonzero(np.bincount(indices)[indices] > 1)):
        row = int(repeated[-1])
        raise nodes.error(row, f"city {indices[row] + first} is listed twice")
    return Labels(indices.astype(np.int64) + first)


def _radians(degrees_and_minutes: Floats) -> AnyArray:
    degrees = np.trunc(degrees_and_minutes)
    return np.asarray(_PI * (degrees + 5 * (degrees_and_minutes - degrees) / 3) / 180)


def _read_matrix(entries: dict[str, _Entry], count: int) -> Stops:
    layout = _choice(entries, "EDGE_WEIGHT_FORMAT", tuple(_LAYOUTS))
    section = _required(entries, "EDGE_WEIGHT_SECTION")
    listed = _LAYOUTS[layout](*np.ogrid[:count, :count])
    weights = _wrapped_numbers(section.data)
    if len(weights) != listed.sum():
        problem = f"{layout} of {count:,} cities has {listed.sum():,} entries"
        raise InvalidError(f"{problem}, but {len(weights):,} follow", line=section.line)
    matrix = np.zeros((count, count))
    matrix.T[listed] = weights
    matrix[listed] = weights
    return matrix_stops(Labels.counting(count, first=1), matrix, lambda _: {"line": section.line})


def _wrapped_numbers(lines: Lines) -> Floats:
    def place(position: int) -> dict[str, int]:
        ends = np.cumsum([len(text.split()) for text in lines.texts])
        return {"line": lines.numbers[int(ends.searchsorted(position, side="right"))]}

    return numbers_from_text(" ".join(lines.texts).split(), place)
