"""The fields of a request that carries a graph, and the step from them to a `Graph`."""

import dataclasses
from collections.abc import Callable, Mapping
from typing import Any

from marshmallow import fields

from solvers.errors import InvalidError
from solvers.graphs.attributes import choose_weights
from solvers.graphs.formats import delimited, dimacs, markup, matrix_market, metis, node_link
from solvers.graphs.graph import Graph, ParsedGraph
from solvers.limits import Limits
from solvers.reading.fields import (
    ID_SCHEMA,
    NUMBER_SCHEMA,
    Bulk,
    Flag,
    Schema,
    described,
    tuple_schema,
    written_by,
)
from solvers.reading.source import Source
from solvers.reading.table import decimal_field

Reader = Callable[[str, Mapping[str, Any], Limits], ParsedGraph]

GRAPH_FORMATS: dict[str, Reader] = {
    "csv": delimited.read_csv,
    "edgelist": delimited.read_edge_list,
    "graphml": markup.read_graphml,
    "gml": markup.read_gml,
    "dimacs": dimacs.read_dimacs,
    "metis": metis.read_metis,
    "mtx": matrix_market.read_matrix_market,
    "gset": dimacs.read_gset,
}

_COLUMN_FIELDS = ("header", "source_column", "target_column")
_JSON_FIELDS = ("edges", "links", "nodes")
_EDGE = {
    "anyOf": [
        tuple_schema(ID_SCHEMA, ID_SCHEMA, {"type": ["number", "object"]}, optional=1),
        {
            "type": "object",
            "required": ["source", "target"],
            "properties": {"source": ID_SCHEMA, "target": ID_SCHEMA, "weight": NUMBER_SCHEMA},
        },
    ]
}
_NODE = {
    "anyOf": [ID_SCHEMA, {"type": "object", "required": ["id"], "properties": {"id": ID_SCHEMA}}]
}


class GraphSchema(Schema):
    edges = Bulk(_EDGE, "Each `[u, v]`, `[u, v, weight]`, `[u, v, {attributes}]` or an object.")
    links = Bulk(_EDGE, "The name for `edges` in older networkx output.")
    nodes = Bulk(_NODE, "Needed only for nodes with no edge, or to set their order.")
    directed = Flag(metadata=described("Default: what the file says, else false."))
    multigraph = Flag(metadata=written_by("networkx"))
    graph = fields.Raw(metadata={"type": ["object", "array"], **written_by("networkx")})
    weight = fields.String(
        allow_none=True,
        metadata=described("The edge attribute or column to use. Null counts each edge as 1."),
    )
    header = Flag(metadata=described("Tables: whether the first row names the columns."))
    source_column = fields.String(
        metadata=described("Tables: the column of each edge's first end.")
    )
    target_column = fields.String(
        metadata=described("Tables: the column of each edge's second end.")
    )
    decimal = decimal_field()


def read_graph(source: Source) -> Graph:
    parsed = parse_graph(source)
    weights = choose_weights(parsed.edge_attributes, len(parsed.tails), source.fields)
    return Graph(parsed.labels, parsed.tails, parsed.heads, weights, parsed.directed)


def parse_graph(source: Source) -> ParsedGraph:
    options, limits = source.fields, source.limits
    if source.format not in ("csv", "edgelist"):
        source.refuse(_COLUMN_FIELDS, "applies only to format=csv or edgelist")
    if source.format != "csv":
        source.refuse(("decimal",), "applies only to format=csv")
    if source.file is None:
        parsed = node_link.read_json(options, limits)
    else:
        source.refuse(_JSON_FIELDS, "cannot be added to a file")
        with source.lines() as text:
            parsed = GRAPH_FORMATS[source.format](text, options, limits)
            if not len(parsed.labels) and source.format in ("csv", "edgelist"):
                raise InvalidError("The file has no edges")
    limits.check_size(len(parsed.labels), len(parsed.tails))
    return dataclasses.replace(parsed, directed=options.get("directed", parsed.directed))
