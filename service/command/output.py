"""Writing the result and its picture."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from service.command.exits import FailedError
from service.command.solver import to_json
from solvers.drawing.words import printable
from solvers.solve import Result


def check_picture_path(_context: click.Context, _option: Any, path: Path | None) -> Path | None:
    """Before the solve, which may be long. It also keeps a slip from overwriting the input."""
    if path and path.suffix.lower() != ".svg":
        raise click.BadParameter("a picture is SVG, so its name must end in .svg.")
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {click.format_filename(path.parent)}.")
    return path


def print_result(result: Result, *, quiet: bool) -> None:
    with _writing("the result"):
        click.echo(to_json(result))
    for warning in [] if quiet else result["warnings"]:
        click.echo(f"Warning: {printable(warning)}", err=True)


def save_picture(svg: bytes, path: Path) -> None:
    with _writing(click.format_filename(path)):
        path.write_bytes(svg)


@contextlib.contextmanager
def _writing(what: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # as under `| head`, which click passes over in silence
        raise
    except OSError as error:
        raise FailedError(f"Cannot write {what}: {error.strerror}.") from None
