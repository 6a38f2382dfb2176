"""Held and Karp's relaxation, on a list of edges.

A 1-tree is a spanning tree of all stops but the last, plus two edges at the last. Every loop
is one. A price on each stop, added to its edges, changes all loops alike but not all 1-trees,
so the cheapest 1-tree under any prices gives a bound. The ascent raises the prices of stops
with too many edges.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.arrays import Floats, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.problems.tsp.bounds.forest import Forest, merge_groups, new_forest, reset
from solvers.problems.tsp.space.distances import FAR, NONE, StopArray

PRECISION = 128  # prices are whole numbers too, of this many to a unit of distance
FREE, FORCED, BANNED = range(3)
VALUE, WORK = 0, 1
_MOMENTUM = 0.5
_EDGE_LOOKS_IN_A_STEP = 4


class Relaxation(NamedTuple):
    tails: StopArray
    heads: StopArray  # each above its tail
    costs: Integers  # times PRECISION
    states: NDArray[np.int8]
    prices: Integers
    drift: Floats  # where each price has been heading
    degrees: Integers
    weights: Integers
    open_edges: StopArray
    tree: Integers
    best_prices: Integers  # these two gave the VALUE in the registers
    best_tree: Integers
    forest: Forest
    registers: Integers


def new_relaxation(
    tails: StopArray, heads: StopArray, costs: Integers, prices: Integers
) -> Relaxation:
    size, count = len(prices), len(tails)
    return Relaxation(
        tails,
        heads,
        costs * PRECISION,
        states=np.zeros(count, np.int8),
        prices=prices.copy(),
        drift=np.zeros(size),
        degrees=np.zeros(size, np.int64),
        weights=np.empty(count, np.int64),
        open_edges=np.empty(count, np.int32),
        tree=np.zeros(size, np.int64),
        best_prices=prices.copy(),
        best_tree=np.zeros(size, np.int64),
        forest=new_forest(size - 1),
        registers=np.array([-FAR, 0]),
    )


def whole_bound(value: int) -> int:
    return -(-int(value) // PRECISION)


@kernel
def ascend(relaxation: Relaxation, cutoff: int, boldness: float, decay: float, rounds: int) -> bool:
    """Subgradient steps towards `cutoff`. True if they ended early: there, or at a loop."""
    prices, degrees, registers = relaxation.prices, relaxation.degrees, relaxation.registers
    limit = FAR // 4 // len(prices)  # so that no sum overflows
    for _ in range(rounds):
        value, strain = _cheapest(relaxation), 0
        for stop in range(len(prices)):
            strain += (degrees[stop] - 2) ** 2
        if value > registers[VALUE] or strain == 0:
            registers[VALUE] = value
            for stop in range(len(prices)):
                relaxation.best_prices[stop] = prices[stop]
                relaxation.best_tree[stop] = relaxation.tree[stop]
        if strain == 0 or value > (cutoff - 1) * PRECISION:
            return True
        step = boldness * (cutoff * PRECISION - registers[VALUE]) / strain
        for stop in range(len(prices)):
            drift = _MOMENTUM * relaxation.drift[stop] + (1 - _MOMENTUM) * (degrees[stop] - 2)
            relaxation.drift[stop] = drift
            prices[stop] = max(-limit, min(prices[stop] + round(step * drift), limit))
        boldness *= decay
    return False


@inlined
def _cheapest(relaxation: Relaxation) -> int:
    """The value of the cheapest 1-tree that keeps to the edges' states, or FAR if there is none."""
    forest, size = relaxation.forest, len(relaxation.prices)
    count, found = _weigh(relaxation), 2
    reset(forest)
    while count and found < size:
        relaxation.registers[WORK] += size + count // _EDGE_LOOKS_IN_A_STEP
        count = _find_exits(relaxation, count)
        found = merge_groups(forest, relaxation.tree, found)
    if found < size or relaxation.tree[1] == NONE:
        return FAR
    value, degrees = 0, relaxation.degrees
    for stop in range(size):
        degrees[stop] = 0
    for place in range(size):
        edge = np.uint32(relaxation.tree[place])
        value += relaxation.costs[edge]
        degrees[np.uint32(relaxation.tails[edge])] += 1
        degrees[np.uint32(relaxation.heads[edge])] += 1
    for stop in range(size):
        value += relaxation.prices[stop] * (degrees[stop] - 2)
    return value


@inlined
def _weigh(relaxation: Relaxation) -> int:
    """Price the edges, put the last stop's best two first in the tree, and list the others."""
    tree, prices, last = relaxation.tree, relaxation.prices, len(relaxation.prices) - 1
    count, lightest, second = 0, FAR, FAR
    tree[0] = tree[1] = NONE
    for edge in range(len(relaxation.tails)):
        state = relaxation.states[edge]
        tail, head = np.uint32(relaxation.tails[edge]), np.uint32(relaxation.heads[edge])
        weight = -FAR if state == FORCED else relaxation.costs[edge] + prices[tail] + prices[head]
        if head != last:
            relaxation.weights[edge], relaxation.open_edges[np.uint32(count)] = weight, edge
            count += state != BANNED
        elif weight < second and state != BANNED:
            tree[1], second = edge, weight
            if weight < lightest:
                tree[0], tree[1], lightest, second = edge, tree[0], weight, lightest
    relaxation.registers[WORK] += len(relaxation.tails) // _EDGE_LOOKS_IN_A_STEP
    return count


@inlined
def _find_exits(relaxation: Relaxation, count: int) -> int:
    """Note each group's lightest way out, and drop the edges within groups from the list."""
    forest, kept = relaxation.forest, 0
    for index in range(count):
        edge = np.uint32(relaxation.open_edges[index])
        one = widened(forest.groups[np.uint32(relaxation.tails[edge])])
        other = widened(forest.groups[np.uint32(relaxation.heads[edge])])
        relaxation.open_edges[np.uint32(kept)] = edge
        kept += one != other
        weight = relaxation.weights[edge] if one != other else FAR
        for group, to in ((np.uint32(one), other), (np.uint32(other), one)):
            if weight < forest.lightest[group]:
                forest.lightest[group], forest.exits[group], forest.targets[group] = (
                    weight,
                    edge,
                    to,
                )
    return kept
