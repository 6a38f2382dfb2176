"""A small game as a tree, with what minimax and alpha-beta make of each node."""

import dataclasses
from typing import NamedTuple

import numpy as np

from solvers.algorithms.alpha_beta import TO_THE_END, AlphaBeta
from solvers.algorithms.game import INFINITY
from solvers.algorithms.negamax import Mode
from solvers.arrays import Flags
from solvers.games.game_graph.game import StateGraph
from solvers.games.game_graph.kind import GameGraph
from solvers.games.game_graph.reader import GraphProblem
from solvers.pacing import Span
from solvers.play.deepening import Deepening
from solvers.play.position import Position
from solvers.run import Budget, Run

_NONE = np.empty(0, np.int64)


class Tree(NamedTuple):
    """Its nodes are numbered breadth first, so the move with number m leads to node m + 1."""

    game: GraphProblem
    lines: list[list[int]]  # the moves that lead to each node

    def children(self, node: int) -> range:
        return range(self.game.starts[node] + 1, self.game.starts[node + 1] + 1)


def unfold(problem: GraphProblem, depth: int | None, most_nodes: int) -> Tree | None:
    """With a node for each way to a state, if that takes few enough."""
    ways: list[list[int]] = [[problem.root]]
    lines: list[list[int]] = [[]]
    moves: list[int] = []
    starts, ranks = [0], []
    for node, (*before, state) in enumerate(ways):
        is_draw = state in before
        ranks.append(0 if is_draw else problem.ranks[state])
        first, end = problem.starts[state : state + 2].tolist()
        onward = range(0) if is_draw or len(before) == depth else range(first, end)
        if len(ways) + len(onward) > most_nodes:
            return None
        ways.extend([*before, state, int(problem.targets[move])] for move in onward)
        lines.extend([*lines[node], move - first] for move in onward)
        moves.extend(onward)
        starts.append(len(moves))
    game = dataclasses.replace(
        problem,
        starts=np.array(starts),
        targets=np.arange(1, len(ways)),
        players=problem.players[[way[-1] for way in ways]],
        ranks=np.array(ranks, np.int64),
        solved_ranks=_NONE,
        solved_moves=_NONE,
        name_of_move=problem.name_of_move[moves if len(problem.name_of_move) else []],
        root=0,
    )
    return Tree(game, lines)


def visited(tree: Tree) -> Flags:
    """The nodes that textbook alpha-beta enters. It prunes the rest."""
    root = GameGraph().set_up(tree.game)
    Deepening(root, Run(Budget(), 0), lambda: None, Mode.TEXTBOOK, None, in_one_pass=True).think()
    assert isinstance(root.game, StateGraph)
    entered: Flags = root.game.entered_at > 0
    entered[0] = True
    return entered


def values_below_the_root(tree: Tree) -> list[float]:
    """By minimax, for MAX."""
    root, span = GameGraph().set_up(tree.game), Span(Run(Budget(), 0))
    search = AlphaBeta(root.game, root.rules.traits, root.room, Mode.MINIMAX, signs_only=False)

    def value(parent: Position, move: int) -> float:
        rank = search.value_of(parent.ply, move, (-INFINITY, INFINITY), TO_THE_END, span)
        return root.rules.shown_value(rank, parent.mover, proved=True)

    return [value(root.after(line[:-1]), line[-1]) for line in tree.lines[1:]]
