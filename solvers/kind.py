"""What a kind of problem must provide. The service and the workers know only this."""

import abc
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from solvers.arrays import AnyArray, Flags
from solvers.options import Options, OptionsSchema
from solvers.reading.fields import Schema
from solvers.reading.source import Source
from solvers.run import Run

# A frozen dataclass of arrays, `Labels`, dicts and numbers, so that `packing` can store it.
Problem = TypeVar("Problem")

_VIOLATIONS_SHOWN = 10


@dataclass(frozen=True)
class Verdict:
    """A checker's finding. It has an objective whenever the solution is complete."""

    objective: float | None
    violations: Sequence[str] = ()


def first_few(wrong: Flags, describe: Callable[[int], str]) -> list[str]:
    """Violations for the first positions that are wrong, and a count of the rest."""
    positions = wrong.nonzero()[0]
    violations = [describe(at) for at in positions[:_VIOLATIONS_SHOWN].tolist()]
    if len(positions) > _VIOLATIONS_SHOWN:
        violations.append(f"and {len(positions) - _VIOLATIONS_SHOWN:,} more of the same")
    return violations


class MalformedSolutionError(Exception):
    """The solution does not fit the problem: ids are unknown, repeated or missing."""

    def __init__(self, violations: Sequence[str]) -> None:
        self.violations = violations


@dataclass(frozen=True)
class Answer:
    objective: float | None
    solution: Mapping[str, Any]
    algorithm: str
    bound: float | None = None
    optimal: bool = False
    warnings: Sequence[str] = field(default_factory=tuple)


class Search(abc.ABC):
    """One solve in progress. It can give an answer at every checkpoint, even the first."""

    @abc.abstractmethod
    def improve(self) -> None:
        """Search until done, or until a checkpoint raises `Stop`."""

    def finish(self) -> None:  # noqa: B027 - optional
        """Last touches, however the search ended."""

    def state(self) -> AnyArray | None:
        """The best so far as an `initial` for a later search, if the kind takes one."""
        return None

    @abc.abstractmethod
    def answer(self) -> Answer:
        """The best so far, with its objective recomputed by the kind's checker."""


class Kind(abc.ABC, Generic[Problem]):
    name: ClassVar[str]
    summary: ClassVar[str]
    algorithms: ClassVar[tuple[str, ...]]
    file_formats: ClassVar[tuple[str, ...]]
    json_formats: ClassVar[tuple[str, ...]] = ()  # other tools' JSON, which the schema covers
    example: ClassVar[Mapping[str, Any]]
    default_time_limit: ClassVar[float] = 5.0
    problem_type: ClassVar[type[Any]]
    problem_schema: ClassVar[type[Schema]]
    # What may change from one solve of a stored problem to the next, such as a path's ends.
    question_schema: ClassVar[type[Schema]] = Schema
    storable: ClassVar[bool] = False  # whether a problem is worth storing as an instance
    options_schema: ClassVar[type[OptionsSchema]]
    solution_schema: ClassVar[type[Schema]]

    @property
    def formats(self) -> tuple[str, ...]:
        return self.json_formats + self.file_formats

    @abc.abstractmethod
    def read_problem(self, source: Source) -> Problem:
        """Validate everything that a kernel will rely on. The question is left to `pose`."""

    def pose(self, problem: Problem, source: Source) -> Problem:
        """The problem with the question's fields set, by `dataclasses.replace`.

        It serves each solve and check of a stored problem, so its cost must follow the
        question's size and not the problem's.
        """
        return problem

    def counts(self, problem: Problem) -> dict[str, int]:
        """How many nodes, edges or the like it has, so that users can see it was read whole."""
        return {}

    def merged_question(self, kept: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
        """A request's fields, over those of the question that its instance was stored with."""
        return {**kept, **given}

    @abc.abstractmethod
    def start(
        self, problem: Problem, options: Options, initial: AnyArray | None, run: Run
    ) -> Search:
        """Set up a search, quickly: the work belongs in `Search.improve`."""

    @abc.abstractmethod
    def answer_seconds(self, problem: Problem, options: Options) -> float:
        """About how long `Search.answer` takes, so that time can be kept for it."""

    @abc.abstractmethod
    def expects_short(self, problem: Problem, options: Options) -> bool:
        """Whether the solve will likely end within a second, whatever its time limit."""

    @abc.abstractmethod
    def warm_up_requests(self) -> list[dict[str, Any]]:
        """Quick request bodies that between them call every kernel, commonest first."""

    def check_options(self, problem: Problem, options: Options) -> None:
        """Refuse options that do not suit this problem."""

    def maximises(self, problem: Problem) -> bool:
        return False

    def rank(self, problem: Problem, result: Mapping[str, Any]) -> float:
        """For choosing among the unproved results of parallel searches. Lower is better."""
        objective: float | None = result["objective"]
        if objective is None:
            return math.inf
        return -objective if self.maximises(problem) else objective

    def pooled(
        self, problem: Problem, options: Options, found: Sequence[tuple[Mapping[str, Any], bytes]]
    ) -> dict[str, Any]:
        """The fields of a result on which parallel searches do better together than the best alone.

        Each has found a result, and a solution in JSON.
        """
        return {}


class CheckedKind(Kind[Problem]):
    """A kind whose solutions users can send back, to be checked or as a start."""

    example_solution: ClassVar[Mapping[str, Any]]  # an optimal one
    initial_must_be_valid: ClassVar[bool] = True

    @abc.abstractmethod
    def read_solution(
        self, problem: Problem, solution: Mapping[str, Any], by_text: bool
    ) -> AnyArray:
        """A user's solution as an array, or `MalformedSolutionError`."""

    @abc.abstractmethod
    def check(self, problem: Problem, solution: AnyArray) -> Verdict:
        """Judge a solution from the problem as sent, sharing no code with the solver."""
