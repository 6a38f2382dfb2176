"""Real road networks, against SciPy's Dijkstra."""

import numpy as np
import pytest

from tests.support.core import solved
from tests.support.path import costs_of, random_pairs
from tests.support.roads import ROADS, dijkstra_costs, read_road


@pytest.mark.parametrize(
    ("name", "count"),
    [
        *((name, 100) for name in ("California", "Rome", "Hyde Park")),
        *(pytest.param(name, 1000, marks=pytest.mark.full) for name in ROADS),
    ],
)
def test_every_path_is_a_shortest_one(public_data, name, count):
    road = read_road(public_data, name)
    ids, pairs = list(road.graph), random_pairs(range(len(road.graph)), count)
    queries = [[ids[source], ids[target]] for source, target in pairs]
    least = dijkstra_costs(road.graph, pairs)
    for algorithm in ("auto", "astar", "contraction-hierarchy"):
        result = solved("path", road.body, queries=queries, algorithm=algorithm, **road.options)
        np.testing.assert_allclose(np.array(costs_of(result), float), least, rtol=1e-12)
        assert (result["optimal"], result["warnings"]) == (True, [])
