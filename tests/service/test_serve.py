"""`solvent serve`: starting, stopping, and living through the death of each part."""

import shlex
import signal
import subprocess
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from solvers.registry import KINDS
from tests.support.problems import hard_body, random_edges
from tests.support.server import SOLVENT, Server, environment, eventually, is_running
from workers.store.connection import connect

TINY = KINDS["max-cut"].example
HARD = hard_body("max-cut")


def failure(*arguments, **settings):
    done = subprocess.run(
        [SOLVENT, *arguments],
        env=environment(**settings),
        capture_output=True,
        text=True,
        check=False,
        timeout=60,
    )
    assert done.returncode
    return done.stderr.splitlines()


def test_the_printed_curl_line_works(api):
    line = next(line for line in api.log.read_text().splitlines() if "curl" in line)
    assert b'"status":"succeeded"' in subprocess.check_output(
        [*shlex.split(line), "--silent", "--noproxy", "*"]
    )


def test_a_port_in_use_or_a_second_server_gets_one_line(api, tmp_path):
    port = urlsplit(api.url).port
    (line,) = failure("serve", "--port", str(port), data_dir=tmp_path)
    assert f"Port {port} is in use" in line
    (line,) = failure("serve", port=0, data_dir=api.settings["data_dir"])
    assert "already using the data directory" in line
    assert api.solve("max-cut", TINY)["optimal"]


def test_with_no_redis_and_no_leave_to_fetch_one_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    (line,) = failure("serve", "--no-install-redis", port=0, data_dir=tmp_path, cache_dir=tmp_path)
    assert "apt install redis-server" in line
    assert "SOLVENT_REDIS_URL" in failure("worker")[-1]


def test_the_private_redis_is_private(api):
    (redis,) = api.parts("redis-server")
    assert redis.net_connections("inet") == []
    assert api.settings["data_dir"].stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_restart_leaves_no_process_and_loses_no_job(tmp_path, how):
    # A user's own modules, and a data directory too long and odd for a socket.
    for name in ("service", "workers", "solvers"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('shadowed')")
    with Server(tmp_path, data_dir=tmp_path / ("my data?" * 15)) as server:
        ended = server.submit("max-cut", TINY, wait=30)
        running = server.submit("max-cut", HARD, time_limit=2.5)
        best = server.best_so_far(running)["objective"]
        queued = [server.submit("max-cut", HARD, time_limit=600, stop_at=0) for _ in range(3)]
        parts = server.parts()
        assert server.stop(how) == (-how if how is signal.SIGKILL else 0)
        eventually(lambda: not any(map(is_running, parts)), 10 if how is signal.SIGKILL else 0)
        assert "Traceback" not in server.log.read_text()

        server.start()
        assert server.job(ended) == ended
        assert [server.job(job, wait=40)["status"] for job in queued] == ["succeeded"] * 3
        rerun = server.job(running, wait=40)
        assert rerun["result"]["objective"] >= best
        assert rerun["attempts"] == 1 or how is signal.SIGKILL


def test_a_backup_restores_jobs_instances_and_bandits(api, tmp_path):
    ended, running = (
        api.submit("max-cut", TINY, wait=30),
        api.submit("max-cut", HARD, time_limit=600),
    )
    instance = api.post("/v1/instances/max-cut", TINY).json()["id"]
    bandit = api.request("PUT", "/v1/bandits/backed-up", {"arms": [1, 2]}).json()
    (redis,) = api.parts("redis-server")
    socket = next(one.laddr for one in redis.net_connections("unix") if one.laddr)
    (tmp_path / "data").mkdir()
    backup = [Path(redis.exe()).with_name("redis-cli"), "-s", socket, "--rdb", "data/dump.rdb"]
    subprocess.run(backup, cwd=tmp_path, check=True, capture_output=True)
    api.request("DELETE", "/v1/bandits/backed-up")
    with Server(tmp_path) as restored:
        assert restored.job(ended) == ended
        assert restored.job(running)["status"] in ("queued", "running")
        assert restored.solve("max-cut", {"instance": instance})["optimal"]
        assert restored.get("/v1/bandits/backed-up").json() == bandit


def test_a_job_reruns_within_15_seconds_of_its_workers_death(tmp_path):
    with Server(tmp_path) as server:
        job = server.submit("max-cut", HARD, time_limit=3)
        best = server.best_so_far(job)["objective"]
        max(server.parts("celeryd"), key=lambda process: process.cpu_times().user).kill()
        eventually(lambda: server.job(job)["attempts"] == 2, 15)
        ended = server.job(job, wait=30)
        assert (ended["status"], ended["attempts"]) == ("succeeded", 2)
        assert ended["result"]["objective"] >= best
        assert len(server.parts("celeryd")) == 2


def test_each_part_is_restarted_and_a_running_job_survives(tmp_path):
    with Server(tmp_path) as server:
        job = server.submit("max-cut", HARD, time_limit=600)
        server.best_so_far(job)
        count = len(server.parts())
        for title in ("redis-server", "gunicorn: master", "gunicorn: worker", "solvent worker"):
            victim = server.parts(title)[0]
            family = [victim, *victim.children(recursive=True)]
            victim.kill()
            eventually(lambda family=family: not any(map(is_running, family)))
            eventually(lambda: len(server.parts()) == count and server.is_ready())
            assert server.solve("max-cut", TINY)["optimal"]
        eventually(lambda: server.job(job)["status"] == "running")
        assert server.cancel(job)["attempts"] == 1


def test_a_full_redis_refuses_new_jobs_and_still_ends_and_deletes_its_own(tmp_path):
    with Server(tmp_path, redis_memory_mb=4) as server:
        jobs = []
        for seed in range(20):
            response = server.post(
                "/v1/solve/max-cut", {"edges": random_edges(999, 50_000, seed)}, time_limit=0.2
            )
            if not response.ok:
                break
            jobs.append(response.json())
        assert (response.status_code, response.headers["Retry-After"]) == (503, "2")
        assert "full" in response.json()["detail"]
        for job in jobs:
            assert server.job(job, wait=30)["status"] == "succeeded"
            assert server.request("DELETE", f"/v1/jobs/{job['id']}").status_code == 204
        eventually(lambda: server.post("/v1/solve/max-cut", TINY).ok)


def test_compiling_is_not_charged_to_the_time_limit(tmp_path, redis_url):
    with Server(tmp_path, cache_dir=tmp_path / "empty", redis_url=redis_url) as server:
        began = time.monotonic()
        job = server.submit("max-cut", HARD, time_limit=0.3)
        eventually(lambda: (server.job(job)["progress"] or {}).get("phase") == "compiling")
        result = server.job(job, wait=60)["result"]
        assert result["steps"] > 100_000
        assert result["seconds"] < 0.6 < time.monotonic() - began


def test_a_redis_that_refuses_writes_or_is_full_stops_no_worker(tmp_path, redis_url):
    redis = connect(redis_url)
    with Server(tmp_path, redis_url=redis_url) as server:
        job = server.submit("max-cut", HARD, time_limit=600)
        server.best_so_far(job)
        redis.config_set("min-replicas-to-write", 1)
        time.sleep(0.5)
        redis.config_set("min-replicas-to-write", 0)
        assert server.cancel(job)["status"] == "cancelled"
        waiting = server.submit("max-cut", HARD, time_limit=1.1, parallel=2)
        server.stop()
        redis.config_set("maxmemory", 1)
        server.start()
        eventually(server.is_ready)
        assert server.job(waiting, wait=60)["status"] == "succeeded"
        assert "restarting" not in server.log.read_text()
