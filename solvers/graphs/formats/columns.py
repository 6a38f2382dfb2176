"""Telling which row of a table is its header, and which columns are the ends of an edge."""

import collections
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from solvers.errors import InvalidError, shown
from solvers.graphs.attributes import WEIGHT
from solvers.graphs.formats.headers import header_or_edge, refuse_other_layouts, starts_with_header
from solvers.reading.numbers import is_numeric_text
from solvers.reading.table import ROWS_SEARCHED, Table, filled_width

_END_NAMES = (
    ("source", "target"),
    ("source", "destination"),
    ("src", "dst"),
    ("src", "dest"),
    ("from", "to"),
    ("origin", "destination"),
    ("tail", "head"),
    ("node1", "node2"),
    ("nodea", "nodeb"),
    ("vertex1", "vertex2"),
    ("id1", "id2"),
    ("start", "end"),
)
# These may as well be the names of nodes, so they count only where other signs agree.
_SHORT_END_NAMES = (("u", "v"), ("i", "j"))
_PUNCTUATION = re.compile(r"[\W_]+")


@dataclass(frozen=True)
class Columns:
    names: list[str]
    source: int = 0
    target: int = 1

    def attributes(self) -> Iterator[tuple[int, str]]:
        """A column with no name before the ends is an index, as pandas writes it."""
        ends = (self.source, self.target)
        for position, name in enumerate(self.names):
            is_index = name.lower() in ("id", "key") or (not name and position < max(ends))
            if position not in ends and not is_index:
                yield position, name or f"column{position + 1}"


def _unnamed_columns(width: int) -> Columns:
    extras = [WEIGHT] if width == 3 else [f"column{number}" for number in range(3, width + 1)]
    return Columns(["", "", *extras])


def names_ends(cells: list[str], options: Mapping[str, Any]) -> bool:
    return options.get("header") is not False and _named_columns(cells, options) is not None


def _named_columns(
    cells: list[str], options: Mapping[str, Any], pairs: tuple[tuple[str, str], ...] = _END_NAMES
) -> Columns | None:
    """The columns, if this row names both ends."""
    names = [cell.strip() for cell in cells]
    if "source_column" in options or "target_column" in options:
        keys = [name.casefold() for name in names]
        wanted = [options.get(f"{end}_column", end).casefold() for end in ("source", "target")]
        return Columns(names, *map(keys.index, wanted)) if set(wanted) <= set(keys) else None
    keys = list(map(_simplified, names))
    for source, target in pairs:
        if source in keys and target in keys:
            ends = [keys.index(source), keys.index(target)]
            if source == "start" and sum(map(bool, keys[: ends[0]])) > 1:
                continue  # after two other columns, these are likelier to be times
            if source == "tail":
                ends.sort()  # knowledge graphs go from head to tail; both put the source first
            return Columns(names, *ends)
    return None


def find_columns(
    table: Table, options: Mapping[str, Any], *, seldom_has_header: bool = False
) -> tuple[Table, Columns]:
    """The table's data rows, all of one width, and what its columns mean."""
    if not table.rows:
        return table, _unnamed_columns(2)
    header = options.get("header")
    if header is not False:
        for row, cells in enumerate(table.rows[:ROWS_SEARCHED]):
            if columns := _named_columns(cells, options):
                if header is None and "source_column" not in options:
                    _refuse_if_it_may_be_an_edge(table, row, columns)
                if "source_column" not in options:
                    _refuse_rival_ends(table, row, columns)
                return _below(table.after(row), columns)
    for option in ("source_column", "target_column"):
        if option in options:
            raise InvalidError("no header row names both columns", field=option)
    table = _without_title(table)
    short_names = _named_columns(table.rows[0], {}, _SHORT_END_NAMES)
    if header is None:
        refuse_other_layouts(table)
        header = starts_with_header(table, seldom=seldom_has_header and not short_names)
    if header:
        return _below(table, short_names or _only_possible_ends(table, options))
    width = max(2, *map(filled_width, table.rows[:ROWS_SEARCHED]))
    table.require_width(width, pad=True)
    return table, _unnamed_columns(width)


def _below(table: Table, columns: Columns) -> tuple[Table, Columns]:
    """The rows under the header, which is the first."""
    counts = collections.Counter(name.casefold() for name in columns.names if name)
    if repeated := [name for name, count in counts.items() if count > 1]:
        raise InvalidError(f"two columns are named {shown(repeated[0])}", line=table.lines[0])
    return table.below_header(0), columns


def _simplified(name: str) -> str:
    """`From Node ID` is `from`."""
    word = _PUNCTUATION.sub("", name.lower())
    return word.removesuffix("id").removesuffix("node")


def _without_title(table: Table) -> Table:
    """Skip leading rows with a single cell, which cannot be edges."""
    for row, cells in enumerate(table.rows[:ROWS_SEARCHED]):
        if sum(bool(cell.strip()) for cell in cells) > 1:
            return table.after(row)
    problem = "expected two or more columns, separated by commas, semicolons or tabs"
    raise InvalidError(f"{problem}; for spaces use format=edgelist", line=table.lines[0])


def _refuse_if_it_may_be_an_edge(table: Table, row: int, columns: Columns) -> None:
    """Nodes too can be called `start` and `end`."""
    header, sides = table.rows[row], (columns.source, columns.target)
    names = {columns.names[side] for side in sides}
    others = (cells for cells in table.rows if cells != header and len(cells) > max(sides))
    named_again = any(cells[side].strip() in names for cells in others for side in sides)
    follows_edges = row > 0 and filled_width(table.rows[row - 1]) == filled_width(header)
    if named_again or follows_edges or (len(header) == 3 and is_numeric_text(header[2])):
        raise header_or_edge(table, row)


def _refuse_rival_ends(table: Table, row: int, columns: Columns) -> None:
    """In `from_id,from,to,to_id` the first of each would pair an id with a name."""
    source, target = (columns.names[side] for side in (columns.source, columns.target))
    keys = list(map(_simplified, columns.names))
    has_rivals = any(keys.count(_simplified(name)) > 1 for name in (source, target))
    if has_rivals and source.lower().endswith("id") != target.lower().endswith("id"):
        raise _which_ends(table, row)


def _only_possible_ends(table: Table, options: Mapping[str, Any]) -> Columns:
    names = [cell.strip() for cell in table.rows[0]]
    weight = (options.get(WEIGHT) or WEIGHT).casefold()
    others = [at for at, name in enumerate(names) if name and name.casefold() != weight]
    if len(others) == 2:
        return Columns(names, *others)
    raise _which_ends(table, 0)


def _which_ends(table: Table, row: int) -> InvalidError:
    problem = f"cannot tell which of the columns {shown(table.rows[row])} are the ends of an edge"
    advice = "name them with source_column and target_column, and the weight with weight"
    return InvalidError(f"{problem}; {advice}", line=table.lines[row])
