"""Which edge each step of a route took, and saying so where several join the same two nodes."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Floats, Indices
from solvers.kernels import kernel
from solvers.problems.path.arcs import Arcs
from solvers.problems.path.problem import PathProblem
from solvers.reading.fields import ID_SCHEMA, NUMBER_SCHEMA, described
from solvers.routing.answer import Path, plain_numbers
from solvers.routing.routes import Routes
from solvers.routing.schema import object_schema

MOST_NAMED = 50_000
PARALLEL_EDGES_SCHEMA = {
    "type": "array",
    "description": "The edge taken, for each step that had a choice. Absent if none had.",
    "items": object_schema(
        source=ID_SCHEMA,
        target=ID_SCHEMA,
        weight=NUMBER_SCHEMA,
        key=described("The input's key, or else its number among the edges between the two."),
        edge={"type": "integer", **described("If the input has no keys: its position, from 0.")},
    ),
}

_ARCS_WORTH_SORTING = 64  # for each step, on average


class Choices(NamedTuple):
    """For each step."""

    edges: Indices  # the first of the cheapest edges between its ends
    ranks: Indices  # how many edges between them come before that one
    counts: Indices  # how many there are in all


def choices_along(arcs: Arcs, weights: Floats, tails: Indices, heads: Indices) -> Choices:
    arcs_passed = (arcs.firsts[1:].take(tails) - arcs.firsts.take(tails)).sum()
    if arcs_passed <= _ARCS_WORTH_SORTING * len(tails):
        return _choices(arcs, weights, tails, heads)
    # Sorted, all the steps from a hub share one pass over its arcs.
    pairs = tails.astype(np.int64) << 32 | heads
    _, distinct, numbers = np.unique(pairs, return_index=True, return_inverse=True)
    choices = _choices(arcs, weights, tails[distinct], heads[distinct])
    return Choices._make(column[numbers] for column in choices)


def name_parallel_edges(problem: PathProblem, arcs: Arcs, routes: Routes, paths: list[Path]) -> int:
    """Add the first MOST_NAMED to the paths. Returns how many there are."""
    queries, tails, heads = routes.steps()
    choices = choices_along(arcs, problem.weights, tails, heads)
    with_choice = np.flatnonzero(choices.counts > 1)
    steps = with_choice[:MOST_NAMED]
    edges, keyed = choices.edges[steps], len(problem.edge_keys) > 0
    columns = {
        "source": problem.labels.select(tails[steps]),
        "target": problem.labels.select(heads[steps]),
        "weight": plain_numbers(problem.weights[edges]),
        "key": problem.edge_keys.select(edges) if keyed else choices.ranks[steps].tolist(),
    }
    if not keyed:
        columns["edge"] = edges.tolist()
    for query, *values in zip(queries[steps].tolist(), *columns.values(), strict=True):
        edge = dict(zip(columns, values, strict=True))
        paths[query].setdefault("parallel_edges", []).append(edge)
    return len(with_choice)


def _choices(arcs: Arcs, weights: Floats, tails: Indices, heads: Indices) -> Choices:
    choices = Choices(*np.zeros((3, len(tails)), np.uint32))
    _choose(arcs, weights, tails, heads, choices)
    return choices


@kernel
def _choose(arcs: Arcs, weights: Floats, tails: Indices, heads: Indices, choices: Choices) -> None:
    """One pass over a node's arcs serves a run of steps from it to ascending heads."""
    end = 0
    while end < len(tails):
        first, tail, end = end, tails[end], end + 1
        while end < len(tails) and tails[end] == tail and heads[end] > heads[end - 1]:
            end += 1
        for arc in range(arcs.firsts[tail], arcs.firsts[tail + 1]):
            step = first
            if end > first + 1:
                step += int(np.searchsorted(heads[first : end - 1], arcs.heads[arc]))
            if heads[step] == arcs.heads[arc]:
                if not choices.counts[step] or arcs.costs[arc] < weights[choices.edges[step]]:
                    choices.edges[step], choices.ranks[step] = arcs.edges[arc], choices.counts[step]
                choices.counts[step] += 1
