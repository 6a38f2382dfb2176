import random

import pytest

from solvers.errors import InputError
from solvers.registry import KINDS
from tests.solvers.games.plain_rules import VARIANTS, random_game
from tests.support.core import position, read, solved


@pytest.mark.parametrize(("kind", "settings"), VARIANTS, ids=str)
@pytest.mark.parametrize("games", [3, pytest.param(40, marks=pytest.mark.full)])
def test_random_games_agree_move_by_move_with_the_plain_rules(kind, settings, games):
    rng = random.Random(games)
    for _ in range(games):
        for game, moves in random_game(kind, settings, rng):
            expected = game.describe()
            assert position(kind, settings | {"moves": moves}) == expected, moves
            if kind != "go":  # whose board does not show its past
                as_board = {"board": expected["board"], "to_move": game.to_move}
                assert position(kind, settings | as_board) == expected, moves


def sequences(kind, depth):
    """How many sequences of exactly this many moves there are."""
    nodes = [
        solved(kind, {}, algorithm="minimax", plain=True, depth=one, time_limit=600)["steps"]
        for one in (depth - 1, depth)
    ]
    return nodes[1] - nodes[0]


def published_counts(path):
    return [tuple(map(int, line.split())) for line in path.read_text().splitlines()]


@pytest.mark.parametrize("most", [10**6, pytest.param(3 * 10**8, marks=pytest.mark.full)])
def test_perft(public_data, most):
    for kind, name in (("connect-four", "perft.txt"), ("tic-tac-toe", "perft-tic-tac-toe.txt")):
        for depth, count in published_counts(public_data / "connect-four" / name):
            assert not depth > 1 or count > most or sequences(kind, depth) == count
    for depth, count in published_counts(public_data / "othello/perft.txt")[1:]:
        if count <= most:
            result = solved(
                "othello", {}, algorithm="minimax", plain=True, depth=depth, time_limit=600
            )
            assert result["solution"]["leaves"] == count


def test_connect_four_keys_tell_positions_apart_exactly(public_data):
    start = KINDS["connect-four"].set_up(read("connect-four", {}).problem)
    lines = [[]]
    for depth, count in published_counts(public_data / "connect-four/distinct-positions.txt")[1:7]:
        by_key = {}
        for line in lines:
            for move in start.after(line).legal_moves:
                start.after([*line, move])
                state = start.game.states[depth]
                by_key[state["own"] + state["taken"]] = [*line, move]
        lines = list(by_key.values())
        assert len(lines) == count


def test_every_public_sgf_replays(public_data):
    records = sorted((public_data / "go").glob("*/*.sgf"))
    assert records
    for record in records:
        board = position("go", record.read_bytes(), format="sgf")["board"]
        assert f"{len(board)}x{len(board)}" == record.parent.name
        assert {"X", "O"} <= set("".join(board))


def test_an_sgf_gives_its_main_line_from_its_set_up_stones():
    record = "Title\n(;GM[1]SZ[5]KM[0.5]HA[2]AB[aa][ee]C[caf\xe9 \\] ok];W[cb](;B[];W[tt])(;B[dd]))"
    found = position("go", record.encode("latin-1"), format="sgf")
    assert found["board"] == ["X....", "..O..", ".....", ".....", "....X"]
    assert (found["game_over"], found["winner"]) == (True, "X")
    assert position("go", record, format="sgf", komi=1.5)["winner"] == "O"


@pytest.mark.parametrize(
    ("kind", "typed", "clean"),
    [
        ("connect-four", {"moves": "4453"}, {"moves": [4, 4, 5, 3]}),
        ("connect-four", {"moves": 4453}, {"moves": "4, 4, 5, 3"}),
        ("connect-four", {"moves": "10 1", "width": 10}, {"moves": [10, 1], "width": 10}),
        ("othello", {"moves": "F5d6C3"}, {"moves": ["f5", "d6", "c3"]}),
        ("go", {"moves": "e5 PASS j9"}, {"moves": ["E5", "pass", "J9"]}),
        ("tic-tac-toe", {"board": "x--\n-o-\n---\n"}, {"moves": ["a1", "b2"]}),
        ("tic-tac-toe", {"board": "X...O...."}, {"moves": ["a1", "b2"]}),
        ("othello", {"board": "-" * 27 + "OX------XO" + "-" * 27, "to_move": "X"}, {}),
    ],
)
def test_positions_as_people_type_them(kind, typed, clean):
    assert position(kind, typed) == position(kind, clean)


def test_an_othello_record_may_leave_out_its_forced_passes():
    games = (
        list(random_game("othello", {"size": 4}, random.Random(seed)))[-1][1] for seed in range(99)
    )
    moves = next(moves for moves in games if "pass" in moves)
    without = [move for move in moves if move != "pass"]
    assert position("othello", {"size": 4, "moves": without}) == position(
        "othello", {"size": 4, "moves": moves}
    )


KO = ["B3", "C3", "A2", "D2", "B1", "C1", "C2", "B2"]


@pytest.mark.parametrize(
    ("kind", "body", "message"),
    [
        ("connect-four", {"moves": "1111111"}, 'moves[6]: "1" is illegal: that column is full'),
        (
            "connect-four",
            {"moves": [4, 0]},
            "moves[1]: 0 is not a move here; moves are columns from 1 to 7",
        ),
        ("connect-four", {"moves": [True]}, "moves[0]"),
        ("connect-four", {"moves": "12121213"}, 'moves[7]: "3" is illegal: the game is over'),
        ("tic-tac-toe", {"moves": ["b2", "b2"]}, 'moves[1]: "b2" is illegal: that cell is taken'),
        ("tic-tac-toe", {"moves": ["d1"]}, "moves are a1 to c3"),
        ("tic-tac-toe", {"moves": ["a1"], "to_move": "X"}, "it is O's turn"),
        ("k-in-a-row", {"gravity": True, "moves": ["a1"]}, "nothing under that cell"),
        ("othello", {"moves": ["a1"]}, "it flips no disc"),
        ("othello", {"moves": ["pass"]}, "may not pass"),
        ("hex", {"moves": ["a1", "swap"]}, "add swap=true"),
        ("go", {"moves": [*KO, "C2"]}, 'moves[8]: "C2" is illegal: it repeats an earlier position'),
        ("go", {"moves": ["A2", "pass", "B1", "A1"]}, "it is suicide"),
        ("go", {"moves": ["I5"]}, "with no I"),
        ("tic-tac-toe", {"board": ["XX.", "...", "..."]}, "X has 2 stones and O has 0"),
        ("tic-tac-toe", {"board": ["XXX", "OOO", "..."]}, "both players have 3 in a row"),
        ("tic-tac-toe", {"board": ["XXX", "OO.", "O.."]}, "play went on"),
        ("k-in-a-row", {"board": ["XXXOO", "OO..O", "XXX.."]}, "play went on"),
        ("tic-tac-toe", {"board": ["X..", "..", "..."]}, "board[1]"),
        ("tic-tac-toe", {"board": ["X..", "...", "..."], "to_move": "X"}, "it is O's turn"),
        ("connect-four", {"board": ["X...", "....", "....", "...."]}, "floating"),
        ("connect-four", {"board": ["....", "....", "X...", "O..."]}, "no order of turns"),
        ("othello", {"board": "-" * 64, "to_move": "X"}, "centre"),
        ("othello", {"board": ["....", ".OX.", ".XO.", "...."]}, "to_move: is needed"),
        ("hex", {"board": ["XO", "XO"]}, "play went on"),
        ("go", {"board": ["XO.", "O..", "..."], "to_move": "X"}, "A3 has no liberty"),
        ("gomoku", {"width": 20}, "width"),
        ("go", {"plain": True}, "applies only to algorithm="),
    ],
)
def test_illegal_moves_and_impossible_boards_say_why(kind, body, message):
    with pytest.raises(InputError) as raised:
        read(kind, body)
    assert message in str(raised.value)


def test_a_long_game_of_connect_four_fits_in_the_query_string():
    moves = "22525762534622441115"
    assert position("connect-four", {}, moves=moves) == position("connect-four", {"moves": moves})
    with pytest.raises(InputError, match="separate the moves"):
        read("connect-four", {"width": 12, "moves": "12"})


@pytest.mark.parametrize(
    ("record", "to_move"),
    [
        ("(;SZ[9];AB[cc]AW[dd]PL[W])", "O"),
        ("(;SZ[9]HA[2]AB[cc][gg])", "O"),
        ("(;SZ[9]HA[1]KM[6,5];B[ee];W[cc])", "X"),
        ("(;SZ[9]HA[]KM[];B[ee];B[cc])", "O"),
        ("(;SZ[9];B[ee];PL[B])", "X"),
    ],
)
def test_an_sgf_tells_whose_turn_it_is(record, to_move):
    assert position("go", record, format="sgf")["to_move"] == to_move


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("(;SZ[19]KM[375];B[pd])", "KM: 375 is more than the whole board"),
        ("(;SZ[9]KM[lots])", "KM: "),
        ("(;SZ[9];B[ee]W[cc])", "two moves"),
        ("(;SZ[9];B[ee];W[zz])", "off the board, after 1 moves"),
        ("(;SZ[1])", "2 to 19 lines"),
        ("(;SZ[9];B[ee]", "Not a valid SGF"),
    ],
)
def test_a_bad_sgf_says_why(record, message):
    with pytest.raises(InputError, match=message):
        read("go", record, format="sgf")
