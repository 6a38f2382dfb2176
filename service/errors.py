"""Every failure as an RFC 9457 problem document."""

import dataclasses
import logging
from collections.abc import Sequence
from http import HTTPStatus

import flask
import orjson
import redis
from werkzeug.exceptions import HTTPException

from solvers.errors import (
    ConflictError,
    Fault,
    InputError,
    NotFoundError,
    TooLargeError,
    UnreadableError,
)
from workers.store.problems import ProblemGoneError
from workers.store.quotas import QuotaError

_log = logging.getLogger(__name__)

PROBLEM_JSON = "application/problem+json"
_RETRY_SECONDS = 2
_INPUT_STATUS = {UnreadableError: 400, NotFoundError: 404, ConflictError: 409, TooLargeError: 413}


def register_error_handlers(app: flask.Flask) -> None:
    app.register_error_handler(InputError, _bad_input)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(ProblemGoneError, _no_instance)
    app.register_error_handler(QuotaError, lambda error: _problem(429, str(error)))
    app.register_error_handler(redis.RedisError, _redis_trouble)
    app.register_error_handler(Exception, _our_fault)


def problem_json(status: int, detail: str, faults: Sequence[Fault] = ()) -> bytes:
    errors = [
        {name: value for name, value in dataclasses.asdict(fault).items() if value is not None}
        for fault in faults
    ]
    title = HTTPStatus(status).phrase
    body = {
        "type": "about:blank",
        "title": title,
        "status": status,
        "detail": detail,
        "errors": errors,
    }
    return orjson.dumps(body)


def _problem(status: int, detail: str, faults: Sequence[Fault] = ()) -> flask.Response:
    response = flask.Response(problem_json(status, detail, faults), status, mimetype=PROBLEM_JSON)
    if status in (HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.TOO_MANY_REQUESTS):
        response.headers["Retry-After"] = str(_RETRY_SECONDS)
    return response


def _bad_input(error: InputError) -> flask.Response:
    return _problem(_INPUT_STATUS.get(type(error), 422), str(error), error.faults)


def _http_error(error: HTTPException) -> flask.Response:
    response = _problem(error.code or 500, error.description or "")
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _no_instance(_error: ProblemGoneError) -> flask.Response:
    return _problem(404, "There is no such instance. It may have been deleted.")


def _redis_trouble(error: redis.RedisError) -> flask.Response:
    _log.warning("Redis refused or did not answer", {"error": str(error)[:300]})
    if isinstance(error, redis.OutOfMemoryError):
        return _problem(
            503, "The job store is full. Delete ended jobs or instances, or give Redis more memory."
        )
    return _problem(503, "The job store is not answering. Try again shortly.")


def _our_fault(error: Exception) -> flask.Response:
    _log.error("request failed", exc_info=error)
    return _problem(500, "Solvent met an internal error. The server's log has the details.")
