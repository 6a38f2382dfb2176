"""Every way of sending a graph, against what networkx and SciPy write."""

import io

import networkx as nx
import numpy as np
import pytest
import scipy.io
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import InputError, InvalidError, TooLargeError, UnreadableError
from solvers.graphs.schema import GRAPH_FORMATS
from solvers.limits import Limits
from tests.support.core import edges_read, read, solved

TRIANGLE = [[1, 2, 1.5], [1, 3, -2], [2, 3, 40]]
NAMED = [[str(u), str(v), w] for u, v, w in TRIANGLE]
FILES = {
    "csv": "source,target,weight\n1,2,1.5\n1,3,-2\n2,3,40\n",
    "edgelist": "# a comment\n1 2 1.5\n1 3 -2\n2 3 40\n",
    "gset": "3 3\n1 2 1.5\n1 3 -2\n2 3 4e1\n",
    "dimacs": "c a comment\np edge 3 3\nn 1 7\ne 1 2 1.5\ne 1 3 -2\ne 2 3 40\n",
    "metis": "% a comment\n3 3 011\n7 2 1.5 3 -2\n7 1 1.5 3 40\n7 1 -2 2 40\n",
    "mtx": "%%MatrixMarket matrix coordinate real symmetric\n3 3 3\n2 1 1.5\n3 1 -2\n3 2 40\n",
    "gml": """graph [
        node [ id 1 ] node [ id 2 ] node [ id 3 ]
        edge [ source 1 target 2 weight 15e-1 ] edge [ source 1 target 3 weight -2 ]
        edge [ source 2 target 3 weight 40 ]\n]\n""",
    "graphml": """<?xml version="1.0"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
        <key id="w" for="edge" attr.name="weight" attr.type="double"><default>40</default></key>
        <graph edgedefault="undirected"><node id="1"/><node id="2"/><node id="3"/>
        <edge source="1" target="2"><data key="w">1.5</data></edge>
        <edge source="1" target="3"><data key="w">-2</data></edge>
        <edge source="2" target="3"/></graph>\n</graphml>\n""",
}


def undirected(edges):
    return sorted([*sorted([u, v]), w] for u, v, w in edges)


def refusal(body, **options):
    with pytest.raises(InputError) as raised:
        read("max-cut", body, **options)
    return raised.value


@pytest.mark.parametrize("name", GRAPH_FORMATS)
@pytest.mark.parametrize(
    "saved",
    [
        str,
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "  \n"),
        lambda text: text.rstrip(),
        lambda text: f"\n{text}\n\n",
    ],
    ids=["clean", "BOM", "CRLF", "CR", "spaces", "no last line end", "blank lines"],
)
def test_each_format_however_it_was_saved(name, saved):
    expected = NAMED if name in ("csv", "edgelist", "graphml") else TRIANGLE
    assert undirected(edges_read(saved(FILES[name]), format=name)) == expected


@pytest.mark.parametrize("name", ["csv", "edgelist", "gset", "dimacs", "metis", "mtx"])
def test_a_file_without_its_line_ends_gets_the_curl_hint(name):
    assert "--data-binary" in str(refusal(FILES[name].replace("\n", ""), format=name))


@pytest.mark.parametrize("name", GRAPH_FORMATS)
@given(data=st.data())
def test_a_damaged_file_is_read_or_refused_but_never_crashes(name, data):
    text = FILES[name]
    pieces = st.sampled_from(
        ["", "\n", " ", ",", "-", "0", "9" * 30, '"', "[", "]", "nan", "é", "{", "²"]
    )
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(text)))
        text = (
            text[:at] + data.draw(pieces) + text[at + data.draw(st.sampled_from([0, 1, 3, 999])) :]
        )
    try:
        graph = read("max-cut", text, format=name).problem
    except InputError:
        return
    assert np.isfinite(graph.weights).all()
    assert (np.r_[graph.tails, graph.heads] < len(graph.labels)).all()


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("1,2,1.5\n1,3,-2\n2,3,40\n", {}),
        ("Source;Target;Weight\n1;2;1,5\n1;3;-2\n2;3;40\n", {}),
        ("sep=;\nFROM;TO;WEIGHT\n1;2;1,5\n1;3;-2\n2;3;40\n", {}),
        ("u\tv\tweight\n1\t2\t1.5\n1\t3\t-2\n2\t3\t40\n", {}),
        (
            "My network,,\nMonday\n,,\nsource,target,weight\n1,2,1.5\n,,\n1,3,-2\n2,3,40\n",
            {},
        ),
        ("My network\n1,2,1.5\n1,3,-2\n2,3,40\n", {}),
        ('"source", "target", "weight"\n"1", "2", "1,5"\n"1", "3", "-2"\n"2", "3", "40"\n', {}),
        (",weight,note,To Node,From Node\n0,1.5,x,2,1\n1,-2,,3,1\n2,40,y,3,2\n", {}),
        ("city,other,km\n1,2,1.5\n1,3,-2\n2,3,40\n", {"weight": "km"}),
        (
            "n,a,b,w\n7,1,2,1.5\n8,1,3,-2\n9,2,3,40\n",
            {"source_column": "a", "target_column": "B", "weight": "w"},
        ),
        ("1,2,1.5,,\n1,3,-2,,\n2,3,40,,\n", {}),
    ],
)
def test_csv_as_people_save_it(text, options):
    assert edges_read(text, format="csv", **options) == NAMED


def test_csv_ids_are_text_and_ambiguity_is_settled_by_an_option():
    assert edges_read("007,7\n", format="csv") == [["007", "7", 1]]
    assert edges_read("a,b\nb,c\n", format="csv") == [["a", "b", 1], ["b", "c", 1]]
    assert edges_read("person,friend\nann,bo\n", format="csv", header=True) == [["ann", "bo", 1]]
    assert edges_read("a;b;1.234\n", format="csv", decimal="comma")[0][2] == 1234
    assert edges_read('a,b,"1,234.5"\n', format="csv")[0][2] == 1234.5


def test_comments_headers_and_mixed_spacing_are_not_taken_for_edges():
    assert edges_read("source,target\na,b\n# by Ann, March\n", format="csv") == [["a", "b", 1]]
    assert edges_read("u v\n1 2\n", format="edgelist") == [["1", "2", 1]]
    assert edges_read("1 2\t5\n", format="edgelist") == [["1", "2", 5]]
    assert len(edges_read("start end\nend x\n", format="edgelist", header=False)) == 2


def test_an_id_nested_too_deep_is_merely_unknown():
    body = '{"edges": [["a", "b"]], "initial": {"sides": [[%s], []]}}' % ("[" * 300 + "]" * 300)
    assert "is not in the problem" in str(refusal(body))


def test_edge_lists_with_tabs_keep_spaces_in_names():
    assert edges_read("New York\tSan Jose\t2\n", format="edgelist") == [["New York", "San Jose", 2]]


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("graphml", nx.write_graphml),
        ("gml", nx.write_gml),
        ("edgelist", nx.write_edgelist),
        ("edgelist", nx.write_weighted_edgelist),
    ],
)
@pytest.mark.parametrize("graph_type", [nx.Graph, nx.MultiGraph, nx.MultiDiGraph])
def test_files_that_networkx_writes(name, write, graph_type):
    graph, file = graph_type(), io.BytesIO()
    graph.add_weighted_edges_from(
        [("a", "b", 2.5), ("b", "a", 1e-9), ("c", "c", 3.0), ("é", "a", -1.0)]
    )
    write(graph, file)
    assert undirected(edges_read(file.getvalue(), format=name)) == undirected(
        graph.edges(data="weight")
    )


@pytest.mark.parametrize("edges_key", ["edges", "links"])
def test_node_link_output_is_a_body_as_it_is(edges_key):
    graph = nx.MultiGraph(
        [((0, 0), (0, 1), {"km": 2, "name": "x"}), ((0, 0), (0, 1), {"km": 3})], title="t"
    )
    graph.add_node("alone", colour="red")
    body = nx.node_link_data(graph, edges=edges_key)
    assert solved("max-cut", body, weight="km")["objective"] == 5
    assert solved("max-cut", body, weight=None)["objective"] == 2
    assert len(read("max-cut", body, weight=None).problem.labels) == 3
    assert 'numeric attributes are "km"' in str(refusal(body))


def test_edges_of_mixed_forms():
    edges = [[1, 2], [1, 3, 5], [2, 3, {"weight": 7}], {"source": 3, "target": 4}]
    assert edges_read({"edges": edges}) == [[1, 2, 1], [1, 3, 5], [2, 3, 7], [3, 4, 1]]


@given(
    st.lists(
        st.sampled_from([0, 1, 5, -3, 10**12, 2**64 - 1, "1", "a", 0.5, [1], [[1]]]), max_size=12
    )
)
def test_ids_of_any_mix_are_told_apart_and_kept(ids):
    edges = [[u, v, 1.0] for u, v in zip(ids[::2], ids[1::2], strict=False)]
    assert repr(edges_read({"edges": edges})) == repr(edges)


@pytest.mark.parametrize("symmetry", ["general", "symmetric"])
@pytest.mark.parametrize("layout", [np.array, scipy.sparse.coo_array])
def test_one_matrix_is_one_graph_however_scipy_stores_it(layout, symmetry):
    file = io.BytesIO()
    scipy.io.mmwrite(file, layout([[0, 1.5, -2], [1.5, 0, 40], [-2, 40, 0]]), symmetry=symmetry)
    assert undirected(edges_read(file.getvalue(), format="mtx")) == TRIANGLE


def test_the_other_dimacs_problem_lines():
    assert edges_read("p td 3 1\n1 3\n", format="dimacs") == [[1, 3, 1]]
    assert edges_read("P COL 3 1\nE 1 3\n", format="dimacs") == [[1, 3, 1]]
    assert read("max-cut", "p sp 3 1\na 1 3 9\n", format="dimacs").problem.directed


def test_an_empty_metis_line_is_a_node():
    assert edges_read("4 1\n3\n\n1\n", format="metis") == [[1, 3, 1]]


def test_in_a_query_string_an_id_matches_by_its_text():
    request = read("max-cut", FILES["csv"], format="csv", initial={"sides": [[1, "2"], [3]]})
    assert request.initial.tolist() == [1, 1, -1]
    assert "1 is not in the problem" in str(
        refusal({"edges": NAMED, "initial": {"sides": [[1, "2"], ["3"]]}})
    )


@pytest.mark.parametrize(
    ("body", "name", "error", "message"),
    [
        ('{"edges": [[1, 2, NaN]]}', "json", UnreadableError, "line 1: not JSON at column 19"),
        ('{"edges": [\n[1, 2, -Infinity]]}', "json", UnreadableError, "line 2"),
        ('{"edges": [[1, 2, 1e999]]}', "json", UnreadableError, "line 1"),
        ('{"edges": [[1, 2], [2', "json", UnreadableError, "line 1"),
        ("3 1\n1 2 1\n", "json", UnreadableError, "csv, edgelist, graphml"),
        ("[" * 100_000, "json", UnreadableError, "line 1"),
        ([[1, 2]], "json", InvalidError, "must be a JSON object"),
        ({}, "json", InvalidError, "edges: is required"),
        (
            {"edges": [[1, 2, 3], [1, 2, True]]},
            "json",
            InvalidError,
            "edges[1]: true is not a number",
        ),
        ({"edges": [[1, 2], [1, 2, "3"]]}, "json", InvalidError, 'edges[1]: "3" is not a number'),
        ({"edges": [[1, 2, None]]}, "json", InvalidError, "edges[0]: null is not a number"),
        ({"edges": [[1, 2, 2**53 + 1]]}, "json", InvalidError, "edges[0]: 9007199254740993 cannot"),
        (
            {"edges": [[1, 2, 1e300]]},
            "json",
            InvalidError,
            "edges[0]: 1e+300 is not a finite number",
        ),
        ({"edges": [[1, 2], [3]]}, "json", InvalidError, "edges[1]: expected"),
        ({"edges": ["ab"]}, "json", InvalidError, "edges[0]: expected"),
        ({"edges": [[1, 2], [True, 2]]}, "json", InvalidError, "edges[1]: the id true"),
        (
            {"edges": [[1, 2], [1.0, 3]]},
            "json",
            InvalidError,
            "edges[1]: the id 1.0 equals the id 1",
        ),
        ('{"edges": [[1, 99999999999999999999]]}', "json", InvalidError, "send it as a string"),
        (
            {"edges": [], "nodes": [1, {"id": 1}]},
            "json",
            InvalidError,
            "nodes[1]: 1 is listed twice",
        ),
        (
            {"edges": [[1, 2, {"weight": 2}], [1, 3, {"wieght": 2}]]},
            "json",
            InvalidError,
            "edges[1]",
        ),
        ("3 2\n1 2 1\n", "gset", InvalidError, "line 1: the header declares 2 edges, but 1 follow"),
        ("3 1\n1 2 1\n2 3 1\n", "gset", InvalidError, "declares 1 edges, but 2 follow"),
        ("3 2\n1 2 1\n2 3\n", "gset", InvalidError, "line 3: expected"),
        ("3 1\n\n1 2 inf\n", "gset", InvalidError, "line 3: inf is not a finite number"),
        ("3 1\n1 2 true\n", "gset", InvalidError, 'line 2: "true" is not a number'),
        ("3 1\n0 2 1\n", "gset", InvalidError, "line 2: node 0 is not a whole number from 1 to 3"),
        ("3 1\n1 2 1,5\n", "gset", InvalidError, "write decimals with a point"),
        ("1000000000 0\n", "gset", TooLargeError, "past the limit"),
        ("3 1\n1 2 1\n".encode("utf-16"), "gset", UnreadableError, "save the file as UTF-8"),
        ("p edge 3 2\ne 1 2\n", "dimacs", InvalidError, "line 1: the header declares 2"),
        ("e 1 2\n", "dimacs", InvalidError, "line 1: expected the header"),
        ("p edge 3 1\na 1 2\n", "dimacs", InvalidError, "line 2: expected `e U V"),
        ("3 2\n2\n1 3\n", "metis", InvalidError, "line 3: node 2 lists node 3"),
        ("2 2\n2\n1\n", "metis", InvalidError, "line 1: the header declares 2 edges"),
        ("%%MatrixMarket matrix coordinate real general\n2 3 0\n", "mtx", InvalidError, "square"),
        ("%%MatrixMarket matrix coordinate complex general\n", "mtx", InvalidError, "line 1"),
        ("a,b,1\nb,c,NaN\n", "csv", InvalidError, "line 2: NaN"),
        ("a,b,1\nb,c,\n", "csv", InvalidError, "line 2: a number is missing"),
        ("a,b,true\nb,c,false\n", "csv", InvalidError, 'line 1: "true" is not a number'),
        ("a,b,1\nb\n", "csv", InvalidError, "line 2: an edge needs both its ends"),
        ("a,b,1_0\n", "csv", InvalidError, "line 1"),
        ("source,target,weight\na,b,1,5\n", "csv", InvalidError, "line 2: expected 3 columns"),
        ("a;b;1.234\n", "csv", InvalidError, "decimal=point or decimal=comma"),
        ("person,friend\nann,bo\n", "csv", InvalidError, "header=true or header=false"),
        ("source,target,km\na,b,3\n", "csv", InvalidError, 'numeric attributes are "km"'),
        ("a,b\nb,start\nstart,end\nend,a\n", "csv", InvalidError, "line 3: cannot tell whether"),
        ("a,b\nstart,end\nc,d\n", "csv", InvalidError, "line 2: cannot tell whether"),
        ("start end\nend x\n", "edgelist", InvalidError, "line 1: cannot tell whether"),
        ("#Rivals, 2024\na,b\nb,c\n", "csv", InvalidError, "line 1: cannot tell whether"),
        ("a|1,b|2\nb|2,c|3\n", "csv", InvalidError, "sep=|"),
        ("a b {'weight': 0x" + "f" * 5000 + "}\n", "edgelist", InvalidError, "line 1"),
        ('graph [ node [ id 0 label "&#55296;" ] ]', "gml", InvalidError, "not valid Unicode"),
        ("", "csv", InvalidError, "no edges"),
        ("a b 1\nb c\n", "edgelist", InvalidError, "line 2: expected 3 columns"),
        ("a,b\nb,c\n", "edgelist", InvalidError, "try format=csv"),
        ("a, b\nb, c\n", "edgelist", InvalidError, "try format=csv"),
        ("# Nodes: 3 Edges: 3\n1 2\n", "edgelist", InvalidError, "line 1: the header declares 3"),
        (FILES["graphml"][:-30], "graphml", UnreadableError, "line 7"),
        (FILES["graphml"].replace("1.5", "NaN"), "graphml", InvalidError, 'edge ["1","2"]: nan'),
        ('<!DOCTYPE g [<!ENTITY a "b">]><graphml/>', "graphml", InvalidError, "entity"),
        (FILES["gml"][:-4], "gml", InvalidError, "not valid GML"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_names_its_line_or_index(body, name, error, message):
    found = refusal(body, format=name)
    assert message in str(found)
    assert type(found) is error


@pytest.mark.parametrize("name", GRAPH_FORMATS)
@pytest.mark.parametrize("limits", [Limits(max_nodes=2), Limits(max_edges=2)])
def test_the_limits_hold_in_every_format(name, limits):
    assert isinstance(refusal(FILES[name], format=name, limits=limits), TooLargeError)
