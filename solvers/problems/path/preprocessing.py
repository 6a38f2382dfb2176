"""When to build landmarks, and then a hierarchy, for a graph.

Either is bought only with as much time as searching without it takes, so a graph that does
not suit it costs little. Work on a stored graph is kept, and the next job goes on with it.
"""

import contextlib

from solvers.graphs.graph import Graph
from solvers.problems.path.arcs import arcs_of
from solvers.problems.path.chore import Chore
from solvers.problems.path.geometry import has_whole_weights
from solvers.problems.path.hierarchy.build import Hierarchy, build_hierarchy
from solvers.problems.path.landmarks import place_landmarks
from solvers.problems.path.regions import regions_of
from solvers.problems.path.space import Heuristic
from solvers.run import Run, Stop

SECONDS_TO_CONTRACT_AN_EDGE = 2e-6  # in a road network
_SECONDS_OF_LANDMARKS_FOR_AN_EDGE = 4e-7
# A stored graph will be asked again, which is worth a short wait now.
_LATER_BATCHES = 20
_LONGEST_WAIT = 0.5
_CAUTION = 1.5  # on the forecast of how long the remaining queries take


class Preprocessing:
    """One job's view of the work, which itself is kept in `run.prepared`."""

    def __init__(self, graph: Graph, run: Run) -> None:
        self._graph, self._run = graph, run
        self._savings: list[float] = run.prepared.part("savings", lambda: [0.0])

    def landmarks(self) -> Chore[Heuristic]:
        graph, run = self._graph, self._run

        def begin() -> Chore[Heuristic]:
            arcs = arcs_of(graph, run), arcs_of(graph, run, backward=True)
            return Chore(
                place_landmarks(*arcs, regions_of(graph, run), has_whole_weights(graph, run))
            )

        return run.prepared.part("landmarks", begin)

    def hierarchy(self) -> Chore[Hierarchy]:
        graph, run = self._graph, self._run

        def begin() -> Chore[Hierarchy]:
            return Chore(build_hierarchy(arcs_of(graph, run), arcs_of(graph, run, backward=True)))

        return run.prepared.part("hierarchy", begin)

    def built_landmarks(self) -> Heuristic | None:
        return self.landmarks().product if "landmarks" in self._run.prepared else None

    def built_hierarchy(self) -> Hierarchy | None:
        return self.hierarchy().product if "hierarchy" in self._run.prepared else None

    def allowance(self, seconds_of_search_left: float) -> float:
        """How long to work on the next stage before the other queries; 0 if it would not pay."""
        worth, time_left = seconds_of_search_left, self._run.seconds_left()
        if self._run.prepared.lasting:
            worth += min(_LATER_BATCHES * worth, _LONGEST_WAIT)
        # If the queries fit in the time left, that is not put at risk.
        fits = seconds_of_search_left < time_left
        seconds = min(
            worth, time_left - _CAUTION * seconds_of_search_left if fits else time_left / 2
        )
        rate = (
            SECONDS_TO_CONTRACT_AN_EDGE
            if self.built_landmarks()
            else _SECONDS_OF_LANDMARKS_FOR_AN_EDGE
        )
        return seconds if seconds > rate * len(self._graph.tails) and not self._is_over() else 0.0

    def work_for(self, seconds: float) -> bool:
        """On the next stage. Returns whether that is now there to use."""
        chore = self.hierarchy() if self.built_landmarks() else self.landmarks()
        chore.work_for(self._run, seconds)
        return chore.product is not None

    def invest(self, seconds_searched: float) -> None:
        """After a job's queries, work as long for the next job as they took."""
        run, savings = self._run, self._savings
        savings[0] = min(savings[0] + seconds_searched, _LONGEST_WAIT)
        if run.prepared.lasting and savings[0] > 0 and not self._is_over():
            began = run.elapsed()
            with contextlib.suppress(Stop):  # the answer is complete, whatever ends this
                self.work_for(min(savings[0], run.seconds_left() / 2))
            savings[0] -= run.elapsed() - began

    def _is_over(self) -> bool:
        return "hierarchy" in self._run.prepared and self.hierarchy().is_over
