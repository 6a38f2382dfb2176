"""The `solvent` command. Each subcommand imports what it needs, so that `--help` is instant."""
# ruff: noqa: PLC0415

import contextlib
import dataclasses
import os
import shutil
import socket
import tempfile
from collections.abc import Callable, Iterator
from typing import Any

import click

from service.command.group import solve
from service.command.settings import setting_option
from service.keys import Keys
from workers.logs import start_logging
from workers.settings import Settings


@click.group()
@click.version_option(package_name="solvent")
def main() -> None:
    """Solvent: a REST service that solves search problems."""
    # A solver process has one core, so BLAS threads would only compete with its neighbours.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("SPT_NOENV", "1")  # keep /proc/PID/environ when retitling a process
    os.environ["PYTHONSAFEPATH"] = "1"  # in our Python children, no user's module shadows ours


main.add_command(solve)


def _with_settings(command: Callable[[Settings], None]) -> click.Command:
    """Make a subcommand whose options are the settings that name it."""
    name = command.__name__
    options = [
        setting_option(one)
        for one in dataclasses.fields(Settings)
        if name in one.metadata["commands"]
    ]

    def call(**values: Any) -> None:
        settings = Settings(**values)
        if (settings.redis_url or name != "serve") and not settings.redis_url.startswith(
            ("redis://", "rediss://", "unix://")
        ):
            raise click.UsageError(
                "Set SOLVENT_REDIS_URL or --redis-url to a redis://, rediss:// or unix:// URL."
            )
        try:
            Keys(settings.api_keys)
        except ValueError as error:
            raise click.UsageError(f"SOLVENT_API_KEYS {error}.") from None
        start_logging(settings.log_level)
        command(settings)

    subcommand = click.Command(name, callback=call, params=list(options), help=command.__doc__)
    main.add_command(subcommand)
    return subcommand


@contextlib.contextmanager
def _shared_metrics() -> Iterator[None]:
    """A folder for the API's processes to count in. prometheus-client looks for it on import."""
    folder, creator = tempfile.mkdtemp(prefix="solvent-metrics-"), os.getpid()
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
    try:
        yield
    finally:
        if os.getpid() == creator:  # gunicorn's forked workers leave through here too
            shutil.rmtree(folder, ignore_errors=True)


@_with_settings
def serve(settings: Settings) -> None:
    """Run everything: the API, the workers and, unless one is configured, a private Redis."""
    with _shared_metrics():
        from service.serving.stack import run_stack

        run_stack(settings)


@_with_settings
def api(settings: Settings) -> None:
    """Run the API alone, on a shared Redis."""
    with _shared_metrics():
        from service.serving.listener import listen
        from service.serving.web import run_api

        run_api(settings, listen(settings))


@_with_settings
def worker(settings: Settings) -> None:
    """Run solver processes alone, on a shared Redis."""
    from workers.pool import run_pool

    run_pool(settings)


@_with_settings
def ping(settings: Settings) -> None:
    """Succeed if a worker on this host is serving: a container's health check."""
    import redis

    from workers.store.connection import connect
    from workers.store.presence import live_workers

    try:
        names = live_workers(connect(settings.redis_url))
    except redis.RedisError as error:
        raise click.ClickException(f"Redis does not answer: {error}") from None
    if not any(name.endswith(f"@{socket.gethostname()}") for name in names):
        raise click.ClickException("No worker on this host is serving.")


@main.command("compile")
def compile_kernels() -> None:
    """Compile all kernels now, instead of in the background at the first start."""
    from solvers.warm_up import compile_on_every_core

    compile_on_every_core()


@main.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from service.app import create_app
    from service.spec import spec_yaml

    with create_app(Settings(redis_url="redis://unused")).app_context():
        click.echo(spec_yaml(), nl=False)
