"""What can be wrong with a user's input. Each message says where, and what to do about it."""

import difflib
import reprlib
from collections.abc import Iterable
from dataclasses import dataclass

import orjson

_SHOWN_CHARACTERS = 60
_SHOWN_FAULTS = 10


@dataclass(frozen=True)
class Fault:
    message: str
    field: str | None = None
    index: int | None = None
    line: int | None = None

    def __str__(self) -> str:
        if self.line is not None:
            return f"line {self.line}: {self.message}"
        if self.index is not None:
            return f"{self.field}[{self.index}]: {self.message}"
        return f"{self.field}: {self.message}" if self.field else self.message


class InputError(Exception):
    def __init__(
        self,
        message: str,
        *,
        field: str | None = None,
        index: int | None = None,
        line: int | None = None,
    ) -> None:
        self.faults = [Fault(message, field, index, line)]
        self.hint = ""

    def __str__(self) -> str:
        first_few = (str(fault).rstrip(".") for fault in self.faults[:_SHOWN_FAULTS])
        text = "; ".join(first_few)
        return f"{text}{'' if text.endswith('?') else '.'} {self.hint}".rstrip()


class UnreadableError(InputError):
    """The bytes are not what they claim to be: not JSON, not text, not gzip."""


class InvalidError(InputError):
    """The input can be read, but describes no problem that we can solve."""


class TooLargeError(InputError):
    """The input is past a stated limit."""


class NotFoundError(InputError):
    """The input names something that is not stored."""


class ConflictError(InputError):
    """The input is at odds with what is stored."""


def shown(value: object) -> str:
    """A user's value as JSON, cut to fit in a message."""
    try:
        text = orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY).decode()
    except TypeError:
        text = reprlib.repr(value)
    return text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}..."


def did_you_mean(name: str, known: Iterable[str]) -> str:
    nearest = difflib.get_close_matches(name[:_SHOWN_CHARACTERS].lower(), list(known), n=1)
    return f" Did you mean {shown(nearest[0])}?" if nearest else ""
