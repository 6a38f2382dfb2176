"""Taking the nodes out in a good order. What is left in a node's lists then leads upwards."""

from typing import NamedTuple

import numpy as np

from solvers.algorithms.best_first import EXPANDED, Frontier, new_frontier, searches_begun
from solvers.arrays import Indices
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.heap import Heap, drop_first, new_heap, replace_first
from solvers.problems.path.arcs import Arcs
from solvers.problems.path.chore import Work, ranges
from solvers.problems.path.hierarchy.links import (
    IN,
    NO_MIDDLE,
    OUT,
    Links,
    add,
    degree,
    give_room,
    new_links,
    remove,
    span,
)
from solvers.problems.path.hierarchy.shortcuts import list_shortcuts

# Past these the graph is not like a road network, and contraction would blow up.
_LARGEST_HUB = 1000  # at the start
_LARGEST_DEGREE = 250  # when its turn comes
_EARLY_STEPS_A_SEARCH = 50  # for a witness, on average, while more than a tenth of the nodes remain
_STEPS_BEFORE_JUDGING = 1_000_000
_POOL_GROWTH = 3  # times the arcs; a road network needs half of that
_SPARE_LINKS = 4_000_000

_WITNESS_HEAP = 20_000
_ARCS_AT_ONCE = 10_000
_WORK_AT_ONCE = 200_000
_PRIORITY_OF_A_LEVEL = 1000
_PRIORITY_OF_GROWTH = 4000  # for as many shortcuts as the node has links
_LAST = 2**60
_GAVE_UP = -1


class Contraction(NamedTuple):
    links: Links
    queue: Heap  # of (priority, node); a priority is worked out again before it is acted on
    levels: Indices  # the longest chain of contracted nodes below each
    nodes: Indices  # the contracted ones, from the end backwards: the last comes first
    frontier: Frontier
    pairs: Indices


def contract(forward: Arcs, backward: Arcs) -> Work[tuple[Links, Indices] | None]:
    """The upward links, and the nodes from the top down. None if the graph is unsuitable."""
    count = len(forward.firsts) - 1
    sides = [forward] if backward is forward else [forward, backward]
    if max(arcs.degrees().max() for arcs in sides) > _LARGEST_HUB:
        return None
    capacity = _POOL_GROWTH * len(sides) * len(forward.heads) + min(_SPARE_LINKS, 4 * count**2)
    state = Contraction(
        new_links(count, capacity, directed=len(sides) > 1),
        new_heap(count),
        np.zeros(count, np.uint32),
        np.empty(count, np.uint32),
        new_frontier(count, _WITNESS_HEAP),
        np.empty((_LARGEST_DEGREE**2, 2), np.uint32),
    )
    for first, end in ranges(count, 1 + _ARCS_AT_ONCE * count // (count + len(forward.heads))):
        state.queue.keys[first:end], state.queue.ties[first:end] = 0, np.arange(first, end)
        for side, arcs in enumerate(sides):
            _load(state.links, side, arcs, first, end)
        yield
    while count > 0:
        count = _contract_some(state, count)
        if count > len(state.nodes) / 10 and _witnesses_are_far(state.frontier):
            return None
        yield
    return None if count == _GAVE_UP else (state.links, state.nodes)


def _witnesses_are_far(frontier: Frontier) -> bool:
    allowed = _STEPS_BEFORE_JUDGING + _EARLY_STEPS_A_SEARCH * searches_begun(frontier)
    return bool(frontier.counters[EXPANDED] > allowed)


@kernel
def _load(links: Links, side: int, arcs: Arcs, first: int, end: int) -> None:
    for node in range(first, end):
        give_room(links, node, side, widened(arcs.firsts[node + 1] - arcs.firsts[node]))
        for arc in range(arcs.firsts[node], arcs.firsts[node + 1]):
            add(links, node, side, widened(arcs.heads[arc]), arcs.costs[arc], NO_MIDDLE)


@kernel
def _contract_some(state: Contraction, remaining: int) -> int:
    """Returns how many nodes then remain, or _GAVE_UP."""
    links, queue, counters, work = state.links, state.queue, state.frontier.counters, 0
    while remaining and work < _WORK_AT_ONCE:
        node, expanded = queue.ties[0], counters[EXPANDED]
        widest = max(degree(links, node, IN), degree(links, node, OUT))
        priority, shortcuts = _LAST, 0
        if widest <= _LARGEST_DEGREE:
            shortcuts = list_shortcuts(links, state.frontier, node, state.pairs)
            priority = _priority(state, node, shortcuts)
        work += (counters[EXPANDED] - expanded + 10) * (widest + 10)
        if priority > queue.keys[0]:
            replace_first(queue, remaining, priority, node)
            if queue.ties[0] != node:
                continue
        if widest > _LARGEST_DEGREE:
            return _GAVE_UP
        _detach(state, node)
        if not _add_shortcuts(links, node, state.pairs, shortcuts):
            return _GAVE_UP
        drop_first(queue, remaining)
        remaining -= 1
        state.nodes[remaining] = node
    return remaining


@inlined
def _priority(state: Contraction, node: int, shortcuts: int) -> int:
    """Low for a node that thins the graph, in a part that has been left alone so far."""
    links = state.links
    removed = degree(links, node, OUT) + links.directed * degree(links, node, IN)
    growth = _PRIORITY_OF_GROWTH * shortcuts // max(1, removed)
    return growth + _PRIORITY_OF_A_LEVEL * widened(state.levels[node])


@inlined
def _detach(state: Contraction, node: int) -> None:
    links, levels = state.links, state.levels
    for side in range(1 + links.directed):
        first, end = span(links, node, side)
        for at in range(first, end):
            other = widened(links.pool[at].other)
            remove(links, other, 1 - side, node)
            levels[other] = max(levels[other], levels[node] + 1)


@inlined
def _add_shortcuts(links: Links, node: int, pairs: Indices, count: int) -> bool:
    """False if the pool ran out."""
    for pair in range(count):
        entering, leaving = links.pool[pairs[pair, 0]], links.pool[pairs[pair, 1]]
        start, end = widened(entering.other), widened(leaving.other)
        growth = 2 * (degree(links, start, OUT) + degree(links, end, IN) + 1)
        if links.used[0] + growth > len(links.pool):
            return False
        add(links, start, OUT, end, entering.cost + leaving.cost, node)
        add(links, end, IN, start, entering.cost + leaving.cost, node)
    return True
