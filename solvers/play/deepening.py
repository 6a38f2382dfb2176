"""Driving alpha-beta from the root: deepen for a good move, and solve when the end is in reach."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass

from solvers.algorithms.alpha_beta import TO_THE_END, AlphaBeta, OutOfBudget
from solvers.algorithms.game import INFINITY, WIN, final_value, margin_of
from solvers.algorithms.negamax import Mode
from solvers.pacing import Span
from solvers.play.position import Position
from solvers.play.thinker import MOST_OPINIONS, Opinion, Thinker
from solvers.run import Run

DEEPEST = 200

_NODES_PER_SECOND = 2e7
_EVERYTHING = (-INFINITY, INFINITY)
_LONGEST_LINE = 64
# Of the budget left: a first try at solving, then a sound move in case the second fails too.
_FIRST_TRY_SHARE = 0.3
_FALLBACK_SHARE = 0.15
_NODES_FOR_OTHER_MOVES = 5000


@dataclass
class _RootMove:
    move: int
    guess: int = -INFINITY  # from the latest search of it
    guess_is_ceiling: bool = False
    least: int = -INFINITY  # proved
    most: int = INFINITY
    nodes: int = 0

    @property
    def outcome(self) -> int | None:
        return (
            1 if self.least > 0 else -1 if self.most < 0 else 0 if self.least == self.most else None
        )


def can_solve(position: Position, run: Run) -> bool:
    """Whether searching to the end of the game is worth a try."""
    affordable = Span.share_of_rest(run).affordable_steps(_NODES_PER_SECOND)
    return position.rules.nodes_to_solve(position.plies_left) <= affordable


class Deepening(Thinker):
    def __init__(
        self,
        position: Position,
        run: Run,
        on_progress: Callable[[], None],
        mode: Mode,
        depth_limit: int | None,
        *,
        in_one_pass: bool,
    ) -> None:
        self.name = "minimax" if mode is Mode.MINIMAX else "alpha-beta"
        self._position, self._rules, self._run, self._mode = position, position.rules, run, mode
        self._on_progress = on_progress
        rules = position.rules
        signs_only = rules.guesses_stay_below_win and not rules.has_score
        self._search = AlphaBeta(position.game, rules.traits, position.room, mode, signs_only)
        self._omits_moves = mode is Mode.ENHANCED and rules.traits.omits_moves
        moves = position.legal_moves
        if mode is Mode.ENHANCED:
            good = position.good_moves()
            moves = good if self._omits_moves else list(dict.fromkeys(good + moves))
        self._moves = [_RootMove(move) for move in moves]
        self._best = self._moves[0]
        self._guesses_before_pass = 0
        self._depth = 0
        self._depth_limit, self._in_one_pass = depth_limit, in_one_pass

    def think(self) -> None:
        self._run.count(1)  # the root
        limit, plies_left = self._depth_limit, self._position.plies_left
        if self._mode is Mode.ENHANCED and limit is None:
            self._think_freely()
        elif self._in_one_pass or (
            self._mode is not Mode.ENHANCED and self._rules.is_small(plies_left)
        ):
            self._search_all(limit or TO_THE_END, Span(self._run))
        else:
            self._deepen(limit or DEEPEST, Span(self._run))
        if self._mode is Mode.ENHANCED and self.is_best_proved():
            self._weigh_other_moves()

    def _think_freely(self) -> None:
        run, rules = self._run, self._rules
        if not can_solve(self._position, run):
            self._deepen(DEEPEST, Span(run))
            if not (rules.has_score and self.is_best_proved()):
                return
        depth = rules.depth_before_solving(self._position.plies_left)
        self._try(lambda span: self._deepen(depth, span), _FALLBACK_SHARE)
        if not self._try(self._solve, _FIRST_TRY_SHARE):
            if self._depth < self._position.plies_left // 2:
                self._try(lambda span: self._deepen(DEEPEST, span), _FALLBACK_SHARE)
            self._solve(Span(run))

    def _try(self, search: Callable[[Span], None], share: float) -> bool:
        with contextlib.suppress(OutOfBudget):
            search(Span.share_of_rest(self._run, share))
            return True
        return False

    def _deepen(self, limit: int, span: Span) -> None:
        while self._depth < limit and not self.is_best_proved():
            depth = self._depth + 1
            self._search_all(depth if depth < self._position.plies_left else TO_THE_END, span)
            if depth >= self._position.plies_left:
                return

    def _search_all(self, depth: int, span: Span) -> None:
        """One pass over the moves. A better one goes first as soon as it is found."""
        self._guesses_before_pass = self._search.guesses
        best, enhanced = -INFINITY, self._mode is Mode.ENHANCED
        # Deep searches of a wide game skip the unlikely moves, unless all the others lose.
        width = 2 * self._rules.traits.width if enhanced and 2 < depth < TO_THE_END else INFINITY
        for rank, root in enumerate(self._best_first()):
            if rank >= width and best > -WIN:
                break
            alpha = -INFINITY if self._mode is Mode.MINIMAX else best
            if enhanced and rank and self._weigh(root, (alpha, alpha + 1), depth, span) <= alpha:
                continue
            if (value := self._weigh(root, (alpha, INFINITY), depth, span)) > best:
                best = value
                self._promote(root)
        self._depth = min(depth, self._position.plies_left)

    def _solve(self, span: Span) -> None:
        """Close in on the exact result with null windows: can the mover get this margin?"""
        if not self._rules.has_score:
            if not self.is_best_proved():
                self._search_all(TO_THE_END, span)
            return
        while (least := self._best.least) < (most := max(root.most for root in self._moves)):
            target = final_value(self._rules.next_margin_to_try(margin_of(least), margin_of(most)))
            for root in self._best_first():
                if (
                    root.most >= target
                    and self._weigh(root, (target - 1, target), TO_THE_END, span) >= target
                ):
                    self._promote(root)
                    break
        self._depth = self._position.plies_left

    def _weigh_other_moves(self) -> None:
        """Users like to see what the other moves are worth, so find out where that is cheap."""
        span = Span(self._run, steps=min(_NODES_FOR_OTHER_MOVES, self._run.steps_left() - 1))
        with contextlib.suppress(OutOfBudget):
            for root in self._best_first()[1:]:
                if root.outcome is None or not self._rules.guesses_stay_below_win:
                    self._weigh(root, _EVERYTHING, TO_THE_END, span)

    def _weigh(self, root: _RootMove, window: tuple[int, int], depth: int, span: Span) -> int:
        before = self._search.nodes
        try:
            value = self._search.value_of(self._position.ply, root.move, window, depth, span)
        finally:
            root.nodes += self._search.nodes - before
        root.guess, root.guess_is_ceiling = value, value <= window[0]
        if self._mode is Mode.ENHANCED:
            exact = depth == TO_THE_END and not self._omits_moves
        else:
            exact = self._search.guesses == self._guesses_before_pass
        trusted = self._rules.guesses_stay_below_win
        if value > window[0] and (exact or (trusted and value > WIN)):
            root.least = max(root.least, value)
        if value < window[1] and (exact or (trusted and value < -WIN)):
            root.most = min(root.most, value)
        return value

    def _promote(self, root: _RootMove) -> None:
        # Unlike the textbook, keep a move that is proved not to lose over a better guess.
        secured = self._mode is Mode.ENHANCED and self._best.least >= max(0, root.least + 1)
        if not secured:
            self._best = root
        self._on_progress()

    def _best_first(self) -> list[_RootMove]:
        self._moves.sort(key=lambda root: root is not self._best)
        return self._moves

    def _choice(self) -> _RootMove:
        """The best, unless an unfinished pass has just shown it to lose and another may not."""
        if self._best.most < 0 and self._rules.guesses_stay_below_win:
            return next((root for root in self._moves if root.most >= 0 and root.nodes), self._best)
        return self._best

    def is_best_proved(self) -> bool:
        best = self._best
        if best.least > WIN and self._rules.guesses_stay_below_win:
            return True
        if self._omits_moves:
            return False
        most = max(root.most for root in self._moves)
        return best.least >= most or (most < -WIN and self._rules.guesses_stay_below_win)

    def is_score_proved(self) -> bool:
        return self._best.least >= max(root.most for root in self._moves)

    def best_opinion(self) -> Opinion:
        return self._opinion(self._choice(), INFINITY)

    def opinions(self) -> list[Opinion]:
        best = self._choice()
        ceiling = self._estimate(best)
        others = sorted(
            (root for root in self._moves if root.nodes and root is not best),
            key=lambda root: -min(self._estimate(root), ceiling),
        )
        return [
            self.best_opinion(),
            *(self._opinion(root, ceiling) for root in others[: MOST_OPINIONS - 1]),
        ]

    def _estimate(self, root: _RootMove) -> int:
        return max(root.least, min(root.guess if root.guess > -INFINITY else 0, root.most))

    def _opinion(self, root: _RootMove, ceiling: int) -> Opinion:
        estimate, exact = self._estimate(root), root.least == root.most
        trusted = exact or self._rules.guesses_stay_below_win
        outcome = root.outcome if trusted else None
        at_most = outcome is None and (root.guess_is_ceiling or estimate > ceiling)
        value = self._rules.shown_value(min(estimate, ceiling), self._position.mover, exact)
        score = margin_of(estimate) if exact and self._rules.has_score else None
        return Opinion(root.move, value, root.nodes, at_most, outcome, score)

    def line(self, move: int, spare: Position) -> list[int]:
        longest = min(self._position.room[0] - self._position.ply - 1, _LONGEST_LINE)
        return self._search.line_after(spare.game, spare.ply, move, longest)

    def details(self) -> dict[str, int]:
        depth = {} if self.is_score_proved() else {"depth": self._depth}
        return depth | ({} if self._mode is Mode.ENHANCED else {"leaves": self._search.leaves})
