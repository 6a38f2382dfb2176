"""The smallest of many changing values, for finding a neighbourhood's best move.

Value i of n sits at tree[n + i], and each inner node k holds min(tree[2k], tree[2k + 1]).
"""

import numpy as np

from solvers.arrays import Floats
from solvers.kernels import inlined, kernel

_ROOT = 1


def new_tournament(values: Floats) -> Floats:
    """A tournament over one or more values."""
    tree = np.concatenate([values, values])
    _play_all(tree)
    return tree


@kernel
def _play_all(tree: Floats) -> None:
    for node in range(len(tree) // 2 - 1, 0, -1):
        tree[node] = min(tree[2 * node], tree[2 * node + 1])


@inlined
def set_value(tree: Floats, index: int, value: float) -> None:
    node = len(tree) // 2 + index
    while node >= _ROOT and tree[node] != value:
        tree[node] = value
        value = min(value, tree[node ^ 1])
        node //= 2


@inlined
def index_of_smallest(tree: Floats) -> int:
    node, count = _ROOT, len(tree) // 2
    while node < count:
        node = 2 * node + (tree[2 * node] != tree[node])
    return node - count
