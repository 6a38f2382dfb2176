"""An edge on each row, its ends named by text: CSV, and edge lists as SNAP and networkx write."""

import ast
import functools
import re
from collections.abc import Mapping
from typing import Any

from solvers.errors import InvalidError, shown
from solvers.graphs.attributes import WEIGHT, Attribute, RecordAttributes, TextColumn
from solvers.graphs.formats.columns import Columns, find_columns
from solvers.graphs.graph import ParsedGraph, number_nodes
from solvers.limits import Limits
from solvers.reading.numbers import is_numeric_text
from solvers.reading.rows import interleaved
from solvers.reading.table import Table, read_table, with_decimal_points
from solvers.reading.text import Lines

_SNAP_COUNTS = re.compile(r"^#\s*Nodes:\s*\d+\s+Edges:\s*(\d{1,18})", re.MULTILINE | re.IGNORECASE)
_SNAP_DIRECTED = re.compile(r"#\s*Directed graph", re.IGNORECASE)
_TRAILING_COMMENT = re.compile(r"[ \t]#[ \t].*")
_HEADER_CHARACTERS = 2000


def read_csv(text: str, options: Mapping[str, Any], limits: Limits) -> ParsedGraph:
    table = read_table(text)
    _refuse_joined_lines(text, table)
    limits.check_size(edges=len(table.rows) - 1)
    table, columns = find_columns(table, options)
    return _graph(table, columns, options.get("decimal"))


def read_edge_list(text: str, options: Mapping[str, Any], limits: Limits) -> ParsedGraph:
    lines = Lines.of(_TRAILING_COMMENT.sub("", text), comments=("#", "%"))
    limits.check_size(edges=len(lines) - 1)
    _check_snap_count(text[:_HEADER_CHARACTERS], lines)
    if lines.texts and lines.texts[0].endswith("}"):
        return _with_dictionaries(lines)
    table = Table(_split(lines.texts), lines.numbers)
    _refuse_joined_lines(text, table)
    if table.rows and _is_csv_row(table.rows[0]):
        raise lines.error(
            0, f"expected `U V [WEIGHT]`, found {shown(lines.texts[0])}; try format=csv"
        )
    table.require_width(len(table.rows[0]) if table.rows else 2, pad=False)
    table, columns = find_columns(table, options, seldom_has_header=True)
    directed = bool(_SNAP_DIRECTED.search(text, 0, _HEADER_CHARACTERS))
    return _graph(table, columns, None, directed=directed)


def _split(texts: list[str]) -> list[list[str]]:
    """At white space; at tabs alone where that keeps names such as "New York" whole."""
    rows = list(map(str.split, texts))
    all_numbers = bool(rows) and all(map(is_numeric_text, rows[0] + rows[-1]))
    if not all_numbers and all("\t" in text for text in texts):
        by_tabs = [[cell for cell in text.split("\t") if cell.strip()] for text in texts]
        if len(set(map(len, by_tabs))) == 1:
            return by_tabs
    return rows


def _is_csv_row(cells: list[str]) -> bool:
    return len(cells) < 2 or cells[0].endswith((",", ";")) or cells[1] in (",", ";", "|")


def _graph(
    table: Table, columns: Columns, decimal: str | None, *, directed: bool = False
) -> ParsedGraph:
    tails, heads = table.column(columns.source), table.column(columns.target)
    for ends in (tails, heads):
        if "" in ends:
            raise InvalidError("an edge needs both its ends", **table.place(ends.index("")))
    normalise = functools.partial(
        with_decimal_points, separator=table.separator, choice=decimal, place=table.place
    )
    attributes: dict[str, Attribute] = {
        name: TextColumn(table.column(position), table.place, normalise)
        for position, name in columns.attributes()
    }
    return ParsedGraph(
        *number_nodes([], interleaved(tails, heads), table.place), attributes, directed
    )


def _with_dictionaries(lines: Lines) -> ParsedGraph:
    """networkx's default: `a b {'weight': 3}`."""
    parse = functools.lru_cache(1024)(ast.literal_eval)
    ends, records = [], []
    for row, text in enumerate(lines.texts):
        try:
            tail, head, data = text.split(maxsplit=2)
            records.append({str(name): str(value) for name, value in parse(data).items()})
        except (ValueError, SyntaxError, AttributeError, TypeError, RecursionError, MemoryError):
            raise lines.error(
                row, f"expected `U V {{'{WEIGHT}': 1}}`, found {shown(text)}"
            ) from None
        ends += [tail, head]
    place = Table([], lines.numbers).place
    attributes = RecordAttributes(records, place, textual=True)
    return ParsedGraph(*number_nodes([], ends, place), attributes)


def _refuse_joined_lines(text: str, table: Table) -> None:
    """Without line ends, "1 2" and "3 4" would pass for one edge from 1 to 23 of weight 4."""
    if "\n" not in text and table.rows and len(table.rows[0]) > 2:
        raise InvalidError("expected an edge on each line, each ended by a line break", line=1)


def _check_snap_count(head: str, lines: Lines) -> None:
    # SNAP counts an undirected edge once even where it lists both directions.
    if (counts := _SNAP_COUNTS.search(head)) and len(lines) != 2 * int(counts[1]):
        lines.expect_count(int(counts[1]), "edges", head.count("\n", 0, counts.start()) + 1)
