"""What must hold for every kind in the registry."""

import itertools
import json
import math
import subprocess
import sys

import pytest

from solvers.errors import InputError
from solvers.kind import CheckedKind
from solvers.packing import pack_problem, unpack_problem
from solvers.prepared import Prepared
from solvers.registry import KINDS
from solvers.requests import Request
from solvers.solve import solve
from tests.support.core import checked, encode, position, read, run_for, solved
from tests.support.problems import damaged, hard_body

EVERY_KIND = pytest.mark.parametrize("kind", KINDS)
CHECKED = [name for name, kind in KINDS.items() if isinstance(kind, CheckedKind)]
EVERY_CHECKED_KIND = pytest.mark.parametrize("kind", CHECKED)
EVERY_CHECKED_ALGORITHM = pytest.mark.parametrize(
    ("kind", "algorithm"), [(name, one) for name in CHECKED for one in KINDS[name].algorithms]
)
LOCAL = [name for name, kind in KINDS.items() if "annealing" in kind.algorithms]
EVERY_LOCAL_SEARCH = pytest.mark.parametrize("kind", LOCAL)
EVERY_LOCAL_ALGORITHM = pytest.mark.parametrize(
    ("kind", "algorithm"), [(name, one) for name in LOCAL for one in KINDS[name].algorithms]
)
EVERY_ALGORITHM = pytest.mark.parametrize(
    ("kind", "algorithm"), [(name, one) for name, kind in KINDS.items() for one in kind.algorithms]
)


def cancelled_after(checkpoints, request):
    run, passed = run_for(request), itertools.count()
    run.on_checkpoint = lambda: next(passed) >= checkpoints and run.cancel()
    return run


def at_least_as_good(result, objective):
    maximising = result["bound"] >= result["objective"]
    return result["objective"] >= objective if maximising else result["objective"] <= objective


@EVERY_CHECKED_KIND
def test_the_example_solves_to_the_value_of_its_example_solution(kind):
    example, expected = KINDS[kind].example, KINDS[kind].example_solution
    result, verdict = solved(kind, example), checked(kind, example, expected)
    assert (result["objective"], result["optimal"]) == (verdict.objective, True)
    assert result["algorithm"] != "auto"
    assert not verdict.violations


@EVERY_CHECKED_ALGORITHM
def test_the_checker_accepts_the_answer_and_rejects_a_damaged_one(kind, algorithm):
    result = solved(kind, hard_body(kind), algorithm=algorithm, max_steps=100_000)
    verdict = checked(kind, hard_body(kind), result["solution"])
    assert (verdict.objective, list(verdict.violations)) == (result["objective"], [])
    assert checked(kind, hard_body(kind), damaged(result["solution"])).violations


@EVERY_ALGORITHM
@pytest.mark.parametrize("steps", [1, 777, "many"])
def test_a_seed_and_max_steps_repeat_exactly(kind, algorithm, steps):
    if steps == "many":  # enough to reach each part of the algorithm
        steps = 3000 if algorithm == "mcts" or kind in ("hex", "go") else 200_000
        steps = 30_000_000 if algorithm == "auto" and kind in CHECKED else steps
    first, again = (
        solved(kind, hard_body(kind), algorithm=algorithm, max_steps=steps) for _ in range(2)
    )
    assert first | {"seconds": 0} == again | {"seconds": 0}
    assert first["steps"] == steps or (
        first["stop_reason"] == "finished" and first["steps"] < steps
    )


@EVERY_LOCAL_ALGORITHM
def test_the_result_is_never_worse_than_initial(kind, algorithm):
    good = solved(kind, hard_body(kind), max_steps=5_000_000)
    body = hard_body(kind) | {"initial": good["solution"]}
    for steps in (1, 20_000):
        assert at_least_as_good(
            solved(kind, body, algorithm=algorithm, max_steps=steps), good["objective"]
        )


@EVERY_LOCAL_SEARCH
@pytest.mark.parametrize("algorithm", ["auto", "annealing"])
def test_stop_at_ends_the_search(kind, algorithm):
    target = solved(kind, hard_body(kind), max_steps=20_000)["objective"]
    result = solved(kind, hard_body(kind), algorithm=algorithm, stop_at=target, max_steps=10**7)
    assert result["stop_reason"] == "stop_at"
    assert at_least_as_good(result, target)


@pytest.mark.parametrize("kind", [name for name in KINDS if name != "bandit"])  # it takes one step
@pytest.mark.parametrize("checkpoints", [0, 1, 2, 3, 5, 8, 30, 200])
def test_a_cancel_at_any_checkpoint_leaves_a_true_answer(kind, checkpoints):
    request = read(kind, hard_body(kind), time_limit=5)
    result = solve(request, cancelled_after(checkpoints, request))
    assert result["stop_reason"] == "cancelled" or result["optimal"]
    if kind in CHECKED:
        assert checked(kind, hard_body(kind), result["solution"]).objective == result["objective"]
    else:
        assert result["solution"]["move"] in position(kind, hard_body(kind))["legal_moves"]


@EVERY_LOCAL_SEARCH
def test_each_best_so_far_is_true_and_none_is_worse_than_the_last(kind):
    request, reports = read(kind, hard_body(kind), time_limit=0.4, algorithm="annealing"), []
    reports.append(solve(request, run_for(request), reports.append))
    assert len(reports) > 2
    for earlier, later in zip(reports, reports[1:], strict=False):  # noqa: RUF007
        assert earlier["stop_reason"] is None
        assert at_least_as_good(later, earlier["objective"])
        assert checked(kind, hard_body(kind), earlier["solution"]).objective == earlier["objective"]


@EVERY_KIND
def test_a_packed_problem_solves_the_same(kind):
    request = read(kind, hard_body(kind), max_steps=1000)
    packed = pack_problem(request.problem)
    unpacked = Request(
        request.kind, unpack_problem(request.kind.problem_type, packed), request.options
    )
    assert pack_problem(read(kind, hard_body(kind)).problem) == packed
    first, second = (solve(one, run_for(one))["solution"] for one in (request, unpacked))
    assert encode(first) == encode(second)


@pytest.mark.parametrize("kind", [name for name in CHECKED if KINDS[name].storable])
def test_what_a_stopped_search_has_prepared_serves_the_next(kind):
    request, prepared = (
        read(kind, hard_body(kind), max_steps=200_000, seed=1),
        Prepared(lasting=True),
    )
    packed = pack_problem(request.problem)
    for checkpoints in (0, 1, 2, 3, 5, 8, 13, math.inf):
        run = cancelled_after(checkpoints, request)
        run.prepared = prepared
        result = solve(request, run)
        assert checked(kind, hard_body(kind), result["solution"]).objective == result["objective"]
    assert pack_problem(request.problem) == packed, "jobs share the problem, so it must not change"


@EVERY_KIND
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"time_limt": 1}, 'time_limt: unknown field. Did you mean "time_limit"?'),
        ({"time_limit": 0}, "time_limit: Must be greater than 0"),
        ({"time_limit": "nan"}, "is not a finite number"),
        ({"time_limit": 1e9}, "must be at most 86400"),
        ({"max_steps": 1.5}, "is not a whole number"),
        ({"seed": True}, "is not a whole number"),
        ({"algorithm": "magic"}, "Must be one of: auto"),
        ({"format": "docx"}, "is not one of"),
        ({"initial": {}}, "initial"),
        ({"temperature": 1}, "temperature"),
    ],
)
def test_bad_options_name_the_field(kind, options, message):
    with pytest.raises(InputError) as raised:
        read(kind, KINDS[kind].example, **options)
    assert message in str(raised.value)


@EVERY_KIND
def test_the_body_and_the_query_string_must_agree(kind):
    body = {**KINDS[kind].example, "time_limit": 2}
    assert read(kind, body, time_limit="2.0").options.time_limit == 2
    with pytest.raises(InputError, match="is 2 in the body but 3 in the query string"):
        read(kind, body, time_limit=3)


@EVERY_KIND
def test_max_steps_and_deadline_lift_the_default_time_limit(kind):
    limits = [
        read(kind, KINDS[kind].example, **options).options.time_limit
        for options in ({}, {"max_steps": 9}, {"deadline": 9})
    ]
    assert limits == [KINDS[kind].default_time_limit, 86_400, 86_400]


def test_warming_up_compiles_every_kernel():
    program = """
import json, sys
from numba.core.dispatcher import Dispatcher
from solvers.warm_up import warm_up
warm_up()
ours = [module for name, module in sys.modules.items() if name.startswith("solvers")]
kernels = [one for module in ours for one in vars(module).values() if isinstance(one, Dispatcher)]
print(json.dumps({f"{one.__module__}.{one.__name__}": len(one.signatures) for one in kernels}))
"""
    compiled = json.loads(subprocess.check_output([sys.executable, "-c", program]))
    # It runs only to build a table that is not cached yet.
    del compiled["solvers.problems.sliding_puzzle.patterns._spread"]
    assert [name for name, versions in compiled.items() if not versions] == []
