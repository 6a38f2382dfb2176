"""Each piece of `auto` against enumeration."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.algorithms.cooling import Cooling
from solvers.ising.clusters import find_clusters
from solvers.ising.elimination import eliminate
from solvers.ising.exact import dense_couplings, lowest_states
from solvers.ising.flips import Wander, new_flips
from solvers.ising.frustration import satisfy_all
from solvers.ising.model import build_model, random_spins
from solvers.ising.population import Population
from solvers.ising.tabu import tabu_search
from solvers.pacing import Span
from tests.support.ising import all_energies, all_states, model_of, naive_energy, new_run
from tests.support.problems import WHOLE, edge_lists, random_edges

SIZE = 9
SEEDS = st.integers(0, 1000)


def close(value):
    return pytest.approx(value, abs=1e-9)


@given(edge_lists(), SEEDS)
def test_the_model_keeps_the_energy_and_has_no_repeats_loops_or_zeros(edges, seed):
    model, spins = model_of(edges, SIZE), random_spins(SIZE, np.random.default_rng(seed))
    assert model.energy(spins) == close(naive_energy(edges, spins))
    assert model.strengths.all()
    for spin, row in enumerate(np.split(model.neighbours, model.starts[1:-1])):
        assert len({spin, *row}) == len(row) + 1


def test_a_model_built_in_many_chunks_is_the_same():
    edges = random_edges(50_000, 500_000)
    spins = random_spins(50_000, np.random.default_rng(0))
    assert model_of(edges, 50_000).energy(spins) == naive_energy(edges, spins.tolist())


@given(edge_lists())
def test_elimination_keeps_the_optimum_and_each_states_energy(edges):
    core = eliminate(model_of(edges, SIZE), new_run())
    states = all_states(core.model.size)
    energies = [core.model.energy(state) for state in states]
    assert min(energies) == close(all_energies(edges, SIZE).min())
    assert [naive_energy(edges, core.expand(state)) for state in states] == close(energies)


@given(edge_lists(), SEEDS)
def test_clusters_hold_their_parents_and_keep_the_energy(edges, seed):
    model, rng = model_of(edges, SIZE), np.random.default_rng(seed)
    base, *others = random_spins(3 * SIZE, rng).reshape(3, SIZE)
    clusters = find_clusters(model, base, np.array(others))
    coarse = build_model(clusters.couplings(model), new_run())
    reachable = set()
    for state in all_states(clusters.count):
        assert coarse.energy(state) == close(naive_energy(edges, clusters.expand(state)))
        reachable.add(tuple(clusters.expand(state)))
    assert reachable >= {tuple(parent) for parent in (base, *others)}


@given(edge_lists(), st.sampled_from([1, 2, 7, 300]))
def test_the_exact_search_finds_the_lowest_states(edges, count):
    couplings = dense_couplings(model_of(edges, SIZE), np.arange(SIZE))
    states = lowest_states(couplings, count, Span(new_run()))
    expected = np.sort(all_energies(edges, SIZE))[::2][:count]  # each comes with its negation
    assert [naive_energy(edges, state) for state in states] == close(expected.tolist())
    assert len({tuple(state * state[0]) for state in states}) == len(states)


@given(edge_lists(edges=11, weights=WHOLE))
def test_frustration_is_told_exactly(edges):
    model = model_of(edges, SIZE)
    spins, bound = satisfy_all(model), model.lower_bound(new_run())
    assert (spins is not None) == (all_energies(edges, SIZE).min() == bound)
    assert spins is None or naive_energy(edges, spins) == bound


@pytest.mark.parametrize("selections", [0, 10])
def test_replicas_report_their_true_energies_and_find_the_optimum(selections):
    edges, run = random_edges(15, 70), new_run()
    population = Population(model_of(edges, 15), run.rng)
    span = Span(run, steps=100 * population.steps_per_sweep)
    *_, energies = population.anneal(Cooling(20.0, 2.0), span, selections)
    true = [naive_energy(edges, state) for state in population.states()]
    assert energies.tolist() == pytest.approx(true, abs=1e-3)
    assert min(true) == all_energies(edges, 15).min()


def test_tabu_search_finds_the_optimum():
    edges, run = random_edges(18, 120), new_run()
    wander = Wander.over(new_flips(model_of(edges, 18), random_spins(18, run.rng), run))
    *_, last = tabu_search(wander, Span(run, steps=18 * 2000))
    assert last.best_energy == naive_energy(edges, wander.best) == all_energies(edges, 18).min()
