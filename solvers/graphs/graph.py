"""A graph as the user sent it: every edge in its order, loops and repeats included."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from solvers.arrays import Floats, Indices
from solvers.graphs.attributes import Attribute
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


def number_nodes(
    nodes: Sequence[Any], ends: list[Any], edge_place: Place
) -> tuple[Labels, Indices, Indices]:
    """Number the listed nodes in their order, and after them any others that edges name.

    `ends` holds the two ends of the first edge, then those of the second, and so on.
    """
    labels, indices = number_ids(nodes, ends, "nodes", lambda end: edge_place(end // 2))
    return labels, indices[0::2].copy(), indices[1::2].copy()
