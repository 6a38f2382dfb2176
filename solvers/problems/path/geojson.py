"""Each path as a line on the Earth."""

from solvers.drawing.earth import Feature, line_feature
from solvers.drawing.solved import Solved
from solvers.problems.path.problem import PathProblem
from solvers.problems.path.question import GREAT_CIRCLE, could_be_degrees

_PROPERTIES = ("source", "target", "status", "cost")


def features(solved: Solved[PathProblem]) -> list[Feature] | None:
    problem = solved.problem
    said_to_be_degrees = problem.in_degrees or problem.heuristic == GREAT_CIRCLE
    if not (len(problem.points) and said_to_be_degrees and could_be_degrees(problem.points)):
        return None
    return [
        line_feature(
            problem.points[problem.labels.find(path.get("nodes", []))],
            **{name: path[name] for name in _PROPERTIES},
        )
        for path in solved.solution["paths"]
    ]
