"""One solve of a knapsack."""

import numpy as np

from solvers.arrays import Flags
from solvers.kind import Answer, Search
from solvers.options import Options
from solvers.problems.knapsack import auto, textbook
from solvers.problems.knapsack.bounds import greedy
from solvers.problems.knapsack.check import total
from solvers.problems.knapsack.incumbent import Incumbent
from solvers.problems.knapsack.items import shortlist
from solvers.problems.knapsack.problem import Knapsack, as_json
from solvers.run import Phase, Run


class KnapsackSearch(Search):
    def __init__(
        self, problem: Knapsack, options: Options, initial: Flags | None, run: Run
    ) -> None:
        self._problem, self._options, self._run = problem, options, run
        self._has_initial = initial is not None
        self._start = np.zeros(len(problem.labels), np.bool_) if initial is None else initial
        self._best: Incumbent | None = None  # until the items are prepared

    def improve(self) -> None:
        options, run = self._options, self._run
        listed = shortlist(self._problem, run)
        run.checkpoint()
        self._best = best = Incumbent(listed, self._start[listed.origins], options.stop_at, run)
        run.phase = Phase.SOLVING
        # A textbook search that is told where to start, starts there.
        is_told = self._has_initial and options.algorithm != "auto"
        best.offer(best.taken if is_told else greedy(listed.items))
        run.checkpoint()
        if options.algorithm == "auto":
            auto.solve(best, run)
        else:
            textbook.solve(best, options, run)

    def state(self) -> Flags:
        return self._best.shortlist.choice(self._best.taken) if self._best else self._start

    def answer(self) -> Answer:
        problem, best, chosen = self._problem, self._best, self.state()
        weight = as_json(total(problem.weights, chosen))
        algorithm = self._options.algorithm
        return Answer(
            objective=as_json(total(problem.values, chosen)),
            solution={"items": problem.labels.select(chosen), "weight": weight},
            algorithm="expanding-core" if algorithm == "auto" else algorithm,
            bound=as_json(best.shortlist.objective(best.bound)) if best else None,
            optimal=best is not None and best.value >= best.bound,
            warnings=problem.labels.warnings(),
        )
