"""From a body and a query string to validated fields."""

import codecs
import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

import marshmallow
import orjson

from solvers.errors import Fault, InvalidError, UnreadableError, did_you_mean, shown
from solvers.limits import Limits
from solvers.reading.fields import ID_SCHEMA
from solvers.reading.numbers import is_number

_FAULTS_SHOWN = 10
_LONGEST_NAME = 60


def parse_json(body: bytes, limits: Limits) -> dict[str, Any]:
    limits.check_parts(body.count(b"[") + body.count(b"{"), "arrays and objects")
    limits.check_parts(body.count(b","), "values", for_each=8)
    try:
        document = orjson.loads(body.removeprefix(codecs.BOM_UTF8))
    except orjson.JSONDecodeError as error:
        if "depth" in error.msg:
            raise UnreadableError(
                "JSON nested too deep; the limit is 1,024", line=error.lineno
            ) from None
        near = error.doc[max(0, error.pos - 20) : error.pos + 20]
        problem = f"not JSON at column {error.colno}, near {shown(near)}: {error.msg}"
        if error.doc.startswith(("NaN", "Infinity", "-Infinity"), error.pos) or "Infinity" in near:
            problem += " (JSON has no NaN or Infinity; numbers must be finite)"
        raise UnreadableError(problem, line=error.lineno) from None
    if not isinstance(document, dict):
        raise InvalidError(f"The body must be a JSON object, not {shown(document)}")
    return document


def load_fields(
    schema: marshmallow.Schema, document: Mapping[str, Any], query: Mapping[str, str]
) -> dict[str, Any]:
    """The fields of both, which must not disagree."""
    merged = dict(document)
    for name, text in query.items():
        value = _query_value(schema.fields.get(name), text)
        if name in merged and merged[name] != value:
            both = f"is {shown(merged[name])} in the body but {shown(value)} in the query string"
            raise InvalidError(both, field=name)
        merged.setdefault(name, value)
    for name in merged:
        if name not in schema.fields:
            advice = did_you_mean(name, schema.fields)
            if name == "wait":
                advice = " It belongs in the query string of a solve."
            raise InvalidError(f"unknown field.{advice}", field=name[:_LONGEST_NAME])
    # Clients write null for "not set"; only a field that gives null a meaning sees it.
    given = {
        name: value
        for name, value in merged.items()
        if value is not None or schema.fields[name].allow_none
    }
    try:
        loaded: dict[str, Any] = schema.load(given)
    except marshmallow.ValidationError as error:
        raise invalid_fields(error.messages) from None
    return loaded


def invalid_fields(messages: Any) -> InvalidError:
    """marshmallow's nested messages as one error."""
    error = InvalidError("")
    error.faults = list(_faults(messages, ()))[:_FAULTS_SHOWN]
    return error


def _faults(messages: Any, path: tuple[str, ...]) -> Iterator[Fault]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            step = () if name == marshmallow.exceptions.SCHEMA else (str(name)[:_LONGEST_NAME],)
            yield from _faults(inner, path + step)
    else:
        yield Fault(" ".join(messages), ".".join(path) or None)


def _query_value(field: "marshmallow.fields.Field[Any] | None", text: str) -> Any:
    """Text for a text field, and otherwise JSON, or a number or flag as people type them."""
    if isinstance(field, marshmallow.fields.String):
        return None if field.allow_none and text == "null" else text
    if (
        field
        and field.metadata.get("type") == ["array", "string"]
        and not text.startswith(("[", '"'))
    ):
        return text  # even if it is all digits
    if field and field.metadata.get("type") == ID_SCHEMA["type"]:
        return _id_in_query(text)
    if isinstance(field, marshmallow.fields.Boolean):
        return {"true": True, "1": True, "false": False, "0": False}.get(text.lower(), text)
    with contextlib.suppress(ValueError):
        return orjson.loads(text)
    with contextlib.suppress(ValueError):
        if (number := float(text)) - number == 0:  # finite
            return number
    return text


def _id_in_query(text: str) -> Any:
    """A number only if it is written just so: 007, 1.50 and true are text."""
    with contextlib.suppress(ValueError):
        id_ = orjson.loads(text)
        if isinstance(id_, list | str) or (is_number(id_) and orjson.dumps(id_) == text.encode()):
            return id_
    return text
