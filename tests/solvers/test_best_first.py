"""The shared best-first search, on a space of the tests' own."""

import heapq
from typing import NamedTuple

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.algorithms.best_first import (
    DIJKSTRA,
    GREEDY,
    HALT,
    NO_STATE,
    STAMP,
    TRACED,
    Outcome,
    Workspace,
    a_star,
)
from solvers.kernels import heap
from solvers.run import Budget, Run
from tests.support.problems import edge_lists

INCONSISTENT = [[0, 1, 3], [1, 2, 3], [2, 3, 3], [0, 2, 8], [0, 3, 10]]


class ListedArcs(NamedTuple):
    firsts: np.ndarray
    heads: np.ndarray
    costs: np.ndarray
    guesses: np.ndarray
    halt_at: int

    def arcs_from(self, state: int, parent: int, goal: int) -> tuple[int, int]:
        if state == self.halt_at:
            return HALT, HALT
        return self.firsts[state], self.firsts[state + 1]

    def arc_head(self, arc: int) -> int:
        return self.heads[arc]

    def arc_cost(self, arc: int) -> float:
        return self.costs[arc]

    def estimate(self, state: int, goal: int) -> float:
        return self.guesses[state]


def space_of(arcs, guesses, halt_at=-1):
    tails, heads, costs = np.array(sorted(arcs), np.int64).reshape(-1, 3).T
    firsts = tails.searchsorted(np.arange(len(guesses) + 1))
    return ListedArcs(firsts, heads.copy(), costs * 1.0, np.array(guesses, float), halt_at)


def searched(space, priorities, start, goal, workspace=None):
    workspace = workspace or Workspace(len(space.guesses))
    workspace.start_trace(100)
    *_, outcome = workspace.search(space, priorities, start, goal, Run(Budget(), seed=0))
    return outcome, workspace


def trace_of(workspace):
    return workspace.frontier.trace[: workspace.frontier.counters[TRACED]].tolist()


@given(st.lists(st.tuples(st.sampled_from("++-="), st.integers(0, 5), st.integers(-5, 5))))
def test_the_heap_agrees_with_heapq(operations):
    ours, theirs = heap.new_heap(len(operations)), []
    for operation, key, tie in operations:
        if operation == "+" or not theirs:
            heap.push(ours, len(theirs), key, tie)
            heapq.heappush(theirs, (key, tie))
        elif operation == "-":
            heap.drop_first(ours, len(theirs))
            heapq.heappop(theirs)
        else:
            heap.replace_first(ours, len(theirs), key, tie)
            heapq.heapreplace(theirs, (key, tie))
        assert not theirs or (ours.keys[0], ours.ties[0]) == theirs[0]


@given(edge_lists(weights=st.integers(0, 9)))
def test_searches_that_share_a_workspace_and_pause_at_each_step_agree_with_networkx(arcs):
    graph = nx.MultiDiGraph()
    graph.add_nodes_from(range(9))
    graph.add_weighted_edges_from(arcs)
    space, workspace = space_of(arcs, [0] * 9), Workspace(9)
    workspace.frontier.counters[STAMP] = 2**32 - 8  # so that the stamps run out on the way
    for source in range(9):
        outcome, _ = workspace.step(space, DIJKSTRA, source, NO_STATE, 1)
        while outcome == Outcome.PAUSED:
            outcome, _ = workspace.step(space, DIJKSTRA, NO_STATE, NO_STATE, 1)
        costs = nx.single_source_dijkstra_path_length(graph, source)
        assert workspace.costs().tolist() == [costs.get(node, np.inf) for node in range(9)]


@pytest.mark.parametrize(("consistent", "way"), [(False, [0, 1, 2, 3]), (True, [0, 3])])
def test_an_inconsistent_estimate_needs_reopening(consistent, way):
    space = space_of(INCONSISTENT, [9, 6, 0, 0])
    outcome, workspace = searched(space, a_star(consistent=consistent), 0, 3)
    assert (outcome, workspace.states_to(3)) == (Outcome.FOUND, way)


def test_the_trace_has_g_h_and_f():
    space = space_of(INCONSISTENT, [9, 6, 0, 0])
    _, workspace = searched(space, a_star(consistent=False), 0, 3)
    rows = [[0, 0, 9, 9], [2, 8, 0, 8], [1, 3, 6, 9], [2, 6, 0, 6], [3, 9, 0, 9]]
    assert trace_of(workspace) == rows
    assert trace_of(searched(space, GREEDY, 0, 3)[1]) == [[0, 0, 9, 9], [3, 10, 0, 0]]


def test_ties_go_to_the_larger_g():
    side = 20
    arcs = [[at, at + 1, 1] for at in range(side**2) if (at + 1) % side]
    arcs += [[at, at + side, 1] for at in range(side**2 - side)]
    guesses = [2 * side - 2 - sum(divmod(at, side)) for at in range(side**2)]
    _, workspace = searched(space_of(arcs, guesses), a_star(), 0, side**2 - 1)
    assert len(trace_of(workspace)) == 2 * side - 1


def test_the_heap_grows():
    star = [[0, leaf, 9000 - leaf] for leaf in range(1, 5000)]
    outcome, workspace = searched(space_of(star, [0] * 5000), DIJKSTRA, 0, 1)
    assert (outcome, workspace.costs()[1]) == (Outcome.FOUND, 8999)


def test_a_space_can_halt_the_search_and_leave_a_bound():
    outcome, workspace = searched(space_of(INCONSISTENT, [0] * 4, halt_at=2), a_star(), 0, 3)
    assert (outcome, workspace.least_open_f()) == (Outcome.HALTED, 6)
