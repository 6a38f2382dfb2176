"""`solvent solve`, with a subcommand for each kind. The core is imported only once it is run."""
# ruff: noqa: PLC0415

import gc
import signal
from collections.abc import Mapping
from typing import Any

import click

# Importing Numba and reading a large file make millions of objects, and little garbage.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


class _Kinds(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_kinds())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        kind = _kinds().get(cmd_name)
        from service.command.solve import command_for

        return command_for(kind) if kind else None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The options are the kind's, but people also write them before it."""
        if len(args) > 1 and args[0].startswith("-"):
            at = next((at for at, word in enumerate(args) if word in _kinds()), 0)
            args = [args[at], *args[:at], *args[at + 1 :]]
        return super().parse_args(ctx, args)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if (name := _normalised(args[0])) not in _kinds() and not ctx.resilient_parsing:
            from solvers.errors import did_you_mean, shown

            advice = f"{did_you_mean(name, _kinds())} The kinds are {', '.join(_kinds())}."
            ctx.fail(f"There is no kind {shown(name)}.{advice}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        # Until a search has begun there is nothing to print, so Ctrl-C may simply end us.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        ctx.call_on_close(gc.freeze)  # which spares a last collection, as Python exits
        return super().invoke(ctx)


def _kinds() -> Mapping[str, Any]:
    from solvers.registry import KINDS

    return KINDS


def _normalised(word: str) -> str:
    """So that `--time_limit`, as the API spells it, works too."""
    return word.lower().replace("_", "-")


@click.group(
    cls=_Kinds,
    subcommand_metavar="KIND [FILE] [OPTIONS]",
    options_metavar="",
    context_settings={"token_normalize_func": _normalised, "max_content_width": 100},
)
def solve() -> None:
    """Solve a problem from a file, here or on a server.

    `solvent solve KIND --help` shows a kind's options and an example.
    """
