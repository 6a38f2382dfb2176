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
    candidates = sorted(map(_as_one, opinions.values()), key=_merit, reverse=True)
    best = candidates[0]
    agreeing = [solution for solution in solutions if solution["move"] == best["move"]]
    told = agreeing[0] if agreeing else _bare_solution(position, best["move"])
    return {**told, "value": best["value"], "candidates": candidates}


def _as_one(group: list[Solution]) -> Solution:
    """What one search has proved outweighs what the others have sampled."""
    visits, proved = sum(one["visits"] for one in group), [one for one in group if one["outcome"]]
    if proved or not visits:
        return {**(proved or group)[0], "visits": visits}
    value = sum(one["value"] * one["visits"] for one in group) / visits
    return {**group[0], "value": value, "visits": visits}


def _merit(candidate: Solution) -> tuple[int, int]:
    return {"win": 1, "loss": -1}.get(candidate["outcome"], 0), candidate["visits"]


def _bare_solution(position: Position, name: Any) -> Solution:
    move = next(move for move in position.legal_moves if position.name(move) == name)
    after = position.after([move]).describe()
    return {"move": name, "outcome": None, "score": None, "line": [name], "position": after}
