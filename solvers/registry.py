"""Every kind that Solvent solves. Kernels are compiled in this order."""

from typing import Any

from solvers.games.game_graph.kind import GameGraph
from solvers.games.go.kind import Go
from solvers.games.hex.kind import Hex
from solvers.games.k_in_a_row.kinds import ConnectFour, Gomoku, KInARow, TicTacToe
from solvers.games.othello.kind import Othello
from solvers.kind import Kind
from solvers.problems.bandit.kind import Bandit
from solvers.problems.grid_path.kind import GridPath
from solvers.problems.hopfield.kind import Hopfield
from solvers.problems.knapsack.kind import KnapsackKind
from solvers.problems.max_cut.kind import MaxCut
from solvers.problems.path.kind import ShortestPath
from solvers.problems.qubo.kind import Qubo
from solvers.problems.sliding_puzzle.kind import SlidingPuzzle
from solvers.problems.tsp.kind import Tsp
from solvers.problems.vertex_cover.kind import VertexCover

_ALL: list[Kind[Any]] = [
    MaxCut(),
    Hopfield(),
    Qubo(),
    VertexCover(),
    KnapsackKind(),
    Tsp(),
    Bandit(),
    ShortestPath(),
    GridPath(),
    GameGraph(),
    ConnectFour(),
    TicTacToe(),
    Gomoku(),
    KInARow(),
    Othello(),
    Hex(),
    Go(),
    SlidingPuzzle(),
]

KINDS = {kind.name: kind for kind in _ALL}
