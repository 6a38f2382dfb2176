"""The OpenAPI document, generated from the routes and the schemas that they validate with."""

import inspect
import re
from collections.abc import Callable, Iterable, Mapping
from importlib import metadata
from typing import Any, TypeVar

import flask
import orjson
import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin

from service.errors import PROBLEM_JSON
from service.schemas import ProblemSchema

View = TypeVar("View", bound=Callable[..., Any])

_DESCRIPTION = """\
Post a problem and get back a checked answer. A body is JSON unless `format` names a file
format, whatever its Content-Type says, and may be gzipped. Any field of a body may be given
in the query string instead, a list or an object as JSON."""
_ERRORS = {
    400: "The body cannot be read.",
    401: "The service has keys, and the request has none of them.",
    403: "The Host or Origin is not allowed.",
    404: "There is no such job, instance or bandit.",
    409: "The request conflicts with the job's state or with an earlier request.",
    413: "The input is past a limit.",
    415: "The Content-Encoding is not gzip.",
    422: "The input is invalid.",
    429: "The key has too many jobs, or stores too much. See Retry-After.",
    503: "The job store or the workers are away. See Retry-After.",
}
_PATH_VARIABLE = re.compile(r"<(\w+)>")


def documented(
    tag: str, responses: Mapping[int, Any], errors: Iterable[int] = (), **operation: Any
) -> Callable[[View], View]:
    """Put a view in the document. Its docstring is its summary and description."""

    def attach(view: View) -> View:
        failures = {status: f"Error{status}" for status in (401, 403, *errors)}
        described = {"tags": [tag], "responses": dict(sorted({**responses, **failures}.items()))}
        vars(view)["operation"] = described | operation
        return view

    return attach


def json_reply(description: str, schema: Any, **more: Any) -> dict[str, Any]:
    return {"description": description, "content": {"application/json": {"schema": schema}}, **more}


def in_query(schema: Any) -> dict[str, Any]:
    return {"in": "query", "schema": schema}


def spec_yaml() -> str:
    """For the current app."""
    spec = APISpec(
        title="Solvent",
        version=metadata.version("solvent"),
        openapi_version="3.1.0",
        plugins=[MarshmallowPlugin()],
        security=[{}, {"key": []}],
        info={"description": _DESCRIPTION.replace("\n", " ")},
    )
    for status, description in _ERRORS.items():
        content = {PROBLEM_JSON: {"schema": ProblemSchema}}
        spec.components.response(f"Error{status}", {"description": description, "content": content})
    spec.components.security_scheme("key", {"type": "http", "scheme": "bearer"})
    app = flask.current_app
    for rule in app.url_map.iter_rules():
        view = app.view_functions[rule.endpoint]
        if operation := getattr(view, "operation", None):
            (method,) = (rule.methods or set()) - {"HEAD", "OPTIONS"}
            summary, _, description = inspect.cleandoc(view.__doc__ or "").partition("\n\n")
            heading = {"operationId": rule.endpoint.rpartition(".")[2], "summary": summary}
            heading |= {"description": description.replace("\n", " ")} if description else {}
            variables = [
                {"in": "path", "name": name, "schema": {"type": "string"}}
                for name in _PATH_VARIABLE.findall(rule.rule)
            ]
            path = _PATH_VARIABLE.sub(r"{\1}", rule.rule)
            spec.path(path, operations={method.lower(): heading | operation}, parameters=variables)
    # Through JSON, so that shared objects are written out and not as YAML aliases.
    plain = orjson.loads(orjson.dumps(spec.to_dict()))
    return yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=100)
