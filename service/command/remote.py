"""Solving on a server, through its public API."""

import contextlib
import re
import time
import uuid
from http import HTTPStatus
from typing import Any

import orjson
import requests
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from service.command.exits import BadInputError, FailedError, ServerError
from service.command.solver import Progress, Submission
from solvers.errors import Fault, InputError, InvalidError, UnreadableError
from solvers.solve import Result

KEY_VARIABLE = "SOLVENT_API_KEY"

_POLL_SECONDS = 0.25
_TIMEOUTS = (10, 180)  # to connect; to answer, which includes reading the largest body
_TRY_AGAIN = (429, 502, 503, 504)
_BREAKS = (requests.ConnectionError, requests.Timeout, requests.exceptions.ChunkedEncodingError)
_PASSWORD = re.compile("(?<=://)[^/]*@")
_INPUT_ERRORS = {400: UnreadableError, 413: InvalidError, 422: InvalidError}
# A wrong address should fail within seconds, but a job is worth waiting out a restart for.
_RETRIES_TO_SUBMIT, _RETRIES_TO_FOLLOW = 4, 30


class RemoteSolver:
    def __init__(self, submission: Submission, url: str, key: str) -> None:
        if not (key.isascii() and key.isprintable()):
            raise BadInputError(f"{KEY_VARIABLE} holds a character that no key has.")
        self._submission = submission
        self._url = (url if "://" in url else f"http://{url}").rstrip("/")
        self._server = _PASSWORD.sub("", self._url)  # as messages name it
        self._job: dict[str, Any] = {}
        self._cancelled = False
        self._session = requests.Session()
        if key:
            self._session.auth = _Bearer(key)

    def solve(self) -> Result | None:
        kind, body, query = self._submission
        once = {"Idempotency-Key": str(uuid.uuid4())}  # so that a retry makes no second job
        self._update("POST", f"/v1/solve/{kind.name}", dict(query), data=body, headers=once)
        while self._is_under_way():
            method, action = ("POST", "/cancel") if self._cancelled else ("GET", "")
            self._update(method, f"/v1/jobs/{self._job['id']}{action}", {})
        if self._job["status"] == "failed":
            raise FailedError(f"Job {self._job['id']} failed. {self._job['error']}")
        result: Result | None = self._job["result"]
        return result

    def progress(self) -> Progress:
        job = self._job
        if job.get("status") == "running" and (progress := job["progress"]):
            return Progress(progress["phase"], progress["fraction"], progress["objective"])
        return Progress(job.get("status", "sending"))

    def cancel(self) -> None:
        self._cancelled = True

    def picture(self, result: Result) -> bytes:
        return self._send("GET", f"/v1/jobs/{self._job['id']}/picture.svg")

    def _is_under_way(self) -> bool:
        return self._job["status"] in ("queued", "running")

    def _update(self, method: str, path: str, query: dict[str, str], **request: Any) -> None:
        due = time.monotonic() + _POLL_SECONDS
        reply = self._send(method, path, params=query | {"wait": _POLL_SECONDS}, **request)
        try:
            self._job = orjson.loads(reply)
            under_way = self._is_under_way()
        except (ValueError, TypeError, KeyError):
            raise ServerError(f"{self._server} did not answer as Solvent does.") from None
        if under_way:  # a busy server does not wait
            time.sleep(max(0.0, due - time.monotonic()))

    def _send(self, method: str, path: str, **request: Any) -> bytes:
        try:
            response = self._persist(method, path, **request)
        except (requests.RequestException, InvalidHeader) as error:
            left = f" Its job {self._job['id']} may still be there." if self._job else ""
            raise ServerError(f"Cannot reach {self._server}: {_root_cause(error)}.{left}") from None
        if response.status_code >= HTTPStatus.MULTIPLE_CHOICES:
            raise self._refusal(response)
        return response.content

    def _persist(self, method: str, path: str, **request: Any) -> requests.Response:
        """Each of our requests is safe to repeat. An adapter's retries would end at the headers."""
        times = _RETRIES_TO_FOLLOW if self._job else _RETRIES_TO_SUBMIT
        retry = Retry(times, backoff_factor=0.2, backoff_max=2)
        while True:
            try:
                # A redirect would turn the POST into a GET.
                response = self._session.request(
                    method, self._url + path, timeout=_TIMEOUTS, allow_redirects=False, **request
                )
            except _BREAKS:
                if not retry.total:
                    raise
                busy = None
            else:
                if response.status_code not in _TRY_AGAIN or not retry.total:
                    return response
                busy = response.raw  # for its Retry-After
            retry = retry.increment()
            retry.sleep(busy)

    def _refusal(self, response: requests.Response) -> InputError | ServerError:
        status, detail = response.status_code, ""
        with contextlib.suppress(ValueError, TypeError, KeyError):  # a proxy's answer is not ours
            problem = orjson.loads(response.content)
            detail = f" {problem['detail']}"
            # Any other 404 means a wrong address, or a job that is gone.
            lacks_instance = status == HTTPStatus.NOT_FOUND and " instance" in detail
            if status in _INPUT_ERRORS or (lacks_instance and not self._job):
                error: InputError = _INPUT_ERRORS.get(status, InvalidError)(problem["detail"])
                error.faults = [Fault(**fault) for fault in problem["errors"]] or error.faults
                return error
        if status == HTTPStatus.UNAUTHORIZED:
            detail = f" Set {KEY_VARIABLE} to one of its keys."
        elif response.is_redirect:
            detail = f" It points to {response.headers['Location'].partition('?')[0]}."
        return ServerError(f"{self._server} answered {status} {response.reason}.{detail}")


class _Bearer(requests.auth.AuthBase):
    """As a plain header, the key would give way to any entry in ~/.netrc."""

    def __init__(self, key: str) -> None:
        self._key = key

    def __call__(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        request.headers["Authorization"] = f"Bearer {self._key}"
        return request


def _root_cause(error: BaseException) -> str:
    while cause := error.__cause__ or error.__context__:
        error = cause
    return str(getattr(error, "strerror", None) or error).rstrip(".")
