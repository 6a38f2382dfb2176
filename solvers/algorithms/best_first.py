"""Best-first search for any state space: greedy, A*, weighted A* and Dijkstra's algorithm.

They are one loop, which expands the open state of least f = g_weight·g + h_weight·h, and of
those the one with the largest g. A kernel calls `begin` once and then `advance` until it has
an outcome. All that a search knows is in its `Frontier`, so it can pause after any step.
"""

import enum
from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

import numpy as np

from solvers.arrays import AnyArray, Floats, Indices, Integers
from solvers.kernels import compiled_protocol, inlined, kernel, widened
from solvers.kernels.heap import Heap, capacity_of, drop_first, new_heap, push, replace_first
from solvers.pacing import slices
from solvers.run import Run

NO_STATE = 2**32 - 1  # the parent of a start, and the goal of a search for every state
HALT = -1
MANY_ARCS = 1000  # a search pauses after such a hub, which takes as long as many other states
SIZE, STAMP, EXPANDED, TRACED = range(4)

# A state is open if it bears the search's stamp, and closed if it bears the next number.
# Earlier searches used lower stamps, so nothing has to be cleared.
_RECORD = np.dtype([("g", np.float64), ("parent", np.uint32), ("stamp", np.uint32)], align=True)
_LAST_STAMP = 2**32 - 2
_FIRST_HEAP = 1024
_LONGEST_SLICE = 0.002


@compiled_protocol
class StateSpace(Protocol):
    """States are numbered from 0. Costs and estimates are finite and not negative."""

    def arcs_from(self, state: int, parent: int, goal: int) -> tuple[int, int]:
        """The range of arcs that leave the state, or (HALT, HALT) to end the search.

        A space that makes its arcs on demand may use the same numbers again on each call.
        """

    def arc_head(self, arc: int) -> int:
        """The state that the arc leads to."""

    def arc_cost(self, arc: int) -> float:
        """What it adds to g."""

    def estimate(self, state: int, goal: int) -> float:
        """h, the guess at the cost from the state to the goal."""


class Outcome(enum.IntEnum):
    PAUSED = 0  # out of steps
    FOUND = 1
    EXHAUSTED = 2  # every state that can be reached has been expanded
    HALTED = 3  # by the space
    NEEDS_ROOM = 4  # make some, and go on


class Priorities(NamedTuple):
    g_weight: float
    h_weight: float
    reopens: bool  # needed for a guarantee only if h is not consistent


DIJKSTRA = Priorities(1.0, 0.0, reopens=False)
GREEDY = Priorities(0.0, 1.0, reopens=False)


def a_star(weight: float = 1.0, *, consistent: bool = True) -> Priorities:
    """With an admissible h, it finds a path that costs at most `weight` times the least."""
    return Priorities(1.0, float(weight), reopens=not consistent)


class Frontier(NamedTuple):
    records: AnyArray  # for each state
    heap: Heap  # a state is added again when its g falls; the older entry is skipped later
    counters: Integers  # at SIZE, STAMP, EXPANDED and TRACED
    trace: Floats  # rows of (state, g, h, f) for the first expansions


def new_frontier(states: int, heap_capacity: int = _FIRST_HEAP) -> Frontier:
    """It takes 16 bytes for each state, but only in the pages that searches touch."""
    counters = np.zeros(TRACED + 1, np.int64)
    return Frontier(np.zeros(states, _RECORD), new_heap(heap_capacity), counters, np.empty((0, 4)))


def searches_begun(frontier: Frontier) -> int:
    """Since the stamps last ran out."""
    return int(frontier.counters[STAMP]) // 2


class Workspace:
    """A frontier that can be given more room, and kept from one search to the next."""

    def __init__(self, states: int) -> None:
        self.frontier = new_frontier(states)

    def grow_heap(self) -> None:
        old, size = self.frontier.heap, self.frontier.counters[SIZE]
        heap = new_heap(2 * capacity_of(old))
        heap.keys[:size], heap.ties[:size] = old.keys[:size], old.ties[:size]
        self.frontier = self.frontier._replace(heap=heap)

    def start_trace(self, rows: int) -> None:
        """Note the next so many expansions, over however many searches."""
        self.frontier.counters[TRACED] = 0
        if rows != len(self.frontier.trace):
            self.frontier = self.frontier._replace(trace=np.empty((rows, 4)))

    def least_open_f(self) -> float:
        """For A* with an admissible h, no path costs less. Infinite if nothing is open."""
        keys = self.frontier.heap.keys[: min(1, self.frontier.counters[SIZE])]
        return float(keys.view(np.float64).min(initial=np.inf))

    def costs(self) -> Floats:
        """g for every state, infinite where the latest search did not come."""
        records, stamp = self.frontier.records, self.frontier.counters[STAMP]
        return np.where(records["stamp"] >= stamp, records["g"], np.inf)

    def states_to(self, state: int) -> list[int]:
        """The latest search's way from its start to the state."""
        states, parents = [], self.frontier.records["parent"]
        while state != NO_STATE:
            states.append(state)
            state = int(parents[state])
        return states[::-1]

    def search(
        self, space: StateSpace, priorities: Priorities, start: int, goal: int, run: Run
    ) -> Iterator[Outcome]:
        """Yield PAUSED after each slice of work, and then how it ended. A step is an expansion."""
        starts = iter([start])

        def step(steps: int) -> tuple[Outcome, int]:
            return self.step(space, priorities, next(starts, NO_STATE), goal, steps)

        return in_slices(step, run)

    def step(
        self, space: StateSpace, priorities: Priorities, start: int, goal: int, steps: int
    ) -> tuple[Outcome, int]:
        """One slice, and the steps made. With NO_STATE as `start`, the latest search goes on."""
        before = self.frontier.counters[EXPANDED]
        outcome = _search(space, self.frontier, priorities, start, goal, steps)
        if outcome == Outcome.NEEDS_ROOM:
            self.grow_heap()
            outcome = Outcome.PAUSED
        return outcome, int(self.frontier.counters[EXPANDED] - before)


def in_slices(step: Callable[[int], tuple[Outcome, int]], run: Run) -> Iterator[Outcome]:
    """Yield the outcome of each slice until it is not PAUSED.

    `step` may pause early. It is called again, lest the slice seem quick and the next one grow.
    """
    for steps in slices(run):
        outcome, left, until = Outcome.PAUSED, steps, run.elapsed() + _LONGEST_SLICE
        while outcome == Outcome.PAUSED and left > 0 and run.elapsed() < until:
            outcome, made = step(left)
            run.count(made)
            left -= made
        yield outcome
        if outcome != Outcome.PAUSED:
            return


@kernel
def _search(
    space: StateSpace, frontier: Frontier, priorities: Priorities, start: int, goal: int, steps: int
) -> Outcome:
    if start != NO_STATE:
        begin(space, frontier, priorities, start, goal)
    return advance(space, frontier, priorities, goal, steps)


@inlined
def begin(
    space: StateSpace, frontier: Frontier, priorities: Priorities, start: int, goal: int
) -> None:
    counters = frontier.counters
    if counters[STAMP] == _LAST_STAMP:
        for state in range(len(frontier.records)):
            frontier.records[state].stamp = 0
        counters[STAMP] = 0
    counters[STAMP] += 2
    record = frontier.records[start]
    record.g, record.parent, record.stamp = 0.0, NO_STATE, counters[STAMP]
    push(frontier.heap, 0, _key(space, priorities, start, 0.0, goal), _tie(start, 0.0))
    counters[SIZE] = 1


@inlined
def advance(
    space: StateSpace, frontier: Frontier, priorities: Priorities, goal: int, steps: int
) -> Outcome:
    """Expand up to `steps` states. The goal counts as one, but stays open for going on."""
    heap, counters = frontier.heap, frontier.counters
    size, stamp = counters[SIZE], counters[STAMP]
    tracing = counters[TRACED] < len(frontier.trace)
    outcome, made = Outcome.EXHAUSTED, 0
    while size:
        state = first_open(frontier)
        record = frontier.records[np.uint64(state)]
        if record.stamp == stamp:
            if made == steps:
                outcome = Outcome.PAUSED
                break
            first, end = 0, 0
            if state != goal:
                first, end = space.arcs_from(state, widened(record.parent), goal)
            if first == HALT or size + end - first > capacity_of(heap):
                outcome = Outcome.HALTED if first == HALT else Outcome.NEEDS_ROOM
                break
            made += 1
            if end - first > MANY_ARCS:
                steps = made
            if tracing:
                tracing = _note(space, frontier, priorities, state, goal)
            if state == goal:
                outcome = Outcome.FOUND
                break
            record.stamp = stamp + 1
            opened = _open_successors(space, frontier, priorities, state, goal, first, end, size)
            if opened:
                size += opened - 1
                continue
        drop_first(heap, size)
        size -= 1
    counters[SIZE] = size
    counters[EXPANDED] += made
    return outcome


@inlined
def cost_to(frontier: Frontier, state: int) -> float:
    """g, or infinity if this search has not come to the state."""
    record = frontier.records[np.uint64(state)]
    return record.g if record.stamp >= frontier.counters[STAMP] else np.inf


@inlined
def first_open(frontier: Frontier) -> int:
    """The state to be expanded next or, inside `arcs_from`, now."""
    return widened(frontier.heap.ties[0] & NO_STATE)


@inlined
def least_f(frontier: Frontier) -> float:
    """That of `first_open`."""
    return float(np.int64(frontier.heap.keys[0]).view(np.float64))


@inlined
def is_closed(frontier: Frontier, state: int) -> bool:
    return bool(frontier.records[np.uint64(state)].stamp > frontier.counters[STAMP])


@inlined
def write_way_to(frontier: Frontier, state: int, out: Indices, at: int) -> int:
    """Write the states from the start to this one from `out[at]` on, if they fit. Counts them."""
    count, earlier = 0, state
    while earlier != NO_STATE:
        count, earlier = count + 1, widened(frontier.records[np.uint64(earlier)].parent)
    if at + count <= len(out):
        for position in range(at + count - 1, at - 1, -1):
            out[position], state = state, widened(frontier.records[np.uint64(state)].parent)
    return count


@inlined
def _open_successors(
    space: StateSpace,
    frontier: Frontier,
    priorities: Priorities,
    state: int,
    goal: int,
    first: int,
    end: int,
    size: int,
) -> int:
    """Count those that the state gives a cheaper way to. The first takes its place in the heap."""
    stamp, so_far = frontier.counters[STAMP], frontier.records[np.uint64(state)].g
    opened = 0
    for arc in range(first, end):
        head, g = space.arc_head(arc), so_far + space.arc_cost(arc)
        record = frontier.records[np.uint64(head)]
        if record.stamp < stamp or (g < record.g and (record.stamp == stamp or priorities.reopens)):
            record.g, record.parent, record.stamp = g, state, stamp
            key, tie = _key(space, priorities, head, g, goal), _tie(head, g)
            if opened:
                push(frontier.heap, size + opened - 1, key, tie)
            else:
                replace_first(frontier.heap, size, key, tie)
            opened += 1
    return opened


@inlined
def _key(space: StateSpace, priorities: Priorities, state: int, g: float, goal: int) -> int:
    """The bits of f. Floats that are not negative sort as their bits do."""
    f = priorities.g_weight * g
    if priorities.h_weight:
        f += priorities.h_weight * space.estimate(state, goal)
    return widened(np.float64(f).view(np.int64))


@inlined
def _tie(state: int, g: float) -> int:
    """The state, below the leading half of g's bits inverted, so that the larger g comes first."""
    return ~(widened(np.float64(g).view(np.int64)) | NO_STATE) | state


@inlined
def _note(
    space: StateSpace, frontier: Frontier, priorities: Priorities, state: int, goal: int
) -> bool:
    """Add an expansion to the trace. Returns whether there is room for another."""
    trace, row, g = frontier.trace, frontier.counters[TRACED], frontier.records[state].g
    h = space.estimate(state, goal) if priorities.h_weight else 0.0
    trace[row, 0], trace[row, 1], trace[row, 2] = state, g, h
    trace[row, 3] = priorities.g_weight * g + priorities.h_weight * h
    frontier.counters[TRACED] = row + 1
    return bool(row + 1 < len(trace))
