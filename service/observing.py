"""A log line and a measurement for each request."""

import logging
import time

import flask
import prometheus_client

_log = logging.getLogger(__name__)

_LONGEST_PATH = 200
_METHODS = ("GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS")

# Kept in files that all of one API's processes share; `cli.py` says where.
_REQUESTS = prometheus_client.Counter(
    "solvent_http_requests", "Requests answered.", ("method", "route", "status"), registry=None
)
_SECONDS = prometheus_client.Histogram(
    "solvent_http_request_seconds",
    "Time to the start of the answer, `wait` included.",
    ("route",),
    buckets=(0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60),
    registry=None,
)


def note_arrival() -> None:
    flask.g.arrived = time.monotonic()


def observe(response: flask.Response) -> flask.Response:
    request, seconds = flask.request, time.monotonic() - flask.g.arrived
    # Labels come from fixed sets, or a client could make as many series as it liked.
    route = request.url_rule.rule if request.url_rule else "none"
    method = request.method if request.method in _METHODS else "other"
    _REQUESTS.labels(method, route, response.status_code).inc()
    _SECONDS.labels(route).observe(seconds)
    facts = {
        "method": method,
        "path": request.path[:_LONGEST_PATH],
        "status": response.status_code,
        "seconds": round(seconds, 4),
    }
    _log.info("request", facts | {name: flask.g.get(name) for name in ("owner", "job")})
    return response
