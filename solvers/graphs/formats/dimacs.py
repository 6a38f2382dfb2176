"""Files with the counts in a header and an edge on each line: DIMACS, PACE and Gset."""

import dataclasses
from collections.abc import Mapping
from typing import Any

import numpy as np

from solvers.arrays import Floats
from solvers.errors import shown
from solvers.graphs.attributes import WEIGHT, LazyColumn, NumberColumn
from solvers.graphs.graph import ParsedGraph
from solvers.limits import Limits
from solvers.reading.labels import Labels
from solvers.reading.text import Lines

# For each problem type, the letter that begins an edge's line.
_EDGE_TAGS = {"edge": "e", "edges": "e", "col": "e", "sp": "a", "td": ""}
_HEADER = "p edge|col|sp|td NODES EDGES"


def read_gset(text: str, _options: Mapping[str, Any], limits: Limits) -> ParsedGraph:
    lines = Lines.of(text, comments=("#", "%"))
    nodes, edges = lines.header("NODES EDGES")
    limits.check_size(nodes, edges, lines.numbers[0])
    return numbered_graph(lines.after(1), nodes, edges, lines.numbers[0])


def read_dimacs(text: str, _options: Mapping[str, Any], limits: Limits) -> ParsedGraph:
    lines = Lines.of(text, comments=("c", "C", "#", "%"))
    nodes, edges = lines.header(_HEADER, skip=2)
    limits.check_size(nodes, edges, lines.numbers[0])
    letter, problem_type = lines.texts[0].lower().split()[:2]
    if letter != "p" or problem_type not in _EDGE_TAGS:
        raise lines.error(0, f"expected the header `{_HEADER}`, found {shown(lines.texts[0])}")
    body, tag = lines.after(1), _EDGE_TAGS[problem_type]
    node_weights = {}
    if tag:
        allowed = (tag, tag.upper(), "n", "N")  # `n` lines weigh nodes
        for row, line in enumerate(body.texts):
            if not line.startswith(allowed):
                raise body.error(row, f"expected `{tag} U V [WEIGHT]`, found {shown(line)}")
        if len(node_lines := body.tagged("n")):
            node_weights[WEIGHT] = LazyColumn(lambda: _node_weights(node_lines, nodes))
        body = body.tagged(tag)
    graph = numbered_graph(body, nodes, edges, lines.numbers[0], directed=tag == "a")
    return dataclasses.replace(graph, node_attributes=node_weights)


def _node_weights(lines: Lines, nodes: int) -> Floats:
    """A node with no line weighs 1, as the format says."""
    table = lines.table("n NODE WEIGHT", widths=(2,))
    (weighed,) = lines.node_indices(table[:, :1], nodes)
    weights = np.ones(nodes)
    weights[weighed] = table[:, 1]
    if len(differing := np.flatnonzero(weights[weighed] != table[:, 1])):
        raise lines.error(int(differing[0]), "this node is given another weight further on")
    return weights


def numbered_graph(
    lines: Lines, nodes: int, edges: int, header_line: int, *, directed: bool = False
) -> ParsedGraph:
    """The graph on nodes 1 to `nodes` whose edges are these lines."""
    table = lines.table("U V [WEIGHT]", widths=(2, 3))
    lines.expect_count(edges, "edges", header_line)
    tails, heads = lines.node_indices(table[:, :2], nodes)
    attributes = {WEIGHT: NumberColumn(table[:, 2].copy())} if table.shape[1] == 3 else {}
    return ParsedGraph(Labels.counting(nodes, first=1), tails, heads, attributes, directed)
