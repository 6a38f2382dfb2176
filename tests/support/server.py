"""The real service as child processes. The benchmarks use this too."""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.support.core import as_query, encode

SOLVENT = str(Path(sys.executable).with_name("solvent"))


def eventually(condition, seconds=20):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not so after {seconds} s"
        time.sleep(0.02)
    return value


def environment(**settings):
    """Ours, with no setting but these and the cache's place."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("SOLVENT_") or name == "SOLVENT_CACHE_DIR"
    }
    return kept | {f"SOLVENT_{name.upper()}": str(value) for name, value in settings.items()}


def is_running(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Client:
    def __init__(self, url, key=None):
        self.url = url
        self.session = requests.Session()
        self.session.headers.update({"Authorization": f"Bearer {key}"} if key else {})
        self.session.trust_env = False

    def request(self, method, path, body=None, headers=None, stream=False, **query):
        data = None if body is None else encode(body)
        return self.session.request(
            method, self.url + path, as_query(query), data, headers, stream=stream, timeout=90
        )

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.request("POST", path, body, **options)

    def submit(self, kind, body, **options):
        response = self.post(f"/v1/solve/{kind}", body, **options)
        assert response.status_code in (200, 202), response.text
        return response.json()

    def solve(self, kind, body, **options):
        job = self.submit(kind, body, wait=60, **options)
        assert job["status"] == "succeeded", job
        return job["result"]

    def job(self, job, **options):
        return self.get(f"/v1/jobs/{job['id']}", **options).json()

    def best_so_far(self, job):
        """Waits until there is one."""
        return eventually(lambda: self.get(f"/v1/jobs/{job['id']}/result")).json()

    def cancel(self, job):
        return self.post(f"/v1/jobs/{job['id']}/cancel", wait=30).json()

    def metric(self, name, **labels):
        """The sum of the series that have these labels."""
        families = text_string_to_metric_families(self.get("/metrics").text)
        samples = (sample for family in families for sample in family.samples)
        return sum(
            one.value
            for one in samples
            if one.name == name and labels.items() <= one.labels.items()
        )

    def is_ready(self):
        with contextlib.suppress(requests.ConnectionError):
            return self.get("/readyz").ok
        return False


class Server(Client):
    """`solvent serve` on a free port, with its data and its log in `folder`."""

    def __init__(self, folder, **settings):
        self.folder = Path(folder)
        self.log = self.folder / "serve.log"
        self.settings = {"port": 0, "data_dir": self.folder / "data", "workers": 1} | settings
        self.process = None

    def __enter__(self):
        self.start()
        try:
            eventually(self.is_ready, 60)
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [SOLVENT, "serve"],
                cwd=self.folder,
                env=environment(**self.settings),
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        super().__init__(eventually(self._announced_url, 120))

    def stop(self, how=signal.SIGINT):
        """To the whole process group, as Ctrl-C in a terminal does."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, how)
        return self.process.wait(30)

    def parts(self, title=""):
        """The processes below the server whose command line holds this text."""
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with contextlib.suppress(psutil.Error):
                if title in " ".join(child.cmdline()) and is_running(child):
                    found.append(child)
        return found

    def peak_megabytes(self, title=""):
        """The most memory that any one of those processes has held. Linux only."""
        statuses = (Path(f"/proc/{one.pid}/status").read_text() for one in self.parts(title))
        return max(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) for status in statuses) // 1024

    def logged(self, **facts):
        """The lines of the log that have these facts."""
        lines = [json.loads(line) for line in self.log.read_text().split("\n") if line[:1] == "{"]
        return [line for line in lines if facts.items() <= line.items()]

    def _announced_url(self):
        assert self.process.poll() is None, self.log.read_text()
        found = re.search(r"listening on (\S+)", self.log.read_text())
        return found and found[1]
