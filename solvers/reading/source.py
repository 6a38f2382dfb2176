"""A problem as it arrives at a kind's reader."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from solvers.errors import InputError, InvalidError
from solvers.limits import Limits
from solvers.reading.text import decode


@dataclass(frozen=True)
class Source:
    fields: Mapping[str, Any]  # from the JSON body and the query string, after the schema
    format: str
    file: bytes | None  # if the format is not JSON
    limits: Limits
    by_text: frozenset[str] = frozenset()  # the fields from the query string, where 1 may be "1"

    def text(self) -> str:
        return decode(self.file or b"", self.limits)

    @contextlib.contextmanager
    def lines(self) -> Iterator[str]:
        """The text of a format that depends on its line ends."""
        text = self.text()
        try:
            yield text
        except InputError as error:
            if text and "\n" not in text:
                error.hint = (
                    "The body has no line ends: curl's -d strips them, so use --data-binary."
                )
            raise

    def refuse(self, names: Iterable[str], reason: str) -> None:
        """A field that would be ignored is an error: the user expected it to do something."""
        for name in names:
            if name in self.fields:
                raise InvalidError(reason, field=name)
