"""The extended struction (Gellner, Lamm, Schulz, Strash and Zaválnij).

An optimum has either a vertex or an independent set of its neighbours that outweighs it. So the
vertex and its neighbours can be replaced by a clique, with a vertex for each such *option* that
weighs the difference. Where that makes the graph smaller it takes in simplicial vertices, funnels
and the weighted folds. Where it does not, it may yet open the way for other rules.

Sets of neighbours are bit masks. The scratch array holds lists at the offsets below.
"""

from solvers.kernels import inlined
from solvers.problems.vertex_cover.reducing.reduction import CHOSEN, LEFT_OUT
from solvers.problems.vertex_cover.reducing.shrinking import (
    LOOKS,
    MADE,
    MOST_TO_REPLACE,
    SCRATCH,
    WEIGHT,
    Shrinking,
    entries,
    has_room,
    join,
    log,
    make_room,
    neighbour,
    new_stamp,
    new_vertex,
    remove,
    take,
)

MOST_GROWTH = 24

_MOST_SETS = 256
_LONGEST_ROW = 120
_AROUND = 0  # the neighbours
_OPTIONS = _AROUND + MOST_TO_REPLACE  # positions in the list of sets
_SETS = _OPTIONS + MOST_TO_REPLACE + MOST_GROWTH
_WEIGHTS = _SETS + _MOST_SETS
_BEYOND = _WEIGHTS + _MOST_SETS  # the vertices two edges away
assert _BEYOND + MOST_TO_REPLACE * _LONGEST_ROW <= SCRATCH
_TOO_MANY = -1
_EDGES_WORTH_A_VERTEX = 4
_MOST_WEIGHT = 2**62  # of the whole graph, which the bounds add up in 64 bits


@inlined
def replace_by_options(graph: Shrinking, vertex: int, growth: int, thrifty: bool) -> None:
    """There may be `growth` more options than neighbours. If `thrifty`, edges must stay few."""
    degree, scratch = graph.vertices[vertex].degree, graph.scratch
    if degree > MOST_TO_REPLACE:
        return
    stamp = new_stamp(graph)
    graph.vertices[vertex].stamp, graph.vertices[vertex].note = stamp, 0
    for at, entry in enumerate(entries(graph, vertex)):
        scratch[_AROUND + at] = neighbour(graph, entry)
        record = graph.vertices[neighbour(graph, entry)]
        record.stamp, record.note = stamp, 1 << at
        if record.degree > _LONGEST_ROW:
            return
    options = _list_options(graph, vertex, stamp, degree + growth)
    if options == _TOO_MANY or _are_too_heavy(graph, vertex, options):
        return
    beyond, old_edges = _list_beyond(graph, degree, stamp)
    new_edges = options * (options - 1) // 2
    for at in range(beyond):
        new_edges += _options_touching(graph, scratch[_BEYOND + at], options)
    if thrifty and new_edges > old_edges + _EDGES_WORTH_A_VERTEX * (degree + 1 - options):
        return
    fits = True
    for at in range(beyond):
        other = scratch[_BEYOND + at]
        fits &= make_room(graph, other, _options_touching(graph, other, options))
    if fits and has_room(graph, options, options * (options + beyond), options * (degree + 1)):
        _replace(graph, vertex, options, beyond)


@inlined
def _list_options(graph: Shrinking, vertex: int, stamp: int, most: int) -> int:
    """Grow all independent sets a neighbour at a time. Returns how many are options."""
    scratch, centre = graph.scratch, graph.vertices[vertex]
    scratch[_SETS], scratch[_WEIGHTS], sets, options = 0, 0, 1, 0
    for at in range(centre.degree):
        member, clashes = scratch[_AROUND + at], 0
        for entry in entries(graph, member):
            record = graph.vertices[neighbour(graph, entry)]
            clashes |= record.note if record.stamp == stamp else 0
        graph.counters[LOOKS] += sets
        for smaller in range(sets):
            if scratch[_SETS + smaller] & clashes:
                continue
            weight = scratch[_WEIGHTS + smaller] + graph.vertices[member].weight
            if sets == _MOST_SETS or (graph.unweighted and weight > centre.weight + 1):
                return _TOO_MANY
            if weight > centre.weight:
                if options == most:
                    return _TOO_MANY
                scratch[_OPTIONS + options] = sets
                options += 1
            scratch[_SETS + sets] = scratch[_SETS + smaller] | 1 << at
            scratch[_WEIGHTS + sets] = weight
            sets += 1
    return options


@inlined
def _are_too_heavy(graph: Shrinking, vertex: int, options: int) -> bool:
    """A neighbour's weight counts again in each option that has it, so the total can grow."""
    scratch, spare = graph.scratch, _MOST_WEIGHT - graph.counters[WEIGHT]
    for option in range(options):
        spare -= scratch[_WEIGHTS + scratch[_OPTIONS + option]] - graph.vertices[vertex].weight
        if spare < 0:
            return True
    return False


@inlined
def _list_beyond(graph: Shrinking, degree: int, inner_stamp: int) -> tuple[int, int]:
    """Note for each the neighbours that it touches. Returns their count, and the edges to go."""
    stamp, count, half_edges = new_stamp(graph), 0, degree
    for at in range(degree):
        for entry in entries(graph, graph.scratch[_AROUND + at]):
            record = graph.vertices[neighbour(graph, entry)]
            if record.stamp == inner_stamp:
                half_edges += 1
                continue
            if record.stamp != stamp:
                record.stamp, record.note = stamp, 0
                graph.scratch[_BEYOND + count] = neighbour(graph, entry)
                count += 1
            record.note |= 1 << at
            half_edges += 2
    return count, half_edges // 2


@inlined
def _touches(graph: Shrinking, other: int, option: int) -> bool:
    members = graph.scratch[_SETS + graph.scratch[_OPTIONS + option]]
    return bool(graph.vertices[other].note & members)


@inlined
def _options_touching(graph: Shrinking, other: int, options: int) -> int:
    count = 0
    for option in range(options):
        count += _touches(graph, other, option)
    return count


@inlined
def _replace(graph: Shrinking, vertex: int, options: int, beyond: int) -> None:
    scratch, first_made = graph.scratch, graph.counters[MADE]
    degree, weight = graph.vertices[vertex].degree, graph.vertices[vertex].weight
    take(graph, vertex)
    for at in range(degree):
        remove(graph, scratch[_AROUND + at])
    for option in range(options):
        position = scratch[_OPTIONS + option]
        made = new_vertex(graph, scratch[_WEIGHTS + position] - weight, options + beyond)
        log(graph, made, vertex, LEFT_OUT)
        for at in range(degree):
            if scratch[_SETS + position] >> at & 1:
                log(graph, made, scratch[_AROUND + at], CHOSEN)
        for earlier in range(first_made, made):
            join(graph, made, earlier)
        for at in range(beyond):
            if _touches(graph, scratch[_BEYOND + at], option):
                join(graph, made, scratch[_BEYOND + at])
