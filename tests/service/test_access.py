"""Keys, and what each may see and hold."""

import time

import pytest

from service.keys import Keys
from solvers.registry import KINDS
from tests.service.test_http import connect
from tests.service.test_serve import failure
from tests.support.problems import hard_body, random_edges
from tests.support.server import Client, Server, eventually

TINY, HARD = KINDS["max-cut"].example, hard_body("max-cut")
KEYS = "first-secret, blue the-second-secret ,blue the:third:secret="


@pytest.fixture(scope="module")
def keyed(tmp_path_factory):
    settings = {"api_keys": KEYS, "workers": 2, "max_queued_jobs": 12, "max_stored_mb": 2}
    with Server(tmp_path_factory.mktemp("keyed"), **settings) as server:
        yield server


@pytest.fixture
def clients(keyed):
    pair = Client(keyed.url, "first-secret"), Client(keyed.url, "the-second-secret")
    yield pair
    for client in pair:
        for job in client.get("/v1/jobs", limit=1000).json()["jobs"]:
            client.request("DELETE", f"/v1/jobs/{job['id']}")


@pytest.mark.parametrize(
    "header", ["", "Bearer", "Bearer first-secre", "Basic first-secret", "Bearer é"]
)
def test_without_a_key_only_what_shows_no_data_answers(keyed, header):
    headers = {"Authorization": header}
    for path in ("/v1/jobs", "/v1/kinds", "/metrics", "/v1/bandits", "/nowhere"):
        response = keyed.get(path, headers=headers)
        assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert keyed.post("/v1/solve/max-cut", TINY, headers=headers).status_code == 401
    for path in ("/healthz", "/readyz", "/", "/docs", "/openapi.yaml"):
        assert keyed.get(path, headers=headers).ok


def test_a_malformed_header_does_not_bring_its_key_into_the_log(keyed):
    with connect(keyed) as client:
        client.sendall(b"GET /v1/jobs HTTP/1.1\r\nAuthorization Bearer first-secret\r\n\r\n")
        reply = client.makefile("rb").read()
    assert (reply[:12], b"application/problem+json" in reply) == (b"HTTP/1.1 400", True)
    assert keyed.logged(cause="InvalidHeader")
    assert "secret" not in keyed.log.read_text()


def test_each_key_sees_only_its_own(keyed, clients):
    mine, theirs = clients
    same_key = {"Idempotency-Key": "same"}
    job = mine.submit("max-cut", TINY, wait=30, headers=same_key)["id"]
    instance = mine.post("/v1/instances/max-cut", TINY).json()["id"]
    assert mine.request("PUT", "/v1/bandits/shop", {"arms": [1, 2]}).ok
    for method, path in (
        *(("GET", f"/v1/jobs/{job}{part}") for part in ("", "/result", "/events")),
        ("POST", f"/v1/jobs/{job}/cancel"),
        ("DELETE", f"/v1/jobs/{job}"),
        ("DELETE", f"/v1/instances/max-cut/{instance}"),
        ("POST", f"/v1/solve/max-cut?instance={instance}"),
        ("POST", "/v1/bandits/shop/pulls"),
        ("DELETE", "/v1/bandits/shop"),
    ):
        assert theirs.request(method, path).status_code == 404, path
    for path, name in (
        ("jobs", "jobs"),
        ("instances/max-cut", "instances"),
        ("bandits", "bandits"),
    ):
        assert [len(one.get(f"/v1/{path}").json()[name]) for one in clients] == [1, 0]
    other = theirs.submit("max-cut", {"edges": [[1, 2]]}, headers=same_key)
    assert other["id"] != job
    # A second key with the same name opens the same data, which is how a key is replaced.
    assert Client(keyed.url, "the:third:secret=").job(other)["id"] == other["id"]
    assert keyed.logged(message="job", owner="blue", job=other["id"])
    assert "secret" not in keyed.log.read_text()


def test_a_key_has_only_so_many_jobs_and_a_flood_does_not_hold_up_another(clients):
    flooder, other = clients
    flood = [flooder.submit("max-cut", HARD, time_limit=600) for _ in range(12)]
    refused = flooder.post("/v1/solve/max-cut", TINY)
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "2")
    eventually(lambda: len(flooder.get("/v1/jobs", status="running").json()["jobs"]) == 2)
    began = time.monotonic()
    assert other.solve("max-cut", HARD, time_limit=600, stop_at=1)["objective"] >= 1
    assert time.monotonic() - began < 10
    eventually(lambda: [flooder.job(job)["attempts"] for job in flood[:3]] == [1, 1, 0])
    flooder.cancel(flood[-1])
    assert flooder.solve("max-cut", TINY)["optimal"]


def test_a_key_stores_only_so_much(clients):
    full, other = clients
    large = [{"edges": random_edges(999, 80_000, seed)} for seed in range(2)]
    stored = full.post("/v1/instances/max-cut", large[0]).headers["Location"]
    for route in ("instances", "solve"):
        refused = full.post(f"/v1/{route}/max-cut", large[1])
        assert (refused.status_code, "You may store 2 MB" in refused.text) == (429, True)
    assert other.solve("max-cut", large[1], max_steps=1)
    assert full.request("PUT", "/v1/bandits/busy", {"arms": [1, 2]}).ok
    statuses = [
        full.post("/v1/bandits/busy/batch", {"pulls": 10_000}).status_code for _ in range(6)
    ]
    assert (statuses[0] < 300, statuses[-1]) == (True, 429)
    for path in (stored, "/v1/bandits/busy"):
        full.request("DELETE", path)
    assert full.solve("max-cut", large[1], max_steps=1)


def test_listening_beyond_loopback_needs_keys_or_a_choice(tmp_path):
    (line,) = failure("serve", "--host", "0.0.0.0", port=0, data_dir=tmp_path)
    assert "SOLVENT_API_KEYS" in line
    assert "SOLVENT_ALLOW_NO_KEYS" in line


@pytest.mark.parametrize(
    "setting",
    [
        ",",
        "one two three",
        "Team key",
        "a one-key-for-two-names,b one-key-for-two-names",
        "0123456789abcdef0123 routing",
        "clé",
    ],
)
def test_a_faulty_list_of_keys_is_refused_without_being_shown(setting):
    with pytest.raises(ValueError, match=r"^(entry \d|is set)") as raised:
        Keys(setting)
    assert setting not in str(raised.value) or setting == ","
