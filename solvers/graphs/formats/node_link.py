"""JSON: edges as short arrays, or networkx's node-link objects."""

from collections.abc import Mapping
from typing import Any

from solvers.errors import InvalidError, shown
from solvers.graphs.attributes import WEIGHT, Attribute, RecordAttributes, ValueColumn
from solvers.graphs.graph import ParsedGraph, node_records, number_nodes
from solvers.limits import Limits
from solvers.reading.numbers import in_field
from solvers.reading.rows import column, flattened, interleaved, split_triples

_FORM = '[u, v], [u, v, weight] or {"source": u, "target": v}'
_NOT_ATTRIBUTES = frozenset({"source", "target", "key", "id"})
_Edges = tuple[list[Any], Mapping[str, Attribute]]


def read_json(body: Mapping[str, Any], limits: Limits) -> ParsedGraph:
    if "edges" in body and "links" in body:
        raise InvalidError("give `edges` or `links`, not both", field="links")
    field = "links" if "links" in body else "edges"
    if field not in body:
        raise InvalidError('is required, as in {"edges": [["a", "b"]]}', field=field)
    edges, nodes = body[field], body.get("nodes", [])
    limits.check_size(len(nodes), len(edges))
    ends, attributes = _read_edges(edges, field)
    labels, tails, heads = number_nodes(_node_ids(nodes), ends, in_field(field))
    records: list[Mapping[str, Any]] = [node if type(node) is dict else {} for node in nodes]
    keyed = bool(edges) and type(edges[0]) is dict and "key" in edges[0]
    return ParsedGraph(
        labels,
        tails,
        heads,
        attributes,
        node_attributes=node_records(labels, records) if any(records) else {},
        edge_keys=[one.get("key") if type(one) is dict else None for one in edges] if keyed else (),
        graph_attributes=_as_dictionary(body.get("graph")),
    )


def _as_dictionary(value: Any) -> Mapping[str, Any]:
    return value if type(value) is dict else {}


def _read_edges(edges: list[Any], field: str) -> _Edges:
    types = set(map(type, edges))
    widths = set(map(len, edges)) if types <= {list} else None
    if widths == {2}:
        return flattened(edges), {}
    if widths == {3}:
        ends, thirds = split_triples(edges)
        if dict not in set(map(type, thirds)):
            return ends, {WEIGHT: ValueColumn(thirds, in_field(field))}
    return _read_any_edges(edges, field)


def _read_any_edges(edges: list[Any], field: str) -> _Edges:
    records = [
        edge if type(edge) is dict and "source" in edge and "target" in edge
        else _as_object(edge, field, index)
        for index, edge in enumerate(edges)
    ]  # fmt: skip
    attributes = RecordAttributes(records, in_field(field), _NOT_ATTRIBUTES)
    return interleaved(column(records, "source"), column(records, "target")), attributes


def _as_object(edge: Any, field: str, index: int) -> dict[str, Any]:
    match edge:
        case [source, target]:
            return {"source": source, "target": target}
        case [source, target, dict(attributes)]:
            return {**attributes, "source": source, "target": target}
        case [source, target, weight]:
            return {WEIGHT: weight, "source": source, "target": target}
    raise InvalidError(f"expected {_FORM}, found {shown(edge)}", field=field, index=index)


def _node_ids(nodes: list[Any]) -> list[Any]:
    for index, node in enumerate(nodes):
        if type(node) is dict and "id" not in node:
            raise InvalidError(f"{shown(node)} has no `id`", field="nodes", index=index)
    return [node["id"] if type(node) is dict else node for node in nodes]
