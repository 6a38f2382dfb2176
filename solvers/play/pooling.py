"""Several tree searches of one position as one, by adding up their visits at the root."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import orjson

from solvers.play.position import Position

Solution = Mapping[str, Any]


def pooled_solution(position: Position, solutions: Sequence[Solution]) -> Solution:
    opinions: dict[bytes, list[Solution]] = defaultdict(list)
    for solution in solutions:
        for candidate in solution["candidates"]:
            opinions[orjson.dumps(candidate["move"])].append(candidate)
    lost = position.rules.shown_share(0.0, position.mover)

    def merit(group: list[Solution]) -> tuple[bool, int]:
        """A move that one search has refuted comes last, however the others liked it."""
        return all(one["value"] != lost for one in group), sum(one["visits"] for one in group)

    candidates = [_as_one(group) for group in sorted(opinions.values(), key=merit, reverse=True)]
    best = candidates[0]
    agreeing = [solution for solution in solutions if solution["move"] == best["move"]]
    told = agreeing[0] if agreeing else _bare_solution(position, best["move"])
    return {**told, "value": best["value"], "candidates": candidates}


def _as_one(group: list[Solution]) -> Solution:
    visits = sum(one["visits"] for one in group)
    if not visits or len({one["value"] for one in group}) == 1:
        return {**group[0], "visits": visits}
    value = sum(one["value"] * one["visits"] for one in group) / visits
    return {**group[0], "value": value, "visits": visits}


def _bare_solution(position: Position, name: Any) -> Solution:
    move = next(move for move in position.legal_moves if position.name(move) == name)
    after = position.after([move]).describe()
    return {"move": name, "outcome": None, "score": None, "line": [name], "position": after}
