"""A request's searches, on threads of this process: kernels run without the GIL."""

import dataclasses
import time
from concurrent.futures import ThreadPoolExecutor

import orjson

from service.command.solver import Progress, to_json
from solvers import parallel
from solvers.requests import Request
from solvers.run import Budget, Run, StopReason
from solvers.solve import Result, solve


class Searches:
    def __init__(self, request: Request, submitted_at: float) -> None:
        self.request, self._submitted_at = request, submitted_at
        self._runs: list[Run] = []
        self._stopping = self._cancelled = False

    def run(self, cores: int) -> Result:
        """As on a server, those that find no free core wait for one."""
        count = self.request.options.parallel
        with ThreadPoolExecutor(cores) as threads:
            results = [*filter(None, threads.map(self._search, range(1, count + 1)))]
        if count == 1:
            return results[0]
        merged = parallel.merge(self.request, [_as_stored(result) for result in results])
        return merged | {"stop_reason": StopReason.CANCELLED} if self._cancelled else merged

    def progress(self) -> Progress | None:
        if not (runs := self._runs.copy()):
            return None
        request = self.request
        best = max if request.kind.maximises(request.problem) else min
        objectives = [found for run in runs if (found := run.objective) is not None]
        fraction = sum(run.fraction() for run in runs) / request.options.parallel
        return Progress(runs[-1].phase, fraction, best(objectives, default=None))

    def cancel(self) -> None:
        self._cancelled = True
        self._stop()

    def _stop(self) -> None:
        self._stopping = True
        for run in self._runs:
            run.cancel()

    def _search(self, number: int) -> Result | None:
        if self._stopping and number > 1:  # the first always runs, so that there is an answer
            return None
        seed = parallel.seed_of_search(self.request.options.seed, number)
        options = dataclasses.replace(self.request.options, seed=seed)
        self._runs.append(run := Run(Budget(self._seconds_allowed(), options.max_steps), seed))
        if self._stopping:
            run.cancel()
        result = solve(dataclasses.replace(self.request, options=options), run)
        if parallel.settles(result):
            self._stop()
        return result

    def _seconds_allowed(self) -> float:
        options = self.request.options
        if options.deadline is None:
            return options.time_limit
        left = options.deadline - (time.monotonic() - self._submitted_at)
        return max(0.0, min(options.time_limit, left))


def _as_stored(result: Result) -> tuple[Result, bytes]:
    summary = {name: value for name, value in result.items() if name != "solution"}
    return orjson.loads(to_json(summary)), to_json(result["solution"])
