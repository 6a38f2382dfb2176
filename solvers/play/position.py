"""A position in a compiled game, as Python sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from solvers.algorithms.game import UNFINISHED, StudiedGame, move_of
from solvers.arrays import Integers
from solvers.kernels import kernel
from solvers.play.rules import Rules


@dataclass(frozen=True)
class Position:
    """It stays valid until something else is played at an earlier ply of its game."""

    rules: Rules
    game: StudiedGame
    room: tuple[int, int]  # the most plies, and the most moves on offer along one line of play
    ply: int
    mover: int
    result: int
    plies_left: int
    legal_moves: list[int]

    @classmethod
    def at_start(cls, rules: Rules, game: StudiedGame, room: tuple[int, int]) -> "Position":
        return cls(rules, game, room, 0, 0, 0, 0, []).after([])

    @property
    def is_over(self) -> bool:
        return self.result != UNFINISHED

    def after(self, moves: Sequence[int] | Integers) -> "Position":
        """The position after these moves, which must be legal."""
        legal = np.empty(self.rules.traits.move_limit, np.int64)
        ply, mover, result, plies_left, count = _replay(
            self.game, self.ply, np.array(moves, np.int64), legal
        )
        return replace(
            self,
            ply=ply,
            mover=mover,
            result=result,
            plies_left=plies_left,
            legal_moves=legal[:count].tolist(),
        )

    def good_moves(self) -> list[int]:
        """Best first, as the game rates them."""
        rated = np.empty(self.rules.traits.move_limit, np.int64)
        count = _list_good_moves(self.game, self.ply, rated)
        return [move_of(entry) for entry in sorted(rated[:count].tolist(), reverse=True)]

    def name(self, move: int) -> Any:
        return self.rules.name(self.game, self.ply, move)

    def names_along(self, line: Sequence[int]) -> list[Any]:
        self.after(line)
        return [self.rules.name(self.game, self.ply + at, move) for at, move in enumerate(line)]

    def describe(self) -> dict[str, Any]:
        decided = self.is_over and self.result != 0
        return {
            "board": self.rules.rows(self.game, self.ply),
            "to_move": self.rules.players[self.mover],
            "legal_moves": [self.name(move) for move in self.rules.listed(self.legal_moves)],
            "game_over": self.is_over,
            "winner": self.rules.players[self.mover ^ (self.result < 0)] if decided else None,
        }


@kernel
def _replay(
    game: StudiedGame, ply: int, moves: Integers, legal: Integers
) -> tuple[int, int, int, int, int]:
    """Returns the ply reached, its mover, result and plies left, and how many moves are legal."""
    for move in moves:
        game.play(ply, move)
        ply += 1
    result = game.result(ply)
    count = game.legal_moves(ply, legal, 0) if result == UNFINISHED else 0
    return ply, game.mover(ply), result, game.plies_left(ply), count


@kernel
def _list_good_moves(game: StudiedGame, ply: int, out: Integers) -> int:
    return game.good_moves(ply, out, 0)
