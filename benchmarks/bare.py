"""The least that Flask and Celery can do: a task that does nothing, awaited with `get`."""

import os

import flask
from celery import Celery

_SOCKET = f"redis+socket://{os.environ['BARE_REDIS_SOCKET']}"

celery = Celery("bare", broker=_SOCKET, backend=_SOCKET)
app = flask.Flask(__name__)


@celery.task
def nothing() -> str:
    return "succeeded"


@app.post("/<path:_anything>")
def round_trip(_anything: str) -> dict[str, str]:
    flask.request.get_data()
    return {"status": nothing.delay().get(timeout=30)}
