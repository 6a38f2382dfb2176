"""Reading a request's body and query string, within limits."""

import contextlib
import gzip
import io
import zlib
from typing import Any

import flask
import marshmallow

from service.backend import Backend
from solvers.errors import InvalidError, TooLargeError, UnreadableError, shown
from solvers.reading.document import load_fields

_CHUNK = 1 << 16
_GZIP_MAGIC = b"\x1f\x8b"


def read_body() -> bytes:
    """Whatever the Content-Type says: curl calls everything a form."""
    request = flask.request
    encoding = request.headers.get("Content-Encoding", "identity").strip().lower()
    if encoding not in ("identity", "gzip", "x-gzip"):
        flask.abort(415, f"Content-Encoding {shown(encoding)} is not supported; use gzip.")
    _check_size(request.content_length or 0)
    try:
        body = _read_within_limit(request.stream)
    except OSError:
        raise UnreadableError("The body's chunks are broken or cut short") from None
    if len(body) < (request.content_length or 0):
        raise UnreadableError("The body is shorter than its Content-Length")
    if encoding == "identity" and not body.startswith(_GZIP_MAGIC):
        return body
    try:
        return _read_within_limit(gzip.GzipFile(fileobj=io.BytesIO(body)))
    except (OSError, EOFError, zlib.error):
        advice = "is it cut short? With curl, use --data-binary"
        raise UnreadableError(f"The body is not valid gzip; {advice}") from None


def discard_unread_body(response: flask.Response) -> flask.Response:
    """A client that is still sending would get a broken connection instead of its error."""
    if response.status_code >= 400 and (flask.request.content_length or 0) <= 2 * _largest_body():
        with contextlib.suppress(OSError):
            for _ in range(2 * _largest_body() // _CHUNK):
                if not flask.request.stream.read(_CHUNK):
                    break
    return response


def read_query() -> dict[str, str]:
    query = {}
    for name, values in flask.request.args.lists():
        if len(set(values)) > 1:
            raise InvalidError(
                "is in the query string twice, with different values", field=name[:60]
            )
        query[name] = values[0]
    return query


def load_query(schema: marshmallow.Schema) -> dict[str, Any]:
    """For routes with no body. As in a submitted form, `status=` means no status."""
    return load_fields(schema, {}, {name: text for name, text in read_query().items() if text})


def refuse_query() -> None:
    for name in flask.request.args:
        raise InvalidError("unknown field; this route takes none", field=name[:60])


def _read_within_limit(stream: Any) -> bytes:
    # One byte more than the limit tells a body that fits from one that was cut at it.
    body: bytes = stream.read(_largest_body() + 1)
    _check_size(len(body))
    return body


def _check_size(size: int) -> None:
    if size > _largest_body():
        raise TooLargeError(
            f"The body is past the limit of {_largest_body() >> 20} MB, gzipped or not"
        )


def _largest_body() -> int:
    return Backend.of().settings.max_body_mb << 20
