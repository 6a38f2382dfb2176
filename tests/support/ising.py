"""Ising models to test the searches on, and their naive twins."""

import itertools

import numpy as np

from solvers.ising.model import Couplings, build_model
from solvers.run import Budget, Run


def new_run(seed=0, steps=None):
    return Run(Budget(steps=steps), seed)


def model_of(edges, size):
    table = np.array(edges, float).reshape(-1, 3)
    tails, heads = table[:, :2].T.astype(np.uint32).copy()
    return build_model(Couplings(size, tails, heads, table[:, 2].copy()), new_run())


def naive_energy(edges, spins):
    return sum(w * int(spins[u]) * int(spins[v]) for u, v, w in edges if u != v)


def all_states(size):
    return np.array(list(itertools.product((-1, 1), repeat=size)), np.int8).reshape(2**size, size)


def all_energies(edges, size):
    states = all_states(size).astype(float)
    return sum((w * states[:, u] * states[:, v] for u, v, w in edges if u != v), np.zeros(2**size))
