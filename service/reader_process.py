"""Working on one large body in a process of its own, which takes its memory with it."""

import gc
import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import reduction
from typing import IO, Any, TypeVar

import flask

from service.access import owner
from service.backend import Backend
from solvers.errors import TooLargeError
from workers.logs import start_logging
from workers.settings import Settings

Outcome = TypeVar("Outcome")

# A process with threads cannot fork safely, so a server that has imported our code forks for it.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(["service.app"])


def read_apart(work: Callable[[bytes], Outcome], body: IO[bytes]) -> Outcome:
    descriptor, settings = reduction.DupFd(body.fileno()), Backend.of().settings
    with ProcessPoolExecutor(1, _PROCESSES, _end_with_the_api) as process:
        try:
            return process.submit(_carry_out, work, descriptor, settings, owner()).result()
        except (BrokenExecutor, MemoryError):
            raise TooLargeError("The server ran out of memory reading this body") from None


def _end_with_the_api() -> None:
    """If that is killed, nothing else would tell us to."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _carry_out(
    work: Callable[[bytes], Outcome], descriptor: Any, settings: Settings, for_owner: str
) -> Outcome:
    gc.disable()  # it would go through millions of objects again and again, to free nothing
    start_logging(settings.log_level)
    app = flask.Flask(__name__)
    app.extensions["solvent"] = Backend(settings)
    with os.fdopen(descriptor.detach(), "rb") as file, app.app_context():
        flask.g.owner = for_owner
        file.seek(0)
        return work(file.read())
