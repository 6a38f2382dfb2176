"""What solving here and solving on a server have in common."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

import orjson

from solvers.kind import Kind
from solvers.solve import Result


class Submission(NamedTuple):
    """What a POST to `/v1/solve/{kind}` would carry."""

    kind: Kind[Any]
    body: bytes
    query: Mapping[str, str]


class Progress(NamedTuple):
    phase: str
    fraction: float | None = None
    objective: float | None = None


class Solver(Protocol):
    def solve(self) -> Result | None:
        """None if it was cancelled before it began. Bad input raises `InputError`."""

    def progress(self) -> Progress:
        """Called from another thread."""

    def cancel(self) -> None:
        """Called from another thread, at any moment."""

    def picture(self, result: Result) -> bytes: ...


def to_json(result: Result) -> bytes:
    return orjson.dumps(result, option=orjson.OPT_SERIALIZE_NUMPY)
