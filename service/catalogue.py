"""What a client needs in order to offer a kind: its options, and its files' extensions."""

from typing import Any

from marshmallow import fields, validate

from solvers.kind import Kind
from solvers.reading.fields import is_option
from solvers.schemas import solve_schema

# Besides each format's own name. `.txt` is left out: it could be any of several.
_USUAL_EXTENSIONS = {
    "biqmac": ("sparse",),
    "csv": ("tsv",),
    "dimacs": ("clq", "col", "gr", "mis"),
    "edgelist": ("edges", "el"),
    "gset": ("mc", "rud"),
    "metis": ("graph",),
    "movingai": ("map",),
    "pisinger": ("kp",),
    "qbsolv": ("qubo",),
    "tsplib": ("atsp", "tsp"),
}


def extensions_of(kind: Kind[Any]) -> dict[str, str]:
    """The format that each extension stands for."""
    return {
        extension: name
        for name in ("json", *kind.file_formats)
        for extension in (name, *_USUAL_EXTENSIONS.get(name, ()))
    }


def options_beside_a_file(kind: Kind[Any]) -> list[dict[str, Any]]:
    """The fields that a form should offer, those of the question first."""
    question = kind.question_schema._declared_fields
    others = {name: one for name, one in solve_schema(kind).fields.items() if is_option(one)}
    return [
        {"name": name, "description": description_of(field), "choices": choices_of(field)}
        for name, field in (question | others).items()
    ]


def description_of(field: "fields.Field[Any]") -> str:
    return str(field.metadata.get("description", ""))


def choices_of(field: "fields.Field[Any]") -> list[str]:
    """As they are written in a query string. Empty if the value is free."""
    if isinstance(field, fields.Boolean):
        return ["true", "false"]
    lists = (one.choices for one in field.validators if isinstance(one, validate.OneOf))
    return [str(choice) for choice in next(lists, ())]
