"""Routes and traces as JSON. A search can take less time than this does, so it works by columns."""

from typing import Any

import numpy as np

from solvers.arrays import Floats, Integers
from solvers.routing.network import Network
from solvers.routing.routes import STATUS_NAMES, Routes, Status

Path = dict[str, Any]

_NAMES = np.array(STATUS_NAMES, object)
_LARGEST_EXACT = 2**53


def describe(network: Network, routes: Routes, expanded: Integers, with_nodes: bool) -> list[Path]:
    costs = plain_numbers(routes.costs)
    for query in np.flatnonzero(routes.statuses != Status.FOUND).tolist():
        costs[query] = None
    columns = (
        network.ids(routes.sources),
        network.ids(routes.targets),
        _NAMES[routes.statuses].tolist(),
        costs,
        expanded.tolist(),
    )
    paths = [
        {"source": source, "target": target, "status": status, "cost": cost, "expanded": count}
        for source, target, status, cost, count in zip(*columns, strict=True)
    ]
    if with_nodes:
        nodes, first = network.listing(routes.states), 0
        for path, end in zip(paths, routes.lengths.cumsum().tolist(), strict=True):
            path["nodes"], first = nodes[first:end], end
    return paths


def add_traces(network: Network, paths: list[Path], trace: Floats, expanded: Integers) -> None:
    """Share out the rows among the queries, which were searched in their own order."""
    columns = network.ids(trace[:, 0].astype(np.uint32)), *map(plain_numbers, trace.T[1:])
    rows = [{"node": node, "g": g, "h": h, "f": f} for node, g, h, f in zip(*columns, strict=True)]
    first = 0
    for path, end in zip(paths, expanded.cumsum().tolist(), strict=True):
        path["trace"], first = rows[first:end], end


def plain_numbers(values: Floats) -> list[Any]:
    """As ints if all are whole, so that JSON shows 9 and not 9.0."""
    whole = values.max(initial=0) <= _LARGEST_EXACT and (values == values.round()).all()
    numbers: list[Any] = (values.astype(np.int64) if whole else values).tolist()
    return numbers
