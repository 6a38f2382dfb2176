"""Bodies, errors and connections."""

import gzip
import socket
import time
from urllib.parse import urlsplit

import pytest

from tests.support.server import Server, eventually

GSET = b"3 2\n1 2 4\n2 3 5\n"


def connect(server):
    address = urlsplit(server.url)
    return socket.create_connection((address.hostname, address.port), timeout=10)


def problem(response, status):
    assert (response.status_code, response.headers["Content-Type"]) == (
        status,
        "application/problem+json",
    )
    assert response.json()["status"] == status
    return response.json()


@pytest.mark.parametrize(
    "content_type", ["application/x-www-form-urlencoded", "multipart/form-data", "text/csv"]
)
def test_the_body_is_json_whatever_the_content_type(api, content_type):
    assert (
        api.solve("max-cut", {"edges": [[1, 2, 7]]}, headers={"Content-Type": content_type})[
            "objective"
        ]
        == 7
    )


@pytest.mark.parametrize("headers", [{"Content-Encoding": "gzip"}, {}])
def test_gzip_with_or_without_its_header(api, headers):
    assert (
        api.solve("max-cut", gzip.compress(GSET), format="gset", headers=headers)["objective"] == 9
    )


@pytest.mark.parametrize(
    ("path", "body", "headers", "status", "text"),
    [
        ("/v1/solve/max-cut", GSET, {}, 400, "add ?format= with one of: csv"),
        ("/v1/solve/max-cut?format=gset", GSET.replace(b"\n", b""), {}, 422, "--data-binary"),
        ("/v1/solve/max-cut?format=gset", gzip.compress(GSET)[:-9], {}, 400, "not valid gzip"),
        ("/v1/solve/max-cut", b"{}", {"Content-Encoding": "br"}, 415, "use gzip"),
        ("/v1/solve/max-cut?format=gset", b"1000000000 1\n", {}, 413, "past the limit"),
        ("/v1/solve/max-cut?wait=61", b"{}", {}, 422, "wait:"),
        ("/v1/solve/max-cut?seed=1&seed=2", b"{}", {}, 422, "twice"),
        ("/v1/solve/max-cut", b'{"edges": [], "wait": 3}', {}, 422, "query string"),
        ("/v1/solve/maxcut", b"{}", {}, 404, 'Did you mean "max-cut"?'),
        ("/v1/check/max-cut", b'{"edges": []}', {}, 422, "solution: Missing"),
        ("/v1/jobs/nope/cancel", b"", {}, 404, "no such job"),
        ("/v1/kinds", b"", {}, 405, "not allowed"),
        ("/v1/solve/max-cut", b"{}", {"Origin": "https://pages.example"}, 403, "other sites"),
        ("/v1/solve/max-cut", b"{}", {"Origin": "null"}, 403, "other sites"),
        ("/v1/solve/max-cut", b"{}", {"Host": "pages.example"}, 403, "SOLVENT_ALLOWED_HOSTS"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_errors_are_problem_documents_and_leave_no_job(api, path, body, headers, status, text):
    assert text in problem(api.post(path, body, headers=headers), status)["detail"]
    assert api.get("/v1/jobs").json()["jobs"] == []


def test_errors_name_the_index_or_the_line(api):
    in_json = problem(api.post("/v1/solve/max-cut", {"edges": [[1, 2], [1, 2, True]]}), 422)
    assert in_json["errors"] == [{"field": "edges", "index": 1, "message": "true is not a number"}]
    in_file = problem(api.post("/v1/solve/max-cut", GSET.replace(b"5", b"nan"), format="gset"), 422)
    assert in_file["errors"][0]["line"] == 3


def test_the_services_own_pages_may_post(api):
    assert api.solve("max-cut", GSET, format="gset", headers={"Origin": api.url})["objective"] == 9


def test_an_early_error_reaches_a_client_that_is_still_sending(api):
    for _ in range(3):
        problem(api.post("/v1/solve/nope", b" " * 30_000_000), 404)


def test_a_body_cut_short_is_not_solved(api):
    with connect(api) as client:
        client.sendall(b"POST /v1/solve/max-cut?format=edgelist HTTP/1.1\r\nHost: localhost\r\n")
        client.sendall(b"Content-Length: 100\r\n\r\na b\nb c\n")
        client.shutdown(socket.SHUT_WR)
        assert client.recv(100).startswith(b"HTTP/1.1 400")


def test_a_client_that_lingers_after_connection_close_holds_up_no_other(api):
    clients, began = [connect(api) for _ in range(12)], time.monotonic()
    for client in clients:
        client.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
        assert client.recv(1000).startswith(b"HTTP/1.1 200")
    assert time.monotonic() - began < 2  # each would stall the next for two seconds
    for client in clients:
        client.close()


def test_settings_bound_bodies_hosts_and_the_life_of_jobs(tmp_path):
    with Server(tmp_path, max_body_mb=1, job_ttl=1, allowed_hosts="solvent.example") as server:
        fits = GSET.ljust(2**20)
        url = f"{server.url}/v1/solve/max-cut?format=gset&wait=30"
        problem(server.session.post(url, fits + b" "), 413)
        problem(server.session.post(url, iter([fits, b" "])), 413)  # chunked
        problem(server.session.post(url, gzip.compress(fits + b" ")), 413)
        job = server.session.post(url, iter([fits]), headers={"Host": "solvent.example"}).json()
        assert job["result"]["objective"] == 9
        eventually(lambda: server.get(f"/v1/jobs/{job['id']}").status_code == 404)
        assert server.get("/v1/jobs").json()["jobs"] == []
