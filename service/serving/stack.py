"""`solvent serve`: Redis, the API and the workers under one supervisor."""

import contextlib
import dataclasses
import functools
import shlex
import socket

import click
import orjson

from service.serving.listener import listen, url_of
from service.serving.private_redis import private_redis
from service.serving.web import run_api
from solvers.registry import KINDS
from workers.pool import run_pool
from workers.settings import Settings
from workers.supervisor import Part, Supervisor

_SECONDS_TO_STOP = 8  # more than the pool gives its own processes


def run_stack(settings: Settings) -> None:
    with contextlib.ExitStack() as stack:
        redis = None if settings.redis_url else stack.enter_context(private_redis(settings))
        listener = stack.enter_context(listen(settings))
        supervisor = stack.enter_context(Supervisor(_SECONDS_TO_STOP))
        if redis:
            settings = dataclasses.replace(settings, redis_url=redis.url)
            supervisor.add(redis.part)
            redis.wait_until_ready(supervisor)
            supervisor.add(redis.syncer)
        supervisor.add(Part("worker", functools.partial(run_pool, settings)))
        supervisor.add(Part("api", functools.partial(run_api, settings, listener)))
        click.echo(_welcome(listener, has_keys=bool(settings.api_keys)))
        supervisor.watch()


def _welcome(listener: socket.socket, *, has_keys: bool) -> str:
    url, kind = url_of(listener), next(iter(KINDS.values()))
    body = orjson.dumps(kind.example).decode()
    curl = shlex.join(["curl", f"{url}/v1/solve/{kind.name}?wait=30", "-d", body])
    curl += ' -H "Authorization: Bearer $KEY"' * has_keys
    return f"Solvent is listening on {url} (reference: {url}/docs). Try:\n\n  {curl}\n"
