"""A graph with its nodes' places, and what is asked of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import orjson

from solvers.arrays import Floats, Indices
from solvers.errors import InvalidError, shown
from solvers.graphs.attributes import WEIGHT, Attribute, choose_weights, node_numbers
from solvers.graphs.graph import Graph, ParsedGraph
from solvers.graphs.schema import parse_graph
from solvers.reading.labels import Labels
from solvers.reading.numbers import plain_number
from solvers.reading.source import Source

AUTO = "auto"
_PLANE = ("x", "y")
_COORDINATES = (_PLANE, ("lon", "lat"), ("lng", "lat"), ("longitude", "latitude"))
_DEGREES_CRS = "4326"  # the EPSG code, which OSMnx saves unless the graph is projected


def _no_nodes() -> Indices:
    return np.empty(0, np.uint32)


@dataclass(frozen=True)
class PathProblem(Graph):
    edge_keys: Labels  # one for each edge, or none
    points: Floats  # (x, y) or (longitude, latitude) for each node, or none
    in_degrees: bool  # whether the input says so; x and y may be degrees even if it does not
    points_fault: str  # why coordinates that were sent cannot be used
    # The question:
    sources: Indices = field(default_factory=_no_nodes)
    targets: Indices = field(default_factory=_no_nodes)
    heuristic: str = AUTO
    table_nodes: Indices = field(default_factory=_no_nodes)
    table_values: Floats = field(default_factory=lambda: np.empty(0))


def read_path_problem(source: Source) -> PathProblem:
    parsed = parse_graph(source)
    weights = choose_weights(
        parsed.edge_attributes, len(parsed.tails), source.fields, defaults=(WEIGHT, "length")
    )
    _refuse_negative(parsed, weights, source)
    graph = parsed.labels, parsed.tails, parsed.heads, weights, parsed.directed
    return PathProblem(*graph, _keys(parsed.edge_keys), *_points(parsed))


def _refuse_negative(parsed: ParsedGraph, weights: Floats, source: Source) -> None:
    if len(negative := np.flatnonzero(weights < 0)):
        edge = int(negative[0])
        tail, head = (shown(parsed.labels[ends[edge]]) for ends in (parsed.tails, parsed.heads))
        weight = plain_number(weights[edge])
        problem = f"the edge from {tail} to {head} weighs {weight}; no weight may be negative"
        if source.file is not None:
            raise InvalidError(problem, field=WEIGHT)
        raise InvalidError(
            problem, field="links" if "links" in source.fields else "edges", index=edge
        )


def _keys(keys: Sequence[Any]) -> Labels:
    simple = [key if type(key) in (int, str, float) else None for key in keys]
    return Labels(np.frombuffer(orjson.dumps(simple), np.uint8))


def _points(parsed: ParsedGraph) -> tuple[Floats, bool, str]:
    """The first pair of coordinates that every node has."""
    fault = ""
    for names in _COORDINATES:
        try:
            points = _complete_points(parsed.labels, parsed.node_attributes, names)
        except InvalidError as error:
            fault = fault or str(error.faults[0])
            continue
        if points is not None:
            crs = parsed.graph_attributes.get("crs")
            return points, names != _PLANE or _DEGREES_CRS in shown(crs), ""
    return np.empty((0, 2)), False, fault


def _complete_points(
    labels: Labels, attributes: Mapping[str, Attribute], names: tuple[str, str]
) -> Floats | None:
    across, up = (node_numbers(attributes, name) for name in names)
    if across is None or up is None:
        return None
    points = np.column_stack([across, up])
    if len(gaps := np.argwhere(np.isnan(points))):
        node, axis = gaps[0]
        raise InvalidError(f"the node {shown(labels[node])} has no {names[axis]}")
    return points
