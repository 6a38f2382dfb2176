"""An SGF game record as the fields of a JSON request: its main line, from its set-up stones."""

from typing import Any

from sgfmill import sgf, sgf_grammar
from sgfmill.common import format_vertex

from solvers.errors import InvalidError, UnreadableError
from solvers.play.boards import LARGEST_SIDE

_STONES = {"b": "X", "w": "O"}


def read_sgf(data: bytes) -> dict[str, Any]:
    try:
        games = sgf_grammar.parse_sgf_collection(data)
        if len(games) > 1:
            raise InvalidError(f"The file holds {len(games)} games; send one")
        # Only coordinates are read, so the encoding of the comments does not matter.
        return _fields(sgf.Sgf_game.from_coarse_game_tree(games[0], override_encoding="ISO-8859-1"))
    except ValueError as error:
        raise UnreadableError(
            f"Not a valid SGF record: {str(error)[:100] or 'a bad value'}"
        ) from None


def _fields(game: Any) -> dict[str, Any]:
    root, size = game.get_root(), game.get_size()
    if size > LARGEST_SIDE or (root.has_property("GM") and root.get("GM") != 1):
        raise InvalidError(f"The record must be of Go, on a board of up to {LARGEST_SIDE} lines")
    rows = [["."] * size for _ in range(size)]
    moves: list[str] = []
    colours: list[str] = []
    for node in game.get_main_sequence():
        if node.has_setup_stones() and moves:
            raise InvalidError(
                f"Stones are added or removed after move {len(moves)}; send a `board`"
            )
        for stone, points in zip("XO.", node.get_setup_stones(), strict=True):
            for row, column in points:
                rows[size - 1 - row][column] = stone
        colour, point = node.get_move()
        if colour:
            if colours[-1:] == [colour]:  # some programs leave passes out
                moves.append("pass")
            colours.append(colour)
            moves.append(format_vertex(point))
    next_up = root.get("PL") if root.has_property("PL") else "w" if game.get_handicap() else "b"
    komi = {"komi": root.get("KM")} if root.has_property("KM") else {}
    to_move = _STONES[colours[0] if colours else next_up].lower()
    return {
        "size": size,
        "board": list(map("".join, rows)),
        "to_move": to_move,
        "moves": _ending_once(moves),
        **komi,
    }


def _ending_once(moves: list[str]) -> list[str]:
    """Records go on after two passes, to settle dead stones. Only the last two end the game."""
    while moves[-3:] == ["pass"] * 3:
        moves = moves[:-1]
    kept: list[str] = []
    for move in moves:
        if kept[-2:] == ["pass"] * 2:
            del kept[-2:]
        kept.append(move)
    return kept
