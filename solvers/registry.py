"""Every kind that Solvent solves. Kernels are compiled in this order."""

from typing import Any

from solvers.games.game_graph.kind import GameGraph
from solvers.games.go.kind import Go
from solvers.games.hex.kind import Hex
from solvers.games.k_in_a_row.kinds import ConnectFour, Gomoku, KInARow, TicTacToe
from solvers.games.othello.kind import Othello
from solvers.kind import Kind
from solvers.problems.hopfield.kind import Hopfield
from solvers.problems.knapsack.kind import KnapsackKind
from solvers.problems.max_cut.kind import MaxCut
from solvers.problems.qubo.kind import Qubo

_ALL: list[Kind[Any]] = [
    MaxCut(),
    Hopfield(),
    Qubo(),
    KnapsackKind(),
    GameGraph(),
    ConnectFour(),
    TicTacToe(),
    Gomoku(),
    KInARow(),
    Othello(),
    Hex(),
    Go(),
]

KINDS = {kind.name: kind for kind in _ALL}
