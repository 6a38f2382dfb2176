"""The `othello` kind: notation and possible boards."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from marshmallow import validate

from solvers.algorithms.game import StudiedGame, Traits
from solvers.errors import InvalidError
from solvers.games.othello.bitboards import mask_of
from solvers.games.othello.game import PASS, new_othello
from solvers.play.board_kind import BoardGameKind, BoardSchema
from solvers.play.boards import EMPTY, Board, BoardRules, impossible, stated_mover
from solvers.play.position import Position
from solvers.reading.fields import Integer, described

_SIZES = (4, 6, 8)


class OthelloSchema(BoardSchema):
    size = Integer(
        validate=validate.OneOf(_SIZES), metadata=described("Default: the `board`'s, or 8.")
    )


class OthelloRules(BoardRules):
    special_moves = ("pass",)
    has_score = True
    margin_step = 4
    traits = Traits(PASS + 1, depth_to_peek=14, plies_near_the_end=8)

    def __init__(self, size: int) -> None:
        self.width = self.height = size
        self._centre = np.s_[size // 2 - 1 : size // 2 + 1, size // 2 - 1 : size // 2 + 1]

    def start_board(self) -> Board:
        board = super().start_board()
        board[self._centre] = [[2, 1], [1, 2]]
        return board

    def longest_game(self) -> int:
        return 2 * self.width**2  # with passes

    def new_game(self, board: Board, mover: int, plies: int) -> StudiedGame:
        own, theirs = (
            mask_of(np.argwhere(board == disc).tolist()) for disc in (1 + mover, 2 - mover)
        )
        return new_othello(self.width, own, theirs, mover, plies)

    def board_at(self, game: Any, ply: int) -> Board:
        state, mover = game.states[ply], game.mover(ply)
        shifts = np.arange(64).reshape(8, 8)[: self.height, : self.width]
        discs = (state["own"] >> shifts & 1) * (1 + mover) + (state["theirs"] >> shifts & 1) * (
            2 - mover
        )
        board: Board = discs.astype(np.int8)
        return board

    def check_board(self, board: Board, mover: int | None) -> int:
        if (board[self._centre] == EMPTY).any():
            raise impossible("one of the four centre squares is empty")
        return stated_mover(mover)

    def parse(self, text: str, position: Position) -> int | None:
        if text == "pass" or (cell := super().parse(text, position)) is None:
            return PASS if text == "pass" else None
        return cell // self.width * 8 + cell % self.width

    def name(self, game: Any, ply: int, move: int) -> Any:
        return (
            "pass" if move == PASS else super().name(game, ply, move // 8 * self.width + move % 8)
        )

    def implied_moves(self, position: Position) -> list[int]:
        return [PASS] if position.legal_moves == [PASS] else []

    def why_illegal(self, position: Position, move: int) -> str:
        if move == PASS:
            return "a player who can move may not pass"
        if self.board_at(position.game, position.ply)[divmod(move, 8)] == EMPTY:
            return "it flips no disc"
        return super().why_illegal(position, move)

    def nodes_to_solve(self, plies_left: int) -> float:
        return float(2.0**plies_left / 4)

    def depth_before_solving(self, plies_left: int) -> int:
        return max(2, plies_left - 10)


class Othello(BoardGameKind):
    name = "othello"
    summary = "The best move in Othello, with the final disc difference when that is in reach."
    example = {"moves": ["f5", "d6", "c3"]}
    problem_schema = OthelloSchema

    def settings(self, given: Mapping[str, Any], shape: tuple[int, int] | None) -> dict[str, Any]:
        size = given.get("size", shape[0] if shape else 8)
        if size not in _SIZES:
            raise InvalidError("must have 4, 6 or 8 rows", field="board")
        return {"size": size}

    def rules(self, **settings: Any) -> BoardRules:
        return OthelloRules(**settings)
