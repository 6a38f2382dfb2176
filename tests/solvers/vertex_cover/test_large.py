"""Public instances, and shapes on which work could grow faster than the graph."""

import itertools

import networkx as nx
import numpy as np
import pytest
from scipy.optimize import milp
from scipy.spatial import Delaunay

from benchmarks.instances import instances
from tests.support.core import checked, solved
from tests.support.vertex_cover import body_of, weighted

SOLVED_BY_REDUCTIONS = ("vc-exact_00[19]", "vc-exact_0[12]7", "jazz", "power", "as-", "p2p", "del")
SLOW = ("frb5", "vc-exact_131", "brock400", "star")


@pytest.mark.parametrize("slow", [False, pytest.param(True, marks=pytest.mark.full)])
def test_public_instances_reach_their_best_known_values(public_data, slow):
    for one in instances(public_data / "vertex-cover"):
        if one.name.startswith(SLOW) == slow:
            target = one.best + one.name.startswith("frb59")
            result = solved(
                "vertex-cover", one.body(), max_steps=4 * 10**9, stop_at=target, **one.options
            )
            assert result["bound"] <= one.best <= result["objective"] <= target, one.name


def test_reductions_alone_prove_the_real_networks(public_data):
    for one in instances(public_data / "vertex-cover"):
        if any(one.path.match(f"{pattern}*") for pattern in SOLVED_BY_REDUCTIONS):
            result = solved("vertex-cover", one.body(), max_steps=1, **one.options)
            assert (result["objective"], result["optimal"]) == (one.best, True), one.name


@pytest.mark.parametrize("heaviest", [1, 100])
def test_a_mesh_is_proved_as_an_integer_program_would(heaviest):
    triangles = Delaunay(np.random.default_rng(1).random((250, 2))).simplices.tolist()
    graph = nx.Graph(pair for one in triangles for pair in itertools.combinations(one, 2))
    weights = np.array([weight for _, weight in weighted(graph, heaviest).nodes(data="weight")])
    rows = [np.isin(list(graph), triangle) for triangle in triangles]
    program = milp(weights, integrality=1, bounds=(0, 1), constraints=(np.array(rows), 2, 3))
    result = solved("vertex-cover", body_of(graph), max_steps=1)
    assert (result["objective"], result["optimal"]) == (round(program.fun), True)


def copies(graph, count):
    shifts = len(graph) * np.arange(count)[:, None, None]
    return (np.array(graph.edges) + shifts).reshape(-1, 2)


def spokes(hub, nodes):
    return np.c_[nodes, np.full(len(nodes), hub)]


@pytest.mark.parametrize("size", [6000, pytest.param(600_000, marks=pytest.mark.full)])
@pytest.mark.parametrize("shape", ["two hubs", "windmill", "theta", "petersens"])
def test_hubs_and_many_components_are_proved(shape, size):
    nodes, pairs = np.arange(size), copies(nx.path_graph(2), size // 2)
    edges, optimum = {
        "two hubs": (np.r_[spokes(-1, nodes), spokes(-2, nodes)], 2),
        "windmill": (np.r_[pairs, spokes(-1, nodes)], size // 2 + 1),
        "theta": (np.r_[pairs, spokes(-1, nodes[::2]), spokes(-2, nodes[1::2])], size // 2 + 1),
        "petersens": (copies(nx.petersen_graph(), size // 10), 6 * size // 10),
    }[shape]
    body = {"edges": edges.tolist()}
    result = solved("vertex-cover", body, max_steps=10 * size)
    assert (result["objective"], result["optimal"]) == (optimum, True)
    assert not checked("vertex-cover", body, result["solution"]).violations
