"""What the routes that take a problem have in common."""

from collections.abc import Collection
from typing import Any, NoReturn

import flask
from marshmallow import Schema

from solvers.errors import did_you_mean, shown
from solvers.kind import Kind
from solvers.reading.fields import is_option

INPUT_ERRORS = (400, 413, 415, 422)


def refuse_kind(name: str, known: Collection[str]) -> NoReturn:
    advice = f"{did_you_mean(name, known)} It takes {', '.join(known)}."
    flask.abort(404, f"This route has no kind {shown(name)}.{advice}")


def options_of(schema: Schema) -> Schema:
    """The fields to describe as query parameters."""
    return type(schema)(only=[name for name, field in schema.fields.items() if is_option(field)])


def request_body(kind: Kind[Any], schema: Schema, example: Any) -> dict[str, Any]:
    content: dict[str, Any] = {"application/json": {"schema": type(schema), "example": example}}
    if kind.file_formats:
        description = f"With `format`: {', '.join(kind.file_formats)}."
        content["text/plain"] = {"schema": {"type": "string", "description": description}}
    return {"required": True, "content": content}
