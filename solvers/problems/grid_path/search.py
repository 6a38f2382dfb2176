"""Answering a grid's queries."""

import numpy as np

from solvers.algorithms.best_first import StateSpace
from solvers.arrays import AnyArray, Integers
from solvers.options import Options
from solvers.problems.grid_path.check import GridNetwork
from solvers.problems.grid_path.compass import Heuristic, with_landmarks
from solvers.problems.grid_path.filling import most_cells, with_every_cell
from solvers.problems.grid_path.jumps import new_jumps
from solvers.problems.grid_path.landmarks import Landmarks
from solvers.problems.grid_path.moves import true_lengths
from solvers.problems.grid_path.problem import Grid
from solvers.problems.grid_path.steps import Steps, has_unit_costs, new_steps
from solvers.problems.grid_path.survey import Survey
from solvers.routing.batch import ANSWERED
from solvers.routing.routes import Routes, Status
from solvers.routing.search import RouteSearch
from solvers.run import Phase, Run, Stop, StopReason

JUMP_POINTS = "jump-points"
MOST_CELLS_LISTED = 20_000_000  # more than any one path has

_LANDMARKS_IF_NAMED = 8
_QUERIES_FOR_A_TREE = 16


class GridSearch(RouteSearch):
    def __init__(self, grid: Grid, options: Options, initial: AnyArray | None, run: Run) -> None:
        super().__init__(GridNetwork(grid), (grid.sources, grid.targets), options, initial, run)
        self._grid = grid
        self._survey = run.prepared.part("survey", lambda: Survey(grid.terrain))
        self._heuristic = Heuristic(options.extra.get("heuristic", Heuristic.OCTILE))
        is_free = options.algorithm == "auto" and not self.traces
        if is_free and grid.is_uniform:
            self.algorithm = JUMP_POINTS
        # A counted run must not depend on the clock, or on what earlier jobs have prepared.
        is_counted = options.max_steps is not None
        self._may_adapt = is_free and not is_counted and "heuristic" not in options.extra
        self._landmarks = Landmarks(grid)
        if self._may_adapt or (self._heuristic is Heuristic.LANDMARKS and not is_counted):
            name = ("landmarks", grid.diagonal)
            self._landmarks = run.prepared.part(name, lambda: self._landmarks)
        self._taken = 0  # queries that `_take_answers` has seen to
        self._cells_listed = 0
        if (grid.least_cost, grid.most_cost) == (0, 1):
            self.warnings.append("Numbers are costs, so 0 and 1 are both open; null is a wall.")

    def improve(self) -> None:
        run, survey, landmarks = self.run, self._survey, self._landmarks
        steps = new_steps(self._grid, survey.moves(run), self._heuristic)
        regions = survey.regions(self.batch.sources, run)
        if not self.traces:  # which should show why there is no way
            self.rule_out(regions != survey.regions(self.batch.targets, run))
        if self._may_adapt and not self._grid.is_uniform:
            self._answer_from_trees_if_sources_are_few(steps)
        while self.queries_left():
            if self._wants_landmark():
                run.phase = Phase.PREPARING
                next_query = self.batch.order[self._taken]
                landmarks.add(int(regions[next_query]), steps, survey.workspace, run)
            else:
                self._search(self._space(steps))

    def completed(self, routes: Routes) -> Routes:
        if self.algorithm == JUMP_POINTS:
            routes = with_every_cell(routes, self._grid)
        return super().completed(routes)

    def states_listed(self) -> int:
        return self._cells_listed

    def _answer_from_trees_if_sources_are_few(self, steps: Steps) -> None:
        """One search by Dijkstra's algorithm serves all the targets of its source."""
        queries = self.queries_left()
        if queries and queries >= _QUERIES_FOR_A_TREE * self.group_by_source():
            self.algorithm, self._may_adapt = "dijkstra", False
            self._search(steps, shares_trees=True)

    def _space(self, steps: Steps) -> StateSpace:
        steps = steps._replace(compass=with_landmarks(steps.compass, self._landmarks.costs))
        if self.algorithm == JUMP_POINTS:
            return new_jumps(steps, self._survey.stops(self.run))
        return steps

    def _wants_landmark(self) -> bool:
        landmarks, run = self._landmarks, self.run
        if landmarks.is_full:
            return False
        if self._heuristic is Heuristic.LANDMARKS:
            return len(landmarks) < _LANDMARKS_IF_NAMED
        return self._may_adapt and landmarks.would_pay(self.queries_left(), run)

    def _search(self, space: StateSpace, *, shares_trees: bool = False) -> None:
        """Answer queries until none is left, or it is time for a landmark."""
        self.run.phase, workspace = Phase.SOLVING, self._survey.workspace
        try:
            for _ in self.searching(space, self.priorities(), workspace, shares_trees=shares_trees):
                if self._take_answers() and self._wants_landmark():
                    return
                if self.seconds_to_spare() < 0:
                    raise Stop(StopReason.TIME_LIMIT)
        finally:
            self._take_answers()

    def _take_answers(self) -> bool:
        """See to the queries that the last slice answered. Returns whether there were any."""
        batch = self.batch
        queries = batch.order[self._taken : batch.progress[ANSWERED]]
        if not len(queries):
            return False
        self._taken += len(queries)
        self._landmarks.note(len(queries), int(batch.expanded[queries].sum()))
        if has_unit_costs(self._grid):
            batch.costs[queries] = true_lengths(batch.costs[queries])
        if self.with_nodes:
            self._limit_listing(queries)
        return True

    def _limit_listing(self, queries: Integers) -> None:
        """Take back the answers that there is no room or time to list.

        A jump is found at once however long it is, so one slice can find far too much.
        """
        batch, jumped = self.batch, self.algorithm == JUMP_POINTS
        cells = most_cells(batch.costs[queries], self._grid) if jumped else batch.lengths[queries]
        totals = self._cells_listed + cells.cumsum()
        in_time = self.states_listable_in_time()
        kept = np.count_nonzero(totals <= min(MOST_CELLS_LISTED, in_time))
        self._cells_listed += int(cells[:kept].sum())
        if kept == len(queries):
            return
        batch.statuses[queries[kept:]] = Status.STOPPED
        batch.costs[queries[kept:]] = batch.lengths[queries[kept:]] = 0
        if in_time < MOST_CELLS_LISTED:
            self.stop_for_time()
        self.stop_for_room()
