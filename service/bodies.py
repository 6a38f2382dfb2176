"""Receiving a request's body within its limit, and reading it without holding up other requests."""

import contextlib
import gzip
import tempfile
import zlib
from collections.abc import Callable, Iterator
from typing import IO, Any, TypeVar

import flask

from service.backend import Backend
from service.reader_process import read_apart
from solvers.errors import TooLargeError, UnreadableError, shown

Outcome = TypeVar("Outcome")

_CHUNK = 1 << 16
_GZIP_MAGIC = b"\x1f\x8b"
_SMALL_BYTES = 1 << 20  # a larger body waits on disk for its turn to be parsed
# Parsing holds the GIL, and for more than this it would hold it for most of a second.
_MOST_BYTES_IN_PROCESS = 24 << 20


def with_body(work: Callable[[bytes], Outcome]) -> Outcome:
    """For a large body `work` runs in another process, which has no `flask.request`."""
    with _received(_largest_body()) as (file, size):
        if size <= _SMALL_BYTES:
            return work(file.read())
        with Backend.of().turn_to_parse():
            return work(file.read()) if size <= _MOST_BYTES_IN_PROCESS else read_apart(work, file)


def read_body() -> bytes:
    """For the routes that take no problem, and so nothing large."""
    with _received(min(_largest_body(), _MOST_BYTES_IN_PROCESS)) as (file, _):
        return file.read()


def discard_unread_body(response: flask.Response) -> flask.Response:
    """A client that is still sending would get a broken connection instead of its error."""
    if response.status_code >= 400 and (flask.request.content_length or 0) <= 2 * _largest_body():
        with contextlib.suppress(OSError):
            for _ in range(2 * _largest_body() // _CHUNK):
                if not flask.request.stream.read(_CHUNK):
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
    with tempfile.SpooledTemporaryFile(_SMALL_BYTES) as sent:
        size = _copy(request.stream, sent, limit, "The body's chunks are broken or cut short")
        if size < (request.content_length or 0):
            raise UnreadableError("The body is shorter than its Content-Length")
        is_gzip = sent.read(len(_GZIP_MAGIC)) == _GZIP_MAGIC or encoding != "identity"
        sent.seek(0)
        if not is_gzip:
            yield sent, size
            return
        with tempfile.SpooledTemporaryFile(_SMALL_BYTES) as plain:
            fault = "The body is not valid gzip; is it cut short? With curl, use --data-binary"
            yield plain, _copy(gzip.GzipFile(fileobj=sent, mode="rb"), plain, limit, fault)


def _copy(stream: Any, file: IO[bytes], limit: int, fault: str) -> int:
    """Leaves the file at its start, and returns its size."""
    size = 0
    while chunk := _next_chunk(stream, fault):
        size += len(chunk)
        _check_size(size, limit)
        file.write(chunk)
    file.seek(0)
    return size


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
