"""An edge on each row, its ends named by text: CSV, and edge lists as SNAP and networkx write."""

import ast
import csv
import functools
import re
from collections.abc import Mapping
from typing import Any

from solvers.errors import InvalidError, shown
from solvers.graphs.attributes import WEIGHT, Attribute, RecordAttributes, TextColumn
from solvers.graphs.formats.columns import Columns, find_columns, names_ends
from solvers.graphs.formats.headers import refuse_stray_rows
from solvers.graphs.graph import ParsedGraph, number_nodes
from solvers.limits import Limits
from solvers.reading.labels import Labels
from solvers.reading.numbers import is_numeric_text
from solvers.reading.rows import interleaved
from solvers.reading.table import ROWS_SEARCHED, Table, read_table, with_decimal_points
from solvers.reading.text import Lines

_SNAP_COUNTS = re.compile(r"^#\s*Nodes:\s*\d+\s+Edges:\s*(\d{1,18})", re.MULTILINE | re.IGNORECASE)
_SAYS_DIRECTED = re.compile(r"#\s*Directed graph|%\s*asym\b", re.IGNORECASE)  # SNAP, KONECT
_BETWEEN_ENDS = (",", ";", "|", ":", "-", "--", "->", "<->", "=>", "→")
_WHOLE_WITH_POINT = re.compile(r"-?\d+\.0")
_TRAILING_COMMENT = re.compile(r"[ \t]#[ \t].*")
_HEADER_CHARACTERS = 2000


def read_csv(text: str, options: Mapping[str, Any], limits: Limits) -> ParsedGraph:
    table = read_table(text, functools.partial(names_ends, options=options))
    _refuse_joined_lines(text, table)
    limits.check_size(edges=len(table.rows) - 1)
    table, columns = find_columns(table, options)
    return _graph(table, columns, options, directed=_is_directed(table, columns))


def read_edge_list(text: str, options: Mapping[str, Any], limits: Limits) -> ParsedGraph:
    lines = Lines.of(_TRAILING_COMMENT.sub("", text.replace("\ufeff", "")), comments=("#", "%"))
    limits.check_size(edges=len(lines) - 1)
    _check_snap_count(text[:_HEADER_CHARACTERS], lines)
    if lines.texts and lines.texts[0].endswith("}"):
        return _with_dictionaries(lines)
    lines = lines.after(_title_rows(lines, options))
    table = Table(_split(lines), lines.numbers)
    _refuse_joined_lines(text, table)
    _require_edges(table, lines)
    table, columns = find_columns(table, options, seldom_has_header=True)
    directed = bool(_SAYS_DIRECTED.search(text, 0, _HEADER_CHARACTERS))
    return _graph(table, columns, options, directed=directed)


def _title_rows(lines: Lines, options: Mapping[str, Any]) -> int:
    """How many rows stand above a header, none of them as wide as it is."""
    rows = list(map(str.split, lines.texts[:ROWS_SEARCHED]))
    header = next((row for row, cells in enumerate(rows) if names_ends(cells, options)), 0)
    return 0 if any(len(cells) == len(rows[header]) for cells in rows[:header]) else header


def _split(lines: Lines) -> list[list[str]]:
    """At white space; at tabs alone where that keeps names such as "New York" whole."""
    texts = lines.texts
    if '"' in "".join(texts):
        return [_split_quoted(lines, row) for row in range(len(texts))]
    rows = list(map(str.split, texts))
    all_numbers = bool(rows) and all(map(is_numeric_text, rows[0] + rows[-1]))
    if not all_numbers and all("\t" in text for text in texts):
        by_tabs = [[cell for cell in text.split("\t") if cell.strip()] for text in texts]
        if len(set(map(len, by_tabs))) == 1:
            return by_tabs
    return rows


def _split_quoted(lines: Lines, row: int) -> list[str]:
    text = lines.texts[row]
    separator = "\t" if "\t" in text else " "
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error as error:
        raise lines.error(row, f"broken quoting: {error}") from None


def _require_edges(table: Table, lines: Lines) -> None:
    if not table.rows:
        return
    first, widths = table.rows[0], set(map(len, table.rows[1:ROWS_SEARCHED]))
    expected = f"expected `U V [WEIGHT]`, found {shown(lines.texts[0])}"
    if len(table.rows) > 2 and len(widths) == 1 and widths not in ({len(first)}, {1}):
        advice = "put # before a title, or use format=gset if these are counts"
        raise lines.error(0, f"{expected}, unlike the lines below; {advice}")
    if len(first) < 2 or first[0].endswith((",", ";", ":")) or first[1] in _BETWEEN_ENDS:
        raise lines.error(0, f"{expected}; separate the ends by spaces alone, or try format=csv")
    table.require_width(len(first), pad=False)


def _is_directed(table: Table, columns: Columns) -> bool:
    """By the column `Type`, as Gephi writes it."""
    typed = (at for at, name in columns.attributes() if name.lower() == "type")
    return {cell.lower() for at in typed for cell in set(table.column(at))} == {"directed"}


def _graph(
    table: Table, columns: Columns, options: Mapping[str, Any], *, directed: bool
) -> ParsedGraph:
    tails, heads = table.column(columns.source), table.column(columns.target)
    for ends in (tails, heads):
        if "" in ends:
            raise InvalidError("an edge needs both its ends", **table.place(ends.index("")))
    if "header" not in options:
        refuse_stray_rows(table, tails, heads)
    normalise = functools.partial(
        with_decimal_points,
        decimal_commas=table.decimal_commas,
        choice=options.get("decimal"),
        place=table.place,
    )
    attributes: dict[str, Attribute] = {
        name: TextColumn(table.column(position), table.place, normalise)
        for position, name in columns.attributes()
    }
    ends = interleaved(tails, heads)
    numbered = number_nodes([], ends, table.place)
    if twin := _written_two_ways(numbered[0]):
        problem = f"the node {shown(twin)} is also written {shown(twin[:-2])}; write one id one way"
        raise InvalidError(problem, **table.place(ends.index(twin) // 2))
    return ParsedGraph(*numbered, attributes, directed)


def _written_two_ways(labels: Labels) -> str | None:
    """An id such as 2.0 beside 2: pandas writes a column so once it has held a gap."""
    if b'.0"' not in labels.stored.tobytes():
        return None
    ids = dict.fromkeys(labels.select())
    return next((id_ for id_ in ids if _WHOLE_WITH_POINT.fullmatch(id_) and id_[:-2] in ids), None)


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
