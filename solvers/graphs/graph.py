"""A graph as the user sent it: every edge in its order, loops and repeats included."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from solvers.arrays import Floats, Indices
from solvers.errors import shown
from solvers.graphs.attributes import Attribute, RecordAttributes
from solvers.reading.labels import Labels, number_ids
from solvers.reading.numbers import Place


@dataclass(frozen=True)
class Graph:
    """What solvers work on. Nodes are numbered by their position in `labels`."""

    labels: Labels
    tails: Indices
    heads: Indices
    weights: Floats
    directed: bool


@dataclass(frozen=True)
class ParsedGraph:
    """What a reader gives: a graph whose weight has not been chosen yet."""

    labels: Labels
    tails: Indices
    heads: Indices
    edge_attributes: Mapping[str, Attribute] = field(default_factory=dict)
    directed: bool = False
    node_attributes: Mapping[str, Attribute] = field(default_factory=dict)
    edge_keys: Sequence[Any] = ()  # what tells parallel edges apart, if the input says
    graph_attributes: Mapping[str, Any] = field(default_factory=dict)


def node_records(
    labels: Labels, records: list[Mapping[str, Any]], *, textual: bool = False
) -> RecordAttributes:
    """The attributes of the first nodes. Those that only edges name have none."""
    return RecordAttributes(
        records + [{}] * (len(labels) - len(records)),
        lambda node: {"field": f"node {shown(labels[node])}"},
        frozenset({"id"}),
        textual=textual,
        noun="node",
    )


def number_nodes(
    nodes: Sequence[Any], ends: list[Any], edge_place: Place
) -> tuple[Labels, Indices, Indices]:
    """Number the listed nodes in their order, and after them any others that edges name.

    `ends` holds the two ends of the first edge, then those of the second, and so on.
    """
    labels, indices = number_ids(nodes, ends, "nodes", lambda end: edge_place(end // 2))
    return labels, indices[0::2].copy(), indices[1::2].copy()
