"""An SGF game record as the fields of a JSON request: its main line, from its set-up stones."""

from collections.abc import Callable
from typing import Any

from sgfmill import sgf, sgf_grammar
from sgfmill.common import format_vertex

from solvers.errors import InvalidError, TooLargeError, UnreadableError, shown
from solvers.play.boards import LARGEST_SIDE

_PLAYERS = {"b": "x", "w": "o"}
_LARGEST_MB = 1  # parsing takes seconds for each; a game with commentary is some kilobytes


def read_sgf(data: bytes, komi: float | None) -> dict[str, Any]:
    """A `komi` outranks the record's. If neither has one, it is None in the result."""
    if len(data) > _LARGEST_MB << 20:
        raise TooLargeError(f"An SGF record may be up to {_LARGEST_MB} MB")
    try:
        games = sgf_grammar.parse_sgf_collection(data)
        if len(games) > 1:
            raise InvalidError(f"The file holds {len(games)} games; send one")
        # Only coordinates are read, so the encoding of the comments does not matter.
        return _fields(
            sgf.Sgf_game.from_coarse_game_tree(games[0], override_encoding="ISO-8859-1"), komi
        )
    except ValueError as error:
        raise UnreadableError(
            f"Not a valid SGF record: {str(error)[:100] or 'a bad value'}"
        ) from None


def _fields(game: Any, komi: float | None) -> dict[str, Any]:
    root, size = game.get_root(), game.get_size()
    if not 2 <= size <= LARGEST_SIDE or _value(root, "GM") not in (None, 1):
        raise InvalidError(f"The record must be of Go, on a board of 2 to {LARGEST_SIDE} lines")
    rows = [["."] * size for _ in range(size)]
    moves: list[str] = []
    first = None  # of the colours
    for node in game.get_main_sequence():
        where = f"after {len(moves)} moves"
        if node.has_setup_stones() and moves:
            raise InvalidError(f"Stones are added or removed {where}; send a `board`")
        if node.has_property("B") and node.has_property("W"):
            raise InvalidError(f"One node has two moves, {where}")
        try:
            set_up, (colour, point) = node.get_setup_stones(), node.get_move()
        except ValueError:
            raise InvalidError(f"A stone is off the board, {where}") from None
        for stone, points in zip("XO.", set_up, strict=True):
            for row, column in points:
                rows[size - 1 - row][column] = stone
        if due := colour or _value(node, "PL"):
            first = first if moves else due
            if (due == first) == (len(moves) % 2 == 1):  # some programs leave passes out
                moves.append("pass")
        moves += [format_vertex(point)] if colour else []
    first = first or ("w" if (_value(root, "HA", int) or 0) > 1 else "b")
    board = list(map("".join, rows))
    return {
        "size": size,
        "board": board,
        "to_move": _PLAYERS[first],
        "moves": _ending_once(moves),
        "komi": _komi(root, size, komi),
    }


def _komi(root: Any, size: int, given: float | None) -> float | None:
    if given is not None:
        return given
    komi: float | None = _value(root, "KM", lambda text: float(text.replace(",", ".")))
    if komi is not None and not abs(komi) < size**2:  # some servers write 375 for 3.75 stones
        raise InvalidError(
            f"{komi:g} is more than the whole board; add komi=7.5 or the like", field="KM"
        )
    return komi


def _value(node: Any, name: str, convert: Callable[[str], Any] | None = None) -> Any:
    """None if the property is absent or empty."""
    if not node.has_property(name) or not (text := node.get_raw(name).decode("latin-1").strip()):
        return None
    try:
        return convert(text) if convert else node.get(name)
    except ValueError:
        raise InvalidError(f"{shown(text)} is not a value for it", field=name) from None


def _ending_once(moves: list[str]) -> list[str]:
    """Records go on after two passes, to settle dead stones. Only the last two end the game."""
    moves = moves.copy()
    while moves[-3:] == ["pass"] * 3:
        moves.pop()
    kept: list[str] = []
    for move in moves:
        if kept[-2:] == ["pass"] * 2:
            del kept[-2:]
        kept.append(move)
    return kept
