"""Rows that would pass for edges: unknown headers, titles, totals, other forms of a graph."""

from solvers.errors import InvalidError, shown
from solvers.graphs.attributes import looks_numeric
from solvers.reading.numbers import is_numeric_text
from solvers.reading.records import says_total
from solvers.reading.table import ROWS_SEARCHED, Table, filled_width

_IF_EDGES = "send an edge on each row, or add header=false if these are edges"


def starts_with_header(table: Table, *, seldom: bool) -> bool:
    first, rest = [cell.strip() for cell in table.rows[0]], table.rows[1:]
    if first[0].startswith("#") and not any("#" in cell for cells in rest for cell in cells[:2]):
        raise header_or_edge(table, 0)
    if not rest:
        return False
    all_words = not any(map(looks_numeric, first))
    unlike = [at for at, cell in enumerate(first) if cell and _is_unlike(cell, at, rest)]
    if all_words and max(unlike, default=0) > 1:
        return True  # a word above the weights
    ends = first[:2]
    if any(cell.strip() in ends for cells in rest for cell in cells[:2]):
        return False
    if all_words and unlike:
        return True
    if (all_words and not seldom) or (unlike and unlike[0] < 2) or _stands_apart(table):
        raise header_or_edge(table, 0)
    return False


def refuse_other_layouts(table: Table) -> None:
    """Other ways of writing a graph that would pass for a list of edges."""
    for is_so, layout in (
        (_has_counts, "the numbers of nodes and edges, as in format=gset"),
        (_is_matrix, "a row of an adjacency matrix"),
        (_lists_neighbours, "a node and all its neighbours"),
    ):
        if is_so(table.rows):
            problem = f"{shown(table.rows[0])} may be {layout}"
            raise InvalidError(f"{problem}; {_IF_EDGES}", **table.place(0))


def refuse_stray_rows(table: Table, tails: list[str], heads: list[str]) -> None:
    """Units above, or totals below, edges whose ends are all numbers."""
    inner = slice(1, min(len(tails) - 1, ROWS_SEARCHED))
    if not tails[inner] or not all(map(is_numeric_text, tails[inner] + heads[inner])):
        return
    for row in (0, -1):
        ends = tails[row], heads[row]
        is_odd = not any(map(is_numeric_text, ends)) or says_total(ends[0])
        if is_odd and all(tails.count(end) + heads.count(end) == ends.count(end) for end in ends):
            problem = f"{shown(table.rows[row])} looks like units, totals or a note, not an edge"
            advice = "remove it, or keep it by adding header=true or header=false"
            raise InvalidError(f"{problem}; {advice}", **table.place(row))


def header_or_edge(table: Table, row: int) -> InvalidError:
    problem = f"cannot tell whether {shown(table.rows[row])} is a header or an edge"
    return InvalidError(f"{problem}; add header=true or header=false", **table.place(row))


def _is_unlike(cell: str, position: int, rows: list[list[str]]) -> bool:
    """Whether it is a word above numbers, or a number above words."""
    below = {is_numeric_text(one[position]) for one in rows[:ROWS_SEARCHED] if position < len(one)}
    return below == {not looks_numeric(cell)}


def _stands_apart(table: Table) -> bool:
    """As a title does: an empty line follows the first row, and none the second."""
    lines = table.lines
    return len(lines) > 2 and lines[1] - lines[0] > 1 and lines[2] - lines[1] == 1


def _has_counts(rows: list[list[str]]) -> bool:
    if filled_width(rows[0]) != 2 or rows[0][1].strip() != str(len(rows) - 1):
        return False
    ends = {cell.strip() for cells in rows[1:] for cell in cells[:2]}
    return rows[0][0].strip() == str(len(ends))


def _is_matrix(rows: list[list[str]]) -> bool:
    return len(rows) > 2 and all(
        filled_width(cells) == len(rows)
        and cells[at].strip() in ("0", "0.0")
        and all(map(is_numeric_text, cells[:2]))
        for at, cells in enumerate(rows)
    )


def _lists_neighbours(rows: list[list[str]]) -> bool:
    """Rows of several lengths, with nodes past the second cell."""
    sample = rows[:ROWS_SEARCHED]
    if len(set(map(filled_width, sample)) - {1}) < 2:
        return False
    ends = {cell.strip() for cells in rows for cell in cells[:2]}
    return any(cell.strip() in ends for cells in sample for cell in cells[2:] if cell.strip())
