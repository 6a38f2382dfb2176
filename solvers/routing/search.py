"""The solve of a batch of queries, but for the space that is searched."""

from collections.abc import Callable, Iterator
from typing import Any, NoReturn

import numpy as np

from solvers.algorithms.best_first import (
    DIJKSTRA,
    GREEDY,
    TRACED,
    Outcome,
    Priorities,
    StateSpace,
    Workspace,
    a_star,
    in_slices,
)
from solvers.arrays import AnyArray, Flags, Indices
from solvers.kind import Answer, Search
from solvers.options import Options
from solvers.routing.answer import Path, add_traces, describe
from solvers.routing.batch import (
    ANSWERED,
    LISTED,
    NO_ROOT,
    ROOT,
    WANTED,
    new_batch,
    routes_of,
    search_batch,
)
from solvers.routing.check import is_whole
from solvers.routing.network import Network
from solvers.routing.routes import Routes, Status
from solvers.routing.schema import DEFAULT_HEURISTIC_WEIGHT, TRACE_ROWS
from solvers.run import Phase, Run, Stop, StopReason

MOST_STATES_LISTED = 10_000_000
_OVERTIME_TO_LIST = 0.02  # of the 50 ms by which a time limit may be passed


class RouteSearch(Search):
    """A subclass's `improve` prepares a space, and then runs `searching` to its end."""

    seconds_to_list_a_state = 1e-7

    def __init__(
        self,
        network: Network,
        ends: tuple[Indices, Indices],
        options: Options,
        initial: AnyArray | None,
        run: Run,
    ) -> None:
        self.network, self.options, self.run = network, options, run
        self.with_nodes = not options.extra.get("costs_only", False)
        self.traces: bool = options.extra.get("trace", False)
        self.batch = new_batch(*ends, with_routes=self.with_nodes)
        self.algorithm = "astar" if options.algorithm == "auto" else options.algorithm
        self.admissible = True  # whether the estimates are known never to be too high
        self.warnings: list[str] = []
        self._trace = np.empty((0, 4))
        self._initial = None if initial is None else network.priced(Routes.unpacked(initial))

    def priorities(self, *, consistent: bool = True) -> Priorities:
        named = {"dijkstra": DIJKSTRA, "greedy": GREEDY}
        return named.get(self.algorithm) or a_star(self._weight(), consistent=consistent)

    def rule_out(self, unreachable: Flags) -> None:
        """Answer these queries with no search. Call it before any."""
        self.batch.statuses[unreachable] = Status.UNREACHABLE
        self.batch = self.batch._replace(order=np.flatnonzero(~unreachable))

    def queries_left(self) -> int:
        return len(self.batch.order) - int(self.batch.progress[ANSWERED])

    def group_by_source(self) -> int:
        """Put the remaining queries with one source together. Counts their sources."""
        left = self.batch.order[self.batch.progress[ANSWERED] :]
        left[:] = left[self.batch.sources[left].argsort(kind="stable")]
        return 1 + int(np.count_nonzero(np.diff(self.batch.sources[left])))

    def searching(
        self,
        space: StateSpace,
        priorities: Priorities,
        workspace: Workspace,
        *,
        shares_trees: bool = False,
    ) -> Iterator[None]:
        """Answer the queries that are left, yielding between slices. A step is an expansion."""
        workspace.start_trace(TRACE_ROWS * self.traces)

        def search(steps: int) -> tuple[Outcome, int]:
            frontier = workspace.frontier
            ended = search_batch(space, frontier, priorities, self.batch, shares_trees, steps)
            self._trace = frontier.trace[: frontier.counters[TRACED]]
            return ended

        return self.answering(search, workspace)

    def answering(
        self, search: Callable[[int], tuple[Outcome, int]], *workspaces: Workspace
    ) -> Iterator[None]:
        """Drive any kernel that answers the batch as `search_batch` does."""
        self.batch.progress[[ROOT, WANTED]] = NO_ROOT, 0  # an unfinished query starts again
        self.run.phase = Phase.SOLVING

        def step(steps: int) -> tuple[Outcome, int]:
            if self.batch.progress[WANTED] > len(self.batch.states):
                self._make_room_for_routes()
            outcome, made = search(steps)
            if outcome == Outcome.NEEDS_ROOM and not self.batch.progress[WANTED]:
                for workspace in workspaces:
                    workspace.grow_heap()
            return Outcome.PAUSED if outcome == Outcome.NEEDS_ROOM else outcome, made

        for outcome in in_slices(step, self.run):
            if outcome == Outcome.PAUSED:
                if self.seconds_to_spare() < 0:
                    raise Stop(StopReason.TIME_LIMIT)
                yield

    def seconds_to_spare(self) -> float:
        """The time left, less what it will take to list the routes found so far."""
        return self.run.seconds_left() - self.states_listed() * self.seconds_to_list_a_state

    def states_listed(self) -> int:
        return int(self.batch.progress[LISTED])

    def states_listable_in_time(self) -> float:
        seconds = max(0.0, self.run.seconds_left()) + _OVERTIME_TO_LIST
        return seconds / self.seconds_to_list_a_state

    def stop_for_time(self) -> NoReturn:
        self.warnings.append("There was no time to list a path that was found: see costs_only.")
        raise Stop(StopReason.TIME_LIMIT)

    def stop_for_room(self) -> NoReturn:
        self.warnings.append("The paths are too long for one answer: use costs_only, or ask less.")
        raise Stop(StopReason.MEMORY_LIMIT)

    def completed(self, routes: Routes) -> Routes:
        """The routes as searched, with any skipped states put in and their costs recomputed."""
        return self.network.priced(routes)

    def solution(self, paths: list[Path], routes: Routes) -> dict[str, Any]:
        """The place for a kind to add what is its own."""
        return {"paths": paths}

    def answer(self) -> Answer:
        routes = routes_of(self.batch)
        if len(routes.states):
            routes = self.completed(routes)
        searched, factor = routes.total(), self._factor()
        if initial := self._initial:
            better = (routes.statuses != Status.FOUND) | (initial.costs < routes.costs)
            routes = routes.replacing(is_whole(initial) & better, initial)
        paths = describe(self.network, routes, self.batch.expanded, self.with_nodes)
        solution, warnings = self.solution(paths, routes), list(self.warnings)
        if self.traces:
            add_traces(self.network, paths, self._trace, self.batch.expanded)
            if self.batch.expanded.sum() > TRACE_ROWS:
                warnings.append(f"The trace ends after {TRACE_ROWS:,} expansions.")
        return Answer(
            routes.total(),
            solution,
            self.algorithm,
            bound=None if searched is None or factor is None else searched / factor,
            optimal=factor == 1 and not (self.batch.statuses == Status.STOPPED).any(),
            warnings=warnings,
        )

    def _weight(self) -> float:
        default = DEFAULT_HEURISTIC_WEIGHT if self.algorithm == "weighted-astar" else 1.0
        return float(self.options.extra.get("heuristic_weight", default))

    def _factor(self) -> float | None:
        """No route that was found costs more than so many times the least."""
        if self.algorithm == "dijkstra":
            return 1.0
        return max(1.0, self._weight()) if self.admissible and self.algorithm != "greedy" else None

    def _make_room_for_routes(self) -> None:
        wanted, listed = self.batch.progress[WANTED], self.batch.progress[LISTED]
        if listed and wanted > MOST_STATES_LISTED:
            self.stop_for_room()
        if wanted > self.states_listable_in_time():
            self.stop_for_time()
        room = min(4 * wanted, MOST_STATES_LISTED, self.states_listable_in_time())
        states = np.empty(int(max(wanted, room)), np.uint32)
        states[:listed] = self.batch.states[:listed]
        self.batch = self.batch._replace(states=states)
