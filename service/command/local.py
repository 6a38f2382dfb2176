"""Solving in this process."""

import contextlib
import gzip
import io
import time
import zlib
from collections.abc import Iterator

import orjson

from service.command.solver import Progress, Submission, to_json
from solvers.errors import TooLargeError, UnreadableError
from solvers.kernels.cache import while_compiling
from solvers.limits import Limits
from solvers.requests import Request, read_request
from solvers.run import Budget, Phase, Run
from solvers.solve import Result, solve

_READING = "reading"
_GZIP_MAGIC = b"\x1f\x8b"


class LocalSolver:
    _request: Request

    def __init__(self, submission: Submission, limits: Limits, max_body_mb: int) -> None:
        self._submission, self._limits, self._max_body_mb = submission, limits, max_body_mb
        self._run: Run | None = None
        self._phase_before_run = _READING
        self._cancelled = False

    def solve(self) -> Result:
        began, (kind, body, query) = time.monotonic(), self._submission
        while_compiling.set(self._compiling_a_reader)
        self._request = read_request(kind, self._unzipped(body), query, self._limits)
        options, seconds = self._request.options, self._request.options.time_limit
        if options.deadline is not None:
            seconds = max(0.0, min(seconds, options.deadline - (time.monotonic() - began)))
        self._run = Run(Budget(seconds, options.max_steps), options.seed)
        if self._cancelled:
            self._run.cancel()
        return solve(self._request, self._run)

    def progress(self) -> Progress:
        if self._run is None:
            return Progress(self._phase_before_run)
        return Progress(self._run.phase, self._run.fraction(), self._run.objective)

    def cancel(self) -> None:
        self._cancelled = True
        if self._run:
            self._run.cancel()

    def picture(self, result: Result) -> bytes:
        from solvers.drawing import draw  # noqa: PLC0415 - slow to import, and seldom wanted

        request = self._request
        as_printed = orjson.loads(to_json(result))
        return draw(request.kind, request.problem, request.options, as_printed)

    @contextlib.contextmanager
    def _compiling_a_reader(self) -> Iterator[None]:
        """A game's rules are kernels too."""
        self._phase_before_run = Phase.COMPILING
        yield
        self._phase_before_run = _READING

    def _unzipped(self, body: bytes) -> bytes:
        largest = self._max_body_mb << 20
        if body.startswith(_GZIP_MAGIC):
            try:
                body = gzip.GzipFile(fileobj=io.BytesIO(body)).read(largest + 1)
            except (OSError, EOFError, zlib.error):
                raise UnreadableError("The file is not valid gzip; is it cut short?") from None
        if len(body) > largest:
            raise TooLargeError(f"The file is past the limit of {self._max_body_mb} MB")
        return body
