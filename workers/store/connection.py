"""Talking to Redis, and loading the scripts."""

import functools
from importlib import resources
from typing import Any

import redis
from redis.backoff import ConstantBackoff, NoBackoff
from redis.retry import Retry

from workers.store.records import (
    DONE_EVENT,
    QUEUE_PREFIX,
    SMALL_PROBLEM_BYTES,
    SUMMARY_FIELDS,
    WAIT_BUCKETS,
)

# Longer than any blocking read that we ask for, and than sending the largest problem.
_SOCKET_SECONDS = 10
_CONNECT_SECONDS = 2
_MOST_CONNECTIONS = 2000  # more than an API process has threads
_RETRY_FOREVER = Retry(ConstantBackoff(0.25), retries=-1)
_OWN = "workers.store"
_CONSTANTS = f"""\
local DONE_EVENT = {DONE_EVENT!r}
local SMALL_PROBLEM = {SMALL_PROBLEM_BYTES}
local QUEUE_PREFIX = {QUEUE_PREFIX!r}
local SUMMARY_FIELDS = {{ {", ".join(map(repr, SUMMARY_FIELDS))} }}
local WAIT_BUCKETS = {{ {", ".join(map(repr, WAIT_BUCKETS))} }}"""


def connect(url: str, *, patient: bool = False) -> redis.Redis:
    """A client that fails at once if Redis is away or, if `patient`, waits for it to return."""
    return redis.Redis.from_url(
        url,
        protocol=2,  # replies have one shape, whatever the server's version
        socket_timeout=_SOCKET_SECONDS,
        socket_connect_timeout=_CONNECT_SECONDS,
        max_connections=_MOST_CONNECTIONS,
        retry=_RETRY_FOREVER if patient else Retry(NoBackoff(), retries=0),
    )


def is_past_its_cap(client: Any) -> bool:
    memory = client.info("memory")
    return bool(0 < memory["maxmemory"] < memory["used_memory"])


def script(client: redis.Redis, *names: str, adds_data: bool = False, package: str = _OWN) -> Any:
    """The script made of `common.lua` and these files in the package's `scripts` folder."""
    return client.register_script(_source(package, names, adds_data))


@functools.cache
def _source(package: str, names: tuple[str, ...], adds_data: bool) -> str:
    # A full Redis refuses new jobs, but those that it has must still run, end and expire.
    flags = "" if adds_data else " flags=allow-oom"
    files = ((_OWN, "common"), *((package, name) for name in names))
    parts = ((resources.files(one) / f"scripts/{name}.lua").read_text() for one, name in files)
    return "\n".join((f"#!lua{flags}", _CONSTANTS, *parts))
