import re
from pathlib import Path

import jsonschema
import openapi_spec_validator
import pytest
import yaml

from solvers.registry import KINDS
from tests.support.problems import hard_body

COMMITTED = Path("openapi.yaml").read_text()
SPEC = yaml.safe_load(COMMITTED)


def validate(instance, content):
    (media,) = [media for name, media in content.items() if name.endswith("json")]
    jsonschema.Draft202012Validator(media["schema"] | {"components": SPEC["components"]}).validate(
        instance
    )


def conforms(response, path, method="get"):
    described = SPEC["paths"][path][method]["responses"][str(response.status_code)]
    if "$ref" in described:
        described = SPEC["components"]["responses"][described["$ref"].rpartition("/")[2]]
    validate(response.json(), described["content"])
    return response.json()


def test_the_committed_document_is_current_and_valid(api):
    assert api.get("/openapi.yaml").text == COMMITTED, "run `make openapi`"
    openapi_spec_validator.validate(SPEC)


def test_no_field_is_left_untyped():
    for name, schema in SPEC["components"]["schemas"].items():
        for field, described in schema["properties"].items():
            assert {"type", "$ref", "anyOf", "allOf"} & described.keys(), (name, field)


@pytest.mark.parametrize("kind", KINDS)
def test_the_examples_and_every_reply_match_the_document(api, kind):
    paths = {f"/v1/check/{kind}", f"/v1/games/{kind}/position", f"/v1/solve/{kind}"} & SPEC[
        "paths"
    ].keys()
    assert len(paths) == (1 if kind == "bandit" else 2)
    for path in sorted(paths):
        content = SPEC["paths"][path]["post"]["requestBody"]["content"]
        validate(example := content["application/json"]["example"], content)
        assert conforms(api.post(path, example), path, "post").get("valid", True)
        assert conforms(api.post(path, "{"), path, "post")["status"] == 400
    if KINDS[kind].storable:
        path = f"/v1/instances/{kind}"
        conforms(api.post(path, KINDS[kind].example), path, "post")
        conforms(api.get(path), "/v1/instances/{kind}")
    job = api.submit(kind, hard_body(kind), time_limit=600)
    api.best_so_far(job)
    for suffix in ("", "/result"):
        conforms(api.get(f"/v1/jobs/{job['id']}{suffix}"), "/v1/jobs/{id}" + suffix)
    conforms(api.post(f"/v1/jobs/{job['id']}/cancel", wait=30), "/v1/jobs/{id}/cancel", "post")
    for path in ("/v1/jobs", "/v1/kinds", "/healthz", "/readyz"):
        conforms(api.get(path), path)


def test_swagger_ui_needs_nothing_from_elsewhere(api):
    page = api.get("/docs").text
    assets = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert any(asset.endswith(".js") for asset in assets)
    assert all(asset.startswith("/docs/") and api.get(asset).ok for asset in assets)
    assert '"validatorUrl": null' in page
