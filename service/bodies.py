"""Receiving a request's body within its limit, and reading it without holding up other requests."""

import contextlib
import functools
import gzip
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from typing import IO, Any, TypeVar

import flask

from service.access import owner
from service.backend import Backend
from service.rations import Ration
from service.reader_process import read_apart
from solvers.errors import TooLargeError, UnreadableError, shown

Outcome = TypeVar("Outcome")

_CHUNK = 1 << 16
_GZIP_MAGIC = b"\x1f\x8b"
_SMALL_BYTES = 1 << 20  # a larger body waits on disk for its turn to be parsed
# Parsing holds the GIL, and for more than this it would hold it for most of a second.
_MOST_BYTES_IN_PROCESS = 24 << 20
_LONGEST_WAIT_FOR_A_TURN = 60
_SECONDS_TO_DISCARD = 10


def with_body(work: Callable[[bytes], Outcome]) -> Outcome:
    """For a large body `work` runs in another process, which has no `flask.request`."""
    with _received(_largest_body()) as (file, size):
        if size <= _SMALL_BYTES:
            return work(file.read())
        with _turn(Backend.of().parsing):
            return work(file.read()) if size <= _MOST_BYTES_IN_PROCESS else read_apart(work, file)


def read_body() -> bytes:
    """For the routes that take no problem, and so nothing large."""
    with _received(min(_largest_body(), _MOST_BYTES_IN_PROCESS)) as (file, _):
        return file.read()


def discard_unread_body(response: flask.Response) -> flask.Response:
    """A client that is still sending would get a broken connection instead of its error."""
    if response.status_code >= 400 and (flask.request.content_length or 0) <= 2 * _largest_body():
        deadline = time.monotonic() + _SECONDS_TO_DISCARD
        with contextlib.suppress(OSError):
            for _ in range(2 * _largest_body() // _CHUNK):
                if not flask.request.stream.read(_CHUNK) or time.monotonic() > deadline:
                    break
    return response


@contextlib.contextmanager
def _received(limit: int) -> Iterator[tuple[IO[bytes], int]]:
    """The body and its size, whatever the Content-Type says: curl calls everything a form."""
    request = flask.request
    encoding = request.headers.get("Content-Encoding", "identity").strip().lower()
    if encoding not in ("identity", "gzip", "x-gzip"):
        flask.abort(415, f"Content-Encoding {shown(encoding)} is not supported; use gzip.")
    _check_size(request.content_length or 0, limit)
    with contextlib.ExitStack() as held:
        take_turn = functools.cache(lambda: held.enter_context(_turn(Backend.of().receiving)))

        def spooled(stream: Any, fault: str) -> tuple[IO[bytes], int]:
            file, size = held.enter_context(tempfile.SpooledTemporaryFile(_SMALL_BYTES)), 0
            while chunk := _next_chunk(stream, fault):
                size += len(chunk)
                _check_size(size, limit)
                if size > _SMALL_BYTES:
                    take_turn()
                file.write(chunk)
            file.seek(0)
            return file, size

        sent, size = spooled(request.stream, "The body is cut short, or stopped arriving")
        if size < (request.content_length or 0):
            raise UnreadableError("The body is shorter than its Content-Length")
        is_gzip = sent.read(len(_GZIP_MAGIC)) == _GZIP_MAGIC or encoding != "identity"
        sent.seek(0)
        fault = "The body is not valid gzip; is it cut short? With curl, use --data-binary"
        yield spooled(gzip.GzipFile(fileobj=sent, mode="rb"), fault) if is_gzip else (sent, size)


@contextlib.contextmanager
def _turn(ration: Ration) -> Iterator[None]:
    with ration.place(owner(), _LONGEST_WAIT_FOR_A_TURN) as granted:
        if not granted:
            flask.abort(503, "Too many large bodies are being read. Try again shortly.")
        yield


def _next_chunk(stream: IO[bytes], fault: str) -> bytes:
    try:
        return stream.read(_CHUNK)
    except (OSError, EOFError, zlib.error):
        raise UnreadableError(fault) from None


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise TooLargeError(f"The body is past the limit of {limit >> 20} MB, gzipped or not")


def _largest_body() -> int:
    return Backend.of().settings.max_body_mb << 20
