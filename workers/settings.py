"""Every setting. Each is a `SOLVENT_*` variable, and a flag of the commands that use it."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import platformdirs

from solvers.limits import Limits


def _setting(default: Any, meaning: str, commands: str, **bounds: float) -> Any:
    return field(
        default=default, metadata={"help": meaning, "commands": commands.split(), **bounds}
    )


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class Settings:
    host: str = _setting("127.0.0.1", "Address to listen on.", "serve api")
    port: int = _setting(
        8000, "Port to listen on; 0 picks a free one.", "serve api", min=0, max=65535
    )
    allowed_hosts: str = _setting(
        "", "Host names to answer to besides localhost, comma-separated, or *.", "serve api"
    )
    api_keys: str = field(
        default="",
        repr=False,
        metadata={"help": "Comma-separated, each KEY or NAME KEY.", "commands": ["serve", "api"]},
    )
    allow_no_keys: bool = _setting(
        False, "Listen beyond loopback without keys: something else guards the port.", "serve api"
    )
    log_level: str = _setting(
        "info",
        "Above info, requests and jobs are not logged.",
        "serve api worker",
    )
    redis_url: str = _setting(
        "", "A shared Redis: redis://, rediss:// or unix://.", "serve api worker ping"
    )
    data_dir: Path = _setting(
        platformdirs.user_data_path("solvent"), "Where the private Redis keeps jobs.", "serve"
    )
    redis_memory_mb: int = _setting(2048, "Memory cap of the private Redis.", "serve", min=1)
    install_redis: bool = _setting(True, "Fetch Redis if it is not installed.", "serve")
    workers: int = _setting(
        _usable_cores(), "Solver processes, besides one for short jobs.", "serve worker", min=1
    )
    api_processes: int = _setting(2, "gunicorn processes.", "serve api", min=1)
    job_ttl: float = _setting(
        7 * 86_400.0, "Seconds to keep an ended job.", "serve api", min=1, max=1e10
    )
    instance_cache_mb: int = _setting(
        1024, "Memory of each process for instances in use.", "serve api worker", min=1
    )
    max_body_mb: int = _setting(256, "Largest body, before and after gzip.", "serve api", min=1)
    max_nodes: int = _setting(
        Limits.max_nodes, "Most nodes or variables.", "serve api", min=1, max=10**9
    )
    max_edges: int = _setting(
        Limits.max_edges, "Most edges or terms.", "serve api", min=1, max=10**9
    )
    max_time_limit: float = _setting(
        Limits.max_time_limit, "Longest solve, in seconds.", "serve api", min=0.001, max=1e9
    )
    max_parallel: int = _setting(
        Limits.max_parallel, "Most searches in one job.", "serve api", min=1, max=256
    )
    max_queued_jobs: int = _setting(
        20_000, "Most jobs of one key that have not ended.", "serve api", min=1
    )
    max_stored_mb: int = _setting(
        0,
        "Most that one key stores. 0 leaves it to a fair share of Redis.",
        "serve api",
        min=0,
    )
    max_job_memory_mb: int = _setting(
        3072, "Memory at which a search stops with its best answer.", "serve worker", min=1
    )

    @property
    def limits(self) -> Limits:
        return Limits(self.max_nodes, self.max_edges, self.max_time_limit, self.max_parallel)
