"""Reading graphs and questions for `path`, and checking routes."""

import networkx as nx
import pytest

from solvers.errors import InvalidError
from solvers.registry import KINDS
from tests.support.core import checked, read, solved

LINE = {"edges": [["a", "b", 1], ["b", "c", 2], ["d", "c", 4]], "directed": True}
ENDS = {"source": "a", "target": "c"}
PARTLY_PLACED = {"nodes": [{"id": "a", "x": 0, "y": 0}, {"id": "b", "x": 5}]}


def only_path(body, **options):
    (path,) = solved("path", body, **options)["solution"]["paths"]
    return path


def osmnx_file():
    """Every attribute is text. The quickest way is the longer one."""
    graph = nx.MultiDiGraph(crs="epsg:4326")
    for id_, (x, y) in {1: (13.4, 52.5), 2: (13.41, 52.51), 3: (13.42, 52.5)}.items():
        graph.add_node(id_, x=str(x), y=str(y))
    for tail, head, length, seconds in [
        (1, 3, 1500, 300),
        (1, 3, 1400, 310),
        (1, 2, 1310.5, 50),
        (2, 3, 1310.5, 50),
    ]:
        graph.add_edge(tail, head, length=str(length), travel_time=str(seconds), name="['A', 'B']")
    return "\n".join(nx.generate_graphml(graph))


def test_osmnx_graphml_by_length_and_by_travel_time():
    options = {"format": "graphml", "source": 1, "target": 3}
    shortest = only_path(osmnx_file(), **options)
    assert (shortest["nodes"], shortest["cost"]) == (["1", "3"], 1400)
    assert shortest["parallel_edges"] == [{"source": "1", "target": "3", "weight": 1400, "key": 1}]
    quickest = solved("path", osmnx_file(), weight="travel_time", **options)
    assert (quickest["objective"], quickest["optimal"]) == (100, True)
    assert quickest["solution"]["heuristic"]["name"] == "great-circle"


def test_the_cheapest_parallel_edge_is_named():
    edges = [["x", "a", 1], ["a", "b", 5], ["b", "a", 2], ["a", "b", 2], ["b", "b", 0]]
    assert only_path({"edges": edges}, source="x", target="b")["parallel_edges"] == [
        {"source": "a", "target": "b", "weight": 2, "key": 1, "edge": 2}
    ]
    graph = nx.MultiGraph([(1, 2, "road", {"weight": 9}), (1, 2, "ferry", {"weight": 3})])
    taken = only_path(nx.node_link_data(graph), source=2, target=1)["parallel_edges"]
    assert taken == [{"source": 2, "target": 1, "weight": 3, "key": "ferry"}]


def test_so_it_is_on_the_way_out_of_a_hub_and_up_to_a_limit(monkeypatch):
    monkeypatch.setattr("solvers.problems.path.search.MOST_NAMED", 150)
    monkeypatch.setattr("solvers.problems.path.parallel.MOST_NAMED", 150)
    edges = [[0, leaf, weight] for leaf in range(1, 201) for weight in (500, leaf, 600)]
    leaves = [*range(200, 0, -2), *range(1, 100)]
    result = solved("path", {"edges": edges, "queries": [[0, leaf] for leaf in leaves]})
    paths = result["solution"]["paths"]
    assert [path["cost"] for path in paths] == leaves
    taken = [one["edge"] for path in paths for one in path.get("parallel_edges", [])]
    assert taken == [3 * leaf - 2 for leaf in leaves[:150]]
    assert result["warnings"] == ["`parallel_edges` ends after 150 of them."]


@pytest.mark.parametrize("algorithm", KINDS["path"].algorithms)
def test_ties_between_ids_of_different_types(algorithm):
    middles = [1, "1", [1], 1.5]
    edges = [edge for one in middles for edge in (["s", one, 1], [one, 0, 1])]
    body = {"edges": edges, "queries": [["s", 0], [1, "1"], ["1", "1"]]}
    first, second, same = solved("path", body, algorithm=algorithm)["solution"]["paths"]
    assert (first["cost"], second["cost"], second["nodes"][::2]) == (2, 2, [1, "1"])
    assert (same["status"], same["cost"], same["nodes"]) == ("found", 0, ["1"])


def test_ids_in_the_query_string_match_by_their_text():
    table = "from,to,length\n007,7,2\n7,1.50,3\n"
    path = only_path(table, format="csv", source="007", target="1.50")
    assert (path["nodes"], path["cost"]) == (["007", "7", "1.50"], 5)


def test_a_graph_of_one_node():
    body = {"nodes": [{"id": 0, "x": 1, "y": 1}], "edges": [], "source": 0, "target": 0}
    for algorithm in KINDS["path"].algorithms:
        for heuristic in ("auto", "landmarks"):
            assert only_path(body, algorithm=algorithm, heuristic=heuristic)["nodes"] == [0]


def test_coordinates_on_only_some_nodes_are_not_used():
    result = solved("path", LINE | ENDS | PARTLY_PLACED)
    assert (result["objective"], result["optimal"]) == (3, True)
    assert result["warnings"] == ['The coordinates were not used: the node "b" has no y.']


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"source": "a", "target": "z"}, 'target: the graph has no node "z"'),
        ({"queries": [["a", "b"], [9, "a"]]}, "queries[1]: the graph has no node 9"),
        ({"edges": [["1", "2"]], "source": 1}, 'no node 1, but it has "1"'),
        ({"source": {"id": "a"}}, "source: the graph has no node"),
        ({"source": "a"}, "target: is missing"),
        ({}, "source: is missing"),
        ({"queries": []}, "at least one"),
        ({"queries": ["ab"]}, 'queries[0]: "ab" is not [source, target]'),
        ({"queries": [["a", "b"]], "source": "a"}, "source: cannot be given together"),
        (
            {"edges": [["a", "b", 1], ["b", "c", -2]]},
            'edges[1]: the edge from "b" to "c" weighs -2',
        ),
        (ENDS | {"weight": "minutes"}, 'the edges have no "minutes"'),
        ({"edges": [["a", "c", {"km": 2}]]}, 'their numeric attributes are "km"'),
        (ENDS | {"heuristic": "psychic"}, '"psychic" is not one of'),
        (ENDS | {"heuristic": 5}, "5 is not one of"),
        (ENDS | {"heuristic": "Euclidean"}, "the nodes have neither x and y nor lat and lon"),
        (ENDS | PARTLY_PLACED | {"heuristic": "manhattan"}, 'the node "b" has no y'),
        (ENDS | {"heuristic": [["z", 1]]}, 'heuristic[0]: the graph has no node "z"'),
        (ENDS | {"heuristic": [["a", "1"]]}, 'heuristic[0]: "1" is not a number'),
        (ENDS | {"heuristic": [["a", -1]]}, "has a negative h"),
        (ENDS | {"heuristic": [["a", 1], ["a", 2]]}, 'heuristic[1]: the node "a" is listed twice'),
        ({"queries": [["a", "b"], ["a", "c"]], "heuristic": []}, "a table serves one target"),
        (ENDS | {"heuristic_weight": 2}, "applies only to algorithm=weighted-astar"),
        (ENDS | {"algorithm": "contraction-hierarchy", "trace": True}, "trace: does not apply"),
    ],
)
def test_bad_input_is_named(fields, message):
    with pytest.raises(InvalidError) as raised:
        read("path", LINE | fields)
    assert message in str(raised.value)


def test_one_way_of_asking_displaces_the_other_in_a_stored_question():
    merged, batch = KINDS["path"].merged_question, {"queries": [["a", "b"]]}
    assert merged(ENDS | {"heuristic": "zero"}, batch) == batch | {"heuristic": "zero"}
    assert merged(batch, ENDS) == ENDS
    assert merged(ENDS, {"target": "b"}) == {"source": "a", "target": "b"}


@pytest.mark.parametrize(
    ("paths", "objective", "violation"),
    [
        ([{"nodes": ["a", "b", "c"], "cost": 4}], 3, "paths[0] costs 3, not 4"),
        ([{"nodes": ["a", "c"]}], None, 'paths[0] cannot step from "a" to "c"'),
        ([{"nodes": ["a", "b", "a", "b", "c"]}], None, 'paths[0] cannot step from "b" to "a"'),
        ([{"nodes": ["d", "c"]}], None, 'paths[0] leads from "d" to "c", not from "a" to "c"'),
        ([{"nodes": ["a", "z"]}], None, 'the graph has no node "z"'),
        ([{"target": "b"}], None, 'paths[0] has the target "b", not its query\'s'),
        ([{"cost": 3}], None, "paths[0] lists no nodes"),
        ([{"status": "unreachable"}], None, "paths[0] is not unreachable: there is a path"),
        ([{"status": "stopped"}], None, "paths[0] has no answer"),
        ([{"nodes": "abc"}], None, "paths[0] has nodes that are not an array"),
        ([["a", "b", "c"]], None, "paths[0] is not an object"),
        ([], None, "0 paths answer 1 queries"),
    ],
)
def test_the_checker_names_what_is_wrong(paths, objective, violation):
    verdict = checked("path", LINE | ENDS, {"paths": paths})
    assert (verdict.objective, verdict.violations) == (objective, [violation])


def test_with_no_question_the_paths_say_their_own_ends():
    paths = [{"nodes": ["a", "b"]}, {"source": "a", "target": "d", "status": "unreachable"}]
    assert checked("path", LINE, {"paths": paths}).violations == []
