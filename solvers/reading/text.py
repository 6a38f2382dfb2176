"""Line-based files."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from solvers.arrays import Floats, Indices, Integers
from solvers.errors import InvalidError, UnreadableError, shown
from solvers.limits import Limits
from solvers.reading.numbers import numbers_from_text


def decode(body: bytes, limits: Limits) -> str:
    """The body as text with \\n line ends."""
    try:
        text = body.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = body.count(b"\n", 0, error.start) + 1
        raise UnreadableError("not UTF-8 text; save the file as UTF-8", line=line) from None
    if "\0" in text:
        raise UnreadableError("The file holds NUL bytes; save it as UTF-8 text")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    limits.check_parts(text.count("\n"), "lines")
    return text


@dataclass(frozen=True)
class Lines:
    """Some of a file's lines, stripped, each with its number."""

    texts: list[str]
    numbers: Sequence[int]

    @classmethod
    def of(cls, text: str, comments: tuple[str, ...], *, keep_blank: bool = False) -> Self:
        stripped = list(map(str.strip, text.split("\n")))
        numbers = [
            number
            for number, line in enumerate(stripped, 1)
            if (line or keep_blank) and not line.startswith(comments)
        ]
        return cls([stripped[number - 1] for number in numbers], numbers)

    def __len__(self) -> int:
        return len(self.texts)

    def first(self, count: int) -> Self:
        return type(self)(self.texts[:count], self.numbers[:count])

    def after(self, count: int) -> Self:
        return type(self)(self.texts[count:], self.numbers[count:])

    def tagged(self, tag: str) -> Self:
        """The lines that begin with this letter, in either case, without it."""
        tags = (tag, tag.upper())
        rows = [row for row, text in enumerate(self.texts) if text.startswith(tags)]
        return type(self)(
            [self.texts[row][1:] for row in rows], [self.numbers[row] for row in rows]
        )

    def place(self, row: int) -> dict[str, Any]:
        return {"line": self.numbers[row]}

    def error(self, row: int, message: str) -> InvalidError:
        return InvalidError(message, line=self.numbers[row])

    def header(self, form: str, *, skip: int = 0, lengths: Sequence[int] = (2,)) -> list[int]:
        """The whole numbers on the first line, after `skip` words. `form` is how it should read."""
        if not self.texts:
            raise InvalidError(f"The file has no header line `{form}`")
        words = self.texts[0].split()[skip:]
        if len(words) not in lengths or not all(map(_is_count, words)):
            raise self.error(0, f"expected the header `{form}`, found {shown(self.texts[0])}")
        return [int(word) for word in words]

    def expect_count(self, declared: int, things: str, header_line: int) -> None:
        if len(self) != declared:
            cause = "; is the file cut short?" if len(self) < declared else ""
            message = f"the header declares {declared:,} {things}, but {len(self):,} follow{cause}"
            raise InvalidError(message, line=header_line)

    def table(self, form: str, widths: Sequence[int]) -> Floats:
        """The lines as rows of numbers, all of one of these widths."""
        if not self.texts:
            return np.empty((0, widths[-1]))
        try:
            table = np.loadtxt(self.texts, comments=None, ndmin=2)
            if len(table) == len(self) and table.shape[1] in widths and abs(table).max() < 2**53:
                return table
        except ValueError:
            pass
        return self._table_with_care(form, widths)

    def whole_table(self, width: int) -> Integers | None:
        """The lines as rows of 64-bit integers, if that is what they are."""
        with contextlib.suppress(ValueError):
            if self.texts:
                table = np.loadtxt(self.texts, np.int64, comments=None, ndmin=2)
                return table if table.shape == (len(self), width) else None
        return None

    def words(self, form: str, widths: Sequence[int]) -> list[str]:
        """The words of all the lines, which must all be of one of these widths."""
        words: list[str] = []
        for row, text in enumerate(self.texts):
            if len(cells := text.split()) not in widths:
                raise self.error(row, f"expected `{form}`, found {shown(text.strip())}")
            widths = [len(cells)]
            words += cells
        return words

    def node_indices(self, numbers: Floats, count: int, first: int = 1) -> Indices:
        """Columns of node numbers, one row a line, as indices from 0."""
        wrong = (numbers < first) | (numbers >= first + count) | (numbers != np.floor(numbers))
        if wrong.any():
            row, column = np.argwhere(wrong)[0]
            allowed = f"a whole number from {first} to {first + count - 1}"
            raise self.error(row, f"node {numbers[row, column]:.15g} is not {allowed}")
        return (numbers - first).astype(np.uint32).T.copy()

    def _table_with_care(self, form: str, widths: Sequence[int]) -> Floats:
        """The slow way, which names the line at fault."""
        words = self.words(form, widths)
        width = len(words) // len(self)
        return numbers_from_text(words, lambda at: self.place(at // width)).reshape(-1, width)


def _is_count(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 100
