"""A job's life, over HTTP, on the real stack."""

import concurrent.futures
import json

import pytest

from solvers.kind import CheckedKind
from solvers.registry import KINDS
from tests.support.core import solved
from tests.support.problems import hard_body, random_edges
from tests.support.server import Client, eventually

TINY = KINDS["max-cut"].example
HARD = hard_body("max-cut")


def occupy(api):
    """Keep the only process for long jobs busy."""
    job = api.submit("max-cut", HARD, time_limit=600)
    api.best_so_far(job)
    return job


def events_of(response):
    frames = [frame for frame in response.text.split("\n\n") if frame.startswith("id:")]
    return [dict(line.split(": ", 1) for line in frame.splitlines()) for frame in frames]


def test_each_kinds_listed_example_solves_and_checks(api):
    kinds = api.get("/v1/kinds").json()["kinds"]
    assert [kind["name"] for kind in kinds] == list(KINDS)
    for kind in kinds:
        result = api.solve(kind["name"], kind["example"], time_limit=0.1)
        if "move" in result["solution"]:
            position = api.post(f"/v1/games/{kind['name']}/position", kind["example"]).json()
            assert result["solution"]["move"] in position["legal_moves"]
        if not isinstance(KINDS[kind["name"]], CheckedKind):
            continue
        verdict = api.post(
            f"/v1/check/{kind['name']}", kind["example"] | {"solution": result["solution"]}
        )
        assert verdict.json() == {"valid": True, "objective": result["objective"], "violations": []}


def test_submit_then_wait(api):
    response = api.post("/v1/solve/max-cut", HARD, time_limit=0.3)
    assert (response.status_code, response.json()["result"]) == (202, None)
    job = api.get(response.headers["Location"], wait=30).json()
    assert (job["status"], job["attempts"], job["error"]) == ("succeeded", 1, None)
    assert job["created_at"] <= job["started_at"] <= job["finished_at"]
    assert job["progress"]["objective"] == job["result"]["objective"]
    assert (job["result"]["stop_reason"], job["progress"]["fraction"]) == ("time_limit", 1)
    assert api.get(f"/v1/jobs/{job['id']}/result").json() == job["result"]


def test_a_drawn_seed_is_reported_and_repeats_the_result_here_too(api):
    first = api.solve("max-cut", HARD, max_steps=200_000)
    again = solved("max-cut", HARD, max_steps=200_000, seed=first["seed"])
    assert first | {"seconds": 0} == again | {"seconds": 0}


def test_a_file_takes_its_initial_from_a_long_query_string(api):
    path = "3000 2999\n" + "".join(f"{node} {node + 1} 1\n" for node in range(1, 3000))
    initial = {"sides": [list(range(1, 3001, 2)), list(range(2, 3001, 2))]}
    result = api.solve("max-cut", path, format="gset", initial=initial, algorithm="descent")
    assert (result["objective"], result["steps"]) == (2999, 0)


@pytest.mark.parametrize("kind", ["max-cut", "hopfield", "qubo"])
def test_cancel_keeps_the_best_answer_and_frees_the_core(api, kind):
    job = api.submit(kind, hard_body(kind), time_limit=600)
    assert api.best_so_far(job)["stop_reason"] is None
    behind = api.submit("max-cut", HARD, time_limit=600, stop_at=0)
    assert api.job(behind, wait=0.2)["status"] == "queued"
    assert api.get(f"/v1/jobs/{behind['id']}/result").status_code == 409
    cancelled = api.cancel(job)
    assert (cancelled["status"], cancelled["result"]["stop_reason"]) == ("cancelled", "cancelled")
    verdict = api.post(
        f"/v1/check/{kind}", hard_body(kind) | {"solution": cancelled["result"]["solution"]}
    )
    assert (verdict.json()["valid"], verdict.json()["objective"]) == (
        True,
        cancelled["result"]["objective"],
    )
    assert api.job(behind, wait=10)["status"] == "succeeded"


def test_cancelling_a_queued_or_an_ended_job(api):
    occupy(api)
    queued = api.cancel(api.submit("max-cut", HARD, time_limit=600))
    assert (queued["status"], queued["result"], queued["attempts"]) == ("cancelled", None, 0)
    ended = api.submit("max-cut", TINY, wait=30)
    assert api.cancel(ended) == ended


def test_delete_forgets_a_running_job_and_frees_the_core(api):
    job = occupy(api)
    with concurrent.futures.ThreadPoolExecutor() as pool:
        waiter = pool.submit(Client(api.url).get, f"/v1/jobs/{job['id']}", wait=60)
        assert api.request("DELETE", f"/v1/jobs/{job['id']}").status_code == 204
        assert waiter.result(10).status_code == 404
    assert api.request("DELETE", f"/v1/jobs/{job['id']}").status_code == 404
    assert api.solve("max-cut", HARD, time_limit=600, stop_at=0)["stop_reason"] == "stop_at"


def test_short_jobs_do_not_wait_behind_a_long_one(api):
    long = occupy(api)
    assert api.solve("max-cut", TINY, time_limit=600)["optimal"]
    assert api.solve("max-cut", HARD, time_limit=0.1)["stop_reason"] == "time_limit"
    assert api.job(long)["status"] == "running"


def test_a_short_job_that_proves_long_moves_over_without_using_an_attempt(api):
    long = occupy(api)
    # Few steps, but each flips a spin with hundreds of neighbours.
    dense = {"edges": [[u, v, 1] for u in range(630) for v in range(u)]}
    options = {"algorithm": "metropolis", "temperature": 1e9, "max_steps": 10**7, "seed": 3}
    job = api.submit("max-cut", dense, **options)
    api.best_so_far(job)
    eventually(lambda: api.job(job)["status"] != "running")
    assert (api.job(job)["status"], api.job(job)["attempts"]) == ("queued", 0)
    api.cancel(long)
    ended = api.job(job, wait=60)
    assert (ended["status"], ended["attempts"], ended["result"]["steps"]) == ("succeeded", 1, 10**7)


def test_a_deadline_answers_though_the_long_lane_is_busy(api):
    long = occupy(api)
    result = api.solve("max-cut", HARD, deadline=2)
    assert (result["stop_reason"], api.job(long)["status"]) == ("time_limit", "running")
    assert result["seconds"] < 1.5
    assert api.solve("max-cut", TINY, deadline=1e-6)["objective"] == 9


def test_events_tell_the_whole_story_and_resume(api):
    job = api.submit("max-cut", HARD, time_limit=0.7)
    path = f"/v1/jobs/{job['id']}/events"
    events = events_of(api.get(path))
    statuses = [json.loads(one["data"])["status"] for one in events if one["event"] == "status"]
    assert statuses == ["queued", "running", "succeeded"]
    assert any(one["event"] == "progress" and json.loads(one["data"])["steps"] for one in events)
    assert (events[-1]["event"], json.loads(events[-1]["data"])) == ("done", api.job(job))
    assert events_of(api.get(path, headers={"Last-Event-ID": events[1]["id"]})) == events[2:]
    assert api.get(path, headers={"Last-Event-ID": events[-1]["id"]}).status_code == 204
    assert api.get(path, headers={"Last-Event-ID": "$"}).status_code == 422


def test_listing_pages_newest_first_with_filters_and_without_solutions(api):
    ids = [api.submit(kind, KINDS[kind].example, wait=30)["id"] for kind in ["max-cut", "qubo"] * 3]
    running = occupy(api)["id"]
    seen, cursor = [], ""
    while cursor is not None:
        page = api.get("/v1/jobs", limit=3, cursor=cursor).json()
        seen, cursor = seen + page["jobs"], page["next_cursor"]
    assert [job["id"] for job in seen] == [running, *reversed(ids)]
    assert seen[1]["result"]["objective"] == -2
    assert "solution" not in seen[1]["result"]

    def listed(**filters):
        return [job["id"] for job in api.get("/v1/jobs", **filters).json()["jobs"]]

    assert listed(status="running") == [running]
    assert listed(kind="max-cut", status="succeeded") == ids[4::-2]
    assert api.get("/v1/jobs", cursor="x").status_code == 422


def test_an_idempotency_key_names_one_job(api):
    def post(body, key="k:1", **options):
        return Client(api.url).post(
            "/v1/solve/max-cut", body, headers={"Idempotency-Key": key}, **options
        )

    with concurrent.futures.ThreadPoolExecutor(8) as pool:
        (first,) = {response.json()["id"] for response in pool.map(post, [TINY] * 8)}
    again = post(json.dumps(TINY, indent=2), wait=30)
    assert (again.status_code, again.json()["id"]) == (200, first)
    assert (post(HARD).status_code, post(TINY, seed=1).status_code) == (409, 409)
    assert post(TINY, key="other").json()["id"] != first
    api.request("DELETE", f"/v1/jobs/{first}")
    assert post(TINY, seed=1).status_code == 202


@pytest.mark.parametrize(
    ("nodes", "edges"),
    [(60_000, 300_000), pytest.param(2_000_000, 5_000_000, marks=pytest.mark.full)],
)
@pytest.mark.parametrize("kind", ["max-cut", "hopfield", "qubo"])
def test_limits_hold_on_large_inputs(api, kind, nodes, edges):
    """The promises themselves. The best of three tries, since other work may share the machine."""
    body = json.dumps({"quadratic" if kind == "qubo" else "edges": random_edges(nodes, edges)})

    def seconds_to_cancel():
        job = api.submit(kind, body, time_limit=600)
        eventually(lambda: (api.job(job)["progress"] or {}).get("steps"))
        response = api.post(f"/v1/jobs/{job['id']}/cancel", wait=30)
        assert response.json()["result"]["stop_reason"] == "cancelled"
        return response.elapsed.total_seconds()

    for limit in (0.4, 1.5):
        assert any(
            api.solve(kind, body, time_limit=limit)["seconds"] <= limit * 1.05 + 0.05
            for _ in range(3)
        )
    assert any(seconds_to_cancel() <= 0.5 for _ in range(3))


def test_a_time_limit_too_short_to_load_the_problem_is_refused(api):
    response = api.post("/v1/solve/max-cut", "2000000 0\n", format="gset", time_limit=0.001)
    assert (response.status_code, response.json()["errors"][0]["field"]) == (422, "time_limit")


def test_a_game_can_be_cancelled_and_played_out_through_the_api(api):
    job = api.submit("go", {}, time_limit=600)
    assert api.best_so_far(job)["solution"]["move"]
    assert api.cancel(job)["result"]["solution"]["position"]["to_move"] == "O"
    moves, position = [], {"game_over": False}
    while not position["game_over"]:
        solution = api.solve("tic-tac-toe", {"moves": moves})["solution"]
        moves, position = [*moves, solution["move"]], solution["position"]
    assert (len(moves), position["winner"]) == (9, None)
    assert api.post("/v1/games/tic-tac-toe/position", {"moves": moves}).json() == position
    assert api.post("/v1/games/max-cut/position", {}).status_code == 404
