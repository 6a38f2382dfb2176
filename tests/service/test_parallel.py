"""`parallel`, on two `solvent worker` commands that share only a Redis."""

import time

import pytest

from solvers.parallel import merge, seed_of_search
from solvers.registry import KINDS
from solvers.solve import solve
from tests.support.cluster import Cluster
from tests.support.core import checked, encode, read, run_for, solved
from tests.support.problems import hard_body
from tests.support.server import eventually

HARD = hard_body("max-cut")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster"), machines=2, separate_caches=True) as running:
        yield running


@pytest.mark.parametrize(
    ("kind", "options", "best", "tightest"),
    [("max-cut", {}, max, min), ("qubo", {}, min, max), ("qubo", {"sense": "max"}, max, min)],
)
def test_the_result_is_the_best_of_the_searches_run_alone(cluster, kind, options, best, tightest):
    options = options | {"algorithm": "annealing", "max_steps": 20_000}
    alone = [
        solved(kind, hard_body(kind), seed=seed_of_search(7, n), **options) for n in (1, 2, 3, 4)
    ]
    result = cluster.solve(kind, hard_body(kind), parallel=4, seed=7, **options)
    assert len({one["objective"] for one in alone}) > 1
    assert result["objective"] == best(one["objective"] for one in alone)
    assert result["bound"] == tightest(one["bound"] for one in alone)
    assert (result["steps"], result["seed"], result["stop_reason"]) == (80_000, 7, "max_steps")
    assert checked(kind, hard_body(kind), result["solution"]).objective == result["objective"]


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_merges(cluster, kind):
    one, three = (
        cluster.solve(kind, KINDS[kind].example, parallel=count, seed=1, max_steps=2000)
        for count in (1, 3)
    )
    assert three["solution"].keys() == one["solution"].keys()
    assert three["objective"] == one["objective"] or not one["optimal"]
    assert three["warnings"] == one["warnings"]


def test_tree_searches_add_up_their_visits(cluster):
    options = {"algorithm": "mcts", "plain": True, "max_steps": 3000}
    alone = [solved("connect-four", {}, seed=seed_of_search(3, n), **options) for n in (1, 2, 3)]
    result = cluster.solve("connect-four", {}, parallel=3, seed=3, **options)
    visits = dict.fromkeys(range(1, 8), 0)
    for candidate in (each for one in alone for each in one["solution"]["candidates"]):
        visits[candidate["move"]] += candidate["visits"]
    solution = result["solution"]
    assert {one["move"]: one["visits"] for one in solution["candidates"]} == visits
    assert solution["move"] == solution["line"][0] == max(visits, key=visits.get)
    assert solution["position"]["board"][-1][solution["move"] - 1] == "X"


def test_a_short_search_does_not_overrule_a_long_one():
    for seed in range(3):
        requests = [
            read("hex", {"size": 7}, algorithm="mcts", max_steps=steps, seed=seed + steps)
            for steps in (10_000, 100, 101)
        ]
        results = [solve(request, run_for(request)) for request in requests]
        merged = merge(requests[0], [(one, encode(one["solution"])) for one in results])["solution"]
        assert merged["candidates"][0]["visits"] == max(
            one["visits"] for one in merged["candidates"]
        )


def test_a_proof_or_a_reached_target_stops_the_rest(cluster):
    began = time.monotonic()
    result = cluster.solve("max-cut", HARD, parallel=64, time_limit=600, stop_at=1)
    assert (result["stop_reason"], result["warnings"]) == ("stop_at", [])
    proof = cluster.solve("max-cut", KINDS["max-cut"].example, parallel=64)
    assert (proof["optimal"], proof["stop_reason"]) == (True, "finished")
    assert time.monotonic() - began < 20
    assert cluster.post("/v1/solve/max-cut", HARD, parallel=65).status_code == 422


def test_searches_run_on_both_machines_and_a_cancel_stops_all(cluster):
    job = cluster.submit("max-cut", HARD, parallel=5, time_limit=600)
    best = cluster.best_so_far(job)
    eventually(lambda: cluster.metric("solvent_running") == 2)
    assert (best["stop_reason"], cluster.job(job)["status"]) == (None, "running")
    assert cluster.get(f"/v1/jobs/{job['id']}.1").status_code == 404
    ended = cluster.cancel(job)
    assert (ended["status"], ended["result"]["stop_reason"]) == ("cancelled", "cancelled")
    assert ended["result"]["objective"] >= best["objective"]
    assert cluster.metric("solvent_running") == cluster.metric("solvent_queue_depth") == 0


def test_a_search_whose_machine_dies_runs_again_on_the_other(cluster):
    job = cluster.submit("max-cut", HARD, parallel=2, time_limit=1.5)
    best = cluster.best_so_far(job)
    eventually(lambda: cluster.metric("solvent_running") == 2)
    cluster.kill_machine()
    ended = cluster.job(job, wait=60)
    assert (ended["status"], ended["attempts"]) == ("succeeded", 2)
    assert ended["result"]["objective"] >= best["objective"]
    assert cluster.metric("solvent_retries_total") == 1
