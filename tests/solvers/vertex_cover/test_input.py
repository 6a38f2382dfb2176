"""Inputs that trip other solvers, weights, `complement`, and users' own covers."""

import itertools

import networkx as nx
import pytest
from hypothesis import given

from solvers.errors import InvalidError, TooLargeError
from solvers.limits import Limits
from solvers.registry import KINDS
from tests.support.core import checked, read, solved
from tests.support.vertex_cover import body_of, graph_of, small_bodies, weighted

EVERY_ALGORITHM = pytest.mark.parametrize("algorithm", KINDS["vertex-cover"].algorithms)
PATH = {"edges": [["a", "b"], ["b", "c"]]}


def cover(body, **options):
    return solved("vertex-cover", body, **options)["solution"]["cover"]


def path_weighing(*weights, name="weight"):
    return PATH | {"nodes": [{"id": id_, name: w} for id_, w in zip("abc", weights, strict=True)]}


@EVERY_ALGORITHM
def test_a_loop_forces_its_node_and_an_isolated_node_stays_out(algorithm):
    body = {"nodes": ["alone", {"id": "loop", "weight": 99}], "edges": [["loop", "loop"]]}
    result = solved("vertex-cover", body, algorithm=algorithm)
    assert result["solution"] == {"cover": ["loop"], "independent_set": ["alone"]}
    assert (result["objective"], result["optimal"]) == (99, True)


@EVERY_ALGORITHM
@pytest.mark.parametrize("nodes", [[], ["a"], [{"id": "a", "weight": 0}, "b"]])
def test_no_edges_need_no_cover(algorithm, nodes):
    result = solved("vertex-cover", {"nodes": nodes, "edges": []}, algorithm=algorithm)
    assert (result["solution"]["cover"], result["objective"], result["optimal"]) == ([], 0, True)


@pytest.mark.parametrize("algorithm", ["auto", "descent", "metropolis", "annealing"])
@pytest.mark.parametrize("size", [2, 3, 8, 60])
def test_a_complete_graph_is_answered_at_once(size, algorithm):
    result = solved("vertex-cover", body_of(nx.complete_graph(size)), algorithm=algorithm)
    assert (result["objective"], result["optimal"]) == (size - 1, True)
    assert result["stop_reason"] == "finished"
    assert result["steps"] < 100


@pytest.mark.parametrize("third", [-5, 0, "heavy", {"cost": 2, "time": 3}, {"weight": "x"}])
def test_edge_weights_and_directions_are_ignored(third):
    edges = [["a", "b", third], ["c", "b", third], ["b", "a", third]]
    assert cover({"edges": edges, "directed": True}) == ["b"]
    assert cover({"edges": edges}, weight="absent") == ["b"]


def test_node_weight_names_the_attribute():
    assert cover(path_weighing(1, 5, 1)) == ["a", "c"]
    assert cover(path_weighing(1, 5, 1) | {"node_weight": None}) == ["b"]
    assert cover(path_weighing(1, 5, 1, name="cost")) == ["b"]
    assert cover(path_weighing(1, 5, 1, name="cost"), node_weight="cost") == ["a", "c"]
    with pytest.raises(InvalidError, match=r'no "price".*"cost"'):
        cover(path_weighing(1, 5, 1, name="cost"), node_weight="price")


@pytest.mark.parametrize(
    ("format_name", "text"),
    [
        ("dimacs", "p edge 3 2\nn 1 1\nn 2 5\nn 3 1\ne 1 2\ne 2 3\n"),
        ("metis", "3 2 10\n1 2\n5 1 3\n1 2\n"),
    ],
)
def test_files_carry_node_weights(format_name, text):
    assert cover(text, format=format_name) == [1, 3]


def test_a_negative_weight_names_its_node():
    with pytest.raises(InvalidError, match=r'the node "b" weighs -0\.5; weights must be zero'):
        read("vertex-cover", path_weighing(1, -0.5, 1))


@pytest.mark.parametrize(
    ("weights", "expected"),
    [
        ((0.1, 0.31, 0.2), ["a", "c"]),
        ((0.1, 0.29, 0.2), ["b"]),
        ((2**52, 2**53 - 1, 2**52), ["b"]),
        ((2**52, 2**53 - 1, 2**52 - 2), ["a", "c"]),
        ((1e-9, 1e100, 1 / 3), ["a", "c"]),
        ((1e100, 1e-300, 1e100), ["b"]),
        ((5e-324, 0, 5e-324), ["b"]),
        ((0, 0, 0), ["b"]),
    ],
)
def test_weights_of_any_size_are_told_apart(weights, expected):
    result = solved("vertex-cover", path_weighing(*weights))
    assert result["solution"]["cover"] == expected or not any(weights)
    assert result["optimal"]


@EVERY_ALGORITHM
def test_a_huge_weight_does_not_pass_for_meeting_stop_at(algorithm):
    body = path_weighing(1 / 3, 1e25, 1 / 3)
    result = solved("vertex-cover", body, algorithm=algorithm, stop_at=100, max_steps=1000)
    assert (result["stop_reason"] == "stop_at") == (result["objective"] <= 100)


def test_a_huge_weight_does_not_blur_the_others_in_a_complement():
    nodes = [{"id": id_, "weight": weight} for id_, weight in enumerate([1e25, 1, 7, 3, 3])]
    body = {"nodes": nodes, "edges": [[0, 1], [0, 2], [0, 3], [0, 4], [3, 4]], "complement": True}
    result = solved("vertex-cover", body)
    assert (result["solution"]["cover"], result["optimal"]) == ([1, 3, 4], True)


def test_whole_weights_too_large_to_add_exactly_are_not_called_optimal():
    nodes = [{"id": id_, "weight": 2**53 - 1 - 2 * (id_ % 2)} for id_ in range(600)]
    body = {"nodes": nodes, "edges": [[id_, id_ + 1] for id_ in range(0, 600, 2)]}
    result, optimum = solved("vertex-cover", body), 300 * (2**53 - 3)
    assert result["bound"] <= optimum <= result["objective"]
    assert not result["optimal"] or result["objective"] == optimum


@given(small_bodies())
def test_complement_gives_what_the_complement_graph_would(body):
    graph = nx.complement(graph_of(body))
    direct = solved("vertex-cover", body | {"edges": list(graph.edges)})
    result = solved("vertex-cover", body, complement=True)
    assert result["objective"] == pytest.approx(direct["objective"], rel=1e-12)
    assert not checked("vertex-cover", body, result["solution"], complement=True).violations


def test_complement_finds_the_heaviest_clique():
    graph = weighted(nx.gnp_random_graph(100, 0.5, seed=1), 30)
    result = solved("vertex-cover", body_of(graph), complement=True)
    clique = result["solution"]["independent_set"]
    assert all(graph.has_edge(*pair) for pair in itertools.combinations(clique, 2))
    assert sum(graph.nodes[node]["weight"] for node in clique) == nx.max_weight_clique(graph)[1]


def test_a_complement_past_the_limit_is_refused():
    with pytest.raises(TooLargeError, match="at least 499,999,499,999 edges"):
        read("vertex-cover", "p edge 1000000 1\ne 1 2\n", format="dimacs", complement=True)
    body = {"nodes": list(range(5)), "edges": [[0, 1], [1, 0], [2, 2]], "complement": True}
    read("vertex-cover", body, Limits(max_edges=9))
    with pytest.raises(TooLargeError, match="at least 9 edges; the limit is 8"):
        read("vertex-cover", body, Limits(max_edges=8))


@pytest.mark.parametrize(
    ("solution", "objective", "violations"),
    [
        ({"cover": ["b"]}, 1, []),
        ({"cover": ["a", "b"], "independent_set": ["c"]}, 2, []),
        ({"cover": ["a"]}, 1, ['the edge ["b","c"] is not covered']),
        ({"cover": ["b", "z"]}, None, ['"z" is not in the problem']),
        ({"cover": ["b", "b"]}, None, ['"b" is given more than once']),
        ({"cover": ["b"], "independent_set": ["a"]}, None, ['"c" is missing']),
    ],
)
def test_the_checker_says_what_is_wrong(solution, objective, violations):
    verdict = checked("vertex-cover", PATH, solution)
    assert (verdict.objective, list(verdict.violations)) == (objective, violations)


def test_the_checker_knows_loops_and_complements():
    assert checked("vertex-cover", {"edges": [[1, 1]]}, {"cover": []}).violations
    verdict = checked("vertex-cover", PATH, {"cover": ["b"]}, complement=True)
    assert verdict.violations == ['the edge ["a","c"] of the complement is not covered']


def test_an_initial_that_is_no_cover_is_refused():
    with pytest.raises(InvalidError, match=r'initial: the edge \["b","c"\] is not covered'):
        read("vertex-cover", PATH | {"initial": {"cover": ["a"]}})


def test_ids_come_back_as_sent():
    assert cover({"edges": [[1, [0, "x"]], [[0, "x"], "1"], [2.5, [0, "x"]]]}) == [[0, "x"]]
