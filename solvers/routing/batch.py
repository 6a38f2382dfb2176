"""Many searches in one call of a kernel, since each may take only microseconds."""

from typing import NamedTuple

import numpy as np

from solvers.algorithms.best_first import (
    EXPANDED,
    Frontier,
    Outcome,
    Priorities,
    StateSpace,
    advance,
    begin,
    cost_to,
    is_closed,
    write_way_to,
)
from solvers.arrays import Floats, Indices, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.routing.routes import Routes, Status, gathered

# ROOT is the source from which the frontier grew, and WANTED the room that routes need.
ANSWERED, ROOT, LISTED, WANTED = range(4)
NO_ROOT = -1
_FIRST_ROOM = 4096


class Batch(NamedTuple):
    sources: Indices
    targets: Indices
    order: Integers  # the queries to search for
    statuses: Integers
    costs: Floats
    expanded: Integers
    firsts: Integers  # where each route starts in `states`
    lengths: Integers
    states: Indices  # empty if only costs are kept
    progress: Integers  # at ANSWERED, ROOT, LISTED and WANTED


def new_batch(sources: Indices, targets: Indices, *, with_routes: bool) -> Batch:
    count = len(sources)
    statuses, expanded, firsts, lengths = np.zeros((4, count), np.int64)
    return Batch(
        sources,
        targets,
        np.arange(count),
        statuses,
        np.zeros(count),
        expanded,
        firsts,
        lengths,
        np.empty(_FIRST_ROOM * with_routes, np.uint32),
        np.array([0, NO_ROOT, 0, 0]),
    )


def routes_of(batch: Batch) -> Routes:
    states = gathered(batch.states, batch.firsts, batch.lengths)
    return Routes(batch.sources, batch.targets, batch.statuses, batch.costs, batch.lengths, states)


@kernel
def search_batch(
    space: StateSpace,
    frontier: Frontier,
    priorities: Priorities,
    batch: Batch,
    shares_trees: bool,
    steps: int,
) -> tuple[Outcome, int]:
    """Answer queries until it is PAUSED, NEEDS_ROOM or has FOUND all. Also gives the steps made.

    With `shares_trees`, which is right for Dijkstra's priorities alone, a query goes on from
    where the last one ended if they have the same source.
    """
    progress, made = batch.progress, 0
    while progress[ANSWERED] < len(batch.order):
        query = batch.order[progress[ANSWERED]]
        source, target = widened(batch.sources[query]), widened(batch.targets[query])
        if progress[ROOT] != source:
            begin(space, frontier, priorities, source, target)
            progress[ROOT] = source
        outcome = Outcome.FOUND
        if not (progress[WANTED] or is_closed(frontier, target)):
            before = frontier.counters[EXPANDED]
            outcome = advance(space, frontier, priorities, target, steps - made)
            batch.expanded[query] += frontier.counters[EXPANDED] - before
            made += frontier.counters[EXPANDED] - before
        if outcome == Outcome.EXHAUSTED:
            note_answer(batch, np.inf, 0)
        elif outcome != Outcome.FOUND:
            return outcome, made
        else:
            length = 0
            if len(batch.states):
                length = write_way_to(frontier, target, batch.states, progress[LISTED])
            if not note_answer(batch, cost_to(frontier, target), length):
                return Outcome.NEEDS_ROOM, made
        if not shares_trees:
            progress[ROOT] = NO_ROOT
    return Outcome.FOUND, made


@inlined
def note_answer(batch: Batch, cost: float, length: int) -> bool:
    """Close the current query, whose route follows those listed. False if that did not fit."""
    progress = batch.progress
    if progress[LISTED] + length > len(batch.states):
        progress[WANTED] = progress[LISTED] + length
        return False
    query = batch.order[progress[ANSWERED]]
    if cost < np.inf:
        batch.statuses[query], batch.costs[query] = Status.FOUND.value, cost
    else:
        batch.statuses[query] = Status.UNREACHABLE.value
    batch.firsts[query], batch.lengths[query] = progress[LISTED], length
    progress[ANSWERED] += 1
    progress[LISTED] += length
    progress[WANTED] = 0
    return True
