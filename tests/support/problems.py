"""Problems to test with, and their answers by brute force in plain Python."""

import copy
import itertools

import numpy as np
from hypothesis import strategies as st

from tests.support import knapsacks, vertex_cover
from tests.support.bandit import hard_bandit
from tests.support.grids import hard_grid
from tests.support.path import hard_path_body
from tests.support.puzzles import hard_puzzle
from tests.support.tsp import hard_tsp

WHOLE = st.integers(-9, 9)
WEIGHTS = st.one_of(WHOLE, st.integers(-900, 900).map(lambda hundredths: hundredths / 100))


def edge_lists(nodes=9, edges=30, weights=WEIGHTS):
    """With loops, repeated and reversed edges, and zero weights."""
    node = st.integers(0, nodes - 1)
    return st.lists(st.tuples(node, node, weights).map(list), max_size=edges)


def random_edges(nodes, edges, seed=0):
    rng = np.random.default_rng(seed)
    return np.c_[rng.integers(nodes, size=(edges, 2)), rng.integers(-9, 10, edges)].tolist()


def torus(side, seed=0):
    rng = np.random.default_rng(seed)
    return [
        [x * side + y, (x + dx) % side * side + (y + dy) % side, int(rng.integers(-99, 100))]
        for x, y in itertools.product(range(side), repeat=2)
        for dx, dy in ((0, 1), (1, 0))
    ]


def _hard_graph(seed):
    return {"edges": random_edges(400, 3000, seed)}


_HARD = {
    "max-cut": _hard_graph,
    "hopfield": _hard_graph,
    "qubo": lambda seed: {"quadratic": _hard_graph(seed)["edges"]},
    "vertex-cover": vertex_cover.hard_body,
    "knapsack": knapsacks.hard_body,
    "tsp": hard_tsp,
    "bandit": hard_bandit,
    "path": hard_path_body,
    "grid-path": hard_grid,
    "sliding-puzzle": hard_puzzle,
    "game-graph": lambda seed: {"tree": np.random.default_rng(seed).random((6,) * 5).tolist()},
    "connect-four": lambda _: {"width": 8},
    "tic-tac-toe": lambda _: {"width": 9, "height": 9, "k": 5},
    "k-in-a-row": lambda _: {"width": 12, "height": 9, "k": 5, "gravity": True},
    **dict.fromkeys(("gomoku", "othello", "hex", "go"), lambda _: {}),
}


def hard_body(kind, seed=0):
    """A problem that gives `auto` work to do. Each kind in the registry needs one."""
    return _HARD[kind](seed)


def damaged(solution):
    """With a stranger in place of the last entry of its first list."""
    solution = copy.deepcopy(solution)
    part = next(value for value in solution.values() if isinstance(value, list))
    if isinstance(part[0], dict):
        part[0] = damaged(part[0])
    else:
        (part[0] if isinstance(part[0], list) and "sides" in solution else part)[-1] = 987_654
    return solution


def assignments(ids, values=(-1, 1)):
    ids = sorted(set(ids))
    for chosen in itertools.product(values, repeat=len(ids)):
        yield dict(zip(ids, chosen, strict=True))


def nodes_of(edges):
    return [node for edge in edges for node in edge[:2]]


def cut(edges, side):
    return sum(weight for u, v, weight in edges if side[u] != side[v])


def phi(edges, state):
    return sum(abs(w) for u, v, w in edges if u != v and w * state[u] * state[v] < 0)


def is_stable(edges, state):
    strain = dict.fromkeys(state, 0)
    for u, v, weight in edges:
        if u != v:
            strain[u] += weight * state[u] * state[v]
            strain[v] += weight * state[u] * state[v]
    return all(total <= 1e-9 for total in strain.values())


def signs(plus, minus):
    return dict.fromkeys(plus, 1) | dict.fromkeys(minus, -1)
