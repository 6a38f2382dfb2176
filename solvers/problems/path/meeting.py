"""Dijkstra's search from both ends, for a graph with nothing to estimate by.

Where the number of nodes grows quickly with distance, as in a social network, two small
balls meet long before one would reach the other's centre.
"""

from typing import NamedTuple

import numpy as np

from solvers.algorithms.best_first import (
    DIJKSTRA,
    MANY_ARCS,
    NO_STATE,
    SIZE,
    Frontier,
    Outcome,
    advance,
    begin,
    cost_to,
    first_open,
    is_closed,
    least_f,
    write_way_to,
)
from solvers.arrays import Floats, Indices, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.problems.path.space import GraphSpace
from solvers.routing.batch import ANSWERED, LISTED, NO_ROOT, ROOT, Batch, note_answer

_FORWARD, _BACKWARD = range(2)


class Meeting(NamedTuple):
    """The cheapest so far, for the current query. Each array has one entry."""

    cost: Floats
    node: Integers


def new_meeting() -> Meeting:
    return Meeting(np.zeros(1), np.zeros(1, np.int64))


@kernel
def meet_batch(
    spaces: tuple[GraphSpace, GraphSpace],
    frontiers: tuple[Frontier, Frontier],
    meeting: Meeting,
    batch: Batch,
    steps: int,
) -> tuple[Outcome, int]:
    """As `search_batch`. The first of each pair is for the search from the source."""
    progress, made = batch.progress, 0
    while progress[ANSWERED] < len(batch.order):
        query = batch.order[progress[ANSWERED]]
        if progress[ROOT] == NO_ROOT:
            for side, end in enumerate((batch.sources[query], batch.targets[query])):
                begin(spaces[side], frontiers[side], DIJKSTRA, widened(end), NO_STATE)
            progress[ROOT], meeting.cost[0] = batch.sources[query], np.inf
        while _could_improve(frontiers, meeting):
            if made == steps:
                return Outcome.PAUSED, made
            space, frontier = spaces[_FORWARD], frontiers[_FORWARD]
            if _burden(spaces[_BACKWARD], frontiers[_BACKWARD]) < _burden(space, frontier):
                space, frontier = spaces[_BACKWARD], frontiers[_BACKWARD]
            node = first_open(frontier)
            cost = cost_to(frontiers[_FORWARD], node) + cost_to(frontiers[_BACKWARD], node)
            if cost < meeting.cost[0]:
                meeting.cost[0], meeting.node[0] = cost, node
                continue  # which may spare the expansion of a hub
            advance(space, frontier, DIJKSTRA, NO_STATE, 1)
            if not is_closed(frontier, node):
                return Outcome.NEEDS_ROOM, made
            batch.expanded[query] += 1
            made += 1
            if _degree(space, node) > MANY_ARCS:
                steps = made
        length = 0
        if len(batch.states) and meeting.cost[0] < np.inf:
            length = _write_route(frontiers, meeting.node[0], batch.states, progress[LISTED])
        if not note_answer(batch, meeting.cost[0], length):
            return Outcome.NEEDS_ROOM, made
        progress[ROOT] = NO_ROOT
    return Outcome.FOUND, made


@inlined
def _could_improve(frontiers: tuple[Frontier, Frontier], meeting: Meeting) -> bool:
    """A way that has not been seen passes a node that is closed on neither side."""
    forward, backward = frontiers
    if not (forward.counters[SIZE] and backward.counters[SIZE]):
        return False
    return bool(least_f(forward) + least_f(backward) < meeting.cost[0])


@inlined
def _burden(space: GraphSpace, frontier: Frontier) -> int:
    """At most how many entries the heap will have after its next step."""
    return widened(frontier.counters[SIZE]) + _degree(space, first_open(frontier))


@inlined
def _degree(space: GraphSpace, node: int) -> int:
    first, end = space.arcs_from(node, NO_STATE, NO_STATE)
    return end - first


@inlined
def _write_route(frontiers: tuple[Frontier, Frontier], node: int, out: Indices, at: int) -> int:
    """As `write_way_to`."""
    end = at + write_way_to(frontiers[_FORWARD], node, out, at)
    while frontiers[_BACKWARD].records[node].parent != NO_STATE:
        node = widened(frontiers[_BACKWARD].records[node].parent)
        if end < len(out):
            out[end] = node
        end += 1
    return end - at
