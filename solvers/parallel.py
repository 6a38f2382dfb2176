"""Several independent searches of one problem: their seeds, and their results as one."""

import math
from collections.abc import Sequence

import numpy as np
import orjson

from solvers.requests import Request
from solvers.run import StopReason
from solvers.solve import Result


def seed_of_search(seed: int, number: int) -> int:
    """The first has the job's own, so that more searches never do worse than one."""
    return seed if number <= 1 else int(np.random.default_rng([seed, number]).integers(2**31))


def rank(request: Request, result: Result) -> float:
    """Lower is better."""
    return -math.inf if result["optimal"] else request.kind.rank(request.problem, result)


def settles(result: Result) -> bool:
    """Whether the other searches have nothing left to look for."""
    return bool(result["optimal"]) or result["stop_reason"] == StopReason.STOP_AT


def merge(request: Request, found: Sequence[tuple[Result, bytes]]) -> Result:
    """Solutions come as JSON, since they may be large and most kinds pass just one on."""
    kind, problem = request.kind, request.problem
    summaries = [summary for summary, _ in found]
    best, solution = min(found, key=lambda one: rank(request, one[0]))
    merged = {**best, "solution": orjson.Fragment(solution)}
    if not merged["optimal"]:
        merged |= kind.pooled(problem, request.options, found)
    if bounds := [one["bound"] for one in summaries if one["bound"] is not None]:
        merged["bound"] = min(bounds) if kind.maximises(problem) else max(bounds)
    if merged["optimal"]:
        merged["bound"] = merged["objective"]
    reasons = [one["stop_reason"] for one in (*filter(settles, summaries), merged, *summaries)]
    return merged | {
        "optimal": merged["optimal"] or (bool(bounds) and merged["bound"] == merged["objective"]),
        "stop_reason": next(filter(None, reasons), StopReason.FINISHED),
        "seed": request.options.seed,
        "steps": sum(one["steps"] for one in summaries),
        "seconds": max(one["seconds"] for one in summaries),
        "warnings": [*merged["warnings"], *_losses(request.options.parallel, summaries)],
    }


def _losses(searches: int, summaries: Sequence[Result]) -> list[str]:
    lost = searches - sum(one["stop_reason"] is not None for one in summaries)
    if not lost or any(map(settles, summaries)):
        return []
    return [f"{lost} of the {searches} searches did not run to an end."]
