"""The compose file's own commands, run as plain processes on loopback."""

import contextlib
import os
import re
import subprocess
import sys
from pathlib import Path

import yaml

from service.serving.redis_binary import find_redis
from solvers.registry import KINDS
from tests.support.cluster import free_port
from tests.support.server import Client, environment, eventually

_TEXT = Path("docker-compose.yml").read_text()
SERVICES = yaml.safe_load(re.sub(r"\$\{\w+:-(\w*)\}", r"\1", _TEXT))["services"]


def test_only_the_api_is_published_and_only_on_loopback():
    assert {name: one["ports"] for name, one in SERVICES.items() if "ports" in one} == {
        "api": ["127.0.0.1:8000:8000"]
    }


def test_the_commands_make_a_working_service_and_pass_their_health_checks(tmp_path):
    redis_port, api_port = free_port(), free_port()
    folders = [
        Path(sys.executable).parent,
        Path(find_redis(may_install=True)).parent,
        os.environ["PATH"],
    ]

    def here(text):
        """Only the addresses differ from a container's."""
        for old, new in (
            ("redis:6379", f"127.0.0.1:{redis_port}"),
            (":8000", f":{api_port}"),
            ("0.0.0.0", "127.0.0.1"),
        ):
            text = text.replace(old, new)
        return text

    def launch(name, command, **options):
        variables = {
            key: here(value or "") for key, value in SERVICES[name].get("environment", {}).items()
        }
        variables |= {"PATH": os.pathsep.join(map(str, folders)), "no_proxy": "*"}
        return subprocess.Popen(
            list(map(here, command)),
            cwd=tmp_path,
            env=environment(port=api_port) | variables,
            **options,
        )

    def healthy(name):
        check = SERVICES[name]["healthcheck"]["test"][1:]
        if name == "redis":
            check[1:1] = ["-p", str(redis_port)]
        return launch(name, check, stderr=subprocess.DEVNULL).wait(30) == 0

    with contextlib.ExitStack() as running:
        for name in ("redis", "api", "worker"):
            assert not healthy(name)
            address = ["--port", str(redis_port), "--bind", "127.0.0.1"] if name == "redis" else []
            process = running.enter_context(launch(name, SERVICES[name]["command"] + address))
            running.callback(process.terminate)
            eventually(lambda name=name: healthy(name), 60)
        client = Client(f"http://127.0.0.1:{api_port}")
        assert client.solve("qubo", KINDS["qubo"].example, headers={"Host": "api:8000"})["optimal"]
