"""When to build landmarks, and then a hierarchy, for a graph.

Either is bought only with about as much time as searching without it takes, so a graph that
does not suit it costs little. Work on a stored graph is kept, and the next job goes on with it.
"""

import contextlib
from dataclasses import dataclass
from typing import Any

from solvers.graphs.graph import Graph
from solvers.problems.path.arcs import Arcs, arcs_of
from solvers.problems.path.chore import Chore
from solvers.problems.path.hierarchy.build import Hierarchy, build_hierarchy
from solvers.problems.path.landmarks import place_landmarks
from solvers.problems.path.regions import regions_of
from solvers.problems.path.space import Heuristic
from solvers.run import Phase, Run, Stop

SECONDS_TO_CONTRACT_AN_EDGE = 2e-6  # in a road network
_SECONDS_OF_LANDMARKS_FOR_AN_EDGE = 4e-7
_SHARE_EXPANDED_WITH_LANDMARKS = 0.05  # of the nodes; searches that see less would not gain
_SHARE_WORTH_ADDING = 0.2  # of the expected time, to an aid that has overrun its allowance
# A stored graph will be asked again, which is worth a short wait now.
_LATER_BATCHES = 20
_LONGEST_WAIT = 0.5


@dataclass
class _Account:
    landmarks: Chore[Heuristic] | None = None
    hierarchy: Chore[Hierarchy] | None = None
    queries: int = 0  # that were answered one by one, with neither aid
    expanded: int = 0  # for those
    seconds_saved_up: float = 0.0  # less than 0 after a slice of work that took longer


class Preprocessing:
    """One job's view of the work, which itself is kept in `run.prepared`."""

    def __init__(self, graph: Graph, run: Run) -> None:
        self._graph, self._run = graph, run
        self._account = run.prepared.part("preprocessing", _Account)
        self._seconds_sunk = 0.0  # by this job, in an aid that is not finished

    def landmarks(self) -> Chore[Heuristic]:
        graph, run, account = self._graph, self._run, self._account
        if not account.landmarks:
            account.landmarks = Chore(place_landmarks(*self._both_ways(), regions_of(graph, run)))
        return account.landmarks

    def hierarchy(self) -> Chore[Hierarchy]:
        if not self._account.hierarchy:
            self._account.hierarchy = Chore(build_hierarchy(*self._both_ways()))
        return self._account.hierarchy

    def useful_landmarks(self) -> Heuristic | None:
        landmarks = self._account.landmarks
        return landmarks.product if landmarks and self._searches_are_wide() else None

    def built_hierarchy(self) -> Hierarchy | None:
        return self._account.hierarchy.product if self._account.hierarchy else None

    def note_unaided(self, queries: int, expanded: int) -> None:
        self._account.queries += queries
        self._account.expanded += expanded

    def allowance(self, forecast: float, time_left: float) -> float:
        """How long to build before queries that would take `forecast`; 0 if it would not pay."""
        worth = forecast
        if self._run.prepared.lasting:
            worth += min(_LATER_BATCHES * forecast, _LONGEST_WAIT)
        # Queries that fit in the time left must still fit if the building comes to nothing.
        spare = time_left - forecast if forecast < time_left else time_left
        seconds = min(worth - self._seconds_sunk, spare / 2)
        rate = SECONDS_TO_CONTRACT_AN_EDGE
        if self._wants_landmarks():
            rate = _SECONDS_OF_LANDMARKS_FOR_AN_EDGE
        least = rate * len(self._graph.tails) * (_SHARE_WORTH_ADDING if self._seconds_sunk else 1)
        return seconds if seconds > least and not self._is_over() else 0.0

    def work_for(self, seconds: float) -> None:
        """On the next aid."""
        began = self._run.elapsed()
        chore: Chore[Any] = self.landmarks() if self._wants_landmarks() else self.hierarchy()
        chore.work_for(self._run, seconds)
        self._seconds_sunk += self._run.elapsed() - began
        if chore.is_over:
            self._seconds_sunk = 0.0

    def invest(self, seconds_searched: float, time_left: float) -> None:
        """After a job's queries, work as long for later jobs as they took."""
        run, account = self._run, self._account
        earned = max(0.0, seconds_searched - self._seconds_sunk)
        account.seconds_saved_up = min(account.seconds_saved_up + earned, _LONGEST_WAIT)
        seconds = min(account.seconds_saved_up, time_left / 2)
        if run.prepared.lasting and seconds > 0 and not self._is_over():
            began = run.elapsed()
            with contextlib.suppress(Stop):  # the answer is complete, whatever ends this
                self.work_for(seconds)
            run.phase = Phase.SOLVING
            account.seconds_saved_up -= run.elapsed() - began

    def _wants_landmarks(self) -> bool:
        return self._searches_are_wide() and not self.useful_landmarks()

    def _searches_are_wide(self) -> bool:
        account = self._account
        little = account.queries * len(self._graph.labels) * _SHARE_EXPANDED_WITH_LANDMARKS
        return account.expanded > little

    def _is_over(self) -> bool:
        hierarchy = self._account.hierarchy
        return bool(hierarchy and hierarchy.is_over) and not self._wants_landmarks()

    def _both_ways(self) -> tuple[Arcs, Arcs]:
        return arcs_of(self._graph, self._run), arcs_of(self._graph, self._run, backward=True)
