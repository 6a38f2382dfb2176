"""Driving MCTS from the root."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from solvers.algorithms.mcts import UNPROVED, Mcts
from solvers.arrays import AnyArray
from solvers.pacing import Span
from solvers.play.position import Position
from solvers.play.thinker import MOST_OPINIONS, Opinion, Thinker
from solvers.run import Run

_LONGEST_LINE = 20
_FIRST_ROUND = 1000
_LONGEST_ROUND = 50_000


class Sampling(Thinker):
    name = "mcts"

    def __init__(
        self,
        position: Position,
        run: Run,
        on_progress: Callable[[], None],
        *,
        c: float | None,
        plain: bool,
        most_simulations: int | None,
    ) -> None:
        self._position, self._run, self._plain, self._on_progress = (
            position,
            run,
            plain,
            on_progress,
        )
        traits = position.rules.traits
        self._traits = traits._replace(
            exploration=c if c is not None else 1.0 if plain else traits.exploration
        )
        self._search = Mcts(
            position.game, self._traits, (position.ply, position.room[0]), run.rng, plain
        )
        self._most_simulations = most_simulations or math.inf

    def think(self) -> None:
        """Report at fixed counts, so that `stop_at` sees no early noise and a seed repeats."""
        span, count = Span(self._run, steps=self._most_simulations), _FIRST_ROUND
        while not self._search.is_proved:
            self._run.checkpoint()
            if span.is_over():
                return
            self._search.simulate(span.part(count))
            self._on_progress()
            count = min(count + count // 2, _LONGEST_ROUND)

    def best_opinion(self) -> Opinion:
        children = self._search.children()
        if not len(children):  # stopped before the first simulation
            moves = self._position.legal_moves if self._plain else self._position.good_moves()
            return Opinion(moves[0], self._position.rules.shown_share(0.5, self._position.mover), 0)
        return self._opinion(children[self._best_first(children)[0]])

    def opinions(self) -> list[Opinion]:
        children = self._search.children()
        return [
            self._opinion(child) for child in children[self._best_first(children)[:MOST_OPINIONS]]
        ] or [self.best_opinion()]

    def is_best_proved(self) -> bool:
        return self._search.is_proved

    def line(self, move: int, spare: Position) -> list[int]:
        line, children = [move], self._search.children()
        for node in children[children["move"] == move]:
            best = node
            while (
                len(line) < _LONGEST_LINE
                and (children := self._search.children(best))["visits"].any()
            ):
                best = children[self._best_first(children)[0]]
                line.append(int(best["move"]))
        return line

    def _best_first(self, children: AnyArray) -> AnyArray:
        """By visits; but proved wins come first, and proved losses last, by their length."""
        proofs = children["proof"].astype(np.int64)
        if self._plain:
            proofs[:] = 0
        elif (proofs == UNPROVED).any():
            proofs[(proofs == UNPROVED) | (abs(proofs) < self._traits.decisive)] = 0
        return np.lexsort((-children["estimate"], -children["visits"], -proofs))

    def _opinion(self, child: Any) -> Opinion:
        rules, mover = self._position.rules, self._position.mover
        move, visits, proof = int(child["move"]), int(child["visits"]), int(child["proof"])
        if proof != UNPROVED:
            return Opinion(
                move, rules.shown_value(proof, mover, True), visits, outcome=int(np.sign(proof))
            )
        share = float(child["wins"]) / visits if visits else 0.5
        return Opinion(move, rules.shown_share(share, mover), visits)
