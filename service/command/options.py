"""A kind's fields as options. Their values stay text, to be read as a query string is."""

from pathlib import Path
from typing import Any

import click
from marshmallow import fields

from service.catalogue import choices_of, description_of
from service.command.exits import flag_for
from solvers.kind import Kind
from solvers.reading.fields import ID_SCHEMA, is_option
from solvers.schemas import solve_schema

_FORMAT_HELP = "Default: what the file's extension stands for, else json."


def options_for(kind: Kind[Any]) -> list[click.Option]:
    """Single values first; then the lists and objects, which a file more often holds."""
    named = sorted(solve_schema(kind).fields.items(), key=lambda pair: is_structured(pair[1]))
    return [_option(name, field) for name, field in named]


def is_structured(field: "fields.Field[Any]") -> bool:
    """Whether its value is a list or an object. An id may be a list, but seldom is."""
    return not is_option(field) and field.metadata.get("type") != ID_SCHEMA["type"]


def query_from(values: dict[str, str | bool | None]) -> dict[str, str]:
    return {
        name: str(value).lower() if isinstance(value, bool) else value
        for name, value in values.items()
        if value is not None
    }


def _option(name: str, field: "fields.Field[Any]") -> click.Option:
    flag = flag_for(name)
    shared: dict[str, Any] = {
        "help": _FORMAT_HELP if name == "format" else description_of(field),
        "hidden": bool(field.metadata.get("foreign")),
        "default": None,
    }
    if isinstance(field, fields.Boolean):
        return click.Option([f"{flag}/{flag_for(f'no_{name}')}", name], **shared)
    if is_structured(field):
        return click.Option([flag, name], metavar="JSON", callback=_text_or_file, **shared)
    if choices := choices_of(field):
        shared["help"] += f" One of: {', '.join(choices)}."
    metavar = "NUMBER" if isinstance(field, fields.Number) else "TEXT"
    return click.Option([flag, name], metavar=metavar, **shared)


def _text_or_file(_context: click.Context, _option: click.Parameter, text: str | None) -> Any:
    """`@PATH` stands for that file's text, as in curl."""
    if text is None or not text.startswith("@"):
        return text
    try:
        return Path(text[1:]).read_text("utf-8-sig").strip()
    except (OSError, UnicodeDecodeError) as error:
        raise click.BadParameter(str(error)) from None
