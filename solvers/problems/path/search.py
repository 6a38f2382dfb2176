"""One solve of `path`: which method answers which queries."""

import itertools
from collections.abc import Iterator
from typing import Any

from solvers.algorithms.best_first import Outcome
from solvers.arrays import AnyArray
from solvers.options import Options
from solvers.problems.path.arcs import arcs_of, has_arcs
from solvers.problems.path.check import GraphNetwork
from solvers.problems.path.choice import choose_heuristic
from solvers.problems.path.hierarchy.build import Hierarchy
from solvers.problems.path.hierarchy.query import Climber
from solvers.problems.path.meeting import meet_batch, new_meeting
from solvers.problems.path.parallel import MOST_NAMED, choices_along, name_parallel_edges
from solvers.problems.path.preprocessing import Preprocessing
from solvers.problems.path.problem import AUTO, PathProblem
from solvers.problems.path.question import ZERO
from solvers.problems.path.regions import cut_off
from solvers.problems.path.space import NO_HEURISTIC, GraphSpace, Heuristic, workspace_of
from solvers.routing.answer import Path
from solvers.routing.routes import Routes
from solvers.routing.search import RouteSearch
from solvers.run import Run

BIDIRECTIONAL, HIERARCHY = "bidirectional", "contraction-hierarchy"
_TARGETS_WORTH_A_TREE = 32  # for each source: then one Dijkstra search beats as many others
_QUERIES_TO_FORECAST_FROM = 8
_UNLIMITED = 2**62


class PathSearch(RouteSearch):
    def __init__(
        self, problem: PathProblem, options: Options, initial: AnyArray | None, run: Run
    ) -> None:
        ends = problem.sources, problem.targets
        super().__init__(GraphNetwork(problem), ends, options, initial, run)
        self._problem = problem
        self._heuristic: Heuristic | None = None
        self.seconds_to_list_a_state += 2 * problem.labels.listing_seconds() / len(problem.labels)
        self._may_have_choices = initial is not None and self.with_nodes  # of parallel edges
        self._preprocessing = Preprocessing(problem, run)

    def improve(self) -> None:
        problem, run, algorithm = self._problem, self.run, self.options.algorithm
        if not self.traces:
            self.rule_out(cut_off(problem, problem.sources, problem.targets, run))
        if algorithm == AUTO == problem.heuristic and not self.traces:
            searching = self._quickest_search() if run.budget.steps else self._with_preprocessing()
        elif algorithm == HIERARCHY:
            searching = self._by_hierarchy_if_possible()
        elif algorithm == BIDIRECTIONAL:
            searching = self._from_both_ends()
        else:
            searching = self._from_the_source(choose_heuristic(problem, algorithm, run))
        for _ in searching:
            pass

    def completed(self, routes: Routes) -> Routes:
        queries, tails, heads = routes.steps()
        arcs, weights = arcs_of(self._problem, self.run), self._problem.weights
        choices = choices_along(arcs, weights, tails, heads)
        self._may_have_choices |= bool(choices.counts.max(initial=0) > 1)
        return routes.costing(queries, weights.take(choices.edges))

    def solution(self, paths: list[Path], routes: Routes) -> dict[str, Any]:
        if self._may_have_choices and has_arcs(self.run):
            arcs = arcs_of(self._problem, self.run)
            if name_parallel_edges(self._problem, arcs, routes, paths) > MOST_NAMED:
                self._warn(f"`parallel_edges` ends after {MOST_NAMED:,} of them.")
        return {"paths": paths, "heuristic": self._heuristic and self._heuristic.report()}

    def _with_preprocessing(self) -> Iterator[None]:
        """Search, but break off to build the next aid whenever the remaining queries repay it."""
        preprocessing, run = self._preprocessing, self.run
        while not (hierarchy := preprocessing.built_hierarchy()):
            landmarks = preprocessing.useful_landmarks()
            searching = self._quickest_search(landmarks)
            if not landmarks and self.algorithm != "dijkstra":
                searching = self._noted(searching)
            began, asked, allowance = run.elapsed(), self.queries_left(), 0.0
            for _ in searching:
                answered = asked - self.queries_left()
                if answered >= _QUERIES_TO_FORECAST_FROM:
                    forecast = (run.elapsed() - began) / answered * self.queries_left()
                    if allowance := preprocessing.allowance(forecast, self.seconds_to_spare()):
                        break
            if not allowance:
                preprocessing.invest(run.elapsed() - began, self.seconds_to_spare())
                return
            preprocessing.work_for(allowance)
        yield from self._by_hierarchy(hierarchy)

    def _noted(self, searching: Iterator[None]) -> Iterator[None]:
        """Tell the preprocessing how much work each slice was, the last one included."""
        left, steps = self.queries_left(), self.run.steps
        for _ in itertools.chain(searching, [None]):
            self._preprocessing.note_unaided(left - self.queries_left(), self.run.steps - steps)
            left, steps = self.queries_left(), self.run.steps
            yield

    def _quickest_search(self, landmarks: Heuristic | None = None) -> Iterator[None]:
        if self.queries_left() >= _TARGETS_WORTH_A_TREE * self.group_by_source():
            self.algorithm = "dijkstra"
            return self._from_the_source(NO_HEURISTIC, shares_trees=True)
        heuristic = landmarks or choose_heuristic(self._problem, AUTO, self.run)
        if heuristic.name == ZERO:
            return self._from_both_ends(heuristic)
        self.algorithm = "astar"
        return self._from_the_source(heuristic)

    def _from_the_source(self, heuristic: Heuristic, shares_trees: bool = False) -> Iterator[None]:
        self._use(heuristic)
        space = GraphSpace(arcs_of(self._problem, self.run), heuristic.gauge)
        priorities = self.priorities(consistent=heuristic.consistent)
        workspace = workspace_of(self._problem, self.run)
        return self.searching(space, priorities, workspace, shares_trees=shares_trees)

    def _from_both_ends(self, heuristic: Heuristic = NO_HEURISTIC) -> Iterator[None]:
        self.algorithm = BIDIRECTIONAL
        self._use(heuristic)
        problem, run, meeting = self._problem, self.run, new_meeting()
        spaces = GraphSpace(arcs_of(problem, run)), GraphSpace(arcs_of(problem, run, backward=True))
        forward, backward = workspace_of(problem, run), workspace_of(problem, run, backward=True)

        def search(steps: int) -> tuple[Outcome, int]:
            frontiers = forward.frontier, backward.frontier
            return meet_batch(spaces, frontiers, meeting, self.batch, steps)

        return self.answering(search, forward, backward)

    def _by_hierarchy_if_possible(self) -> Iterator[None]:
        self._preprocessing.hierarchy().work_for(self.run)
        if hierarchy := self._preprocessing.built_hierarchy():
            return self._by_hierarchy(hierarchy)
        self._warn("This graph does not suit a contraction hierarchy.")
        return self._from_both_ends()

    def _by_hierarchy(self, hierarchy: Hierarchy) -> Iterator[None]:
        self.algorithm, self._heuristic = HIERARCHY, None
        problem, run = self._problem, self.run
        workspaces = workspace_of(problem, run), workspace_of(problem, run, backward=True)
        climber = run.prepared.part("climber", lambda: Climber(hierarchy, workspaces))

        def search(steps: int) -> tuple[Outcome, int]:
            return climber.answer(self.batch, steps, int(min(run.steps_left(), _UNLIMITED)))

        return self.answering(search, *workspaces)

    def _use(self, heuristic: Heuristic) -> None:
        self._heuristic, self.admissible = heuristic, heuristic.admissible
        self._warn(heuristic.warning)

    def _warn(self, warning: str) -> None:
        if warning and warning not in self.warnings:
            self.warnings.append(warning)
