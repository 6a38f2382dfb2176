"""Kernels against plain restatements."""

import itertools

import networkx as nx
import numpy as np
import pytest
from scipy import stats

from solvers.algorithms.cooling import Cooling
from solvers.algorithms.local_search import anneal
from solvers.pacing import Span
from solvers.problems.tsp.assembly.evolution import Evolution
from solvers.problems.tsp.bounds.all_pairs import cheapest_one_tree
from solvers.problems.tsp.bounds.one_tree import PRECISION
from solvers.problems.tsp.incumbent import Incumbent
from solvers.problems.tsp.space.boxes import new_boxes
from solvers.problems.tsp.space.candidates import find_candidates
from solvers.problems.tsp.space.distances import FAR, full_table, loop_length
from solvers.problems.tsp.space.layout import lay_out
from solvers.problems.tsp.space.terrain import Terrain, folded
from solvers.problems.tsp.tours.chained import Chain
from solvers.problems.tsp.tours.textbook import Rearrangements
from solvers.run import Budget, Run
from tests.support.core import read, solved
from tests.support.tsp import road_matrix, route_length

RNG = np.random.default_rng(0)
BODIES = {
    "clusters": {"points": RNG.random((90, 2)) + 50 * RNG.random((6, 2)).repeat(15, axis=0)},
    "globe": {"points": [{"lat": a, "lon": 2 * b} for a, b in RNG.uniform(-90, 90, (70, 2))]},
    "open": {"points": RNG.random((60, 2)), "end": 3},
    "roads": {"matrix": road_matrix(60)},
    "open roads": {"matrix": road_matrix(60), "start": 7, "end": 3},
}


class Ground:
    def __init__(self, body):
        self.run = Run(Budget(), seed=0)
        self.layout = lay_out(read("tsp", body).problem, self.run)
        self.distances = self.layout.distances
        self.boxes = new_boxes(self.distances.points)
        self.table = full_table(self.distances, self.run)

    def terrain(self):
        return Terrain(self.distances, find_candidates(self.distances, self.boxes, self.run))

    def shuffled(self):
        return self.run.rng.permutation(self.distances.size).astype(np.int32)


@pytest.mark.parametrize("name", ["clusters", "globe", "roads"])
def test_candidates_hold_the_nearest_in_order(name):
    ground = Ground(BODIES[name])
    stops, costs = ground.terrain().candidates
    assert (np.take_along_axis(ground.table, stops, axis=1) == costs).all()
    assert (costs[:, :6] == np.sort(ground.table)[:, 1:7]).all()
    assert (np.diff(costs) >= 0).all()
    assert nx.is_connected(nx.Graph([(a, b) for a, row in enumerate(stops) for b in row]))


@pytest.mark.parametrize("name", ["clusters", "globe", "open"])
def test_the_one_tree_of_all_pairs_matches_networkx(name):
    ground = Ground(BODIES[name])
    spread = int(np.median(ground.table)) * PRECISION // 8
    prices = ground.run.rng.integers(-spread, spread, len(ground.table))
    weights = (ground.table * PRECISION + prices + prices[:, None]).tolist()
    pairs = itertools.combinations(range(len(weights) - 1), 2)
    tree = nx.minimum_spanning_tree(nx.Graph([(a, b, {"weight": weights[a][b]}) for a, b in pairs]))
    total = sum(weights[a][b] for a, b in tree.edges) + sum(sorted(weights[-1][:-1])[:2])
    found = cheapest_one_tree(ground.distances, ground.boxes, prices, ground.run)
    assert found.value == total - 2 * prices.sum()


@pytest.mark.parametrize("name", BODIES)
def test_a_chain_keeps_a_true_tour_and_length(name):
    ground = Ground(BODIES[name])
    chain, lengths = Chain(ground.terrain(), ground.shuffled(), ground.run), []
    for _ in itertools.chain(chain.descend(-FAR), chain.kick(Span(ground.run, steps=1e6), -FAR)):
        lengths.append(chain.length)
        assert chain.length == route_length(ground.table, chain.tour.order)
        assert (chain.tour.places[chain.tour.order] == np.arange(len(ground.table))).all()
    assert lengths == sorted(lengths, reverse=True)


@pytest.mark.parametrize(
    ("name", "fold"), [*((name, False) for name in BODIES), ("roads", True), ("open roads", True)]
)
def test_breeding_keeps_true_tours_and_lengths(name, fold):
    ground = Ground(BODIES[name])
    terrain = folded(ground.distances, ground.boxes, ground.run) if fold else ground.terrain()
    best = Incumbent(ground.layout, ground.shuffled(), "", None, ground.run)
    evolution = Evolution(terrain, [ground.shuffled() for _ in range(8)], best, ground.run)
    first = evolution.fittest()[1]
    evolution.cool(10, Span(ground.run, steps=1e9))
    evolution.settle(Span(ground.run))
    for order, length in zip(evolution.members(), evolution._population.lengths, strict=True):
        assert sorted(order) == list(range(len(ground.table)))
        assert (1 + fold) * route_length(ground.table, order) == length
    assert best.length == loop_length(ground.distances, best.order) < first


def neighbours_of(route):
    for one, other in itertools.permutations(range(len(route)), 2):
        swapped = route.copy()
        swapped[one], swapped[other] = route[other], route[one]
        yield swapped
        if one < other:
            yield route[:one] + route[one : other + 1][::-1] + route[other + 1 :]
        for count in (1, 2, 3):
            rest = route[:one] + route[one + count :]
            yield rest[:other] + route[one : one + count] + rest[other:]


@pytest.mark.parametrize("seed", range(3))
def test_descent_ends_where_no_move_improves(seed):
    matrix = np.random.default_rng(seed).integers(100, size=(16, 16)).tolist()
    result = solved("tsp", {"matrix": matrix, "round_trip": False}, algorithm="descent")
    lengths = [
        route_length(matrix, one, False) for one in neighbours_of(result["solution"]["tour"])
    ]
    assert (result["stop_reason"], min(lengths)) == ("finished", result["objective"])


def test_metropolis_visits_one_way_tours_as_boltzmann_says():
    ground = Ground({"matrix": np.random.default_rng(1).integers(10, size=(5, 5))})
    moves, temperature = Rearrangements.over(ground.distances, np.arange(5, dtype=np.int32)), 8
    counts = {(0, *rest): 0 for rest in itertools.permutations(range(1, 5))}
    for _ in range(3000):
        list(anneal(moves, 0.0, Cooling(temperature, temperature), Span(ground.run, steps=100)))
        counts[tuple(moves.order[:-1].tolist())] += 1
    weights = np.exp([-route_length(ground.table, tour) / temperature for tour in counts])
    assert stats.chisquare(list(counts.values()), 3000 * weights / weights.sum()).pvalue > 0.001
