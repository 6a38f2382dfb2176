"""How the command fails. Each way has its exit code."""

import dataclasses
import re
from collections.abc import Collection, Sequence

import click

from solvers.drawing.words import printable
from solvers.errors import Fault

SIGNALLED = 128  # plus the signal's number, as shells have it
_DISAGREEMENT = re.compile("in the body but (.*) in the query string")


class _CommandError(click.ClickException):
    def format_message(self) -> str:
        """It may quote a file or a server."""
        return "\n".join(map(printable, self.message.split("\n")))


class FailedError(_CommandError):
    """The solve failed or was cancelled by someone else, or its output was not written."""

    exit_code = 1


class BadInputError(_CommandError):
    exit_code = 2  # as click gives for a wrong option


class ServerError(_CommandError):
    """The server is away, or refuses for a reason other than the input."""

    exit_code = 3


def flag_for(field: str) -> str:
    return f"--{field.replace('_', '-')}"


def describe_faults(faults: Sequence[Fault], flags: Collection[str]) -> str:
    """One on each line. Those in the fields `flags` go by the name of their option."""
    renamed = (
        dataclasses.replace(fault, field=flag_for(fault.field))
        if fault.field and fault.field in flags
        else fault
        for fault in faults
    )
    text = "\n".join(f"{printable(str(fault)).rstrip('.')}." for fault in renamed)
    return _DISAGREEMENT.sub(r"in the file but \1 in the option", text)
