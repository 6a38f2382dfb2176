"""A setting as an option of a command."""

import dataclasses
from pathlib import Path
from typing import Any

import click

_LOG_LEVELS = click.Choice(["info", "warning", "error"], case_sensitive=False)


def setting_option(setting: "dataclasses.Field[Any]") -> click.Option:
    flag = setting.name.replace("_", "-")
    bounds = setting.metadata.get("min"), setting.metadata.get("max")
    types: dict[object, Any] = {
        int: click.IntRange(*bounds),
        float: click.FloatRange(*bounds),
        Path: click.Path(file_okay=False, resolve_path=True, path_type=Path),
    }
    return click.Option(
        [f"--{flag}/--no-{flag}" if setting.type is bool else f"--{flag}"],
        type=_LOG_LEVELS if setting.name == "log_level" else types.get(setting.type),
        default=setting.default,
        envvar=f"SOLVENT_{setting.name.upper()}",
        help=setting.metadata["help"],
        show_default=True,
        show_envvar=True,
    )
