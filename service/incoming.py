"""Reading a request's query string."""

from typing import Any

import flask
import marshmallow

from solvers.errors import InvalidError
from solvers.reading.document import load_fields


def read_query() -> dict[str, str]:
    query = {}
    for name, values in flask.request.args.lists():
        if len(set(values)) > 1:
            raise InvalidError(
                "is in the query string twice, with different values", field=name[:60]
            )
        query[name] = values[0]
    return query


def load_query(schema: marshmallow.Schema) -> dict[str, Any]:
    """For routes with no body. As in a submitted form, `status=` means no status."""
    return load_fields(schema, {}, {name: text for name, text in read_query().items() if text})


def refuse_query() -> None:
    for name in flask.request.args:
        raise InvalidError("unknown field; this route takes none", field=name[:60])
