"""Branch and bound on 1-trees, after Volgenant and Jonker (1982), for small problems."""

from collections.abc import Iterator

import numpy as np

from solvers.arrays import AnyArray, Integers
from solvers.problems.tsp.bounds.all_pairs import OneTree
from solvers.problems.tsp.bounds.one_tree import (
    BANNED,
    FORCED,
    FREE,
    PRECISION,
    VALUE,
    WORK,
    Relaxation,
    ascend,
    new_relaxation,
    whole_bound,
)
from solvers.problems.tsp.bounds.undirected import Undirected
from solvers.problems.tsp.incumbent import Incumbent
from solvers.problems.tsp.space.distances import FAR, full_table, loop_length
from solvers.problems.tsp.work import charge
from solvers.run import Run

MOST_STOPS = 400  # twins included
_ROUNDS, _BOLDNESS, _DECAY = 40, 4.0, 0.92
_STEPS_FOR_A_BRANCH = 3000


def branch_and_bound(
    problem: Undirected, tree: OneTree, prices: Integers, best: Incumbent, run: Run
) -> Iterator[None]:
    """Depth first, yielding after each node. A better incumbent may arrive in between."""
    table, cutoff = full_table(problem.distances, run), best.cutoff - problem.reward
    relaxation = _without_hopeless_edges(table, problem.distances.penalty, tree, prices, cutoff)
    tails, heads = relaxation.tails, relaxation.heads
    pending = [(relaxation.states.copy(), prices)]
    while pending:
        relaxation.states[:], relaxation.prices[:] = pending.pop()
        relaxation.registers[:], relaxation.drift[:] = (-FAR, 0), 0
        ended = ascend(relaxation, best.cutoff - problem.reward, _BOLDNESS, _DECAY, _ROUNDS)
        charge(run, _STEPS_FOR_A_BRANCH + relaxation.registers[WORK])
        if not ended:
            pending += _branches(relaxation)
        elif whole_bound(relaxation.registers[VALUE]) + problem.reward < best.cutoff:
            order = problem.loop_along(tails[relaxation.best_tree], heads[relaxation.best_tree])
            best.offer(order, loop_length(best.layout.distances, order), "branch-and-bound")
        yield
    best.prove(best.cutoff)


def _branches(relaxation: Relaxation) -> list[tuple[AnyArray, Integers]]:
    """With and without the longest free edge at the stop of highest degree."""
    tree, size = relaxation.best_tree, len(relaxation.prices)
    tails, heads, states = relaxation.tails, relaxation.heads, relaxation.states
    degrees = np.bincount(np.append(tails[tree], heads[tree]), minlength=size)
    free = tree[states[tree] == FREE]
    crowding = np.maximum(degrees[tails[free]], degrees[heads[free]])
    free = free[crowding == crowding.max()]
    edge = free[relaxation.costs[free].argmax()]
    without, forced = states.copy(), states.copy()
    without[edge], forced[edge] = BANNED, FORCED
    for stop in (tails[edge], heads[edge]):
        touching = (tails == stop) | (heads == stop)
        if np.count_nonzero(forced[touching] == FORCED) == 2:
            forced[touching & (forced == FREE)] = BANNED
    prices = relaxation.best_prices.copy()
    return [(without, prices), (forced, prices)]


def _without_hopeless_edges(
    table: Integers, penalty: int, tree: OneTree, prices: Integers, cutoff: int
) -> Relaxation:
    """Leave out each edge that would take the bound to the cutoff, if the 1-tree had to hold it."""
    weights = table * PRECISION + prices + prices[:, None]
    rises = weights - _heaviest_on_paths(tree, weights)
    hopeful = (tree.value + rises <= (cutoff - 1) * PRECISION) & (table < penalty)
    tails, heads = (ends.astype(np.int32) for ends in np.triu(hopeful, 1).nonzero())
    relaxation = new_relaxation(tails, heads, table[tails, heads], prices)
    relaxation.states[relaxation.costs < 0] = FORCED  # they earn a reward that no route can lack
    ends = np.append(tails, heads)[np.tile(relaxation.states == FORCED, 2)]
    full = np.bincount(ends, minlength=len(prices)) == 2
    relaxation.states[(full[tails] | full[heads]) & (relaxation.states == FREE)] = BANNED
    return relaxation


def _heaviest_on_paths(tree: OneTree, weights: Integers) -> Integers:
    """For each pair, the weight of the edge that theirs would replace in the 1-tree."""
    own, size = weights[tree.tails, tree.heads], len(weights)
    heaviest, groups = np.full((size, size), own[:2].max()), np.arange(size)
    for edge in 2 + own[2:].argsort():
        one, other = (np.flatnonzero(groups == groups[ends[edge]]) for ends in tree[:2])
        heaviest[one[:, None], other] = heaviest[other[:, None], one] = own[edge]
        groups[other] = groups[one[0]]
    return heaviest
