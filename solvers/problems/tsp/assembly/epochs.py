"""Ever larger populations, one after another, the last as large as the budget allows."""

from solvers.pacing import Span
from solvers.problems.tsp.assembly.evolution import Evolution
from solvers.problems.tsp.assembly.population import BYTES_FOR_A_STOP
from solvers.problems.tsp.incumbent import Incumbent
from solvers.problems.tsp.space.distances import FAR, StopArray
from solvers.problems.tsp.space.terrain import Terrain
from solvers.problems.tsp.tours.chained import Chain
from solvers.problems.tsp.tours.nearest import nearest_neighbour_tour
from solvers.problems.tsp.work import STEPS_PER_SECOND
from solvers.run import Run

_FEWEST_MEMBERS, _FIRST_MEMBERS, _MOST_MEMBERS = 6, 30, 400
_GROWTH = 3
_MOST_BYTES = 400e6
_STEPS_TO_FOUND_FOR_A_STOP = 200
_WHIM = 0.1
_FEWEST_GENERATIONS, _MOST_GENERATIONS = 25, 200
_MEMBERS_FOR_A_GENERATION = 4
# Shares of the budget that is left when each phase begins. What settling leaves goes to kicks.
_FOUNDING, _FOLDED_COOLING, _COOLING, _SETTLING = 0.3, 0.4, 0.8, 0.75
_DIRECTED_FOUNDING = 0.07  # its founders are cheap, and its generations dear


class Epochs:
    """A directed problem has two terrains. Each founds once, and then the one that did better."""

    def __init__(self, terrain: Terrain, fold: Terrain | None, best: Incumbent, run: Run) -> None:
        self._terrain, self._best, self._run = terrain, best, run
        self._starts = [fold, terrain] if fold else [terrain]
        self._reached = [-FAR] * len(self._starts)
        self._members = _FIRST_MEMBERS

    def run_next(self) -> bool:
        """Whether there may be room for another."""
        run, choice = self._run, self._reached.index(min(self._reached))
        start, directed = self._starts[choice], self._terrain.distances.directed
        founding = Span.share_of_rest(run, _DIRECTED_FOUNDING if directed else _FOUNDING)
        founders = self._found(start, founding)
        if len(founders) < _FEWEST_MEMBERS:
            return False
        is_last = founding.is_over()
        generations = _FEWEST_GENERATIONS + len(founders) // _MEMBERS_FOR_A_GENERATION
        generations = _MOST_GENERATIONS if is_last else generations
        evolution = Evolution(start, founders, self._best, run)
        if start is not self._terrain:
            evolution.cool(generations, Span.share_of_rest(run, _FOLDED_COOLING))
            founders = [self._descended(self._terrain, one) for one in evolution.members()]
            evolution = Evolution(self._terrain, founders, self._best, run)
        evolution.cool(generations, Span.share_of_rest(run, _COOLING))
        self._reached[choice] = evolution.fittest()[1]
        evolution.settle(Span.share_of_rest(run, _SETTLING))
        if -FAR not in self._reached:
            self._members = min(_GROWTH * self._members, _MOST_MEMBERS)
        return not is_last

    def _found(self, terrain: Terrain, span: Span) -> list[StopArray]:
        distances, candidates, size = terrain.distances, terrain.candidates, terrain.distances.size
        most = min(_MOST_MEMBERS, _MOST_BYTES / BYTES_FOR_A_STOP / size)
        affordable = span.affordable_steps(STEPS_PER_SECOND) / _STEPS_TO_FOUND_FOR_A_STOP / size
        if min(affordable, most) < _FEWEST_MEMBERS:
            return []
        # With no room for both this epoch and a larger one, make this the larger.
        wanted = most if affordable < (1 + _GROWTH) * self._members else min(self._members, most)
        founders: list[StopArray] = []
        while len(founders) < wanted and not span.is_over():
            order = nearest_neighbour_tour(distances, candidates, self._run, _WHIM)
            founders.append(self._descended(terrain, order))
        return founders

    def _descended(self, terrain: Terrain, order: StopArray) -> StopArray:
        chain = Chain(terrain, order, self._run)
        for _ in chain.descend(-FAR):
            pass
        self._best.offer(*terrain.unfolded(chain.tour.order), chain.method)
        return chain.tour.order
