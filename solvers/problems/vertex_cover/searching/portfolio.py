"""Sharing the budget among a kernel's parts, and among the searches that suit each.

The searches take turns, in rounds that grow longer. So an easy part is soon proved, there is a
good answer early, and a long anneal still gets its time.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from solvers.arrays import Flags, Indices, Integers
from solvers.pacing import Span
from solvers.problems.vertex_cover.effort import breathe
from solvers.problems.vertex_cover.incumbent import Incumbent
from solvers.problems.vertex_cover.reducing.kernel import Kernel
from solvers.problems.vertex_cover.searching.choice import TINY, strategies_for
from solvers.problems.vertex_cover.searching.part import Part, Strategy
from solvers.problems.vertex_cover.subgraph import induced
from solvers.run import Run

_MOST_SEARCHED_ALONE = 6
# A round's steps, as passes over the graph.
_FIRST_PASSES, _MOST_PASSES = 10, 30_000
_LEAST_STEPS, _STEPS_ALWAYS_ALLOWED = 100_000, 30_000_000
_GROWTH = 3
_FIRST_STEPS_PER_SECOND = 2e7  # a guess, for planning
_LAST_ROUND_SHARE = 0.95  # the rest is for recombining


@dataclass(frozen=True)
class _Player:
    part: Part
    strategy: Callable[[], Strategy]  # built on its first turn
    share: float


class Portfolio:
    def __init__(
        self, kernel: Kernel, chosen: Flags, ceilings: Integers, best: Incumbent, run: Run
    ) -> None:
        self._kernel, self._chosen, self._best, self._run = kernel, chosen, best, run
        whole = kernel.whole
        values = whole.totals(whole.graph.weights * chosen)
        self._parts: list[tuple[Part, Indices | slice]] = []
        for group in _groups(whole.sizes(), values < ceilings):
            breathe(whole.graph.size, run)
            piece = whole if group.all() else induced(whole.graph, whole.spread(group), run)
            place = slice(None) if piece is whole else piece.vertices
            part = Part(piece, chosen[place].copy(), values[group], ceilings[group], self._report)
            self._parts.append((part, place))
        self._settled_value = kernel.gain + int(values.sum(where=values >= ceilings))

    def search(self) -> None:
        """Until the incumbent or the run raises `Stop`."""
        run = self._run
        players = [
            _Player(part, cache(partial(build, part, run)), share * _size(part))
            for part, _ in self._parts
            for build, share in strategies_for(part.whole)
        ]
        size = sum(_size(part) for part, _ in self._parts)
        steps = first = max(_LEAST_STEPS, _FIRST_PASSES * size)
        most = max(_STEPS_ALWAYS_ALLOWED, _MOST_PASSES * size)
        rate, began, first_step = _FIRST_STEPS_PER_SECOND, run.elapsed(), run.steps
        while Span.share_of_rest(run).affordable_steps(rate) > steps + min(most, _GROWTH * steps):
            self._play_round(players, steps)
            rate = (run.steps - first_step) / (run.elapsed() - began)
            steps = min(most, _GROWTH * steps)
        self._play_round(players, None)
        while True:
            self._play_round(players, first)

    def _play_round(self, players: list[_Player], steps: int | None) -> None:
        """Of so many steps, or else of what is left of the budget."""
        players = [player for player in players if not player.part.is_solved()]
        total = waiting = sum(player.share for player in players)
        for player in players:
            if not player.part.is_solved():
                strategy, part = player.strategy(), player.part
                shortfall = self._best.goal - self._value()
                part.goal = min(int(part.ceilings.sum()), part.value + shortfall)
                strategy.take_turn(
                    Span.share_of_rest(self._run, _LAST_ROUND_SHARE * player.share / waiting)
                    if steps is None
                    else Span(self._run, steps=1 + int(steps * player.share / total))
                )
            waiting -= player.share

    def _report(self, method: str) -> None:
        ceiling = self._settled_value + sum(int(part.ceilings.sum()) for part, _ in self._parts)
        self._best.conclude(self._value(), self._lifted, method, ceiling)

    def _value(self) -> int:
        return self._settled_value + sum(part.value for part, _ in self._parts)

    def _lifted(self) -> Flags:
        for part, place in self._parts:
            self._chosen[place] = part.chosen
        return self._kernel.lift(self._chosen)


def _size(part: Part) -> int:
    return part.whole.graph.steps_per_pass()


def _groups(sizes: Indices, is_open: Flags) -> Iterator[Flags]:
    """Of the open components: the tiny ones, each of the largest alone, and all the others."""
    others = is_open & (sizes > TINY)
    if (tiny := is_open & ~others).any():
        yield tiny
    for _ in range(_MOST_SEARCHED_ALONE):
        if others.any():
            largest = np.arange(len(sizes)) == np.argmax(sizes * others)
            others = others & ~largest
            yield largest
    if others.any():
        yield others
