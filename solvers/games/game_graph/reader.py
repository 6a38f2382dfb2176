"""From a nested `tree`, or from `states`, to arrays."""

import graphlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from solvers.algorithms.game import MOST_MOVES
from solvers.arrays import AnyArray, Floats, Indices, Integers
from solvers.errors import InvalidError, TooLargeError, did_you_mean, shown
from solvers.games.game_graph.retrograde import solve_from
from solvers.limits import Limits
from solvers.reading.labels import Labels, number_ids
from solvers.reading.numbers import is_number, numbers_from_json
from solvers.reading.rows import require_width

_PLAYERS = {"max": 0, "min": 1, "x": 0, "o": 1}
_NONE = np.empty(0, np.int64)
_STATE_FIELDS = ("id", "player", "moves", "value")


@dataclass(frozen=True)
class GraphProblem:
    starts: Integers
    targets: Integers
    players: AnyArray
    ranks: Integers  # for MAX; 0 where a state with moves has no value
    values: Floats  # the distinct ones and 0, ascending
    lowest_rank: int  # that of the first value, given that 0 has rank 0
    solved_ranks: Integers  # empty if there are no cycles
    solved_moves: Integers
    move_names: Labels
    name_of_move: Indices  # empty in a tree, where a move is its index
    root: int


def _ranked(numbers: Floats) -> tuple[Integers, Floats, int]:
    values, places = np.unique(np.append(numbers, 0.0), return_inverse=True)
    return places[:-1] - places[-1], values, -int(places[-1])


def read_tree(tree: Any, limits: Limits) -> GraphProblem:
    """Breadth first, so that each node's children are numbered in a row."""
    nodes, players = [tree], [0]
    degrees: list[int] = []
    for number, node in enumerate(nodes):
        if type(node) is list and 0 < len(node) < MOST_MOVES:
            nodes.extend(node)
            players.extend([1 - players[number]] * len(node))
            limits.check_size(len(nodes))
        elif not is_number(node):
            problem = (
                f"{shown(node)} is not a number, or a list of 1 to {MOST_MOVES - 1:,} subtrees"
            )
            raise InvalidError(problem, field=_path_to(number, degrees))
        degrees.append(len(node) if type(node) is list else 0)
    leaves = [0 if type(node) is list else node for node in nodes]
    values = numbers_from_json(leaves, lambda number: {"field": _path_to(number, degrees)})
    graph = (np.append(0, np.cumsum(degrees)), np.arange(1, len(nodes)), np.array(players, np.int8))
    no_names = (Labels.counting(0, first=0), np.empty(0, np.uint32))
    return GraphProblem(*graph, *_ranked(values), _NONE, _NONE, *no_names, root=0)


def _path_to(number: int, degrees: list[int]) -> str:
    starts, path = np.append(0, np.cumsum(degrees, dtype=int)), ""
    while number:
        parent = int(starts.searchsorted(number - 1, "right")) - 1
        number, path = parent, f"[{number - 1 - starts[parent]}]{path}"
    return f"tree{path[-200:]}"


def read_states(body: Mapping[str, Any], limits: Limits) -> GraphProblem:
    states = body["states"]
    if not states:
        raise InvalidError("must have at least one state", field="states")
    limits.check_size(len(states))
    players = [_checked_player(state, index) for index, state in enumerate(states)]
    moves = [move for state in states for move in state.get("moves") or ()]
    limits.check_size(edges=len(moves))
    starts = np.append(0, np.cumsum([len(state.get("moves") or ()) for state in states]))

    def place(move: int) -> dict[str, Any]:
        if move == len(moves):
            return {"field": "root"}
        state = int(starts.searchsorted(move, "right")) - 1
        return {"field": f"states[{state}].moves", "index": int(move - starts[state])}

    mentions = [target for _, target in moves] + [body.get("root", states[0]["id"])]
    _, targets = number_ids([state["id"] for state in states], mentions, "states", place)
    if len(dangling := np.flatnonzero(targets >= len(states))):
        raise InvalidError(
            f"there is no state {shown(mentions[dangling[0]])}", **place(int(dangling[0]))
        )
    names, name_of_move = number_ids([], [name for name, _ in moves], "", place)
    _refuse_repeated_names(starts, name_of_move, place)
    values = [0 if state.get("value") is None else state["value"] for state in states]
    numbers = numbers_from_json(values, lambda index: {"field": f"states[{index}].value"})
    graph = (starts, targets[:-1].astype(np.int64), np.array(players, np.int8))
    ranked = _ranked(numbers)
    solved = (
        solve_from(int(targets[-1]), *graph, ranked[0])
        if _has_cycles(starts.tolist(), graph[1].tolist())
        else (_NONE, _NONE)
    )
    return GraphProblem(*graph, *ranked, *solved, names, name_of_move, root=int(targets[-1]))


def _checked_player(state: Any, index: int) -> int:
    def refuse(problem: str) -> InvalidError:
        return InvalidError(problem, field="states", index=index)

    if type(state) is not dict or "id" not in state:
        raise refuse(f"expected an object with an `id`, found {shown(state)}")
    for name in state.keys() - _STATE_FIELDS:
        raise refuse(f"{shown(name)} is an unknown field.{did_you_mean(name, _STATE_FIELDS)}")
    moves, player = state.get("moves"), state.get("player")
    if moves is not None and type(moves) is not list:
        raise refuse("`moves` must be a list of [name, next state]")
    require_width(moves or [], f"states[{index}].moves", "[name, next state]", 2)
    if len(moves or ()) >= MOST_MOVES:
        raise TooLargeError(
            f"a state may have at most {MOST_MOVES - 1:,} moves", field="states", index=index
        )
    if not moves and state.get("value") is None:
        raise refuse("a state with no moves ends the game, so it needs a `value`")
    if player is None and not moves:
        return 0
    if str(player).lower() not in _PLAYERS:
        raise refuse(f'`player` must be "max" or "min", not {shown(player)}')
    return _PLAYERS[str(player).lower()]


def _refuse_repeated_names(starts: Integers, name_of_move: Indices, place: Any) -> None:
    keys = np.arange(len(starts) - 1).repeat(np.diff(starts)) << 32 | name_of_move
    order = keys.argsort(kind="stable")
    if len(repeats := order[1:][np.diff(keys[order]) == 0]):
        raise InvalidError(
            "an earlier move of this state has the same name", **place(int(repeats[0]))
        )


def _has_cycles(starts: list[int], targets: list[int]) -> bool:
    successors = {
        state: targets[starts[state] : starts[state + 1]] for state in range(len(starts) - 1)
    }
    try:
        graphlib.TopologicalSorter(successors).prepare()
    except graphlib.CycleError:
        return True
    return False
