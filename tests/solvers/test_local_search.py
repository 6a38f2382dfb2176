"""The shared searches, on the flip neighbourhood and on one that has nothing to do with spins."""

from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from solvers.algorithms.cooling import Cooling, Schedule
from solvers.algorithms.local_search import anneal, descend
from solvers.ising.flips import AnySlope, SteepestSlope, Wander, new_flips
from solvers.ising.model import random_spins
from solvers.pacing import Span
from tests.support.ising import all_energies, model_of, naive_energy, new_run
from tests.support.problems import edge_lists, random_edges

SEEDS = st.integers(0, 1000)


def flips_on(edges, size, run):
    return new_flips(model_of(edges, size), random_spins(size, run.rng), run)


def visits(neighbourhood, temperature, run, state_number, states, samples=4000):
    """Where the walk is after each of many stretches, long enough to forget the last."""
    counts = np.zeros(states)
    for _ in range(samples):
        steps = 100 + int(run.rng.integers(2))  # a walk that always moves has a period of two
        list(anneal(neighbourhood, 0.0, Cooling(temperature, temperature), Span(run, steps=steps)))
        counts[state_number()] += 1
    return counts


def fits_boltzmann(counts, energies, temperature):
    weights = np.exp(-energies / temperature)
    return stats.chisquare(counts, weights / weights.sum() * counts.sum()).pvalue > 0.001


@pytest.mark.parametrize("temperature", [1.5, 4.0])
def test_metropolis_visits_match_the_boltzmann_distribution(temperature):
    edges = [[0, 1, 1.0], [1, 2, -0.5], [2, 3, 0.75], [3, 0, 0.25], [0, 2, -0.6]]
    run = new_run(3)
    wander = Wander.over(flips_on(edges, 4, run))
    counts = visits(wander, temperature, run, lambda: (wander.flips.spins > 0) @ [8, 4, 2, 1], 16)
    assert fits_boltzmann(counts, all_energies(edges, 4), temperature)
    assert not fits_boltzmann(counts, all_energies(edges, 4), temperature / 2)


class Ladder(NamedTuple):
    """A position on a row of rungs. Move 0 steps down and move 1 up; the ends forbid one."""

    heights: np.ndarray
    rungs: np.ndarray  # the current and the best

    def move_count(self) -> int:
        return 2

    def delta(self, move: int) -> float:
        rung = self.rungs[0] + 2 * move - 1
        if rung < 0 or rung >= len(self.heights):
            return np.inf
        return self.heights[rung] - self.heights[self.rungs[0]]

    def apply(self, move: int) -> None:
        self.rungs[0] += 2 * move - 1

    def keep_best(self) -> None:
        self.rungs[1] = self.rungs[0]


def test_another_neighbourhood_with_forbidden_moves_needs_no_new_search():
    ladder = Ladder(np.array([0.5, 1.0, 0.0, 1.5, 0.25]), np.zeros(2, np.int64))
    counts = visits(ladder, 1.0, new_run(), lambda: ladder.rungs[0], 5)
    assert fits_boltzmann(counts, ladder.heights, 1.0)


@given(edge_lists(), st.lists(st.integers(0, 8), max_size=30), SEEDS)
def test_predicted_deltas_equal_real_changes(edges, moves, seed):
    flips = flips_on(edges, 9, new_run(seed))
    for move in moves:
        before, predicted = naive_energy(edges, flips.spins), flips.delta(move)
        flips.apply(move)
        assert naive_energy(edges, flips.spins) - before == pytest.approx(predicted, abs=1e-9)


@given(edge_lists(), SEEDS)
def test_annealing_reports_the_true_energy_of_the_best_state_it_kept(edges, seed):
    run = new_run(seed)
    wander = Wander.over(flips_on(edges, 9, run))
    start = naive_energy(edges, wander.best)
    *_, last = anneal(wander, start, Cooling(9.0, 3.0), Span(run, steps=200))
    assert last.best_energy == pytest.approx(naive_energy(edges, wander.best), abs=1e-9)
    assert last.best_energy <= min(start, naive_energy(edges, wander.flips.spins) + 1e-9)


@pytest.mark.parametrize("slope", [AnySlope, SteepestSlope])
@given(edges=edge_lists(), seed=SEEDS)
def test_descent_ends_at_a_local_optimum(slope, edges, seed):
    run = new_run(seed)
    flips = flips_on(edges, 9, run)
    *_, last = descend(slope.over(flips), flips.energy(), run)
    assert last.best_energy == pytest.approx(naive_energy(edges, flips.spins), abs=1e-9)
    for neighbour in flips.spins * (1 - 2 * np.eye(9, dtype=int)):
        assert naive_energy(edges, neighbour) >= last.best_energy - 1e-9


@pytest.mark.parametrize("seed", range(5))
def test_steepest_descent_takes_the_best_neighbour_each_time(seed):
    rng = np.random.default_rng(seed)
    edges = [[u, v, rng.normal()] for u, v, _ in random_edges(21, 80, seed)]
    run = new_run(seed)
    flips = flips_on(edges, 21, run)
    spins, moves = flips.spins.astype(int), 0
    while True:
        best = min(
            spins * (1 - 2 * np.eye(21, dtype=int)), key=lambda one: naive_energy(edges, one)
        )
        if naive_energy(edges, best) >= naive_energy(edges, spins):
            break
        spins, moves = best, moves + 1
    list(descend(SteepestSlope.over(flips), 0.0, run))
    assert (flips.spins.tolist(), run.steps) == (spins.tolist(), moves)


def test_schedules_run_from_hot_to_cold():
    assert Cooling(8, 2, Schedule.LINEAR).temperatures(3).tolist() == [8, 5, 2]
    assert Cooling(8, 2, Schedule.GEOMETRIC).temperatures(3) == pytest.approx([8, 4, 2])
