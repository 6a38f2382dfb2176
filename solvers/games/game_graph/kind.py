"""The `game-graph` kind."""

from typing import Any

import numpy as np
from marshmallow import fields

from solvers.algorithms.game import INFINITY, UNKNOWN_LENGTH, Traits, for_player_0
from solvers.algorithms.negamax import Mode
from solvers.errors import InvalidError
from solvers.games.game_graph.game import StateGraph
from solvers.games.game_graph.reader import GraphProblem, read_states, read_tree
from solvers.options import Options
from solvers.play.kind import GameKind
from solvers.play.position import Position
from solvers.play.rules import Rules
from solvers.reading.fields import ID_SCHEMA, NUMBER_SCHEMA, Bulk, Schema, described, tuple_schema
from solvers.reading.numbers import plain_number
from solvers.reading.source import Source

_STATE = {
    "type": "object",
    "required": ["id"],
    "properties": {
        "id": ID_SCHEMA,
        "player": {"type": "string", "enum": ["max", "min"]},
        "moves": {"type": "array", "items": tuple_schema(ID_SCHEMA, ID_SCHEMA)},
        "value": NUMBER_SCHEMA
        | described("For MAX: the result if there are no moves, else a guess."),
    },
}
_SECONDS_TO_LIST_A_MOVE = 1e-6


class GameGraphSchema(Schema):
    tree = fields.Raw(
        metadata={
            "type": ["array", "number"],
            **described("Nested lists, with numbers at the leaves. MAX moves first."),
        }
    )
    states = Bulk(_STATE, "Each with its `player` and its `moves`, as `[name, next state]`.")
    root = fields.Raw(metadata=ID_SCHEMA | described("The state to move from. Default: the first."))


class GraphRules(Rules):
    players = ("max", "min")
    guesses_stay_below_win = False

    def __init__(self, problem: GraphProblem) -> None:
        self._problem = problem
        # A state may lie at several depths, and with cycles its value depends on the way there.
        self.mode_at_a_depth = Mode.TEXTBOOK if len(problem.solved_ranks) else Mode.MEMOISED
        self.traits = Traits(int(np.diff(problem.starts).max()) + 1, decisive=INFINITY)

    def name(self, game: Any, ply: int, move: int) -> Any:
        problem = self._problem
        if not len(problem.name_of_move):
            return move
        return problem.move_names[int(problem.name_of_move[problem.starts[game.line[ply]] + move])]

    def rows(self, game: Any, ply: int) -> None:
        return None

    def nodes_to_solve(self, plies_left: int) -> float:
        return 0

    def is_small(self, plies_left: int) -> bool:
        """A tree is searched in about the time that it took to read."""
        return not len(self._problem.name_of_move)

    def depth_before_solving(self, plies_left: int) -> int:
        return 0

    def is_as_good(self, shown: float, target: float, player: int) -> bool:
        return shown <= target if player else shown >= target

    def shown_value(self, value: int, player: int, proved: bool) -> float:
        return plain_number(
            float(self._problem.values[for_player_0(value, player) - self._problem.lowest_rank])
        )

    def shown_share(self, share: float, player: int) -> float:
        low, high = self._problem.values[[0, -1]].tolist()
        return float(low + (1 - share if player else share) * (high - low))


class GameGraph(GameKind[GraphProblem]):
    name = "game-graph"
    summary = "The best move in a game of your own, given as a tree or a graph of states."
    example = {"tree": [[3, 12, 8], [2, 4, 6], [14, 5, 2]]}
    storable = True
    problem_type = GraphProblem
    problem_schema = GameGraphSchema

    def read_problem(self, source: Source) -> GraphProblem:
        if "tree" in source.fields:
            source.refuse(("states", "root"), "cannot be added to a tree")
            return read_tree(source.fields["tree"], source.limits)
        if "states" not in source.fields:
            raise InvalidError("is required, or else `states`", field="tree")
        return read_states(source.fields, source.limits)

    def set_up(self, problem: GraphProblem) -> Position:
        size, values = len(problem.players), problem.values
        plies = size + UNKNOWN_LENGTH + 2
        game = StateGraph(
            problem.starts,
            problem.targets,
            problem.players,
            problem.ranks,
            shares=(values - values[0]) / (np.ptp(values) or 1),
            lowest_rank=problem.lowest_rank,
            solved_ranks=problem.solved_ranks,
            solved_moves=problem.solved_moves,
            line=np.full(plies + 1, problem.root),
            entered_at=np.zeros(size, np.int64),
        )
        return Position.at_start(GraphRules(problem), game, (plies, len(problem.targets) + 2))

    def answer_seconds(self, problem: GraphProblem, options: Options) -> float:
        widest = int(np.diff(problem.starts).max())
        return super().answer_seconds(problem, options) + widest * _SECONDS_TO_LIST_A_MOVE

    def warm_up_requests(self) -> list[dict[str, Any]]:
        loop = [{"id": 0, "player": "max", "moves": [["stay", 0]]}]
        return [*super().warm_up_requests(), {"states": loop, "max_steps": 20}]
