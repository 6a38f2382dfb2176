"""Answering a batch: the shared search climbs from both ends, and the climbs are joined."""

from typing import NamedTuple

import numpy as np

from solvers.algorithms.best_first import (
    DIJKSTRA,
    EXPANDED,
    NO_STATE,
    Frontier,
    Outcome,
    Workspace,
    advance,
    begin,
    cost_to,
    least_f,
)
from solvers.arrays import Indices, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.problems.path.hierarchy.build import Hierarchy
from solvers.problems.path.hierarchy.links import IN, OUT, span
from solvers.problems.path.hierarchy.unpacking import Unpacking, new_unpacking, unpack
from solvers.routing.batch import ANSWERED, LISTED, NO_ROOT, ROOT, WANTED, Batch, note_answer


class Climb(NamedTuple):
    """The links that lead upwards from a source (side OUT) or to a target (side IN)."""

    hierarchy: Hierarchy
    side: int
    top: int  # the places before this one are not left, as the table has the rest
    frontier: Frontier
    reached: Indices
    tally: Integers  # of `reached`

    def arcs_from(self, state: int, parent: int, goal: int) -> tuple[int, int]:
        if _is_stalled(self, state):
            return 0, 0
        self.reached[np.uint64(self.tally[0])] = state
        self.tally[0] += 1
        return (0, 0) if state < self.top else span(self.hierarchy.links, state, self.side)

    def arc_head(self, arc: int) -> int:
        return widened(self.hierarchy.links.pool[np.uint64(arc)].other)

    def arc_cost(self, arc: int) -> float:
        return float(self.hierarchy.links.pool[np.uint64(arc)].cost)

    def estimate(self, state: int, goal: int) -> float:
        return 0.0


class Climber:
    """A hierarchy with the arrays that its queries work in."""

    def __init__(self, hierarchy: Hierarchy, workspaces: tuple[Workspace, Workspace]) -> None:
        nodes = len(hierarchy.nodes)
        self._hierarchy, self._workspaces = hierarchy, workspaces
        self._reached = np.empty((2, nodes), np.uint32)
        self._tallies = np.zeros((2, 1), np.int64)
        self._unpacking = new_unpacking(nodes)

    def answer(self, batch: Batch, steps: int, most_steps: int) -> tuple[Outcome, int]:
        """As `search_batch`, but it passes `steps` to end a query. At `most_steps` it drops it."""
        top = 0 if len(batch.states) else len(self._hierarchy.top_costs)
        sides = zip((OUT, IN), self._workspaces, self._reached, self._tallies, strict=True)
        climbs = tuple(
            Climb(self._hierarchy, side, top, workspace.frontier, reached, tally)
            for side, workspace, reached, tally in sides
        )
        return _answer(climbs, self._unpacking, batch, steps, most_steps)


@kernel
def _answer(
    climbs: tuple[Climb, ...], unpacking: Unpacking, batch: Batch, steps: int, most_steps: int
) -> tuple[Outcome, int]:
    hierarchy, progress, made = climbs[OUT].hierarchy, batch.progress, 0
    while progress[ANSWERED] < len(batch.order):
        if made >= steps:
            return Outcome.PAUSED, made
        query, expanded = batch.order[progress[ANSWERED]], 0
        source, target = widened(batch.sources[query]), widened(batch.targets[query])
        # A climb from the last query's source is still there.
        for side in range(IN if progress[ROOT] == source else OUT, IN + 1):
            place = widened(hierarchy.places[source if side == OUT else target])
            outcome, climbed = _climb(climbs[side], place, most_steps - made - expanded)
            expanded += climbed
            if outcome != Outcome.EXHAUSTED:
                progress[ROOT], progress[WANTED] = NO_ROOT, 0
                if outcome == Outcome.PAUSED:  # at `most_steps`
                    batch.expanded[query] += expanded
                    made += expanded
                return outcome, made
        cost, summit = _join(climbs[OUT], climbs[IN])
        length = 0
        if len(batch.states) and cost < np.inf:
            frontiers = climbs[OUT].frontier, climbs[IN].frontier
            length = unpack(hierarchy, frontiers, summit, unpacking, batch.states, progress[LISTED])
        if not note_answer(batch, cost, length):
            progress[ROOT] = NO_ROOT
            return Outcome.NEEDS_ROOM, made
        batch.expanded[query] += expanded
        progress[ROOT], made = source, made + expanded
    return Outcome.FOUND, made


@inlined
def _climb(climb: Climb, place: int, steps: int) -> tuple[Outcome, int]:
    frontier = climb.frontier
    climb.tally[0] = frontier.counters[EXPANDED] = 0
    begin(climb, frontier, DIJKSTRA, place, NO_STATE)
    outcome = advance(climb, frontier, DIJKSTRA, NO_STATE, steps)
    return outcome, frontier.counters[EXPANDED]


@inlined
def _is_stalled(climb: Climb, place: int) -> bool:
    """Whether a way down from a higher place is cheaper, so that no shortest path climbs here."""
    if place < climb.top:
        return False
    links, cost = climb.hierarchy.links, least_f(climb.frontier) - climb.hierarchy.slack
    first, end = span(links, place, 1 - climb.side)
    for at in range(first, end):
        link = links.pool[np.uint64(at)]
        if cost_to(climb.frontier, widened(link.other)) + link.cost < cost:
            return True
    return False


@inlined
def _join(out: Climb, back: Climb) -> tuple[float, int]:
    """The least cost and, unless the table gave it, the place where the climbs meet."""
    least, summit = np.inf, NO_STATE
    for at in range(back.tally[0]):
        place = widened(back.reached[at])
        rest = cost_to(back.frontier, place)
        if cost_to(out.frontier, place) + rest < least:
            least, summit = cost_to(out.frontier, place) + rest, place
        if place < out.top:
            for earlier in range(out.tally[0]):
                entry = widened(out.reached[earlier])
                if entry < out.top:
                    across = out.hierarchy.top_costs[entry, place]
                    least = min(least, cost_to(out.frontier, entry) + across + rest)
    return least, summit
