"""Solving in this process."""

import contextlib
import gzip
import io
import time
import zlib
from collections.abc import Iterator

import orjson

from service.command.searches import Searches
from service.command.solver import Progress, Submission, to_json
from solvers.drawing import draw
from solvers.errors import TooLargeError, UnreadableError
from solvers.kernels.cache import while_compiling
from solvers.requests import read_request
from solvers.run import Phase
from solvers.solve import Result
from workers.settings import Settings

_READING = "reading"
_GZIP_MAGIC = b"\x1f\x8b"


class LocalSolver:
    def __init__(self, submission: Submission, settings: Settings) -> None:
        self._submission, self._settings = submission, settings
        self._searches: Searches | None = None
        self._phase_before_searching = _READING
        self._cancelled = False

    def solve(self) -> Result:
        began, (kind, body, query) = time.monotonic(), self._submission
        while_compiling.set(self._compiling_a_reader)
        request = read_request(kind, self._unzipped(body), query, self._settings.limits)
        self._searches = Searches(request, began)
        if self._cancelled:
            self._searches.cancel()
        return self._searches.run(self._settings.workers)

    def progress(self) -> Progress:
        searching = self._searches.progress() if self._searches else None
        return searching or Progress(self._phase_before_searching)

    def cancel(self) -> None:
        self._cancelled = True
        if self._searches:
            self._searches.cancel()

    def picture(self, result: Result) -> bytes:
        assert self._searches, "they gave the result"
        request, as_printed = self._searches.request, orjson.loads(to_json(result))
        return draw(request.kind, request.problem, request.options, as_printed)

    @contextlib.contextmanager
    def _compiling_a_reader(self) -> Iterator[None]:
        """A game's rules are kernels too."""
        self._phase_before_searching = Phase.COMPILING
        yield
        self._phase_before_searching = _READING

    def _unzipped(self, body: bytes) -> bytes:
        largest = self._settings.max_body_mb << 20
        if body.startswith(_GZIP_MAGIC) and len(body) <= largest:
            try:
                body = gzip.GzipFile(fileobj=io.BytesIO(body)).read(largest + 1)
            except (OSError, EOFError, zlib.error):
                raise UnreadableError("The file is not valid gzip; is it cut short?") from None
        if len(body) > largest:
            raise TooLargeError(f"The file is past the limit of {largest >> 20} MB")
        return body
