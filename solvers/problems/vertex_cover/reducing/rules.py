"""Applying the local rules, cheapest first, until none applies."""

from functools import partial
from typing import NamedTuple

from solvers.kernels import kernel
from solvers.pacing import chunks
from solvers.problems.vertex_cover.adjacency import Adjacency
from solvers.problems.vertex_cover.effort import Allowance, breathe, steps_for
from solvers.problems.vertex_cover.reducing.confinement import is_unconfined
from solvers.problems.vertex_cover.reducing.folding import fold, merge_twins
from solvers.problems.vertex_cover.reducing.reduction import Reduction
from solvers.problems.vertex_cover.reducing.shrinking import (
    ALIVE,
    GAIN,
    LOGGED,
    LOOKS,
    MADE,
    QUEUES,
    TO_CONFINE,
    TO_EXPAND,
    TO_FOLD,
    TO_REPLACE,
    Shrinking,
    as_adjacency,
    dequeue,
    enqueue,
    new_shrinking,
    remove,
)
from solvers.problems.vertex_cover.reducing.struction import replace_by_options
from solvers.problems.vertex_cover.subgraph import Subgraph, induced
from solvers.run import Run

# A change queues only the vertices next to it, but can let a rule apply further off. So all are
# tried again, as long as that removes this share of them.
_WORTH_ANOTHER_PASS = 0.02
# The costly rules go through a patch of vertices at a time, and on only while they earn it.
_PATCH = 4096
_STEPS_ON_TRUST, _STEPS_EARNED_BY_A_VERTEX = 5_000_000, 1000


class Rules(NamedTuple):
    queues: int  # how many of them are served
    thrifty: bool = True  # whether a struction must keep the edges few
    growth: int = 0


FOLDS_ONLY = Rules(TO_FOLD + 1)
THRIFTY = Rules(TO_REPLACE + 1)


def bold(growth: int) -> Rules:
    """Each vertex is also offered a struction with this many more options than neighbours."""
    return Rules(TO_EXPAND + (growth > 0), thrifty=False, growth=growth)


def apply_rules(graph: Adjacency, rules: Rules, allowance: Allowance) -> tuple[Subgraph, Reduction]:
    shrinking = new_shrinking(graph, allowance.run)
    counters = shrinking.counters
    for first, last in chunks(graph.size, allowance.run):
        _queue_range(shrinking, FOLDS_ONLY.queues, first, last)
    allowance.completes(partial(_work_through_queues, shrinking, FOLDS_ONLY))
    while counters[ALIVE] and rules != FOLDS_ONLY:
        before = counters[ALIVE]
        _pass_over_patches(shrinking, rules, allowance)
        if before - counters[ALIVE] < _WORTH_ANOTHER_PASS * before:
            break
    return what_is_left(shrinking, graph.size, allowance.run)


def _pass_over_patches(shrinking: Shrinking, rules: Rules, allowance: Allowance) -> None:
    """In a random order, so that the first few are a fair sample."""
    size, alive, used = *shrinking.counters[[MADE, ALIVE]], allowance.used
    task = partial(_work_through_queues, shrinking, rules)
    for first in allowance.run.rng.permutation(range(0, size, _PATCH)):
        _queue_range(shrinking, rules.queues, first, min(first + _PATCH, size))
        while True:
            earned = _STEPS_EARNED_BY_A_VERTEX * max(0, alive - shrinking.counters[ALIVE])
            credit = _STEPS_ON_TRUST + earned - (allowance.used - used)
            if credit <= 0 or allowance.is_spent():
                return
            if allowance.completes(task, credit):
                break
        breathe(size, allowance.run)


def what_is_left(shrinking: Shrinking, first_size: int, run: Run) -> tuple[Subgraph, Reduction]:
    counters, made = shrinking.counters, shrinking.counters[MADE]
    rest = induced(as_adjacency(shrinking, run), shrinking.alive[:made], run)
    taken, consequences = shrinking.taken[:made], shrinking.consequences[: counters[LOGGED]]
    return rest, Reduction(first_size, rest.vertices, taken, int(counters[GAIN]), consequences)


@kernel
def _queue_range(graph: Shrinking, queues: int, first: int, last: int) -> None:
    for vertex in range(first, last):
        for queue in range(queues * graph.alive[vertex]):
            enqueue(graph, queue, vertex)


@kernel
def _work_through_queues(graph: Shrinking, rules: Rules, steps: int) -> int:
    taken = 0
    while taken < steps:
        queue, vertex = dequeue(graph, rules.queues)
        if queue == QUEUES:
            break
        graph.counters[LOOKS] = 0
        if not graph.alive[vertex]:
            pass
        elif graph.vertices[vertex].weight == 0 or (
            queue == TO_CONFINE and is_unconfined(graph, vertex)
        ):
            remove(graph, vertex)
        elif queue == TO_FOLD:
            fold(graph, vertex)
        elif queue >= TO_REPLACE:
            replace_by_options(graph, vertex, rules.growth * (queue == TO_EXPAND), rules.thrifty)
        else:
            merge_twins(graph, vertex)
        taken += steps_for(graph.counters[LOOKS])
    return taken
