"""What `auto` builds, and what it keeps for a stored graph."""

import networkx as nx
import pytest

from solvers.prepared import Prepared
from solvers.problems.path.preprocessing import Preprocessing
from solvers.routing.search import RouteSearch
from solvers.solve import solve
from tests.support.core import read, run_for, solved
from tests.support.path import costs_of, random_pairs, road_like
from workers.problem_cache import bytes_held

HIERARCHY = "contraction-hierarchy"


def solved_with(prepared, request, cancel_at=None):
    run = run_for(request)
    run.prepared = prepared
    if cancel_at is not None:
        countdown = iter(range(cancel_at))
        run.on_checkpoint = lambda: next(countdown, None) is None and run.cancel()
    return solve(request, run)


def test_one_query_builds_nothing_and_a_large_batch_builds_a_hierarchy():
    body = road_like(50, directed=True)
    assert solved("path", body, source=0, target=2499)["algorithm"] == "astar"
    body |= {"queries": random_pairs(range(2500), 50_000), "costs_only": True}
    result = solved("path", body)
    expected = solved("path", body | {"queries": body["queries"][::100]}, algorithm="dijkstra")
    assert result["algorithm"] == HIERARCHY
    assert costs_of(result)[::100] == pytest.approx(costs_of(expected))


def test_single_queries_on_a_stored_graph_pay_for_a_hierarchy_in_time():
    request, prepared = read("path", road_like(30), source=0, target=899), Prepared(lasting=True)
    results = [solved_with(prepared, request)]
    while results[-1]["algorithm"] != HIERARCHY:
        results.append(solved_with(prepared, request))
        assert len(results) < 5000
    assert {round(result["objective"], 6) for result in results} == {
        round(results[0]["objective"], 6)
    }


@pytest.mark.parametrize(("seconds_a_node", "works"), [(1e-7, True), (100, False)])
def test_work_for_later_jobs_leaves_the_time_that_listing_needs(monkeypatch, seconds_a_node, works):
    monkeypatch.setattr(RouteSearch, "seconds_to_list_a_state", seconds_a_node)
    worked = []
    monkeypatch.setattr(Preprocessing, "work_for", lambda _, seconds: worked.append(seconds))
    request = read("path", {"edges": [[0, 1], [1, 2]]}, source=0, target=2)
    assert solved_with(Prepared(lasting=True), request)["objective"] == 2
    assert bool(worked) == works


@pytest.mark.parametrize("options", [{"algorithm": HIERARCHY}, {"heuristic": "landmarks"}])
def test_cancelled_jobs_leave_their_work_for_the_next(options):
    body = road_like(40, directed=True) | {"queries": random_pairs(range(1600), 5)}
    request, prepared = read("path", body, **options), Prepared(lasting=True)
    first = solved_with(prepared, request, cancel_at=3)
    assert [path["status"] for path in first["solution"]["paths"]].count("found") == 0
    assert bytes_held(prepared) > 400_000  # the unfinished work counts too
    results = (solved_with(prepared, request, cancel_at=4) for _ in range(100))
    last = next(result for result in results if result["stop_reason"] == "finished")
    assert costs_of(last) == pytest.approx(costs_of(solved("path", body, algorithm="dijkstra")))


def test_landmarks_are_left_unused_where_two_small_searches_meet():
    body = {"edges": list(nx.gnm_random_graph(20_000, 80_000, seed=1).edges)}
    body["queries"] = random_pairs([tail for tail, _ in body["edges"]], 20)
    request, prepared = read("path", body), Prepared(lasting=True)
    first = solved_with(prepared, read("path", body, heuristic="landmarks"))
    for _ in range(3):
        result = solved_with(prepared, request)
        assert (result["algorithm"], costs_of(result)) == ("bidirectional", costs_of(first))


def test_queries_with_one_source_share_a_search():
    body = road_like(30) | {"queries": [[one, other] for other in range(900) for one in (0, 450)]}
    assert solved("path", body, max_steps=10**6)["steps"] < 4 * 900 + 2


@pytest.mark.parametrize(
    "graph",
    [nx.gnm_random_graph(2000, 12_000, seed=1), nx.star_graph(3000)],
    ids=["random", "star"],
)
def test_contraction_gives_up_on_a_graph_that_is_not_like_a_road(graph):
    body = {"edges": list(graph.edges), "source": 1, "target": 2}
    result = solved("path", body, algorithm=HIERARCHY)
    assert (result["objective"], result["optimal"]) == (nx.shortest_path_length(graph, 1, 2), True)
    assert result["warnings"] == ["This graph does not suit a contraction hierarchy."]
