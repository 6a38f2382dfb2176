"""`solvent api`: the Flask app under gunicorn."""

import gc
import os
import resource
import socket
from typing import Any

import gunicorn.http.message
from gunicorn.app.base import BaseApplication

from service.app import create_app
from service.backend import THREADS, Backend
from service.serving.threads import Worker, log_as_we_do
from solvers.warm_up import is_compiled, warm_up_readers
from workers.settings import Settings
from workers.sweeper import start_sweeper

# A file's `initial` or `solution` travels in the query string. gunicorn's own ceiling is 8 kB.
_LONGEST_REQUEST_LINE = 1 << 20
# Often, because a job with a deadline may be waiting to change lanes.
_SWEEP_SECONDS = 0.25
# A large body becomes millions of lists, and by default each 700 of them start a collection.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_MOST_CONNECTIONS = 4000


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, listener: socket.socket) -> None:
        self._settings, self._listener = settings, listener
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": f"fd://{os.dup(self._listener.fileno())}",
            "workers": self._settings.api_processes,
            "worker_class": Worker,
            "threads": THREADS,
            "worker_connections": _MOST_CONNECTIONS,
            "keepalive": 30,
            "timeout": 120,  # parsing a large body holds the GIL, and with it the heartbeat
            "graceful_timeout": 2,
            "limit_request_line": _LONGEST_REQUEST_LINE,
            "control_socket_disable": True,
            "proc_name": "solvent api",
            "loglevel": "warning",
            "on_starting": lambda _: log_as_we_do(),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        """Runs in each gunicorn worker, so that none shares a connection or a thread."""
        app = create_app(self._settings)
        backend = Backend.of(app)
        start_sweeper(backend.redis, backend.queue.wake, _SWEEP_SECONDS, backend.bandits.tidy)
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        return app


def run_api(settings: Settings, listener: socket.socket) -> None:
    if is_compiled():
        warm_up_readers()
    _allow_many_connections()
    gunicorn.http.message.MAX_REQUEST_LINE = _LONGEST_REQUEST_LINE
    _Server(settings, listener).run()


def _allow_many_connections() -> None:
    """The usual 1,024 open files would not do for the waiters alone."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = (
        2 * _MOST_CONNECTIONS
        if most == resource.RLIM_INFINITY
        else min(2 * _MOST_CONNECTIONS, most)
    )
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
