"""What `auto` does with its budget: descend, bound, breed and prove in turns, and last kick."""

from collections.abc import Iterator

from solvers.pacing import Span
from solvers.problems.tsp.assembly.epochs import Epochs
from solvers.problems.tsp.bounds import branching
from solvers.problems.tsp.bounds.assignment import assign_and_patch
from solvers.problems.tsp.bounds.held_karp import HeldKarp, held_karp
from solvers.problems.tsp.incumbent import Incumbent
from solvers.problems.tsp.space.boxes import Boxes
from solvers.problems.tsp.space.terrain import Terrain, folded
from solvers.problems.tsp.tours.chained import Chain
from solvers.problems.tsp.work import STEPS_PER_SECOND, allowances
from solvers.run import Run

_BOUND_SHARE, _ASSIGNMENT_SHARE, _FOLDING_SHARE = 0.04, 0.1, 0.2
_MOST_STOPS_TO_FOLD = 3000  # it takes three more tables
_FOLDING_STEPS_FOR_A_CELL = 3
# For a small problem, these kicks nearly always find the optimum that is then to be proved.
_FIRST_KICKING_STEPS_FOR_A_STOP = 2000
_FIRST_PROVING_STEPS_FOR_A_STOP = 10_000
# Proving gets as many steps as breeding at this size, more below it and fewer above.
_EVEN_SIZE = 150
_MOST_PROVING_SHARE = 0.5


def solve(terrain: Terrain, boxes: Boxes, best: Incumbent, run: Run) -> None:
    """Ends only by the run's `Stop`."""
    size, directed = terrain.distances.size, terrain.distances.directed
    is_small = size * (1 + directed) <= branching.MOST_STOPS
    _kick(terrain, best, run, is_small * size * _FIRST_KICKING_STEPS_FOR_A_STOP)
    if directed or best.length >= best.blocked:
        assign_and_patch(best, Span.share_of_rest(run, _ASSIGNMENT_SHARE))
    bound = raise_bound(terrain, boxes, best, run)
    if directed:
        span = Span.share_of_rest(run, _BOUND_SHARE)
        bound = held_karp(best, terrain.candidates, boxes, span, twinned=True)
    prover = _Prover(bound, best, run) if bound and is_small else None
    if prover:
        prover.go_on(size * _FIRST_PROVING_STEPS_FOR_A_STOP)
    epochs = Epochs(terrain, _fold(terrain, boxes, run), best, run)
    while True:
        began = run.steps
        has_room = epochs.run_next()
        if prover:
            prover.go_on(run.steps - began)
        if not has_room:
            break
    _kick(terrain, best, run, run.steps_left())


def raise_bound(terrain: Terrain, boxes: Boxes, best: Incumbent, run: Run) -> HeldKarp | None:
    return held_karp(best, terrain.candidates, boxes, Span.share_of_rest(run, _BOUND_SHARE))


def _kick(terrain: Terrain, best: Incumbent, run: Run, steps: float) -> None:
    run.checkpoint()
    chain = Chain(terrain, best.order, run)
    best.follow(chain, chain.descend(best.goal))
    best.follow(chain, chain.kick(Span(run, steps=steps), best.goal))


def _fold(terrain: Terrain, boxes: Boxes, run: Run) -> Terrain | None:
    distances = terrain.distances
    steps = Span.share_of_rest(run, _FOLDING_SHARE).affordable_steps(STEPS_PER_SECOND)
    largest = min(_MOST_STOPS_TO_FOLD, (max(steps, 0) / _FOLDING_STEPS_FOR_A_CELL) ** 0.5)
    is_worth_it = distances.directed and distances.size <= largest
    return folded(distances, boxes, run) if is_worth_it else None


class _Prover:
    """Branch and bound in instalments. A better tour rules out more edges, so it starts afresh."""

    def __init__(self, bound: HeldKarp, best: Incumbent, run: Run) -> None:
        self._bound, self._best, self._run = bound, best, run
        self._nodes: Iterator[None] | None = None
        self._length = best.length

    def go_on(self, steps: int) -> None:
        bound, best, run = self._bound, self._best, self._run
        if self._nodes is None or best.length < self._length:
            self._nodes = branching.branch_and_bound(
                bound.problem, bound.tree, bound.prices, best, run
            )
        weighted = int(steps * (_EVEN_SIZE / best.layout.distances.size) ** 2)
        for _ in allowances(Span.share_of_rest(run, _MOST_PROVING_SHARE).part(weighted)):
            next(self._nodes)
        self._length = best.length
