"""Files as people save them: the clean file's answer, or a message that names the cause."""

import re

import pytest

from solvers.errors import InputError
from solvers.registry import KINDS
from tests.support.core import edges_read, position, read, solved
from tests.support.files import GRAPHS, ITEMS, POINTS, SAMPLES

TABLES = [sample for sample in SAMPLES if sample.format == "csv"]
SPACED = ("edgelist", "gset", "dimacs", "metis", "mtx", "qbsolv", "biqmac", "pisinger", "tsplib")


def by_line(change):
    return lambda text: "".join(f"{change(line)}\n" for line in text.splitlines())


def by_cell(change):
    return by_line(lambda line: ",".join(map(change, line.split(","))))


def in_header(change):
    return lambda text: re.sub(".*", lambda header: change(header[0]), text, count=1)


def continental(separator):
    return lambda text: text.replace(",", separator).replace(".", ",")


ANY_FILE = {
    "clean": str,
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "trailing spaces": by_line(lambda line: f"{line} \t"),
    "no last line end": str.rstrip,
    "blank lines around": lambda text: f"\n\n{text}\n \n",
}
SPACED_FILE = {
    "tabs": lambda text: text.replace(" ", "\t"),
    "aligned": by_line(lambda line: "  " + line.replace(" ", "   ")),
    "upper case": str.upper,
    "lower case": str.lower,
}
ANY_TABLE = {
    "semicolons": lambda text: text.replace(",", ";"),
    "semicolons and decimal commas": continental(";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "tabs and decimal commas": continental("\t"),
    "Excel's hint": lambda text: "sep=;\n" + continental(";")(text),
    "quoted": by_cell(lambda cell: f'"{cell}"'),
    "quoted decimal commas": by_cell(lambda cell: f'"{cell.replace(".", ",")}"'),
    "padded": by_cell(lambda cell: f" {cell} "),
    "empty rows": by_line(lambda line: f"{line}\n,,\n"),
    "empty columns": by_line(lambda line: f"{line},,"),
    "title": lambda text: f"Plan for Monday,,\n\n{text}",
    "comments": lambda text: f"# by Ann, in March\n{text}# the end\n",
}
NAMED_COLUMNS = {
    "upper-case header": in_header(str.upper),
    "header in a comment": in_header(lambda header: f"# {header}"),
    "extra column": by_line(lambda line: f'{line},"see; this, too"'),
    "index": lambda text: "".join(
        f"{row or ''},{line}\n" for row, line in enumerate(text.splitlines())
    ),
    "columns reversed": by_line(lambda line: ",".join(line.split(",")[::-1])),
    "titles with commas": lambda text: "Ann, Bo\nMonday, 9 am\n" + continental(";")(text),
}


def crossed(samples, variations):
    return [
        pytest.param(sample, change, id=f"{sample}-{name}")
        for sample in samples
        for name, change in variations.items()
    ]


def answer(sample, text):
    if sample.optimum is None:
        return position(sample.kind, text, **sample.query)
    result = solved(sample.kind, text, **sample.query)
    assert (result["objective"], result["optimal"]) == (sample.optimum, True)
    return result["solution"]


def refusal(kind, body, **options):
    with pytest.raises(InputError) as raised:
        read(kind, body, **options)
    return str(raised.value)


def test_there_is_a_sample_of_every_format():
    formats = {(name, one) for name, kind in KINDS.items() for one in kind.formats}
    assert {(sample.kind, sample.format) for sample in SAMPLES} == formats


@pytest.mark.parametrize(
    ("sample", "change"),
    [
        *crossed(SAMPLES, ANY_FILE),
        *crossed([one for one in SAMPLES if one.format in SPACED], SPACED_FILE),
        *crossed(TABLES, ANY_TABLE),
        *crossed([one for one in TABLES if not one.text.startswith("km")], NAMED_COLUMNS),
    ],
)
def test_an_ordinary_variation_gives_the_clean_answer(sample, change):
    assert answer(sample, change(sample.text)) == answer(sample, sample.text)


def test_ids_in_tables_stay_as_written():
    assert solved("knapsack", ITEMS, format="csv", capacity=4.5)["solution"]["items"] == [
        "007",
        "7",
    ]
    assert solved("tsp", POINTS, format="csv", start="007")["solution"]["tour"][0::2] == [
        "007",
        "7",
    ]


@pytest.mark.parametrize(
    ("name", "text", "edges"),
    [
        ("csv", "a,b\n1,a\n2,b\n", [["a", "b", 1], ["1", "a", 1], ["2", "b", 1]]),
        ("csv", 'a,b,"1,234.5"\nc,d,2\n', [["a", "b", 1234.5], ["c", "d", 2]]),
        ("csv", "# weight,target,source\n5,b,a\n", [["a", "b", 5]]),
        ("csv", "node1,node2,start,end,weight\na,b,1999,2004,3\n", [["a", "b", 3]]),
        ("csv", "head,relation,tail\na,knows,b\n", [["a", "b", 1]]),
        ("csv", "Ann, Bo\nMay, June\nfrom;to;weight\n1;2;1,5\n2;3;2,5\n3;1;0,5\n", None),
        ("edgelist", '"New York" "San Jose" 2\n', [["New York", "San Jose", 2]]),
        ("edgelist", "Roads of the old town\n\nfrom to weight\na b 2\n", [["a", "b", 2]]),
        ("gml", 'Creator "x" graph [ node [ id 1 ] edge [ source 1 target 1 ] ]', [[1, 1, 1]]),
    ],
)
def test_edges_that_could_be_lost_or_made_up(name, text, edges):
    triangle = [["1", "2", 1.5], ["2", "3", 2.5], ["3", "1", 0.5]]
    assert edges_read(text, format=name) == (edges or triangle)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("csv", "source,target,cost\na,b,$5\n", 'numeric attributes are "cost"'),
        ("csv", 'source,target,km\na,b,"1,234.5"\n', 'numeric attributes are "km"'),
        ("csv", "source,target,\na,b,5\n", 'numeric attributes are "column3"'),
        ("csv", 'a,b,1.5\nb,c,"0,125"\n', 'line 2: "0,125" is not a number'),
        ("csv", "from\tto\tweight\ttoll\na\tb\t1.234\t0,5\n", "decimal=point or decimal=comma"),
        ("csv", "Rivals, 2024\n1,2\n2,3\n", "header=true or header=false"),
        ("csv", "0,1\na,b\nb,c\n", "header=true or header=false"),
        ("csv", "from,to\n1,2.0\n2,3.0\n", 'line 2: the node "2.0" is also written "2"'),
        ("csv", "from,to\na,b\n\ufefffrom,to\nb,c\n", "line 3: the header is repeated"),
        ("csv", "from_id,from,to,to_id\n1,a,b,2\n", "source_column and target_column"),
        ("csv", "person,friend,start,end\na,b,1999,2004\n", "source_column and target_column"),
        ("csv", "from,to\n-,-\n1,2\n2,3\n", 'line 2: ["-","-"] looks like units'),
        ("csv", "1,2,5\n2,3,5\nTotal,5,10\n", "looks like units, totals or a note"),
        ("csv", "1,2,5,x;y\n2,3,5,x;z\n", "add a first line `sep=;` or `sep=,`"),
        ("csv", "0,1,1\n1,0,0\n1,0,0\n", "adjacency matrix"),
        ("csv", "a,b,c\nb,c\n", "all its neighbours"),
        ("edgelist", "3 2\n1 2\n2 3\n", "format=gset"),
        ("edgelist", "a -> b\nb -> c\n", "by spaces alone"),
        ("edgelist", "u v\na b\n", "header=true or header=false"),
        ("edgelist", "Our friends\n\na b\nb c\n", "header=true or header=false"),
        ("edgelist", "Friends of the house\na b\nb c\n", "put # before a title"),
        ("graphml", GRAPHS["graphml"].replace('<node id="4"/>', "<node/>"), "have no id"),
    ],
)
def test_a_doubtful_graph_is_refused_with_the_cause(name, text, message):
    assert message in refusal("max-cut", text, format=name)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,1,2\nid,value,weight\nz,3,4\n", "line 1: this looks like data"),
        (
            "id,value,weight\na,1,2\nSubtotal,1,2\nz,3,4\n",
            "line 3: this looks like a row of totals",
        ),
        ("id,value,weight\na,1,2\nTotal:,1,2\n", "line 3: this looks like a row of totals"),
        ("value\tweight\n1.200\t0,5\n", "decimal=point or decimal=comma"),
        ("value,weight (kg),weight (lb)\n1,2,3\n", "choose with weight_column"),
        ("id,value,weight\na,1,2\n,3,4\n", "line 3: this row has no id"),
        ("id,value,weight\na,1,2\na,3,4\n", 'line 3: "a" is listed twice'),
        ("id,value,weight\na,1\n", "line 2: a number is missing"),
        ("id,value,weight\na,1,2,5\n", "line 2: expected 3 columns"),
        ("1,2\n3,4\n", "No header row names"),
    ],
)
def test_doubtful_records_are_refused_with_the_cause(text, message):
    assert message in refusal("knapsack", text, format="csv", capacity=9)


def test_a_vast_header_above_short_rows_is_refused_before_they_are_padded():
    text = "value,weight" + ",note" * 30_000 + "\n" + "1,2\n" * 30_000
    assert "line 2: expected 30002 columns" in refusal("knapsack", text, format="csv", capacity=1)


def test_a_vast_game_record_is_refused_before_it_is_parsed():
    assert "up to 1 MB" in refusal("go", "(" + ";" * 2**20 + ")", format="sgf")


def test_the_keys_of_json_records_may_be_in_any_case():
    items = [{"ID": "a", "Value": 1, "Weight (kg)": 2, "note": None}]
    assert solved("knapsack", {"items": items, "capacity": 2})["solution"]["items"] == ["a"]


@pytest.mark.parametrize("name", GRAPHS)
def test_directed_keeps_each_edge_as_it_was_written(name):
    text = GRAPHS[name].replace("source 3 target 4", "source 4 target 3")
    text = text.replace('source="3" target="4"', 'source="4" target="3"')
    arcs = [(int(u), int(v)) for u, v, w in edges_read(text, format=name, directed=True) if w < 1]
    both, turned = [(3, 4), (4, 3)], [(4, 3)]
    expected = {"metis": both, "mtx": both, "gml": turned, "graphml": turned}
    assert sorted(arcs) == expected.get(name, [(3, 4)])


@pytest.mark.parametrize(
    ("name", "text"),
    [("csv", "Source,Target,Type\na,b,Directed\n"), ("edgelist", "% asym unweighted\n1 2\n")],
)
def test_files_that_say_they_are_directed(name, text):
    assert read("max-cut", text, format=name).problem.directed


def node_weights(body, **options):
    return read("vertex-cover", body, **options).problem.weights.tolist()


def test_node_weights_in_each_format():
    for_all = GRAPHS["graphml"].replace('for="node"', 'for="all"').replace(">1<", ">2<")
    assert node_weights(for_all, format="graphml") == [2, 2, 5, 2]
    assert node_weights(GRAPHS["gml"], format="gml", node_weight="X") == [0, 1, 4, 4]
    sized = "2 1 110 2\n9 3 4 2\n9 5 6 1\n"
    assert node_weights(sized, format="metis") == [3, 5]
    assert node_weights(sized, format="metis", node_weight="weight2") == [4, 6]
    assert node_weights({"nodes": [{"id": 2, "Weight": 7}, 3], "edges": [[1, 2]]}) == [7, 1, 1]


@pytest.mark.parametrize(
    ("body", "name", "message"),
    [
        ([{"id": 1, "weights": 2}], "json", 'numeric attributes are "weights"'),
        ([{"id": 1, "Weight": 2}, {"id": 2, "WEIGHT": 2}], "json", "spell it one way"),
        (
            [{"id": 1, "weight": 2}, {"id": 2, "cost": 2}],
            "json",
            'node 2: this node has no "weight"',
        ),
        ([{"id": 1, "weight": "2"}], "json", 'node 1: "2" is not a number'),
        ("p edge 2 0\nn 1 5\nn 1 6\n", "dimacs", "line 2: this node is given another weight"),
        ("p edge 2 0\nn 3 5\n", "dimacs", "line 2: node 3 is not"),
        ("2 0 10\n5\n\n", "metis", "line 3: a number is missing"),
    ],
)
def test_doubtful_node_weights_are_refused(body, name, message):
    body = {"nodes": body, "edges": []} if name == "json" else body
    assert message in refusal("vertex-cover", body, format=name)


def test_coordinates_count_only_if_every_node_has_them():
    ends = {"format": "gml", "source": 1, "target": 4}
    whole = read("path", GRAPHS["gml"], **ends).problem
    assert whole.points.tolist() == [[0, 0], [1, 0], [4, 0], [4, 0.25]]
    gapped = read("path", GRAPHS["gml"].replace(" y 0.25", ""), **ends).problem
    assert (len(gapped.points), gapped.points_fault) == (0, "the node 4 has no y")
