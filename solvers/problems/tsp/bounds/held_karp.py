"""The Held-Karp bound, within a budget.

Prices are sought on a few likely edges, which is quick but proves nothing. From time to time
the cheapest 1-tree among all pairs gives the true bound at those prices, and its edges join the
few, so that the ascent cannot go on profiting from their absence.
"""

import math

import numpy as np

from solvers.arrays import Integers
from solvers.pacing import Span, chunks
from solvers.problems.tsp.bounds.all_pairs import OneTree, cheapest_one_tree, steps_for_a_tree
from solvers.problems.tsp.bounds.one_tree import (
    WORK,
    Relaxation,
    ascend,
    new_relaxation,
    whole_bound,
)
from solvers.problems.tsp.bounds.undirected import Undirected
from solvers.problems.tsp.incumbent import Incumbent
from solvers.problems.tsp.space.boxes import Boxes
from solvers.problems.tsp.space.candidates import Candidates
from solvers.problems.tsp.space.distances import FAR, StopArray, between
from solvers.problems.tsp.work import SLICE_STEPS, STEPS_PER_SECOND, charge
from solvers.run import Run

_NEIGHBOURS = 5
_MOST_STOPS_TO_ASCEND = 200_000  # beyond it, one round would be too long a slice
_STEPS_FOR_A_STOP_IN_A_ROUND = 12
_MOST_TREES, _SHARE_FOR_TREES = 8, 1 / 3
_ROUNDS_FOR_A_STOP = 8
_STRETCH_FOR_ONE_TREE = 2.5  # of the span: the first tree is worth more than all the rest
# Twins give the better bound only after many rounds, and take a table four times the size.
_TREES_FOR_TWINS, _ROUNDS_FOR_TWINS, _MOST_TWINNED = 4, 300, 2000
_FEWEST_ROUNDS, _MOST_ROUNDS = 10, 1000
_FIRST_BOLDNESS, _LAST_BOLDNESS = 2.0, 0.02


def held_karp(
    best: Incumbent, candidates: Candidates, boxes: Boxes, span: Span, *, twinned: bool = False
) -> "HeldKarp | None":
    """Raise the bound as far as the span allows. None if that is too little to be of use."""
    distances, run = best.layout.distances, span.run
    size, steps = distances.size * (1 + twinned), span.affordable_steps(STEPS_PER_SECOND)
    tree_steps = steps_for_a_tree(distances.rule, size)
    trees = int(max(1, min(steps * _SHARE_FOR_TREES / tree_steps, _MOST_TREES)))
    rounds = (steps - trees * tree_steps) / (size * _STEPS_FOR_A_STOP_IN_A_ROUND)
    too_few_for_twins = (
        trees < _TREES_FOR_TWINS or rounds < _ROUNDS_FOR_TWINS or size > _MOST_TWINNED
    )
    if tree_steps > _STRETCH_FOR_ONE_TREE * steps or (twinned and too_few_for_twins):
        return None
    bound = HeldKarp(Undirected.of(distances, run, twinned=twinned), best, candidates, boxes, run)
    if rounds >= _FEWEST_ROUNDS and size <= _MOST_STOPS_TO_ASCEND:
        enough = min(_MOST_ROUNDS, _ROUNDS_FOR_A_STOP * size)
        bound.ascend(trees, math.ceil(min(rounds, enough) / trees))
    else:
        bound.weigh(bound.prices)
    return bound


class HeldKarp:
    tree: OneTree  # the cheapest at the best prices, once any have been weighed

    def __init__(
        self, problem: Undirected, best: Incumbent, candidates: Candidates, boxes: Boxes, run: Run
    ) -> None:
        self._best, self._candidates, self._boxes, self._run = best, candidates, boxes, run
        self.problem = problem
        self.prices = np.zeros(self.problem.distances.size, np.int64)
        self._value = -FAR

    def ascend(self, trees: int, rounds_for_each: int) -> None:
        best, size, prices = self._best, len(self.prices), self.prices
        edges, boldness = self._likely_edges(), _FIRST_BOLDNESS
        decay = math.pow(_LAST_BOLDNESS / boldness, 1 / (trees * rounds_for_each))
        in_a_slice = max(1, SLICE_STEPS // (size * _STEPS_FOR_A_STOP_IN_A_ROUND))
        for _ in range(trees):
            self._run.checkpoint()
            relaxation = self._relaxation_on(edges, prices)
            for first, last in chunks(rounds_for_each, self._run, in_a_slice):
                cutoff = best.cutoff - self.problem.reward
                if ascend(relaxation, cutoff, boldness * decay**first, decay, last - first):
                    break
            charge(self._run, relaxation.registers[WORK])
            boldness *= decay**rounds_for_each
            prices = relaxation.best_prices
            tree = self.weigh(prices)
            edges = np.append(edges, self._numbered(tree.tails, tree.heads))

    def weigh(self, prices: Integers) -> OneTree:
        tree = cheapest_one_tree(self.problem.distances, self._boxes, prices, self._run)
        if tree.value > self._value:
            self.tree, self.prices, self._value = tree, prices, tree.value
            self._best.prove(whole_bound(tree.value) + self.problem.reward)
        return tree

    def _likely_edges(self) -> Integers:
        """With a whole loop among them, the ascent has a limit."""
        order, near = self._best.order, self._candidates.stops[:, :_NEIGHBOURS]
        tails = np.append(order, np.arange(len(near), dtype=np.int32).repeat(_NEIGHBOURS))
        heads = np.append(np.roll(order, -1), near)
        return self._numbered(*self.problem.edges_for(tails, heads))

    def _numbered(self, tails: StopArray, heads: StopArray) -> Integers:
        return np.minimum(tails, heads) * np.int64(len(self.prices)) + np.maximum(tails, heads)

    def _relaxation_on(self, edges: Integers, prices: Integers) -> Relaxation:
        edges = np.sort(edges)
        distinct = edges[np.append(True, edges[1:] != edges[:-1])]
        tails, heads = (ends.astype(np.int32) for ends in np.divmod(distinct, len(prices)))
        return new_relaxation(tails, heads, between(self.problem.distances, tails, heads), prices)
