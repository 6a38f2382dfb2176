"""The `hex` kind: notation and possible boards."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from marshmallow import validate

from solvers.algorithms.game import UNFINISHED, StudiedGame, Traits
from solvers.errors import InvalidError
from solvers.games.hex.game import STONE, new_hex
from solvers.play.board_kind import BoardGameKind, BoardSchema
from solvers.play.boards import EMPTY, LARGEST_SIDE, Board, BoardRules, impossible, mover_by_counts
from solvers.play.position import Position
from solvers.reading.fields import Flag, Integer, described


class HexSchema(BoardSchema):
    size = Integer(
        validate=validate.Range(2, LARGEST_SIDE),
        metadata=described("Default: the `board`'s, or 11."),
    )
    swap = Flag(metadata=described("O may answer the first stone with `swap`."))


class HexRules(BoardRules):
    special_moves = ("swap",)

    def __init__(self, size: int, swap: bool) -> None:
        self.width = self.height = size
        self._swap = swap
        self.traits = Traits(
            size**2 + 2, width=12, rave_visits=1000.0, exploration=0.0, visits_to_expand=4
        )

    def new_game(self, board: Board, mover: int, plies: int) -> StudiedGame:
        return new_hex(board, self._swap, mover, plies)

    def board_at(self, game: Any, ply: int) -> Board:
        board: Board = (game.points[ply, game.point_of] & STONE).reshape(self.height, self.width)
        return board

    def check_board(self, board: Board, mover: int | None) -> int:
        lead = np.count_nonzero(board == 1) - np.count_nonzero(board == 2)
        # After a swap O is the one who began, so equal counts do not tell whose turn it is.
        if self._swap and board.any() and lead in (0, -1):
            if mover is None and lead == 0:
                raise InvalidError(
                    "is needed: with swap, equal counts do not tell", field="to_move"
                )
            swapped = lead == -1 or mover == 1
        else:
            swapped = False
        if swapped and mover in (None, 1 + lead):
            mover = int(1 + lead)
        else:
            mover = mover_by_counts(board, mover)
        if self._has_won(board, mover):
            raise impossible("play went on after a player had joined their sides")
        return mover

    def why_illegal(self, position: Position, move: int) -> str:
        if move < self.width**2:
            return super().why_illegal(position, move)
        return (
            "only the second move can be a swap"
            if self._swap
            else "add swap=true for the swap rule"
        )

    def nodes_to_solve(self, plies_left: int) -> float:
        return float(2.6**plies_left)

    def prefers_mcts(self) -> bool:
        return True

    def _has_won(self, board: Board, player: int) -> bool:
        alone = np.where(board == 1 + player, board, np.int8(EMPTY))
        return new_hex(alone, False, 0, 1).result(0) != UNFINISHED


class Hex(BoardGameKind):
    name = "hex"
    summary = "The best move in Hex. X joins top and bottom."
    example = {"moves": ["f6", "g4"]}
    problem_schema = HexSchema

    def settings(self, given: Mapping[str, Any], shape: tuple[int, int] | None) -> dict[str, Any]:
        return {
            "size": given.get("size", shape[0] if shape else 11),
            "swap": given.get("swap", False),
        }

    def rules(self, **settings: Any) -> BoardRules:
        return HexRules(**settings)
