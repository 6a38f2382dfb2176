"""A problem as it arrives at a kind's reader."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from solvers.errors import InvalidError
from solvers.limits import Limits


@dataclass(frozen=True)
class Source:
    fields: Mapping[str, Any]  # from the JSON body and the query string, after the schema
    format: str
    text: str | None  # the file, if the format is not JSON
    limits: Limits

    def refuse(self, names: Iterable[str], reason: str) -> None:
        """A field that would be ignored is an error: the user expected it to do something."""
        for name in names:
            if name in self.fields:
                raise InvalidError(reason, field=name)
