"""Requests generated from the served OpenAPI document, valid and not, against a real server."""

import itertools
from pathlib import Path

import pytest
import schemathesis
import yaml
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from solvers.registry import KINDS
from tests.support.server import Server

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
]
HANG_SECONDS = 30
PATHS = yaml.load(Path("openapi.yaml").read_text(), yaml.CSafeLoader)["paths"]
OPERATIONS = [(verb, path) for path in PATHS for verb in PATHS[path] if verb != "parameters"]


def is_of_one_kind(path):
    return any(part in KINDS for part in path.split("/"))


# Each kind's routes share their code, so the quick run takes some of them.
OF_KINDS = [one for one in OPERATIONS if is_of_one_kind(one[1])]
QUICK = [one for one in OPERATIONS if one not in OF_KINDS] + OF_KINDS[::7]
RUNS = [
    *(pytest.param(*one, 6) for one in QUICK),
    *(pytest.param(*one, 25, marks=pytest.mark.full) for one in OPERATIONS),
]
names = (f"bandit-{number}" for number in itertools.count())


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("generated"), max_time_limit=0.05) as running:
        yield running
        assert not running.get("/v1/jobs", status="failed").json()["jobs"]


@pytest.fixture(scope="module")
def document(server):
    served = schemathesis.openapi.from_dict(
        yaml.load(server.get("/openapi.yaml").text, yaml.CSafeLoader)
    )
    served.config.update(base_url=server.url)
    return served


def existing(server, path):
    """Path parameters that name something, since generated ones would only ever get a 404."""
    example = KINDS["max-cut"].example
    if path.startswith("/v1/jobs/"):
        return {"id": server.submit("max-cut", example)["id"]}
    if path.startswith("/v1/instances/{kind}"):
        return {"kind": "max-cut", "id": server.post("/v1/instances/max-cut", example).json()["id"]}
    if path.startswith("/v1/bandits/"):
        bandit = f"/v1/bandits/{(name := next(names))}"
        assert server.request("PUT", bandit, {"arms": ["a", "b"]}).ok
        return {"name": name, "id": server.post(f"{bandit}/pulls").json()["id"]}
    return {}


def example_body(verb, path):
    content = PATHS[path][verb].get("requestBody", {}).get("content", {})
    return content.get("application/json", {}).get("example")


@pytest.mark.parametrize(("verb", "path", "count"), RUNS)
def test_every_reply_is_prompt_and_as_documented(server, document, verb, path, count):
    operation, example = document[path][verb], example_body(verb, path)
    real = existing(server, path)
    # OpenAPI 3.1 describes a stream as a whole, but schemathesis holds each event to that schema.
    wanted = CHECKS if path.endswith("/events") else [*CHECKS, checks.response_schema_conformance]

    @settings(max_examples=count, phases=[Phase.generate], database=None)
    @given(st.one_of([operation.as_strategy(mode) for mode in GenerationMode]), st.randoms())
    def send(case, chance):
        if real and chance.random() < 0.7:
            case.path_parameters = {name: real[name] for name in case.path_parameters}
        # A wholly generated problem is nearly always refused; the example with a few fields is not.
        if example and isinstance(case.body, dict) and chance.random() < 0.7:
            some = chance.sample(list(case.body.items()), min(2, len(case.body)))
            case.body, case.query = example | dict(some), {}
        case.call_and_validate(session=server.session, checks=wanted, timeout=HANG_SECONDS)

    send()
