"""gunicorn's threaded worker, mended where a client could stall it or write to our log."""

import contextlib
import logging
import sys
from typing import Any

from gunicorn.http.errors import ParseException
from gunicorn.workers.gthread import ThreadWorker

from service.errors import PROBLEM_JSON, problem_json

_log = logging.getLogger(__name__)


class Worker(ThreadWorker):  # type: ignore[misc]
    def handle(self, connection: Any) -> Any:
        """Linger over a closing connection here, on its own thread.

        gunicorn does it on the thread that accepts connections, where a client that keeps
        its socket open after `Connection: close` would stall all others for two seconds.
        """
        outcome = super().handle(connection)
        if outcome is False:
            connection.close(graceful=True)
        return outcome

    def handle_error(self, _request: Any, client: Any, _address: Any, error: Exception) -> None:
        """gunicorn's own would log the faulty header, key and all, and answer in HTML."""
        cause, is_ours = type(error).__name__, not isinstance(error, ParseException)
        _log.warning("request not served", {"cause": cause}, exc_info=is_ours and error)
        status, detail = (500, "Internal error") if is_ours else (400, f"Not valid HTTP: {cause}")
        body = problem_json(status, f"{detail}.")
        head = f"HTTP/1.1 {status} \r\nConnection: close\r\nContent-Type: {PROBLEM_JSON}\r\n"
        with contextlib.suppress(OSError):
            client.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)


def log_as_we_do() -> None:
    """Pass gunicorn's lines to our handler. A client's silence is no error of ours."""
    log = logging.getLogger("gunicorn.error")
    log.handlers.clear()
    log.propagate = True
    log.addFilter(lambda _: not isinstance(sys.exception(), BlockingIOError))
