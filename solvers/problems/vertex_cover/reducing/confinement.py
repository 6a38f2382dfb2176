"""Unconfined vertices (Xiao and Nagamochi), which include the dominated ones.

Suppose that every optimum has a set S, at first the one vertex. A neighbour of S that is as heavy
as its neighbours in S could take their place, so every optimum must also have enough of that
rival's other neighbours to forbid it. If it has too few, the supposition was wrong and the
vertex can be left out. If there is one that cannot be spared, it joins S.
"""

from solvers.kernels import inlined
from solvers.problems.vertex_cover.reducing.shrinking import (
    SCRATCH,
    Shrinking,
    entries,
    neighbour,
    new_stamp,
)

_MOST_MEMBERS = 12
_UNOPPOSED, _UNDECIDED = -1, -2


@inlined
def is_unconfined(graph: Shrinking, vertex: int) -> bool:
    stamp, rivals = new_stamp(graph), graph.scratch
    # Longer rows are passed over, so that a hub is not read for each of its neighbours.
    longest = 2 * graph.vertices[vertex].degree + 16
    member, count = vertex, 0
    for _ in range(_MOST_MEMBERS):
        count = _add_member(graph, member, stamp, count)
        member = _UNDECIDED
        for at in range(count):
            if graph.vertices[rivals[at]].degree <= longest:
                needed = _needed_against(graph, rivals[at], stamp)
                if needed == _UNOPPOSED:
                    return True
                if needed != _UNDECIDED and graph.vertices[needed].degree <= longest:
                    member = needed
        if member == _UNDECIDED:
            break
    return False


@inlined
def _add_member(graph: Shrinking, member: int, stamp: int, count: int) -> int:
    """List its neighbours as rivals, noting the weight of theirs in S. Returns the new count."""
    graph.vertices[member].stamp = stamp
    for entry in entries(graph, member):
        record = graph.vertices[neighbour(graph, entry)]
        if record.stamp != stamp:
            record.stamp, record.note = stamp, 0
            if count < SCRATCH:
                graph.scratch[count] = neighbour(graph, entry)
                count += 1
        record.note += graph.vertices[member].weight
    return count


@inlined
def _needed_against(graph: Shrinking, rival: int, stamp: int) -> int:
    """The neighbour without which nothing would keep this rival out."""
    lead = graph.vertices[rival].weight - graph.vertices[rival].note
    if lead < 0:
        return _UNDECIDED
    total, most, heaviest = 0, 0, _UNDECIDED
    for entry in entries(graph, rival):
        record = graph.vertices[neighbour(graph, entry)]
        if record.stamp != stamp:
            total += record.weight
            if record.weight > most:
                most, heaviest = record.weight, neighbour(graph, entry)
            if total - most > lead:
                return _UNDECIDED
    return _UNOPPOSED if total <= lead else heaviest
