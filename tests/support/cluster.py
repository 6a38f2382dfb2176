"""The parts as an operator runs them on several machines, which share nothing but Redis."""

import contextlib
import os
import shutil
import socket
import subprocess
from pathlib import Path

import psutil

from service.serving.redis_binary import find_redis
from solvers.cache_root import cache_root
from tests.support.server import SOLVENT, Client, environment, eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextlib.contextmanager
def own_redis(folder):
    """A Redis with no service around it. Gives its URL."""
    path = Path(folder) / "sock"
    options = ["--port", "0", "--unixsocket", path, "--save", "", "--dir", folder]
    command = [find_redis(may_install=True), *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            eventually(path.exists)
            yield f"unix://{path}"
        finally:
            server.terminate()


class Cluster(Client):
    """One `solvent api`, and for each machine a `solvent worker` with one process for long jobs."""

    def __init__(self, folder, machines, *, separate_caches=False):
        self.folder, self._count, self._separate_caches = Path(folder), machines, separate_caches
        self._port, self._running = free_port(), contextlib.ExitStack()
        super().__init__(f"http://127.0.0.1:{self._port}")

    def __enter__(self):
        with self._running as starting:
            self._redis_url = starting.enter_context(own_redis(self.folder))
            self._launch("api", port=self._port)
            self.machines = [self._launch_machine(number) for number in range(self._count)]
            eventually(
                lambda: self.is_ready() and self.metric("solvent_workers") == 2 * self._count, 90
            )
            self._running = starting.pop_all()
        return self

    def __exit__(self, *_):
        self._running.close()

    def kill_machine(self):
        machine = psutil.Process(self.machines.pop().pid)
        family = [machine, *machine.children(recursive=True)]
        for stop in (psutil.Process.suspend, psutil.Process.kill):  # so that none hands back
            for process in family:
                stop(process)

    def _launch_machine(self, number):
        cache = cache_root()
        if self._separate_caches:  # each as if it had run `solvent compile`
            cache = self.folder / f"cache{number}"
            locks = shutil.ignore_patterns("*.lock", "redis*")
            shutil.copytree(cache_root(), cache, ignore=locks, copy_function=os.symlink)
        return self._launch("worker", workers=1, cache_dir=cache)

    def _launch(self, command, **settings):
        with (self.folder / f"{command}.log").open("a") as log:
            variables = environment(redis_url=self._redis_url, **settings)
            process = subprocess.Popen(
                [SOLVENT, command], cwd=self.folder, env=variables, stdout=log, stderr=log
            )
        self._running.enter_context(process)
        self._running.callback(process.terminate)
        return process
