"""Proved optima of small models, by Russian doll search.

The models of the first 1, 2, 3, ... spins are solved in turn by branch and bound, fixing
spins from the last down. The spins still free can do no better than their own optimum,
known from an earlier doll, while also each following the field of the fixed ones.
"""

import math
from typing import NamedTuple

import numpy as np

from solvers.arrays import Floats, Integers
from solvers.ising.model import Model, Spins
from solvers.kernels import inlined, kernel
from solvers.pacing import Span

MAX_SPINS = 64
_NODES_PER_SLICE = 50_000


class _Tree(NamedTuple):
    """A depth-first search. What is indexed by k holds for the node with k spins free."""

    couplings: Floats
    optimum: Floats  # [k]: of the first k spins alone
    fields: Floats  # [k, spin]: from the fixed spins
    fixed_energy: Floats  # [k]
    signs_tried: Integers  # [k]
    spins: Spins
    free: Integers  # one cell: k for the current node


class _Leaves(NamedTuple):
    """The best complete states so far, in no order. Unused places have infinite energy."""

    states: Spins
    energies: Floats


def dense_couplings(model: Model, members: Integers) -> Floats:
    """The matrix of couplings among ascending `members`, which have no others."""
    matrix = np.zeros((len(members), len(members)))
    for index, spin in enumerate(members):
        entries = slice(model.starts[spin], model.starts[spin + 1])
        matrix[index, members.searchsorted(model.neighbours[entries])] = model.strengths[entries]
    return matrix


def lowest_states(couplings: Floats, count: int, span: Span) -> Spins | None:
    """The `count` lowest states up to negation, as rows, best first. None if the span ends."""
    size = len(couplings)
    order = np.abs(couplings).sum(axis=1).argsort()  # the strongest are fixed first
    tree = _Tree(
        couplings=np.ascontiguousarray(couplings[order][:, order]),
        optimum=np.zeros(size + 1),
        fields=np.zeros((size + 1, size)),
        fixed_energy=np.zeros(size + 1),
        signs_tried=np.zeros(size + 1, np.int64),
        spins=np.ones(size, np.int8),
        free=np.zeros(1, np.int64),
    )
    leaves = _Leaves(np.ones((1, size), np.int8), np.zeros(1))
    for doll in range(1, size + 1):
        if doll == size and count > 1:
            leaves = _Leaves(np.ones((count, size), np.int8), np.full(count, math.inf))
        else:
            _extend_best(tree, leaves, doll)
        if not _solve_doll(tree, leaves, doll, span):
            return None
        tree.optimum[doll] = leaves.energies[0]
    best_first = leaves.energies.argsort()[: np.isfinite(leaves.energies).sum()]
    return leaves.states[best_first][:, order.argsort()]


def _extend_best(tree: _Tree, leaves: _Leaves, doll: int) -> None:
    """The last doll's optimum, with the new spin as it suits, is the state to beat."""
    field = tree.couplings[doll - 1, : doll - 1] @ leaves.states[0, : doll - 1]
    leaves.states[0, doll - 1] = -1 if field > 0 else 1
    leaves.energies[0] -= abs(field)


def _solve_doll(tree: _Tree, leaves: _Leaves, doll: int, span: Span) -> bool:
    # Negating a state changes nothing, so the first spin to be fixed needs only one sign.
    tree.free[0], tree.signs_tried[doll] = doll, 1
    while tree.free[0] <= doll:
        span.run.checkpoint()
        if span.is_over():
            return False
        nodes = int(min(_NODES_PER_SLICE, span.run.steps_left()))
        span.run.count(_branch(tree, leaves, doll, nodes))
    return True


@kernel
def _branch(tree: _Tree, leaves: _Leaves, doll: int, nodes: int) -> int:
    free, visited = tree.free[0], 0
    worst = _worst(leaves)
    while free <= doll and visited < nodes:
        if tree.signs_tried[free] == 2:
            free += 1
            continue
        visited += 1
        if _fix_next_sign(tree, free) >= leaves.energies[worst]:
            continue
        if free > 1:
            free -= 1
            tree.signs_tried[free] = 0
        else:
            leaves.energies[worst] = tree.fixed_energy[0]
            for spin in range(doll):
                leaves.states[worst, spin] = tree.spins[spin]
            worst = _worst(leaves)
    tree.free[0] = free
    return visited


@inlined
def _fix_next_sign(tree: _Tree, free: int) -> float:
    """Fix the last free spin, with its field first. Return a lower bound for that branch."""
    spin = free - 1
    field = tree.fields[free, spin]
    sign = -1 if (field > 0) == (tree.signs_tried[free] == 0) else 1
    tree.signs_tried[free] += 1
    tree.spins[spin] = sign
    tree.fixed_energy[spin] = tree.fixed_energy[free] + sign * field
    pull = 0.0
    for other in range(spin):
        new_field = tree.fields[free, other] + sign * tree.couplings[spin, other]
        tree.fields[spin, other] = new_field
        pull += abs(new_field)
    return float(tree.fixed_energy[spin] + tree.optimum[spin] - pull)


@inlined
def _worst(leaves: _Leaves) -> int:
    worst = 0
    for place in range(len(leaves.energies)):
        if leaves.energies[place] > leaves.energies[worst]:
            worst = place
    return worst
