"""Matrix Market files, read as adjacency matrices."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from solvers.errors import InvalidError
from solvers.graphs.attributes import WEIGHT, NumberColumn, choose_weights
from solvers.graphs.formats.dimacs import numbered_graph
from solvers.graphs.formats.symmetry import first_unmirrored
from solvers.graphs.graph import ParsedGraph
from solvers.limits import Limits
from solvers.reading.labels import Labels
from solvers.reading.text import Lines

_BANNER = re.compile(
    r"\s*%%?MatrixMarket\s+matrix\s+(coordinate|array)\s+(real|double|integer|pattern)"
    r"\s+(general|symmetric)\s",
    re.IGNORECASE,
)
_FORM = "%%MatrixMarket matrix coordinate|array real|integer|pattern general|symmetric"


def read_matrix_market(text: str, options: Mapping[str, Any], limits: Limits) -> ParsedGraph:
    if not (banner := _BANNER.match(text)):
        raise InvalidError(f"expected `{_FORM}`", line=1)
    layout, entry_type, symmetry = (word.lower() for word in banner.groups())
    lines = Lines.of(text, comments=("%",))
    if layout == "array":
        rows, columns = lines.header("ROWS COLUMNS")
    else:
        rows, columns, entries = lines.header("ROWS COLUMNS ENTRIES", lengths=(3,))
        limits.check_size(edges=entries, line=lines.numbers[0])
    limits.check_size(rows, line=lines.numbers[0])
    if rows != columns:
        raise lines.error(0, f"an adjacency matrix is square, but this is {rows} by {columns}")
    if layout == "array":
        graph = _read_dense(lines, rows, symmetric=symmetry == "symmetric")
    else:
        graph = numbered_graph(lines.after(1), rows, entries, lines.numbers[0])
        if entries and bool(graph.edge_attributes) == (entry_type == "pattern"):
            raise lines.error(1, f"this entry does not fit the banner's `{entry_type}`")
    graph = _undirected_if_symmetric(graph, declared=symmetry == "symmetric")
    return _both_ways(graph) if options.get("directed") and not graph.directed else graph


def _read_dense(lines: Lines, size: int, *, symmetric: bool) -> ParsedGraph:
    """Entries run down each column in turn; if symmetric, from the diagonal. Zero is no edge."""
    body = lines.after(1)
    values = body.table("VALUE", widths=(1,))[:, 0]
    body.expect_count(size * (size + 1) // 2 if symmetric else size**2, "values", lines.numbers[0])
    columns, rows = np.triu_indices(size) if symmetric else np.divmod(np.arange(size**2), size or 1)
    tails, heads = rows[values != 0].astype(np.uint32), columns[values != 0].astype(np.uint32)
    weights = {WEIGHT: NumberColumn(values[values != 0])}
    return ParsedGraph(Labels.counting(size, first=1), tails, heads, weights)


def _undirected_if_symmetric(graph: ParsedGraph, *, declared: bool) -> ParsedGraph:
    """One matrix is one graph, whether the file holds a triangle of it or all of it."""
    tails, heads = graph.tails, graph.heads
    weights = choose_weights(graph.edge_attributes, len(tails), {})
    if first_unmirrored(tails, heads, weights) is not None:
        return ParsedGraph(graph.labels, tails, heads, graph.edge_attributes, not declared)
    lower = tails >= heads
    attributes = {name: NumberColumn(weights[lower]) for name in graph.edge_attributes}
    return ParsedGraph(graph.labels, tails[lower], heads[lower], attributes)


def _both_ways(graph: ParsedGraph) -> ParsedGraph:
    """A symmetric matrix as a directed graph."""
    tails, heads, apart = graph.tails, graph.heads, graph.tails != graph.heads
    weights = choose_weights(graph.edge_attributes, len(tails), {})
    doubled = NumberColumn(np.append(weights, weights[apart]))
    arcs = np.append(tails, heads[apart]), np.append(heads, tails[apart])
    return ParsedGraph(graph.labels, *arcs, dict.fromkeys(graph.edge_attributes, doubled), True)
