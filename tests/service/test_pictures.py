"""Pictures and GeoJSON over HTTP."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from solvers.registry import KINDS
from tests.support.pictures import Picture
from tests.support.problems import hard_body

ROUTES = ("picture.svg", "history.svg", "solution.geojson")


def ended(api, kind, body, **options):
    return api.submit(kind, body, wait=30, **options)


def fetch(api, job, route, **query):
    return api.get(f"/v1/jobs/{job['id']}/{route}", **query)


@pytest.mark.parametrize("route", ["picture.svg", "history.svg"])
def test_a_picture_is_an_svg_that_may_run_nothing(api, route):
    reply = fetch(api, ended(api, "max-cut", {"edges": [["<script>", "b", 42]]}), route)
    assert reply.headers["Content-Type"] == "image/svg+xml; charset=utf-8"
    assert reply.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert reply.headers["X-Content-Type-Options"] == "nosniff"
    assert Picture(reply.content).numbers == [42]


def test_a_running_job_shows_its_best_so_far_and_a_queued_one_has_none(api):
    running, queued = (api.submit("max-cut", hard_body("max-cut"), time_limit=60) for _ in "ab")
    api.best_so_far(running)
    assert "still running" in Picture(fetch(api, running, "picture.svg").content).description
    assert "Objective" in Picture(fetch(api, running, "history.svg").content).texts
    assert [fetch(api, queued, route).status_code for route in ROUTES] == [409, 200, 409]
    api.cancel(running)
    assert "cancelled" in Picture(fetch(api, running, "picture.svg").content).description


def test_a_job_on_a_stored_instance_is_drawn_with_its_own_question(api):
    stored = api.post("/v1/instances/path", KINDS["path"].example).json()["id"]
    job = ended(api, "path", {"instance": stored, "source": "c", "target": "b"})
    assert Picture(fetch(api, job, "picture.svg").content).title == "Path from c to b: cost 2"
    api.request("DELETE", f"/v1/instances/path/{stored}")
    assert fetch(api, job, "picture.svg").status_code == 200


def test_geojson_is_for_latitudes_and_longitudes(api):
    points = [{"id": "a", "lat": 10, "lon": 20}, {"id": "b", "lat": 11, "lon": 21.5}]
    reply = fetch(api, ended(api, "tsp", {"points": points}), "solution.geojson")
    assert reply.headers["Content-Type"] == "application/geo+json"
    assert reply.json()["features"][0]["geometry"]["coordinates"] == [
        [20, 10],
        [21.5, 11],
        [20, 10],
    ]
    refusal = fetch(api, ended(api, "tsp", KINDS["tsp"].example), "solution.geojson")
    assert (refusal.status_code, "latitudes" in refusal.json()["detail"]) == (409, True)


@pytest.mark.parametrize("route", ROUTES)
def test_an_unknown_job_or_option_is_refused(api, route):
    assert fetch(api, {"id": "nothing"}, route).status_code == 404
    assert fetch(api, ended(api, "max-cut", {"edges": [[1, 2]]}), route, size=2).status_code == 422


def test_a_live_bandit_is_drawn_before_and_after_its_first_reward(api):
    path = "/v1/bandits/<i>drawn"
    assert api.get(f"{path}/picture.svg").status_code == 404
    api.request("PUT", path, {"arms": ["red", "<b>", "off"], "paused": ["off"]})
    assert Picture(api.get(f"{path}/picture.svg").content).title == "<i>drawn: no rewards yet"
    first, _ = (api.post(f"{path}/pulls").json() for _ in "ab")
    api.request("PUT", f"{path}/pulls/{first['id']}/reward", {"reward": 0.25})
    drawn = Picture(api.get(f"{path}/picture.svg").content)
    api.request("DELETE", path)
    assert drawn.title == "<i>drawn: red has the highest mean, 0.25"
    assert {"<b>", "1 pull, 1 pending", "0 pulls, paused", "95% interval"} <= set(drawn.texts)


def test_a_crowd_gets_whole_pictures_or_is_asked_to_wait(api):
    job = ended(api, "knapsack", KINDS["knapsack"].example)
    alone = fetch(api, job, "picture.svg").content
    with ThreadPoolExecutor(24) as pool:
        replies = list(pool.map(lambda _: fetch(api, job, "picture.svg"), range(24)))
    assert {reply.content for reply in replies if reply.ok} == {alone}
    assert all(reply.ok or "Retry-After" in reply.headers for reply in replies)
    assert fetch(api, job, "picture.svg").ok
