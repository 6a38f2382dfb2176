"""Things with named numbers, such as points or items: JSON objects, or rows under a header."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from solvers.arrays import Floats
from solvers.errors import InvalidError, shown
from solvers.reading.labels import Labels, distinct_ids
from solvers.reading.numbers import (
    Place,
    in_field,
    is_numeric_text,
    numbers_from_json,
    numbers_from_text,
)
from solvers.reading.table import ROWS_SEARCHED, Table, filled_width, with_decimal_points

ID = "id"
_UNIT = re.compile(r"\(.*\)|\[.*\]")
_PUNCTUATION = re.compile(r"[\W_]+")
_TOTALS = ("total", "totals", "sum", "grandtotal", "subtotal", "average", "summe", "gesamt")
_TOTAL_AMONG_LINES = re.compile(r"^(sub|grand)?[ -]?total:?$", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Layout:
    """The columns that a kind looks for."""

    # For each column, its own name and then others that people give it. `id` is optional.
    names: Sequence[tuple[str, ...]]
    # The sets of columns that suffice. The first that is there is read.
    shapes: Sequence[tuple[str, ...]]

    def wanted(self) -> str:
        return ", or ".join(" and ".join(shape) for shape in self.shapes)

    def is_header(self, cells: list[str]) -> bool:
        named = {names[0] for names in self.names if _matches(cells, names, {})}
        return any(map(named.issuperset, self.shapes))


@dataclass(frozen=True)
class Records:
    """The columns of one shape, and `id` if there is one. From a file, cells are text."""

    columns: Mapping[str, list[Any]]
    place: Place
    textual: bool = False

    def numbers(self, name: str) -> Floats:
        read = numbers_from_text if self.textual else numbers_from_json
        return read(self.columns[name], self.place)

    def labels(self) -> Labels:
        """The ids, or positions from 0 where there are none."""
        if ID in self.columns:
            return distinct_ids(self.columns[ID], self.place)
        return Labels.counting(len(next(iter(self.columns.values()))), first=0)


def records_from_json(objects: list[Any], field: str, layout: Layout) -> Records:
    """Keys that the layout does not name are ignored, as a table's other columns are."""
    place = in_field(field)
    if not objects:
        return Records({name: [] for name in layout.shapes[0]}, place)
    first = objects[0] if type(objects[0]) is dict else {}
    keys = list(first)
    if not (found := _find(keys, layout, {}, place(0))):
        problem = f"expected an object with {layout.wanted()}, found {shown(objects[0])}"
        raise InvalidError(problem, **place(0))
    key_of = {name: keys[position] for name, position in found.items()}
    if key_of.get(ID, "").lower() != ID:  # a program says `id` when it means one
        key_of.pop(ID, None)
    columns = {name: _values(objects, key, place) for name, key in key_of.items()}
    if ID not in columns and any(ID in one for one in objects):
        raise InvalidError("has no `id`, though others have one", **place(0))
    return Records(columns, place)


def records_from_table(table: Table, layout: Layout, options: Mapping[str, Any]) -> Records:
    """The rows under the header. An option such as `value_column` names a column outright."""
    for row, cells in enumerate(table.rows[:ROWS_SEARCHED]):
        if found := _find(cells, layout, options, table.place(row)):
            _refuse_data_above(table, row, found)
            return records_at(table.below_header(row), found, options)
    chosen = [f"{names[0]}_column" for names in layout.names if f"{names[0]}_column" in options]
    if chosen:
        problem = f"no header row has this column, beside the others of {layout.wanted()}"
        raise InvalidError(problem, field=chosen[0])
    widest = max(table.rows[:ROWS_SEARCHED], key=filled_width, default=[])
    advice = " and ".join(f"{name}_column" for name in layout.shapes[0])
    raise InvalidError(
        f"No header row names the columns {layout.wanted()}; found {shown(widest)}."
        f" Add a header, or say which columns to use with {advice}"
    )


def has_header(table: Table, layout: Layout) -> bool:
    return any(map(layout.is_header, table.rows[:ROWS_SEARCHED]))


def records_at(body: Table, positions: Mapping[str, int], options: Mapping[str, Any]) -> Records:
    """From rows of one width and no header."""
    columns = {name: body.column(position) for name, position in positions.items()}
    if (row := _row_of_totals(body, columns.get(ID) or body.column(0))) is not None:
        raise InvalidError("this looks like a row of totals; remove it", **body.place(row))
    if "" in columns.get(ID, ()):
        raise InvalidError("this row has no id", **body.place(columns[ID].index("")))
    decimal = options.get("decimal")
    for name in sorted(columns.keys() - {ID}):
        columns[name] = with_decimal_points(columns[name], body.decimal_commas, decimal, body.place)
    return Records(columns, body.place, textual=True)


def says_total(cell: str) -> bool:
    return _simplified(cell) in _TOTALS


def _refuse_data_above(table: Table, header: int, positions: Mapping[str, int]) -> None:
    """Sorting a sheet can put its header among the rows, and those above it are no titles."""
    numeric = [position for name, position in positions.items() if name != ID]
    for row, cells in enumerate(table.rows[:header]):
        if all(at < len(cells) and is_numeric_text(cells[at]) for at in numeric):
            problem = (
                f"this looks like data, but the header is below, on line {table.lines[header]}"
            )
            raise InvalidError(problem, **table.place(row))


def _row_of_totals(body: Table, names: list[str]) -> int | None:
    if body.rows and any(map(says_total, body.rows[-1])):
        return -1
    found = _TOTAL_AMONG_LINES.search("\n".join(names))
    return names.index(found[0]) if found and found[0] in names else None


def _values(objects: list[Any], key: str, place: Place) -> list[Any]:
    try:
        return [one[key] for one in objects]
    except (KeyError, TypeError):
        at = next(at for at, one in enumerate(objects) if type(one) is not dict or key not in one)
        problem = f"expected an object with `{key}`, like the first; found {shown(objects[at])}"
        raise InvalidError(problem, **place(at)) from None


def _find(
    header: list[str], layout: Layout, options: Mapping[str, Any], place: Mapping[str, Any]
) -> dict[str, int]:
    """Where each column of the first complete shape stands, or nothing if none is complete."""
    matches = {names[0]: _matches(header, names, options) for names in layout.names}
    shape = next((one for one in layout.shapes if all(matches[name] for name in one)), None)
    if shape is None or ("id_column" in options and not matches[ID]):
        return {}
    for name in shape:
        if len(matches[name]) > 1:
            rivals = " and ".join(shown(header[at].strip()) for at in matches[name][:2])
            advice = f"; choose with {name}_column" if "line" in place else ""
            raise InvalidError(f"both {rivals} could be the {name}{advice}", **place)
    return {name: matches[name][0] for name in (*shape, ID) if matches.get(name)}


def _matches(header: list[str], names: tuple[str, ...], options: Mapping[str, Any]) -> list[int]:
    """The positions that bear the column's own name or, failing that, one of its others."""
    if chosen := options.get(f"{names[0]}_column"):
        wanted = chosen.strip().casefold()
        return [at for at, cell in enumerate(header) if cell.strip().casefold() == wanted]
    simple = ["" if is_numeric_text(cell) else _simplified(cell) for cell in header]
    own = [at for at, name in enumerate(simple) if name == names[0]]
    return own or [at for other in names[1:] for at, name in enumerate(simple) if name == other]


def _simplified(name: str) -> str:
    """`Weight (kg)` is `weight`."""
    return _PUNCTUATION.sub("", _UNIT.sub("", name[:200]).casefold())
