"""Running one request to its result."""

import contextvars
from collections.abc import Callable
from typing import Any

from solvers.history import History
from solvers.kernels.cache import while_compiling
from solvers.kind import Search
from solvers.requests import Request
from solvers.run import Run, StopReason

Result = dict[str, Any]  # as `schemas.result_schema` describes

_FIRST_REPORT_SECONDS = 0.05
_REPORT_SECONDS = 0.25
# Reports of the best so far are spaced to cost at most this share of the time.
_REPORT_SHARE = 0.05


def solve(
    request: Request,
    run: Run,
    report: Callable[[Result], None] | None = None,
    history: History | None = None,
) -> Result:
    """Search within the run's budget. `report` gets the best so far from time to time."""
    history = history or History()
    result = contextvars.copy_context().run(_solve, request, run, report, history)
    history.note_result(result)
    return result


def _solve(
    request: Request, run: Run, report: Callable[[Result], None] | None, history: History
) -> Result:
    while_compiling.set(run.compiling)
    search = request.kind.start(request.problem, request.options, request.initial, run)
    answer_seconds = request.kind.answer_seconds(request.problem, request.options)
    run.reserve(answer_seconds)
    if report:
        run.on_checkpoint = _Reporter(request, search, run, report, history).maybe_report
    with run.until_stopped():
        search.improve()
    with run.finishing(leave_seconds=answer_seconds):
        search.finish()
    return _result(request, search, run, run.stop_reason)


def _result(request: Request, search: Search, run: Run, reason: StopReason | None) -> Result:
    answer, run.state = search.answer(), search.state()
    warnings = list(answer.warnings)
    if reason is StopReason.TIME_LIMIT and run.steps == 0:
        warnings.append("Time ran out before the search began; this is only its starting point.")
    return {
        "objective": answer.objective,
        "bound": answer.objective if answer.optimal else answer.bound,
        "optimal": answer.optimal,
        "stop_reason": reason,
        "algorithm": answer.algorithm,
        "seed": request.options.seed,
        "steps": run.steps,
        "seconds": round(run.elapsed(), 6),
        "warnings": warnings,
        "solution": answer.solution,
    }


class _Reporter:
    def __init__(
        self,
        request: Request,
        search: Search,
        run: Run,
        report: Callable[[Result], None],
        history: History,
    ) -> None:
        self._history = history
        self._request, self._search, self._run, self._report = request, search, run, report
        self._cost = request.kind.answer_seconds(request.problem, request.options)
        self._due = max(_FIRST_REPORT_SECONDS, 5 * self._cost)
        self._reported: float | None = None

    def maybe_report(self) -> None:
        run = self._run
        began = run.elapsed()
        self._history.note(began, run.objective)
        if (
            began < self._due
            or run.objective == self._reported
            or run.seconds_left() < 3 * self._cost
        ):
            return
        self._reported = run.objective
        result = _result(self._request, self._search, run, None)
        self._history.note_result(result)
        self._report(result)
        self._cost = run.elapsed() - began
        self._due = began + max(min(began, _REPORT_SECONDS), self._cost / _REPORT_SHARE)
