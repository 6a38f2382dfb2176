"""Delimited text as spreadsheets save it: any common separator, title rows, decimal commas."""

import collections
import csv
import io
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from solvers.errors import InvalidError, shown
from solvers.reading.fields import Choice, described
from solvers.reading.numbers import Place

_SEPARATORS = "\t;|,"  # a comma last, since it may be a decimal comma
ROWS_SEARCHED = 50  # for a header below a title
_DECIMAL_MARKS = {"point": ".", "comma": ","}
_COMMENT_LINE = re.compile(r"^# (.*)", re.MULTILINE)
_SAMPLE_ROWS = 60
_FEW_CELLS = 1_000_000
_PADDING = 10  # the most cells to fill in for each that is written
_SAMPLE_CHARACTERS = 200_000
_EXCEL_HINT = re.compile(r'"?sep=([^"\n])"?\n', re.IGNORECASE)
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_QUOTED_CELL = re.compile(r'(^|[\t;|,]) *"[^"]*(?:""[^"]*)*"(?=$|[\t;|,])', re.MULTILINE)
_DECIMAL_COMMA = re.compile(r"\s*[+-]?[\d.]*\d,\d+([eE][+-]?\d+)?\s*")


@dataclass(frozen=True)
class Table:
    """Rows of cells, none of them empty, with the line on which each ends."""

    rows: list[list[str]]
    lines: Sequence[int]
    decimal_commas: bool = False  # whether anything in the file suggests them

    def after(self, count: int) -> "Table":
        return Table(self.rows[count:], self.lines[count:], self.decimal_commas)

    def below_header(self, row: int) -> "Table":
        """The rows under this one, all as wide as it is."""
        header, body = self.rows[row], self.after(row + 1)
        body.require_width(len(header), pad=True)
        if header in body.rows:
            raise InvalidError("the header is repeated here", **body.place(body.rows.index(header)))
        return body

    def place(self, row: int) -> dict[str, Any]:
        return {"line": self.lines[row]}

    def column(self, position: int) -> list[str]:
        return list(map(str.strip, map(itemgetter(position), self.rows)))

    def require_width(self, width: int, *, pad: bool) -> None:
        """Empty cells past `width` are fine. With `pad`, so are short rows."""
        if set(map(len, self.rows)) <= {width}:
            return
        # A very wide header above short rows would take memory for every cell that is not there.
        pad = pad and width * len(self.rows) <= _FEW_CELLS + _PADDING * sum(map(len, self.rows))
        for row, cells in enumerate(self.rows):
            if filled_width(cells) > width or (len(cells) < width and not pad):
                problem = f"expected {width} columns, found {len(cells)}: {shown(cells)}"
                raise InvalidError(problem, line=self.lines[row])
            cells.extend([""] * (width - len(cells)))


def decimal_field() -> Choice:
    return Choice(tuple(_DECIMAL_MARKS), metadata=described("CSV: the decimal mark."))


def filled_width(cells: list[str]) -> int:
    return next((at for at in range(len(cells), 0, -1) if cells[at - 1].strip()), 0)


def read_table(text: str, is_header: Callable[[list[str]], bool] = lambda _: False) -> Table:
    """`is_header` tells a header behind `# `, where NumPy writes it, from a comment."""
    commented = text = text.replace("\ufeff", "")  # files that were joined keep their marks
    text = _COMMENT_LINE.sub("", text) if "# " in text else text
    if hint := _EXCEL_HINT.match(text):
        separator, text = hint[1], text[hint.end() - 1 :]
    else:
        separator = _separator(text)
    rows, lines = [], []
    for line, cells in _rows(text, separator, strict=True):
        rows.append(cells)
        lines.append(line)
    if rows and not any(map(is_header, rows[:ROWS_SEARCHED])):
        above = commented[:_SAMPLE_CHARACTERS].split("\n")[: lines[0] - 1]
        for line, cells in _rows("\n".join(one.removeprefix("# ") for one in above), separator):
            if len(cells) == len(rows[0]) and is_header(cells):
                rows, lines = [cells, *rows], [line, *lines]
                break
    # Where commas separate thousands, files are not separated by semicolons.
    sample = itertools.chain.from_iterable(rows[:_SAMPLE_ROWS])
    return Table(rows, lines, separator == ";" or any(map(_has_decimal_comma, sample)))


def with_decimal_points(
    texts: list[str], decimal_commas: bool, choice: str | None, place: Place
) -> list[str]:
    """A column of numbers rewritten as 1234.5, or an error where 1,234 could be read two ways."""
    decimal = _DECIMAL_MARKS[choice] if choice else _decimal_mark(texts, decimal_commas, place)
    grouping = "," if decimal == "." else "."
    if decimal == "." and grouping not in "".join(texts):
        return texts
    grouped = re.compile(rf"[+-]?[1-9]\d{{0,2}}(\{grouping}\d{{3}})+(\{decimal}\d*)?")
    for position, text in enumerate(texts):
        if grouping in text and not grouped.fullmatch(text):
            problem = f"{shown(text)} is not a number with {shown(decimal)} as its decimal mark"
            raise InvalidError(problem, **place(position))
    return [text.replace(grouping, "").replace(decimal, ".") for text in texts]


def _has_decimal_comma(cell: str) -> bool:
    return bool(_DECIMAL_COMMA.fullmatch(cell)) and not _MAYBE_THOUSANDS.fullmatch(cell.strip())


def _decimal_mark(texts: list[str], decimal_commas: bool, place: Place) -> str:
    if not decimal_commas and "," not in "".join(texts):
        return "."
    marked = [(at, text) for at, text in enumerate(texts) if "," in text or "." in text]
    for _, text in marked:
        last = max(",.", key=text.rfind)
        if text.count(last) > 1:
            return "." if last == "," else ","
        if not _MAYBE_THOUSANDS.fullmatch(text):
            return last
    if marked:
        position, text = marked[0]
        problem = f"{shown(text)} may be a decimal or thousands; add decimal=point or decimal=comma"
        raise InvalidError(problem, **place(position))
    return "."


def _separator(text: str) -> str:
    sample = _QUOTED_CELL.sub(r"\1cell", text[:_SAMPLE_CHARACTERS])
    regular = {one: _regular_rows(sample, one) for one in _SEPARATORS}
    best, by_commas = max(_SEPARATORS, key=lambda one: len(regular[one])), len(regular[","])
    # Commas may lead, or draw level, only by those of titles and decimals.
    for rival in ";\t":
        is_close = len(regular[best]) == by_commas <= 2 * len(regular[rival])
        if is_close and _commas_are_decimal(regular[rival]):
            return rival
    if best in ";|" and len(regular[best]) == by_commas:
        problem = f"both {shown(best)} and commas could separate the columns"
        raise InvalidError(f"{problem}; add a first line `sep={best}` or `sep=,`", line=1)
    return best


def _commas_are_decimal(rows: list[list[str]]) -> bool:
    """Below the first row, which may be a header, if there are more."""
    with_commas = [cell for cells in rows[1:] or rows for cell in cells if "," in cell]
    return bool(with_commas) and all(map(_DECIMAL_COMMA.fullmatch, with_commas))


def _regular_rows(sample: str, separator: str) -> list[list[str]]:
    """The most of the first rows that this separator splits into the same number of cells."""
    by_width = collections.defaultdict(list)
    for _, cells in itertools.islice(_rows(sample, separator), _SAMPLE_ROWS):
        if filled_width(cells) > 1:
            by_width[len(cells)].append(cells)
    return max(by_width.values(), key=len, default=[])


def _rows(text: str, separator: str, *, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    try:
        for cells in reader:
            if (cells and cells[0].strip()) or "".join(cells).strip():
                yield reader.line_num, cells
    except csv.Error as error:
        if strict:
            raise InvalidError(f"broken quoting: {error}", line=reader.line_num) from None
