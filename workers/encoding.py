"""Between the core's requests and results, and the bytes in a job's record."""

import dataclasses
from typing import Any

import orjson

from solvers.history import History
from solvers.instance import Instance
from solvers.kind import Kind
from solvers.options import Options
from solvers.packing import pack_array, pack_problem, pack_question, unpack_array, with_question
from solvers.parallel import seed_of_search
from solvers.registry import KINDS
from solvers.requests import Request
from solvers.run import Budget, Run
from solvers.solve import Result
from workers.store.jobs import Asked, Idempotency
from workers.store.problems import digest_of
from workers.store.records import SHORT_JOB_SECONDS, Claim, Lane, NewJob

_SECONDS_OF_A_SMALL_ANSWER = 0.002
_ANSWER_BYTES_A_SECOND = 250e6


def new_job(request: Request, seconds_since_arrival: float, ttl_seconds: float) -> NewJob:
    options = request.options
    deadline = None if options.deadline is None else options.deadline - seconds_since_arrival
    longest = options.time_limit if deadline is None else min(options.time_limit, deadline)
    short = longest <= SHORT_JOB_SECONDS or request.kind.expects_short(request.problem, options)
    problem = question = None
    if request.instance:
        digest = request.instance.digest
        question = pack_question(request.problem, request.instance.problem)
    else:
        problem = pack_problem(request.problem)
        digest = digest_of(problem)
    return NewJob(
        kind=request.kind.name,
        problem_digest=digest,
        problem=problem,
        question=question,
        options=orjson.dumps(options),
        initial=None if request.initial is None else pack_array(request.initial),
        searches=options.parallel,
        answer_bytes=_answer_bytes(request) * options.parallel,
        lane=Lane.SHORT if short else Lane.LONG,
        deadline_seconds=deadline,
        ttl_seconds=ttl_seconds,
    )


def idempotency(key: str, request: Request) -> Idempotency:
    given = dataclasses.asdict(request.options) | ({"seed": None} if request.seed_was_drawn else {})
    return Idempotency(key, orjson.dumps(given, option=orjson.OPT_SORT_KEYS))


def run_for(claim: Claim) -> Run:
    """The job's budget, with the clock running."""
    options = _options(claim.options)
    seconds = options.time_limit
    if claim.seconds_to_deadline is not None:
        seconds = min(seconds, claim.seconds_spent + claim.seconds_to_deadline)
    return Run(
        Budget(max(0.0, seconds), options.max_steps),
        seed_of_search(options.seed, claim.part),
        claim.seconds_spent,
        claim.steps_spent,
    )


def history_for(claim: Claim) -> History:
    """Up to where the clock now stands: a job that lost its worker has its time anew."""
    earlier = orjson.loads(claim.history or b"[]")
    return History(point for point in earlier if point[0] <= claim.seconds_spent)


def history_fields(history: History) -> dict[str, bytes]:
    return {"history": orjson.dumps(history.points, option=orjson.OPT_SERIALIZE_NUMPY)}


def request_for(claim: Claim, problem: Any) -> Request:
    posed = with_question(problem, claim.question) if claim.question else problem
    initial = unpack_array(claim.initial) if claim.initial else None
    options = _options(claim.options)
    if claim.part:
        options = dataclasses.replace(options, seed=seed_of_search(options.seed, claim.part))
    return Request(KINDS[claim.kind], posed, options, initial)


def request_asked(asked: Asked, problem: Any) -> Request:
    posed = with_question(problem, asked.question) if asked.question else problem
    return Request(KINDS[asked.kind], posed, _options(asked.options))


def instance_details(kind: Kind[Any], instance: Instance) -> bytes:
    """All of an instance but its problem."""
    counts = kind.counts(instance.problem)
    return orjson.dumps({"kept": instance.kept, "by_text": [*instance.by_text], "counts": counts})


def instance_from(problem: Any, digest: str, details: bytes) -> Instance:
    known = orjson.loads(details)
    return Instance(problem, known["kept"], frozenset(known["by_text"]), digest)


def result_fields(result: Result) -> dict[str, bytes]:
    """The solution is stored apart, so that listing jobs does not load it."""
    summary = {name: value for name, value in result.items() if name != "solution"}
    solution = orjson.dumps(result["solution"], option=orjson.OPT_SERIALIZE_NUMPY)
    return {"result": orjson.dumps(summary), "solution": solution}


def resume_fields(run: Run) -> dict[str, bytes]:
    """A counted run has none: it starts over, so that its seed still gives the same result."""
    return (
        {"initial": pack_array(run.state)}
        if run.state is not None and run.budget.steps is None
        else {}
    )


def progress_json(run: Run, result: Result | None = None) -> bytes:
    """Of a run under way or, given its result, of one that has ended."""
    complete = result and result["stop_reason"] != "cancelled"
    return orjson.dumps(
        {
            "phase": run.phase,
            "fraction": 1.0 if complete else round(run.fraction(), 4),
            "objective": result["objective"] if result else run.objective,
            "steps": run.steps,
        }
    )


def _answer_bytes(request: Request) -> int:
    """Kinds know how long a large answer takes to write, and its size goes with that."""
    seconds = request.kind.answer_seconds(request.problem, request.options)
    return int(max(0.0, seconds - _SECONDS_OF_A_SMALL_ANSWER) * _ANSWER_BYTES_A_SECOND)


def _options(stored: bytes) -> Options:
    return Options(**orjson.loads(stored))
