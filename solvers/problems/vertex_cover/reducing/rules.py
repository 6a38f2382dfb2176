"""Applying the local rules, cheapest first, until none applies."""

from functools import partial

from solvers.kernels import kernel
from solvers.pacing import chunks
from solvers.problems.vertex_cover.adjacency import Adjacency
from solvers.problems.vertex_cover.effort import Allowance, steps_for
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
_WORTH_ANOTHER_PASS = 0.005


def apply_rules(graph: Adjacency, allowance: Allowance) -> tuple[Subgraph, Reduction]:
    run = allowance.run
    shrinking = new_shrinking(graph, run)
    counters = shrinking.counters
    while counters[ALIVE] and not allowance.is_spent():
        before = counters[ALIVE]
        for first, last in chunks(counters[MADE], run):
            _queue_range(shrinking, first, last)
        allowance.completes(partial(_work_through_queues, shrinking))
        if before - counters[ALIVE] < _WORTH_ANOTHER_PASS * before:
            break
    return what_is_left(shrinking, graph.size, run)


def what_is_left(shrinking: Shrinking, first_size: int, run: Run) -> tuple[Subgraph, Reduction]:
    counters, made = shrinking.counters, shrinking.counters[MADE]
    rest = induced(as_adjacency(shrinking, run), shrinking.alive[:made], run)
    taken, consequences = shrinking.taken[:made], shrinking.consequences[: counters[LOGGED]]
    return rest, Reduction(first_size, rest.vertices, taken, int(counters[GAIN]), consequences)


@kernel
def _queue_range(graph: Shrinking, first: int, last: int) -> None:
    for vertex in range(first, last):
        for queue in range(QUEUES * graph.alive[vertex]):
            enqueue(graph, queue, vertex)


@kernel
def _work_through_queues(graph: Shrinking, steps: int) -> int:
    taken = 0
    while taken < steps:
        queue, vertex = dequeue(graph)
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
        elif queue == TO_REPLACE:
            replace_by_options(graph, vertex)
        else:
            merge_twins(graph, vertex)
        taken += steps_for(graph.counters[LOOKS])
    return taken
