"""Schema fields that take JSON at its word. marshmallow's would read "2" as a number."""

from typing import Any

import marshmallow
from marshmallow import fields

from solvers.errors import shown
from solvers.reading.numbers import LARGEST, is_number

ID_SCHEMA = {"type": ["string", "number", "array"], "description": "Returned exactly as sent."}
NUMBER_SCHEMA = {"type": "number"}


class Schema(marshmallow.Schema):
    """The base of all schemas that read requests."""

    error_messages = {"type": "must be a JSON object"}


class Number(fields.Float):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> float:
        if not is_number(value) or not abs(value) <= LARGEST:
            limit = f" of size up to {LARGEST:g}" if is_number(value) else ""
            raise marshmallow.ValidationError(f"{shown(value)} is not a finite number{limit}")
        return float(value)


class Integer(fields.Integer):
    """1e6 counts as an integer, as it does in JSON Schema."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if not is_number(value) or value % 1 != 0:
            raise marshmallow.ValidationError(f"{shown(value)} is not a whole number")
        return int(value)


class Flag(fields.Boolean):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if type(value) is not bool:
            raise marshmallow.ValidationError(f"{shown(value)} is not true or false")
        return value


class Choice(fields.String):
    """One of a few names, in any letter case."""

    def __init__(self, choices: tuple[str, ...], **options: Any) -> None:
        super().__init__(validate=marshmallow.validate.OneOf(choices), **options)

    def _deserialize(self, *arguments: Any, **options: Any) -> str:
        return super()._deserialize(*arguments, **options).lower()


class Bulk(fields.Raw):
    """An array that may hold millions of items, so its reader checks them a column at a time."""

    def __init__(self, items: dict[str, Any], description: str, **options: Any) -> None:
        metadata = {"type": "array", "items": items, "description": description}
        super().__init__(metadata=metadata, **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[Any]:
        if type(value) is not list:
            raise marshmallow.ValidationError(f"{shown(value)} is not an array")
        return value


def described(description: str) -> dict[str, Any]:
    """Field metadata for the OpenAPI document."""
    return {"description": description}


def written_by(tool: str) -> dict[str, Any]:
    """Metadata for a field that is there only because another tool's JSON has it."""
    return {"description": f"As {tool} writes it.", "foreign": True}


def is_option(field: "fields.Field[Any]") -> bool:
    """Whether it is a single value that a user would put beside a file."""
    return isinstance(field, fields.String | fields.Number | Flag) and not field.metadata.get(
        "foreign"
    )


def tuple_schema(*parts: dict[str, Any], optional: int = 0) -> dict[str, Any]:
    return {
        "type": "array",
        "prefixItems": list(parts),
        "minItems": len(parts) - optional,
        "maxItems": len(parts),
    }


def positive() -> marshmallow.validate.Range:
    return marshmallow.validate.Range(min=0, min_inclusive=False)
