"""Rules for a vertex with few neighbours. They are cheap even if those are hubs."""

from solvers.kernels import inlined
from solvers.problems.vertex_cover.reducing.reduction import CHOSEN, LEFT_OUT
from solvers.problems.vertex_cover.reducing.shrinking import (
    MOST_TO_FOLD,
    Shrinking,
    are_joined,
    entries,
    has_room,
    join,
    log,
    make_room,
    neighbour,
    new_stamp,
    notice,
    remove,
    reweigh,
    take,
)

_MOST_TWINS_SOUGHT = 64


@inlined
def fold(graph: Shrinking, vertex: int) -> None:
    """If nothing short of all its neighbours outweighs a vertex, an optimum has it or them.

    Where they are not independent or no heavier, it is the vertex. Otherwise they become one
    vertex that weighs the difference. This covers degrees 0 to 2 of an unweighted graph.
    """
    weight, degree = graph.vertices[vertex].weight, graph.vertices[vertex].degree
    if degree > min(MOST_TO_FOLD, weight + 1):
        return
    around, total, lightest = graph.scratch, 0, 2**62
    for at, entry in enumerate(entries(graph, vertex)):
        around[at] = neighbour(graph, entry)
        total += graph.vertices[around[at]].weight
        lightest = min(lightest, graph.vertices[around[at]].weight)
        if graph.vertices[around[at]].degree > graph.vertices[around[0]].degree:
            around[0], around[at] = around[at], around[0]
    if total - lightest > weight:
        return
    merges = total > weight and _are_independent(graph, degree)
    if merges and not _make_room_to_merge(graph, degree):
        return
    take(graph, vertex)
    host = around[0]  # the one with the longest row, which need not be read
    for at in range(int(merges), degree):
        remove(graph, around[at])
        if merges:
            _absorb(graph, host, around[at])
    if merges:
        reweigh(graph, host, total - weight)
        log(graph, host, vertex, LEFT_OUT)


@inlined
def _are_independent(graph: Shrinking, count: int) -> bool:
    for second in range(count):
        for first in range(second):
            if are_joined(graph, graph.scratch[first], graph.scratch[second]):
                return False
    return True


@inlined
def _make_room_to_merge(graph: Shrinking, count: int) -> bool:
    fits, gained = has_room(graph, 0, 0, count), 0
    for at in range(1, count):
        for entry in entries(graph, graph.scratch[at]):
            fits &= make_room(graph, neighbour(graph, entry), 1)
            gained += 1
    return fits and make_room(graph, graph.scratch[0], gained)


@inlined
def _absorb(graph: Shrinking, host: int, removed: int) -> None:
    log(graph, host, removed, CHOSEN)
    for entry in entries(graph, removed):
        if not are_joined(graph, host, neighbour(graph, entry)):
            join(graph, host, neighbour(graph, entry))


@inlined
def merge_twins(graph: Shrinking, vertex: int) -> None:
    """Two vertices with the same neighbours are chosen together, so they become one.

    In an unweighted graph only those of degree 3 do, as `fold` then removes the result.
    """
    record = graph.vertices[vertex]
    fewest, most = (3, 3) if graph.unweighted else (1, MOST_TO_FOLD)
    if not (fewest <= record.degree <= most and has_room(graph, 0, 0, 1)):
        return
    stamp, quietest = new_stamp(graph), -1
    for entry in entries(graph, vertex):
        other = neighbour(graph, entry)
        graph.vertices[other].stamp = stamp
        if quietest < 0 or graph.vertices[other].degree < graph.vertices[quietest].degree:
            quietest = other
    if graph.vertices[quietest].degree > _MOST_TWINS_SOUGHT:
        return
    for entry in entries(graph, quietest):
        twin = neighbour(graph, entry)
        alike = twin != vertex and graph.vertices[twin].degree == record.degree
        if alike and _has_only_marked_neighbours(graph, twin, stamp):
            reweigh(graph, vertex, record.weight + graph.vertices[twin].weight)
            log(graph, vertex, twin, CHOSEN)
            remove(graph, twin)
            notice(graph, vertex)
            return


@inlined
def _has_only_marked_neighbours(graph: Shrinking, vertex: int, stamp: int) -> bool:
    for entry in entries(graph, vertex):
        if graph.vertices[neighbour(graph, entry)].stamp != stamp:
            return False
    return True
