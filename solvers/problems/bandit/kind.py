"""The `bandit` kind."""

import math
from typing import Any

from marshmallow import fields

from solvers.arrays import AnyArray
from solvers.bandits.fields import c_field, check_c
from solvers.bandits.policy import DEFAULT_C, THOMPSON, UCB1, Evidence, Policy, RewardRange
from solvers.errors import InvalidError
from solvers.kind import Answer, Kind, Search
from solvers.options import Options, OptionsSchema
from solvers.problems.bandit.problem import Arms, ArmsSchema, read_arms
from solvers.reading.fields import ID_SCHEMA, Schema, described
from solvers.reading.source import Source
from solvers.run import Run

_SECONDS_PER_ARM = 2e-7


class BanditOptionsSchema(OptionsSchema):
    c = c_field()


class BanditSolutionSchema(Schema):
    arm = fields.Raw(required=True, metadata=ID_SCHEMA | described("The arm to pull."))
    scores = fields.List(
        fields.Float(allow_none=True),
        required=True,
        metadata=described("In the order of `arms` and the rewards' units; null if untried."),
    )


class Decision(Search):
    """One step, which is taken at once: there is nothing to improve."""

    def __init__(self, arms: Arms, options: Options, run: Run) -> None:
        algorithm = THOMPSON if options.algorithm == THOMPSON else UCB1
        policy = Policy(algorithm, options.extra.get("c", DEFAULT_C))
        reward_range = RewardRange(arms.low, arms.high)
        evidence = Evidence(arms.pulls, arms.pulls, reward_range.gains(arms.rewards, arms.pulls))
        scores = policy.scores(evidence, run.rng)
        shown = [None if math.isinf(one) else one for one in reward_range.rewards(scores).tolist()]
        solution = {"arm": arms.labels[int(scores.argmax())], "scores": shown}
        self._answer = Answer(None, solution, algorithm, warnings=arms.labels.warnings())
        run.count(1)

    def improve(self) -> None:
        pass

    def answer(self) -> Answer:
        return self._answer


class Bandit(Kind[Arms]):
    name = "bandit"
    summary = "Choose the arm to pull next, from each arm's pulls and rewards so far."
    algorithms = ("auto", UCB1, THOMPSON)
    file_formats = ()
    example = {
        "arms": [
            {"id": "red", "pulls": 10, "reward": 7},
            {"id": "green", "pulls": 8, "reward": 5},
            {"id": "blue", "pulls": 3, "reward": 0},
        ]
    }
    problem_type = Arms
    problem_schema = ArmsSchema
    options_schema = BanditOptionsSchema
    solution_schema = BanditSolutionSchema

    def read_problem(self, source: Source) -> Arms:
        return read_arms(source)

    def check_options(self, problem: Arms, options: Options) -> None:
        if options.stop_at is not None:
            raise InvalidError("a bandit has no objective to stop at", field="stop_at")
        check_c(options.algorithm, options.extra.get("c", DEFAULT_C))

    def start(self, problem: Arms, options: Options, initial: AnyArray | None, run: Run) -> Search:
        return Decision(problem, options, run)

    def answer_seconds(self, problem: Arms, options: Options) -> float:
        return len(problem.pulls) * _SECONDS_PER_ARM + problem.labels.listing_seconds()

    def expects_short(self, problem: Arms, options: Options) -> bool:
        return True

    def warm_up_requests(self) -> list[dict[str, Any]]:
        return []
