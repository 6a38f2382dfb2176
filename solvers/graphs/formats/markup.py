"""GraphML and GML, both parsed by networkx."""

import html
import re
import warnings
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element, ParseError, fromstring

from solvers.errors import InvalidError, UnreadableError, shown
from solvers.graphs.attributes import RecordAttributes
from solvers.graphs.graph import ParsedGraph, node_records, number_nodes
from solvers.limits import Limits
from solvers.reading.rows import split_triples

if TYPE_CHECKING:
    import networkx

_NOT_ATTRIBUTES = frozenset({"id", "key", "label"})
_GRAPHML_ROOT = '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
_IN_GRAPHML = "{http://graphml.graphdrawing.org/xmlns}"
_ALL = ("all", None)  # what a key is `for` when it serves both nodes and edges
_SURROGATE = re.compile("[\ud800-\udfff]")
_GML_OPENING = re.compile(r'"[^"]*"|#.*|(\bgraph\s*\[)')
# networkx reads the 1e-3 of other writers as the number 1 followed by a key `e`.
_GML_EXPONENT = re.compile(r'"[^"]*"|(?<![\w.])(\d+)([eE][+-]?\d+)')

# networkx warns of the default type that it gives an attribute declared without one.
warnings.filterwarnings("ignore", module="networkx.readwrite.graphml")


def read_graphml(text: str, options: Mapping[str, Any], limits: Limits) -> ParsedGraph:
    from networkx.readwrite import graphml  # noqa: PLC0415 - slow to import, and seldom needed

    if "<!ENTITY" in text:
        raise InvalidError("XML entity declarations are not accepted")
    limits.check_size(text.count("<node "), text.count("<edge "))
    root = _graphml_root(text)
    if len(graphs := root.findall(f"{_IN_GRAPHML}graph")) != 1:
        raise InvalidError(f"Expected one GraphML <graph>, found {len(graphs)}")
    if options.get("directed"):  # networkx would not keep the order of an undirected edge's ends
        graphs[0].set("edgedefault", "directed")
    reader: Any = graphml.GraphMLReader(force_multigraph=True)
    try:
        keys, defaults = reader.find_graphml_keys(root)
        graph = reader.make_graph(graphs[0], keys, defaults)
    except Exception as error:  # networkx reports bad files with many built-in exceptions
        raise InvalidError(f"Not valid GraphML: {shown(str(error))}") from None
    _require_all_read(root, graph)
    for_all = {  # networkx drops these defaults
        keys[id_]["name"]: value for id_, value in defaults.items() if keys[id_]["for"] in _ALL
    }
    for noun in ("node", "edge"):
        graph.graph[f"{noun}_default"] = for_all | _defaults(graph, noun)
    return _from_networkx(graph, {node: node for node in graph})


def _graphml_root(text: str) -> Element:
    try:
        return fromstring(text.lstrip("\n ").replace("<graphml>", _GRAPHML_ROOT, 1))
    except ParseError as error:
        raise UnreadableError(f"not well-formed XML: {error}", line=error.position[0]) from None


def _require_all_read(root: Element, graph: "networkx.MultiGraph[Any]") -> None:
    nodes, edges = (list(root.iter(_IN_GRAPHML + tag)) for tag in ("node", "edge"))
    if len(edges) != graph.number_of_edges():
        raise InvalidError("Some edges share an id, or lie in nested graphs; give a flat graph")
    if any(edge.get("source") is None or edge.get("target") is None for edge in edges):
        raise InvalidError("An <edge> has no source or no target")
    if any(node.get("id") not in graph for node in nodes):
        raise InvalidError("Some nodes have no id, or lie in nested graphs; give a flat graph")


def read_gml(text: str, options: Mapping[str, Any], limits: Limits) -> ParsedGraph:
    import networkx  # noqa: PLC0415 - slow to import, and seldom needed

    limits.check_parts(text.count("["), "sections")
    text = _GML_EXPONENT.sub(
        lambda found: f"{found[1]}.0{found[2]}" if found[1] else found[0], text
    )
    # Parallel edges count whether or not the file announces them.
    text = _with_gml_flag(text, "multigraph")
    if options.get("directed"):  # networkx would not keep the order of an undirected edge's ends
        text = _with_gml_flag(text, "directed")
    try:
        graph = networkx.parse_gml(text, label=None)  # type: ignore[call-overload]
    except Exception as error:  # networkx reports bad files with many built-in exceptions
        position = re.search(r"at \((\d+), \d+\)$", str(error))
        line = int(position[1]) if position else None
        raise InvalidError(f"not valid GML: {html.unescape(str(error))[:200]}", line=line) from None
    return _from_networkx(graph, _gml_names(graph))


def _with_gml_flag(text: str, flag: str) -> str:
    stated = re.compile(rf'"[^"]*"|(\b{flag}\s+\d+)')
    text = stated.sub(lambda found: "" if found[1] else found[0], text)
    opening = next((found.end() for found in _GML_OPENING.finditer(text) if found[1]), None)
    if opening is None:
        raise InvalidError("Not valid GML: the file has no `graph [`")
    return f"{text[:opening]} {flag} 1 {text[opening:]}"


def _gml_names(graph: "networkx.Graph[Any]") -> dict[Any, Any]:
    """Labels, where networkx keeps a node's real name, if they say more than the numbers do."""
    labels = {node: data.get("label") for node, data in graph.nodes(data=True)}
    usable = all(isinstance(label, str) for label in labels.values())
    if _SURROGATE.search("".join(map(str, [*labels, *labels.values()]))):
        raise InvalidError("A node's name has a character reference that is not valid Unicode")
    say_more = any(label != str(node) for node, label in labels.items())
    if usable and say_more and len(set(labels.values())) == len(labels):
        return labels
    return {
        node: node if isinstance(node, int) and abs(node) < 2**63 else str(node) for node in graph
    }


def _from_networkx(graph: "networkx.MultiGraph[Any]", names: dict[Any, Any]) -> ParsedGraph:
    edge_default, node_default = (_defaults(graph, noun) for noun in ("edge", "node"))
    keyed = list(graph.edges(keys=True, data=True))
    edges = [(names[tail], names[head], edge_default | data) for tail, head, _, data in keyed]

    def place(position: int) -> dict[str, Any]:
        return {"field": f"edge {shown(edges[position][:2])}"}

    ends, records = split_triples(edges)
    labels, tails, heads = number_nodes(list(names.values()), ends, place)
    nodes: list[Mapping[str, Any]] = [node_default | graph.nodes[node] for node in names]
    return ParsedGraph(
        labels,
        tails,
        heads,
        RecordAttributes(records, place, _NOT_ATTRIBUTES, textual=True),
        graph.is_directed(),
        node_records(labels, nodes, textual=True),
        [key if isinstance(key, int) and abs(key) < 2**63 else str(key) for _, _, key, _ in keyed],
        graph.graph,
    )


def _defaults(graph: "networkx.MultiGraph[Any]", noun: str) -> dict[str, Any]:
    defaults = graph.graph.get(f"{noun}_default")
    return defaults if isinstance(defaults, dict) else {}
