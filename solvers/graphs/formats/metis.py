"""METIS: after the header, line i lists the neighbours of node i. Each edge stands twice."""

import functools
from collections.abc import Mapping
from typing import Any

import numpy as np

from solvers.arrays import Floats, Indices
from solvers.errors import InvalidError
from solvers.graphs.attributes import WEIGHT, LazyColumn, NumberColumn
from solvers.graphs.formats.symmetry import first_unmirrored
from solvers.graphs.graph import ParsedGraph
from solvers.limits import Limits
from solvers.reading.labels import Labels
from solvers.reading.numbers import numbers_from_text
from solvers.reading.text import Lines

_NODE_WEIGHTS_NAMED = 100


def read_metis(text: str, options: Mapping[str, Any], limits: Limits) -> ParsedGraph:
    lines = Lines.of(text, comments=("%", "#"), keep_blank=True)
    lines = lines.after(next((row for row, line in enumerate(lines.texts) if line), len(lines)))
    nodes, edges, *layout = lines.header("NODES EDGES [FMT [NCON]]", lengths=(2, 3, 4))
    limits.check_size(nodes, edges, lines.numbers[0])
    weight_columns, weighted = _layout(lines, layout)

    # An empty line is a node with no neighbours, and editors add or drop those at the end.
    body = lines.after(1)
    if any(body.texts[nodes:]):
        body.expect_count(nodes, "lines of neighbours", lines.numbers[0])
    entries, tails, table = _entries(body, weight_columns.stop, weighted)
    (heads,) = entries.node_indices(table[:, :1], nodes)
    weights = table[:, 1] if weighted else np.ones(len(table))
    if (row := first_unmirrored(tails, heads, weights)) is not None:
        tail, head = tails[row] + 1, heads[row] + 1
        problem = f"node {tail} lists node {head}, but the line of node {head} does not agree"
        raise entries.error(row, f"{problem}; is a line missing, or an empty one added?")
    once = tails <= heads
    if once.sum() != edges:
        raise lines.error(0, f"the header declares {edges:,} edges, but {once.sum():,} follow")
    kept = slice(None) if options.get("directed") else once
    attributes = {WEIGHT: NumberColumn(weights[kept])} if weighted else {}
    node_weights = {
        f"{WEIGHT}{number if number > 1 else ''}": LazyColumn(
            functools.partial(_node_weights, body, nodes, column)
        )
        for number, column in enumerate(weight_columns[:_NODE_WEIGHTS_NAMED], 1)
    }
    labels = Labels.counting(nodes, first=1)
    return ParsedGraph(labels, tails[kept], heads[kept], attributes, node_attributes=node_weights)


def _node_weights(body: Lines, nodes: int, column: int) -> Floats:
    if len(body) < nodes:
        raise InvalidError(f"The file ends before the weight of node {len(body) + 1}")
    rows = (line.split(maxsplit=column + 1) for line in body.texts[:nodes])
    words = [cells[column] if column < len(cells) else "" for cells in rows]
    return numbers_from_text(words, lambda row: {"line": body.numbers[row]})


def _layout(lines: Lines, options: list[int]) -> tuple[range, bool]:
    """Where on a line the node's weights stand, before its neighbours; whether edges have any."""
    digits = f"{options[0] if options else 0:03}"
    if len(digits) > 3 or not set(digits) <= {"0", "1"}:
        raise lines.error(0, f"FMT is {digits}; it must be up to three digits, each 0 or 1")
    has_size, has_node_weights, has_edge_weights = map(int, digits)
    node_weights = max(options[1:], default=1) or 1
    return range(has_size, has_size + has_node_weights * node_weights), bool(has_edge_weights)


def _entries(body: Lines, leading: int, weighted: bool) -> tuple[Lines, Indices, Floats]:
    """For each listed neighbour: its line, the node that lists it, and its number and weight."""
    width = 1 + weighted
    words: list[str] = []
    degrees = []
    for row, line in enumerate(body.texts):
        cells = line.split()[leading:]
        if len(cells) % width:
            raise InvalidError("a neighbour has no weight", line=body.numbers[row])
        words += cells
        degrees.append(len(cells) // width)
    line_numbers = np.repeat(body.numbers, degrees).tolist()
    table = numbers_from_text(words, lambda at: {"line": line_numbers[at // width]})
    tails = np.arange(len(degrees), dtype=np.uint32).repeat(np.array(degrees, np.int64))
    return Lines(words[::width], line_numbers), tails, table.reshape(-1, width)
