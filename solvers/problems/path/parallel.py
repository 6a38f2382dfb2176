"""Saying which edge a route took, where several join the same two nodes."""

import numpy as np

from solvers.problems.path.arcs import Arcs, choices_along
from solvers.problems.path.problem import PathProblem
from solvers.reading.fields import ID_SCHEMA, NUMBER_SCHEMA, described
from solvers.routing.answer import Path, plain_numbers
from solvers.routing.routes import Routes
from solvers.routing.schema import object_schema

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


def name_parallel_edges(
    problem: PathProblem, arcs: Arcs, routes: Routes, paths: list[Path]
) -> None:
    queries, tails, heads = routes.steps()
    choices = choices_along(arcs, tails, heads)
    if not len(steps := np.flatnonzero(choices.counts > 1)):
        return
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
        paths[query].setdefault("parallel_edges", []).append(
            dict(zip(columns, values, strict=True))
        )
