"""What each algorithm promises, against networkx."""

import itertools
import math

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.core import checked, solved
from tests.support.path import as_networkx, costs_of, random_pairs, road_like, true_costs
from tests.support.problems import edge_lists

NODES = 8
ALL_PAIRS = [list(pair) for pair in itertools.product(range(NODES), repeat=2)]
WEIGHTS = st.one_of(st.integers(0, 3), st.integers(0, 900).map(lambda hundredths: hundredths / 100))
EXACT = [
    {},
    {"algorithm": "dijkstra"},
    {"algorithm": "bidirectional"},
    {"algorithm": "contraction-hierarchy"},
    {"algorithm": "contraction-hierarchy", "costs_only": True},
    {"algorithm": "weighted-astar", "heuristic_weight": 1},
    *(
        {"algorithm": "astar", "heuristic": name}
        for name in ("auto", "zero", "straight-line", "great-circle", "manhattan", "landmarks")
    ),
]
INCONSISTENT = {
    "edges": [[0, 1, 3], [1, 2, 3], [2, 3, 3], [0, 2, 8], [0, 3, 10]],
    "directed": True,
    "source": 0,
    "target": 3,
}


@st.composite
def graphs(draw, weights=WEIGHTS):
    """With parallel edges, loops, zero weights, several components and misleading places."""
    place = st.integers(-3, 3)
    return {
        "nodes": [{"id": at, "x": draw(place), "y": draw(place)} for at in range(NODES)],
        "edges": draw(edge_lists(NODES, 20, weights)),
        "directed": draw(st.booleans()),
    }


def only_path(body, **options):
    (path,) = solved("path", body, **options)["solution"]["paths"]
    return path


def assert_exact(body, **options):
    result = solved("path", body, **options)
    expected = true_costs(as_networkx(body), body["queries"])
    assert costs_of(result) == [cost and pytest.approx(cost, rel=1e-12) for cost in expected]
    assert (result["optimal"], result["stop_reason"]) == (True, "finished")
    assert (result["objective"] is None) == (None in expected)
    for path, query in zip(result["solution"]["paths"], body["queries"], strict=True):
        assert [path["source"], path["target"]] == query
        assert path["status"] == ("unreachable" if path["cost"] is None else "found")
        assert ("nodes" in path) != options.get("costs_only", False)
        assert len(set(path.get("nodes", []))) == len(path.get("nodes", []))
    if "costs_only" not in options:
        verdict = checked("path", body, result["solution"])
        assert (verdict.objective, verdict.violations) == (result["objective"], [])
    return result


@given(graphs())
def test_every_exact_algorithm_agrees_with_networkx(graph):
    for options in EXACT:
        assert_exact(graph | {"queries": ALL_PAIRS}, **options)


@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize("weights", ["real", "often zero", "far apart"])
def test_so_it_does_on_larger_graphs(directed, weights):
    body = road_like(24, directed=directed, kept=0.55)
    for at, edge in enumerate(body["edges"]):
        edge[2] = {"real": edge[2], "often zero": at % 3, "far apart": 10.0 ** (at * 7 % 31)}[
            weights
        ]
    body["queries"] = [[one, other] for one in (0, 301, 77, 555) for other in range(0, 576, 7)]
    body["queries"] += random_pairs(range(576), 20)
    for options in EXACT:
        assert_exact(body, **options)


@pytest.mark.parametrize("heuristic", ["straight-line", "great-circle", "manhattan", "landmarks"])
@given(graph=graphs(WEIGHTS.map(lambda weight: weight + 1)))
def test_f_never_falls_and_h_is_never_too_high(graph, heuristic):
    result = solved("path", graph, queries=ALL_PAIRS[::5], heuristic=heuristic, trace=True)
    for path in result["solution"]["paths"]:
        trace = path["trace"]
        assert len(trace) == path["expanded"] == len({row["node"] for row in trace})
        assert all(row["f"] == row["g"] + row["h"] for row in trace)
        assert all(a["f"] <= b["f"] * (1 + 1e-14) for a, b in itertools.pairwise(trace))
        rest = true_costs(as_networkx(graph), [[row["node"], path["target"]] for row in trace])
        assert all(cost is None or row["h"] <= cost for row, cost in zip(trace, rest, strict=True))


@given(graphs(), st.sampled_from([1.1, 2, 10]))
def test_weighted_astar_stays_within_its_factor_and_greedy_ends(graph, weight):
    body = graph | {"queries": ALL_PAIRS, "heuristic": "landmarks"}
    least = true_costs(as_networkx(graph), ALL_PAIRS)
    for options, factor in (
        ({"algorithm": "weighted-astar", "heuristic_weight": weight}, weight),
        ({"algorithm": "greedy"}, math.inf),
    ):
        result = solved("path", body, **options)
        assert not result["optimal"]
        for cost, best in zip(costs_of(result), least, strict=True):
            assert (cost is None) == (best is None)
            assert not cost or math.isinf(factor) or cost <= factor * best + 1e-9


def test_a_landmark_far_away_does_not_blur_the_costs_nearby():
    body = road_like(12, directed=True) | {"queries": random_pairs(range(144), 60)}
    body["edges"] = [[*edge[:2], 1e9 + 1000 * edge[2]] for edge in body["edges"]]
    body["edges"] += [[0, "far", 1e20], ["far", 0, 1e20]]
    assert_exact(body, heuristic="landmarks")


def test_weighted_astar_trades_cost_for_work_and_proves_a_bound():
    body = road_like(30, kept=1) | {"queries": random_pairs(range(900), 30)}
    exact = solved("path", body, algorithm="astar")
    quick = solved("path", body, algorithm="weighted-astar", heuristic_weight=4)
    assert quick["steps"] < exact["steps"] / 2
    assert quick["bound"] <= exact["objective"] < quick["objective"] == 4 * quick["bound"]


def test_greedy_leaves_a_cycle_and_takes_the_longer_way():
    edges = [["s", "a", 1], ["a", "b", 1], ["b", "c", 1], ["c", "a", 1], ["c", "t", 9]]
    edges += [["s", "d", 2], ["d", "t", 3]]
    table = {"s": 4, "a": 1, "b": 1, "c": 2, "d": 3}
    body = {"edges": edges, "source": "s", "target": "t", "heuristic": table}
    assert only_path(body, algorithm="greedy")["nodes"] == ["s", "a", "c", "t"]
    assert only_path(body, algorithm="astar")["nodes"] == ["s", "d", "t"]


def test_an_inconsistent_table_is_named_and_still_gives_the_optimum():
    result = solved("path", INCONSISTENT, heuristic=[[0, 9], [1, 6], [2, 0], [3, 0]], trace=True)
    (path,) = result["solution"]["paths"]
    assert (result["objective"], result["optimal"]) == (9, True)
    assert [row["node"] for row in path["trace"]] == [0, 2, 1, 2, 3]
    assert result["solution"]["heuristic"] == {
        "name": "table",
        "admissible": True,
        "consistent": False,
        "overestimate": None,
        "inconsistency": {"source": 1, "target": 2, "weight": 3, "source_h": 6, "target_h": 0},
    }


def test_an_inadmissible_table_is_named_and_nothing_is_claimed():
    result = solved("path", INCONSISTENT, heuristic=[[1, 50]])
    assert (result["objective"], result["optimal"], result["bound"]) == (10, False, None)
    assert result["solution"]["heuristic"]["overestimate"] == {"node": 1, "h": 50, "cost": 6}
    assert "not admissible" in result["warnings"][0]


@given(graphs(st.integers(0, 9)), st.lists(st.integers(0, 6), min_size=NODES - 1, max_size=NODES))
def test_a_table_is_judged_by_the_definitions(graph, values):
    h, target, reference = [*values, 0], NODES - 1, as_networkx(graph)
    queries = [[source, target] for source in range(NODES)]
    least = true_costs(reference, queries)
    result = solved("path", graph, queries=queries, heuristic=list(enumerate(h[:NODES])))
    report, arcs = result["solution"]["heuristic"], reference.to_directed().edges(data="weight")
    assert report["consistent"] == all(h[u] <= weight + h[v] for u, v, weight in arcs)
    assert report["admissible"] == all(c is None or h[at] <= c for at, c in enumerate(least))
    assert result["optimal"] == report["admissible"]
    assert costs_of(result) == least or not result["optimal"]


def test_rounding_is_not_held_against_a_table():
    body = {"edges": [["a", "b", 0.7], ["b", "c", 0.1]], "source": "a", "target": "c"}
    report = solved("path", body, heuristic={"a": 0.8, "b": 0.1})["solution"]["heuristic"]
    assert (report["admissible"], report["consistent"]) == (True, True)


def test_the_default_heuristic_fits_the_graph():
    lattice = nx.node_link_data(nx.grid_2d_graph(20, 20))
    for node in lattice["nodes"]:
        node["x"], node["y"] = (10 * one for one in node["id"])
    result = solved("path", lattice, source=[0, 0], target=[19, 19])
    assert (result["solution"]["heuristic"]["name"], result["steps"]) == ("manhattan", 39)
    # One degree of the equator, across the date line, and one of a meridian.
    places = {"a": (179.5, 0), "b": (-179.5, 0), "c": (-179.5, 1)}
    nodes = [{"id": id_, "lon": lon, "lat": lat} for id_, (lon, lat) in places.items()]
    body = {"nodes": nodes, "edges": [["a", "b", 111_195], ["b", "c", 111_195]]}
    report = solved("path", body, source="a", target="c")["solution"]["heuristic"]
    assert (report["name"], report["scale"]) == ("great-circle", pytest.approx(1, abs=1e-5))


def test_unreachable_needs_no_search_and_stopped_is_not_unreachable():
    body = road_like(30, directed=True, kept=1)
    body["edges"].append(["spring", 0, 1])
    result = solved("path", body, queries=[[0, "spring"], [0, 899], [1, 899]], max_steps=50)
    assert [
        (one["status"], one["cost"], one["expanded"]) for one in result["solution"]["paths"]
    ] == [
        ("unreachable", None, 0),
        ("stopped", None, 50),
        ("stopped", None, 0),
    ]
    assert (result["objective"], result["optimal"]) == (None, False)


@pytest.mark.parametrize("algorithm", ["dijkstra", "bidirectional"])
def test_pausing_after_each_hub_changes_nothing(algorithm):
    edges = [[hub, leaf, 1 + (leaf * hub) % 7] for hub in (1, 2, 3) for leaf in range(4, 1500)]
    assert_exact({"edges": edges, "queries": random_pairs(range(1, 1500), 12)}, algorithm=algorithm)


def test_the_trace_is_bounded():
    result = solved(
        "path", road_like(30), queries=[[0, 899]] * 30, algorithm="dijkstra", trace=True
    )
    assert sum(len(path["trace"]) for path in result["solution"]["paths"]) == 10_000
    assert result["warnings"] == ["The trace ends after 10,000 expansions."]


def test_an_answer_too_long_stops_cleanly(monkeypatch):
    monkeypatch.setattr("solvers.routing.search.MOST_STATES_LISTED", 5000)
    body = {"edges": [[at, at + 1] for at in range(999)], "queries": [[0, 999]] * 9}
    for algorithm in ("astar", "bidirectional", "contraction-hierarchy"):
        result = solved("path", body, algorithm=algorithm)
        assert (result["stop_reason"], costs_of(result)) == ("memory_limit", [999] * 5 + [None] * 4)


def test_the_result_is_never_worse_than_initial():
    start = {"paths": [{"nodes": [0, 2, 3]}]}
    assert only_path(INCONSISTENT, initial=start, max_steps=1)["cost"] == 11
    assert only_path(INCONSISTENT, initial=start)["cost"] == 9
    best = {"paths": [{"nodes": [0, 1, 2, 3]}]}
    assert only_path(INCONSISTENT, initial=best, algorithm="greedy")["nodes"] == [0, 1, 2, 3]


def test_a_kept_initial_path_names_its_parallel_edges():
    body = {"edges": [[0, 1, 5], [0, 1, 2], [1, 2, 1]], "source": 0, "target": 2}
    path = only_path(body, initial={"paths": [{"nodes": [0, 1, 2]}]}, max_steps=1)
    assert path["parallel_edges"] == [{"source": 0, "target": 1, "weight": 2, "key": 1, "edge": 1}]


@pytest.mark.parametrize("algorithm", ["astar", "bidirectional", "contraction-hierarchy"])
def test_a_lone_path_that_there_is_no_time_to_list_is_stopped(monkeypatch, algorithm):
    monkeypatch.setattr("solvers.routing.search.RouteSearch.seconds_to_list_a_state", 1)
    body = {"edges": [[at, at + 1] for at in range(5000)], "source": 0, "target": 5000}
    result = solved("path", body, algorithm=algorithm)
    assert (result["stop_reason"], costs_of(result)) == ("time_limit", [None])
    assert "no time to list" in result["warnings"][0]
    assert solved("path", body, algorithm=algorithm, costs_only=True)["objective"] == 5000


@pytest.mark.parametrize("algorithm", ["astar", "bidirectional", "contraction-hierarchy"])
def test_the_expansions_of_a_stopped_query_are_counted(algorithm):
    path = only_path(road_like(10, kept=1), source=0, target=99, algorithm=algorithm, max_steps=3)
    assert (path["status"], path["expanded"]) == ("stopped", 3)


@pytest.mark.parametrize(("end", "right"), [("source", 0), ("target", 1)])
def test_the_checker_holds_a_path_to_the_one_end_that_was_given(end, right):
    body, solution = {"edges": [[0, 1], [1, 2]]}, {"paths": [{"nodes": [0, 1]}]}
    assert not checked("path", body | {end: right}, solution).violations
    assert "leads from 0 to 1" in checked("path", body | {end: 2}, solution).violations[0]
