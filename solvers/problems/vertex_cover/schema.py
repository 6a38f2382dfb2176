"""Reading a vertex cover problem, and a user's cover of it."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from marshmallow import fields

from solvers.arrays import Flags
from solvers.errors import InvalidError, TooLargeError, shown
from solvers.graphs.attributes import choose_node_weights
from solvers.graphs.graph import ParsedGraph
from solvers.graphs.schema import GraphSchema, parse_graph
from solvers.limits import Limits
from solvers.problems.vertex_cover.problem import CoverProblem
from solvers.reading.assignment import assign_sides, subset
from solvers.reading.fields import ID_SCHEMA, Bulk, Flag, Schema, described
from solvers.reading.labels import Labels
from solvers.reading.numbers import plain_number
from solvers.reading.source import Source


class CoverSchema(GraphSchema):
    weight = fields.String(allow_none=True, metadata=described("A cover ignores edge weights."))
    node_weight = fields.String(
        allow_none=True,
        metadata=described(
            "The node attribute to use. Default: `weight`, else 1. Null asks for 1."
        ),
    )
    complement = Flag(
        metadata=described("Cover the complement, so that `independent_set` is a clique as sent.")
    )


class CoverSolutionSchema(Schema):
    cover = Bulk(ID_SCHEMA, "Nodes that between them touch every edge.", required=True)
    independent_set = Bulk(ID_SCHEMA, "All the other nodes. It may be left out of a request.")


def read_problem(source: Source) -> CoverProblem:
    graph = parse_graph(source)
    weights = choose_node_weights(graph.node_attributes, len(graph.labels), source.fields)
    if len(negative := np.flatnonzero(weights < 0)):
        node, weight = graph.labels[negative[0]], plain_number(weights[negative[0]].item())
        raise InvalidError(
            f"the node {shown(node)} weighs {weight}; weights must be zero or more", field="nodes"
        )
    complement = source.fields.get("complement", False)
    if complement:
        _refuse_large_complement(graph, source.limits)
    return CoverProblem(graph.labels, graph.tails, graph.heads, weights, complement)


def read_cover(labels: Labels, solution: Mapping[str, Any], by_text: bool) -> Flags:
    if "independent_set" in solution:
        return assign_sides(labels, solution["cover"], solution["independent_set"], by_text) > 0
    return subset(labels, solution["cover"], by_text)


def _refuse_large_complement(graph: ParsedGraph, limits: Limits) -> None:
    size = len(graph.labels)
    pairs = size * (size - 1) // 2
    fewest = pairs - len(graph.tails)
    if fewest <= limits.max_edges < pairs:  # loops and repeats decide it
        joined = np.eye(size, dtype=np.bool_)
        joined[graph.tails, graph.heads] = joined[graph.heads, graph.tails] = True
        fewest = (size * size - int(np.count_nonzero(joined))) // 2
    if fewest > limits.max_edges:
        raise TooLargeError(
            f"the complement has at least {fewest:,} edges; the limit is {limits.max_edges:,}",
            field="complement",
        )
