"""The Redis that `solvent serve` runs for itself: persistent, on a private socket."""

import contextlib
import fcntl
import functools
import os
import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import click
import redis

from service.serving.redis_binary import find_redis
from workers.settings import Settings
from workers.store.connection import connect
from workers.supervisor import Part, Supervisor

# The kernel limits a socket's path, and it must go into a URL as it is.
_USABLE_SOCKET_PATH = re.compile(r"[A-Za-z0-9_./-]{1,100}")
# The parts of a server that was killed outright take a moment to follow it.
_SECONDS_TO_WAIT_FOR_LOCK = 2.0


class PrivateRedis:
    def __init__(self, settings: Settings, socket_path: Path) -> None:
        self.url = f"unix://{socket_path}"
        self._data_dir = settings.data_dir
        self._log_path = settings.data_dir / "redis.log"
        options = {
            "port": 0,
            "unixsocket": socket_path,
            "unixsocketperm": 700,
            "dir": settings.data_dir,
            "logfile": self._log_path,
            "appendonly": "yes",
            # Under `everysec` Redis answers before it writes while a sync is slow, so its death
            # could lose accepted jobs. This way it always writes first, and we do the syncing.
            "appendfsync": "no",
            "save": "",
            "maxmemory": f"{settings.redis_memory_mb}mb",
            "maxmemory-policy": "noeviction",
        }
        self._command = [find_redis(may_install=settings.install_redis)]
        for name, value in options.items():
            self._command += [f"--{name}", str(value)]
        self.part = Part("redis", self._run, stop_last=True)
        self.syncer = Part("syncer", functools.partial(_sync_each_second, settings.data_dir))

    def wait_until_ready(self, supervisor: Supervisor) -> None:
        """However long loading its data takes."""
        with connect(self.url) as client:
            while not supervisor.stopping:
                with contextlib.suppress(redis.ConnectionError):
                    client.ping()
                    return
                if not (self.part.process and self.part.process.is_alive()):
                    raise click.ClickException(f"Redis did not start; see {self._log_path}.")
                time.sleep(0.02)

    def _run(self) -> None:
        os.umask(0o077)
        _adopt_backup(self._data_dir)
        os.execv(self._command[0], self._command)


@contextlib.contextmanager
def private_redis(settings: Settings) -> Iterator[PrivateRedis]:
    """Take the data directory, and prepare a Redis in it."""
    with contextlib.ExitStack() as cleanup:
        cleanup.callback(os.close, _lock(settings.data_dir))
        socket_path = settings.data_dir / "redis.sock"
        if not _USABLE_SOCKET_PATH.fullmatch(str(socket_path)):
            elsewhere = tempfile.TemporaryDirectory(prefix="solvent-", dir="/tmp")
            socket_path = Path(cleanup.enter_context(elsewhere)) / "redis.sock"
        yield PrivateRedis(settings, socket_path)


def _adopt_backup(data_dir: Path) -> None:
    """With its log turned on, Redis would pass over a snapshot and start empty.

    It does take up a log in the one-file layout, and that may begin with a snapshot.
    """
    backup = data_dir / "dump.rdb"
    if backup.exists() and not (data_dir / "appendonlydir").exists():
        backup.rename(data_dir / "appendonly.aof")


def _sync_each_second(data_dir: Path) -> None:
    """Redis syncs the other files in the folder itself, as it finishes them."""
    while True:
        for path in data_dir.glob("appendonlydir/*.incr.aof"):
            with contextlib.suppress(FileNotFoundError), path.open("rb") as log:
                os.fsync(log)
        time.sleep(1)


def _lock(data_dir: Path) -> int:
    """Every part inherits this lock, Redis too, so it is free only when all have gone."""
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor = os.open(data_dir / "lock", os.O_CREAT | os.O_RDWR, 0o600)
    except OSError as error:
        raise click.ClickException(f"Cannot use {data_dir}: {error.strerror}.") from None
    os.set_inheritable(descriptor, True)
    deadline = time.monotonic() + _SECONDS_TO_WAIT_FOR_LOCK
    while time.monotonic() < deadline:
        with contextlib.suppress(BlockingIOError):
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return descriptor
        time.sleep(0.05)
    advice = "Stop it, or choose another directory with --data-dir or SOLVENT_DATA_DIR."
    raise click.ClickException(
        f"Another server is already using the data directory {data_dir}. {advice}"
    )
