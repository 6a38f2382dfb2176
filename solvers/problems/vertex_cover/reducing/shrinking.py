"""A graph that reduction rules can change, with queues of the vertices they should look at.

Removing a vertex leaves its entries in its neighbours' rows until those are next read, so that
it costs nothing at a hub. A row that must grow moves to the end of the pool.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import AnyArray, Flags, Indices, Integers
from solvers.kernels import inlined, widened
from solvers.pacing import chunks
from solvers.problems.vertex_cover.adjacency import Adjacency
from solvers.problems.vertex_cover.reducing.reduction import CAUSE, OUTCOME, VERTEX
from solvers.run import Run

# The queues, cheapest first. A change queues a vertex only if it has at most so many neighbours,
# and never to expand, which could go on for ever.
TO_FOLD, TO_CONFINE, TO_REPLACE, TO_EXPAND = range(4)
MOST_TO_FOLD, MOST_TO_REPLACE, _MOST_TO_CONFINE = 8, 24, 100
QUEUES = 4
# Counters. The queues' heads and tails come first. WEIGHT is that of all the vertices alive.
_HEADS, _TAILS = 0, QUEUES
MADE, ALIVE, WEIGHT, GAIN, LOOKS, LOGGED, _POOL_USED, _STAMP = range(2 * QUEUES, 2 * QUEUES + 8)
_COUNTERS = _STAMP + 1

_VERTEX = np.dtype(
    [
        ("weight", "i8"),
        ("stamp", "i8"),  # the rule at work has marked the vertex if this is its stamp
        ("note", "i8"),  # that rule's to use
        ("start", "u4"),
        ("end", "u4"),
        ("limit", "u4"),  # where the row's room ends
        ("degree", "i4"),
    ]
)
_SPARE = 4096
SCRATCH = 4096


class Shrinking(NamedTuple):
    vertices: AnyArray
    pool: Indices
    alive: Flags
    taken: Flags
    queued: AnyArray  # for each vertex, a bit for each queue that holds it
    queues: Indices  # rings, whose length is a power of two
    consequences: Indices
    scratch: Integers
    counters: Integers
    unweighted: bool  # if so, rules keep it so, for the searches that need that


def new_shrinking(graph: Adjacency, run: Run) -> Shrinking:
    """The room to grow in costs nothing until it is used. A rule that finds none passes."""
    room, entries = 4 * graph.size + _SPARE, len(graph.neighbours)
    shrinking = Shrinking(
        vertices=np.zeros(room, _VERTEX),
        pool=np.empty(6 * entries + 16 * _SPARE, np.uint32),
        alive=np.zeros(room, np.bool_),
        taken=np.zeros(room, np.bool_),
        queued=np.zeros(room, np.uint8),
        queues=np.empty((QUEUES, 1 << room.bit_length()), np.uint32),
        consequences=np.empty((4 * room, 3), np.uint32),
        scratch=np.empty(SCRATCH, np.int64),
        counters=np.zeros(_COUNTERS, np.int64),
        unweighted=graph.is_unweighted(),
    )
    for first, last in chunks(entries, run):
        shrinking.pool[first:last] = graph.neighbours[first:last]
    for first, last in chunks(graph.size, run, 50_000):
        some, starts, ends = shrinking.vertices[first:last], *(a[first:last] for a in graph[:2])
        some["weight"], some["degree"] = graph.weights[first:last], ends - starts
        some["start"], some["end"], some["limit"] = starts, ends, ends
        shrinking.counters[WEIGHT] += graph.weights[first:last].sum()
    shrinking.alive[: graph.size] = True
    shrinking.counters[[MADE, ALIVE, _POOL_USED]] = graph.size, graph.size, entries
    return shrinking


def as_adjacency(graph: Shrinking, run: Run) -> Adjacency:
    """With the removed vertices still in it."""
    size = graph.counters[MADE]
    starts, ends = np.empty((2, size), np.uint32)
    weights = np.empty(size, np.int64)
    for first, last in chunks(size, run):
        for name, column in (("start", starts), ("end", ends), ("weight", weights)):
            column[first:last] = graph.vertices[name][first:last]
    return Adjacency(starts, ends, graph.pool, weights)


@inlined
def entries(graph: Shrinking, vertex: int) -> range:
    """The positions in the pool of a vertex's neighbours, once removed ones are cleared out."""
    record = graph.vertices[vertex]
    if record.end - record.start != record.degree:
        kept = widened(record.start)
        for entry in range(record.start, record.end):
            graph.pool[kept] = graph.pool[entry]
            kept += graph.alive[graph.pool[entry]]
        record.end = kept
    graph.counters[LOOKS] += record.degree
    return range(widened(record.start), widened(record.end))


@inlined
def neighbour(graph: Shrinking, entry: int) -> int:
    return widened(graph.pool[np.uint64(entry)])


@inlined
def are_joined(graph: Shrinking, one: int, other: int) -> bool:
    """Reads the shorter row from its end, and moves a hit there: two hubs are asked often."""
    first, second = graph.vertices[one], graph.vertices[other]
    if first.end - first.start > second.end - second.start:
        one, other = other, one
    last = widened(graph.vertices[one].end) - 1
    for entry in range(last, widened(graph.vertices[one].start) - 1, -1):
        if neighbour(graph, entry) == other:
            graph.pool[entry], graph.pool[last] = graph.pool[last], other
            graph.counters[LOOKS] += last - entry
            return True
    graph.counters[LOOKS] += last + 1 - graph.vertices[one].start
    return False


@inlined
def remove(graph: Shrinking, vertex: int) -> None:
    graph.alive[vertex] = False
    graph.counters[ALIVE] -= 1
    graph.counters[WEIGHT] -= graph.vertices[vertex].weight
    for entry in entries(graph, vertex):
        graph.vertices[neighbour(graph, entry)].degree -= 1
        notice(graph, neighbour(graph, entry))


@inlined
def take(graph: Shrinking, vertex: int) -> None:
    """Remove a vertex as chosen, unless a consequence will say otherwise."""
    graph.taken[vertex] = True
    graph.counters[GAIN] += graph.vertices[vertex].weight
    remove(graph, vertex)


@inlined
def reweigh(graph: Shrinking, vertex: int, weight: int) -> None:
    graph.counters[WEIGHT] += weight - graph.vertices[vertex].weight
    graph.vertices[vertex].weight = weight


@inlined
def new_vertex(graph: Shrinking, weight: int, degree: int) -> int:
    """With room for so many neighbours."""
    vertex: int = graph.counters[MADE]
    record = graph.vertices[vertex]
    record.start = record.end = graph.counters[_POOL_USED]
    record.limit, graph.alive[vertex] = record.start + degree, True
    reweigh(graph, vertex, weight)
    graph.counters[_POOL_USED] += degree
    graph.counters[MADE] += 1
    graph.counters[ALIVE] += 1
    notice(graph, vertex)
    return vertex


@inlined
def has_room(graph: Shrinking, vertices: int, pool: int, consequences: int) -> bool:
    return bool(
        graph.counters[MADE] + vertices <= len(graph.vertices)
        and graph.counters[_POOL_USED] + pool <= len(graph.pool)
        and graph.counters[LOGGED] + consequences <= len(graph.consequences)
    )


@inlined
def make_room(graph: Shrinking, vertex: int, more: int) -> bool:
    """See that a row can take so many more entries, if the pool allows."""
    record = graph.vertices[vertex]
    if record.end + more <= record.limit:
        return True
    room, start = (record.degree + more) * 3 // 2, graph.counters[_POOL_USED]
    old = entries(graph, vertex)
    if record.start + room <= record.limit:
        return True
    if not has_room(graph, 0, room, 0):
        return False
    for entry in old:
        graph.pool[start + entry - record.start] = graph.pool[entry]
    record.start, record.end, record.limit = start, start + record.degree, start + room
    graph.counters[_POOL_USED] += room
    return True


@inlined
def join(graph: Shrinking, one: int, other: int) -> None:
    """Add a new edge, for which both rows have room."""
    for vertex, added in ((one, other), (other, one)):
        record = graph.vertices[vertex]
        graph.pool[record.end] = added
        record.end += 1
        record.degree += 1


@inlined
def log(graph: Shrinking, cause: int, vertex: int, outcome: int) -> None:
    at, consequences = graph.counters[LOGGED], graph.consequences
    consequences[at, CAUSE], consequences[at, VERTEX] = cause, vertex
    consequences[at, OUTCOME] = outcome
    graph.counters[LOGGED] += 1


@inlined
def new_stamp(graph: Shrinking) -> int:
    graph.counters[_STAMP] += 1
    return widened(graph.counters[_STAMP])


@inlined
def notice(graph: Shrinking, vertex: int) -> None:
    """Have the rules look at a vertex again."""
    degree = graph.vertices[vertex].degree
    for queue, most in enumerate((MOST_TO_FOLD, _MOST_TO_CONFINE, MOST_TO_REPLACE)):
        if degree <= most:
            enqueue(graph, queue, vertex)


@inlined
def enqueue(graph: Shrinking, queue: int, vertex: int) -> None:
    if not graph.queued[vertex] & (1 << queue):
        graph.queued[vertex] |= 1 << queue
        graph.queues[queue, graph.counters[_TAILS + queue] & (graph.queues.shape[1] - 1)] = vertex
        graph.counters[_TAILS + queue] += 1


@inlined
def dequeue(graph: Shrinking, queues: int) -> tuple[int, int]:
    """The first of so many queues that is not empty, and its next vertex; or else QUEUES."""
    for queue in range(queues):
        head = graph.counters[_HEADS + queue]
        if head < graph.counters[_TAILS + queue]:
            vertex = widened(graph.queues[queue, head & (graph.queues.shape[1] - 1)])
            graph.counters[_HEADS + queue] += 1
            graph.queued[vertex] ^= 1 << queue
            return queue, vertex
    return QUEUES, 0
