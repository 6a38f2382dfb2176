"""`solvent solve KIND`: from the arguments to the printed result."""

import dataclasses
import os
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO

import click
import orjson

from service.catalogue import extensions_of
from service.command.exits import SIGNALLED, BadInputError, FailedError, describe_faults
from service.command.local import LocalSolver
from service.command.options import is_structured, options_for, query_from
from service.command.output import check_picture_path, print_result, save_picture
from service.command.settings import setting_option
from service.command.solver import Solver, Submission
from service.command.watching import watch
from solvers.errors import InputError, UnreadableError
from solvers.kind import Kind
from solvers.limits import Limits
from solvers.run import StopReason
from solvers.schemas import solve_schema
from workers.settings import Settings

_LIMITS = [*(limit.name for limit in dataclasses.fields(Limits)), "max_body_mb"]
_HELP = """{summary}

FILE may be gzipped; `-`, or no FILE, is standard input. The result is printed as JSON, and
Ctrl-C prints the best so far. In place of JSON, an option takes @PATH.

\b
Try:  echo {example} | solvent solve {name}
"""
_EXITS = """Exit codes: 0 solved, 1 failed, 2 bad input, 3 no service from the server,
130 interrupted."""


def command_for(kind: Kind[Any]) -> click.Command:
    def run(
        file: BinaryIO | None, url: str | None, picture: Path | None, quiet: bool, **values: Any
    ) -> None:
        limits = Settings(**{name: values.pop(name) for name in _LIMITS})
        # Enough to see that a file is past the limit. A server's limit is its own affair.
        most_bytes = -1 if url else (limits.max_body_mb << 20) + 1
        submission = _submission(kind, file, query_from(values), most_bytes)
        solver = _remote(submission, url) if url else LocalSolver(submission, limits)
        try:
            result, signal = watch(solver, show_progress=sys.stderr.isatty() and not quiet)
        except InputError as error:
            raise BadInputError(_explained(error, submission)) from None
        if result:
            print_result(result, quiet=quiet)
            if picture:
                save_picture(solver.picture(result), picture)
        if signal:
            sys.exit(SIGNALLED + signal)
        if not result or result["stop_reason"] == StopReason.CANCELLED:
            raise FailedError("The job was cancelled on the server.")

    example = shlex.quote(orjson.dumps(kind.example).decode())
    return click.Command(
        kind.name,
        callback=run,
        params=[*_own_parameters(), *options_for(kind), *_limit_options()],
        help=_HELP.format(summary=kind.summary, example=example, name=kind.name),
        epilog=_EXITS,
    )


def _own_parameters() -> list[click.Parameter]:
    return [
        click.Argument(["file"], type=click.File("rb"), required=False),
        click.Option(
            ["--url"], metavar="URL", help="Solve on this server, with any SOLVENT_API_KEY."
        ),
        click.Option(
            ["--picture"],
            type=click.Path(dir_okay=False, writable=True, readable=False, path_type=Path),
            callback=check_picture_path,
            help="Also draw the answer, in this .svg file.",
        ),
        click.Option(["-q", "--quiet"], is_flag=True, help="Show no progress and no warnings."),
    ]


def _limit_options() -> list[click.Option]:
    return [setting_option(one) for one in dataclasses.fields(Settings) if one.name in _LIMITS]


def _submission(
    kind: Kind[Any], file: BinaryIO | None, query: dict[str, str], most_bytes: int
) -> Submission:
    if file is None:
        if _states_the_problem(kind, query) or not sys.stdin or sys.stdin.isatty():
            return Submission(kind, b"", query)
        file = sys.stdin.buffer
    name = getattr(file, "name", "<stdin>")
    extension = Path(name.lower().removesuffix(".gz")).suffix[1:]
    # JSON is left unsaid, so that the file's own `format` can name another tool's JSON.
    if (format_name := extensions_of(kind).get(extension, "json")) != "json":
        query = {"format": format_name} | query
    body = file.read(most_bytes)
    if not body.strip():
        raise BadInputError(f"{click.format_filename(name)} is empty.")
    return Submission(kind, body, query)


def _states_the_problem(kind: Kind[Any], query: Mapping[str, str]) -> bool:
    """Then standard input is not ours: it may be that of a script's loop."""
    stating = [
        name for name, field in kind.problem_schema._declared_fields.items() if is_structured(field)
    ]
    return any(name in query for name in ("instance", *stating))


def _remote(submission: Submission, url: str) -> Solver:
    from service.command.remote import KEY_VARIABLE, RemoteSolver  # noqa: PLC0415 - slow

    return RemoteSolver(submission, url, os.environ.get(KEY_VARIABLE, "").strip())


def _explained(error: InputError, submission: Submission) -> str:
    """In the command's terms. The error's own hint is about HTTP."""
    kind, body, query = submission
    # Beside a file that is not JSON, even a missing field can only be an option.
    is_json = query.get("format", "json").lower() not in kind.file_formats
    message = describe_faults(error.faults, query if is_json else solve_schema(kind).fields)
    if not body and not _states_the_problem(kind, query):
        return f"{message}\nName a FILE; `solvent solve {kind.name} --help` has an example."
    if isinstance(error, UnreadableError) and "format" not in query and kind.file_formats:
        return f"{message}\nUnless it is JSON, add --format: {', '.join(kind.file_formats)}."
    return message
