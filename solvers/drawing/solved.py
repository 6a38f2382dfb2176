"""What a kind's picture is drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic

from solvers.arrays import AnyArray
from solvers.kind import CheckedKind, Kind, Problem
from solvers.options import Options


@dataclass(frozen=True)
class Solved(Generic[Problem]):
    kind: Kind[Problem]
    problem: Problem
    options: Options
    result: Mapping[str, Any]  # as a client sees it

    @property
    def objective(self) -> Any:
        return self.result["objective"]

    @property
    def solution(self) -> Any:
        return self.result["solution"]

    def solution_array(self) -> AnyArray:
        """The solution in the form that the kind's checker takes."""
        assert isinstance(self.kind, CheckedKind)
        return self.kind.read_solution(self.problem, self.solution, by_text=False)
