import math
import random

import pytest

from solvers.algorithms import mcts
from solvers.algorithms.ucb import curiosity, ucb1, uncertainty
from tests.solvers.games.plain_rules import VARIANTS, outcome, random_game
from tests.support.core import position, solved

OUTCOMES = {1: "win", 0: "draw", -1: "loss"}
PLAIN = {"plain": True, "time_limit": 60}
ENDING = [variant for variant in VARIANTS if variant[0] != "go" and variant[1].get("width", 0) < 10]


def positions(kind, settings, games):
    rng = random.Random(1)
    for _ in range(games):
        yield from (
            (game, moves) for game, moves in random_game(kind, settings, rng) if not game.over
        )


def best_move(kind, body, **options):
    return solved(kind, body, **options)["solution"]


def test_the_worked_ucb_values():
    def score(wins, visits, total):
        return round(
            ucb1(wins / visits, uncertainty(visits), curiosity(total, math.sqrt(2) / 2)), 3
        )

    assert [score(7, 10, 21), score(5, 8, 21), score(0, 3, 21)] == [1.252, 1.242, 1.007]
    assert [score(2, 4, 10), score(1, 6, 10)] == [1.259, 0.786]


def test_the_textbook_node_counts_of_tic_tac_toe():
    minimax, pruned = (
        solved("tic-tac-toe", {}, algorithm=one, **PLAIN) for one in ("minimax", "alpha-beta")
    )
    assert (minimax["steps"], minimax["solution"]["leaves"], pruned["steps"]) == (
        549_946,
        255_168,
        18_297,
    )
    assert minimax["solution"]["outcome"] == pruned["solution"]["outcome"] == "draw"


@pytest.mark.parametrize(("kind", "settings"), ENDING, ids=str)
@pytest.mark.parametrize("games", [12, pytest.param(100, marks=pytest.mark.full)])
def test_every_search_agrees_with_brute_force_near_the_end(kind, settings, games):
    near_the_end = [one for one in positions(kind, settings, games) if len(one[0].empty()) <= 7]
    for game, moves in near_the_end[:: 1 + len(near_the_end) // games]:
        truth, scores = outcome(game), set()
        for options in (
            {},
            {"algorithm": "mcts"},
            {"algorithm": "minimax"},
            {"algorithm": "alpha-beta", "plain": True},
        ):
            result = solved(kind, settings | {"moves": moves}, time_limit=60, **options)
            solution = result["solution"]
            assert (solution["outcome"], solution["value"], result["optimal"]) == (
                OUTCOMES[truth],
                truth,
                True,
            ), (moves, options)
            assert -outcome(game.after(solution["move"])) == truth
            assert solution["position"] == game.after(solution["move"]).describe()
            scores |= {solution["score"]} if options.get("algorithm") != "mcts" else set()
        assert len(scores) == 1


@pytest.mark.parametrize(
    ("kind", "settings", "empties"),
    [
        ("connect-four", {"width": 5, "height": 5}, 15),
        ("connect-four", {"width": 6, "height": 4}, 15),
        ("othello", {"size": 6}, 11),
        ("othello", {"size": 8}, 11),
        ("hex", {"size": 4}, 10),
        ("k-in-a-row", {"width": 4, "height": 4, "k": 4}, 11),
    ],
)
def test_the_enhanced_search_proves_what_the_textbook_does(kind, settings, empties):
    for game, moves in positions(kind, settings, 25):
        if len(game.empty()) in (empties, empties - 1):
            body = settings | {"moves": moves}
            ours, textbook = (
                best_move(kind, body, time_limit=60),
                best_move(kind, body, algorithm="alpha-beta", **PLAIN),
            )
            assert (ours["outcome"], ours["score"]) == (textbook["outcome"], textbook["score"]), (
                moves
            )


@pytest.mark.parametrize(("kind", "settings"), VARIANTS, ids=str)
def test_alpha_beta_equals_minimax_at_a_depth(kind, settings):
    for _, moves in list(positions(kind, settings, 1))[::7]:
        minimax, pruned = (
            solved(kind, settings | {"moves": moves}, algorithm=one, depth=3, **PLAIN)
            for one in ("minimax", "alpha-beta")
        )
        assert (pruned["objective"], pruned["solution"]["move"]) == (
            minimax["objective"],
            minimax["solution"]["move"],
        )
        assert pruned["steps"] <= minimax["steps"]


@pytest.mark.parametrize(("kind", "settings"), VARIANTS, ids=str)
def test_auto_takes_a_win_in_one_and_blocks_one(kind, settings):
    def wins_at_once(game):
        return [move for move in game.legal() if game.after(move).winner == game.to_move]

    rng = random.Random(2)
    for _ in range(4):
        for game, moves in list(random_game(kind, settings, rng))[-4:-1]:
            solution = best_move(kind, settings | {"moves": moves}, max_steps=3000)
            assert solution["move"] == solution["candidates"][0]["move"]
            assert position(kind, settings | {"moves": moves + solution["line"]})
            after = game.after(solution["move"])
            if wins_at_once(game) and kind != "othello":  # where a larger win may come later
                assert after.winner == game.to_move, moves
            elif wins_at_once(after) and solution["outcome"] != "loss" and kind != "go":
                assert all(wins_at_once(game.after(move)) for move in game.legal()), moves


@pytest.mark.parametrize("algorithm", ["auto", "minimax", "alpha-beta", "mcts"])
def test_the_second_player_makes_a_forced_block(algorithm):
    assert (
        best_move("tic-tac-toe", {"board": ["XX.", ".O.", "..."]}, algorithm=algorithm)["move"]
        == "c1"
    )
    assert (
        best_move("connect-four", {"moves": "17273"}, algorithm=algorithm, max_steps=5000)["move"]
        == 4
    )
    four = ["h8", "g8", "i8", "a1", "j8", "a3", "k8"]
    assert (
        best_move(
            "gomoku",
            {"moves": four},
            algorithm=algorithm,
            max_steps=60_000 if algorithm != "mcts" else 500,
        )["move"]
        == "l8"
    )


@pytest.mark.parametrize("algorithm", ["auto", "mcts"])
def test_a_lost_position_gets_its_longest_defence(algorithm):
    solution = best_move("tic-tac-toe", {"board": ["XO.", ".X.", "..."]}, algorithm=algorithm)
    assert (solution["move"], solution["outcome"]) == ("c3", "loss")


def test_a_finished_game_is_a_normal_answer():
    result = solved("connect-four", {"moves": "1212121"})
    solution = result["solution"]
    assert (solution["move"], solution["value"], solution["score"], result["steps"]) == (
        None,
        -1,
        -18,
        0,
    )
    assert (solution["position"]["winner"], result["optimal"]) == ("X", True)


def test_a_forced_pass_is_answered_at_once_unless_there_is_a_score_to_find():
    early = solved("othello", {"moves": "d3c3b3b2f5a3a1c1"}, time_limit=60)
    assert (early["solution"]["move"], early["stop_reason"]) == ("pass", "finished")
    late = best_move("othello", {"board": ["OXX.", "OXXX", "OXXX", "OOOO"], "to_move": "X"})
    assert (late["move"], late["score"], late["line"]) == ("pass", -12, ["pass", "d1"])


def test_go_ends_a_won_game_by_a_double_pass_but_not_a_lost_one():
    assert best_move("go", {"moves": ["E5", "pass"]})["position"]["winner"] == "X"
    assert best_move("go", {"moves": ["E5", "D4", "C3", "pass"]}, max_steps=500)["move"] != "pass"


def test_go_takes_a_large_chain_in_atari():
    board = [
        ".........",
        "..OOOO...",
        ".OXXXXO..",
        ".OXXXXO..",
        "..OOO.X..",
        "...XX....",
        ".X...X...",
        "...X...O.",
        ".........",
    ]
    assert best_move("go", {"board": board, "to_move": "O"}, max_steps=10_000)["move"] == "F5"


@pytest.mark.parametrize("kind", ["hex", "gomoku", "othello", "go", "connect-four"])
def test_plain_mcts_counts_each_simulation_once(kind):
    result = solved(kind, {}, algorithm="mcts", plain=True, max_steps=2000)
    visits = [one["visits"] for one in result["solution"]["candidates"]]
    assert (sum(visits), result["steps"], visits) == (2000, 2000, sorted(visits, reverse=True))
    assert len(visits) == len(position(kind, {})["legal_moves"])


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        variant
        for variant in VARIANTS
        if variant[1].get("width", variant[1].get("size")) <= 4 and variant[0] != "go"
    ],
    ids=str,
)
def test_playouts_win_as_often_as_random_games_by_the_plain_rules(kind, settings, monkeypatch):
    monkeypatch.setattr(mcts, "MOST_NODES", 80)  # so that the tree is soon full
    rng = random.Random(0)
    ends = [list(random_game(kind, settings, rng))[-1][0].winner for _ in range(600)]
    candidates = best_move(kind, settings, algorithm="mcts", plain=True, c=1000, max_steps=20_000)[
        "candidates"
    ]
    assert sum(one["visits"] for one in candidates) == 20_000
    mean = sum(one["value"] for one in candidates) / len(candidates)
    assert mean == pytest.approx((ends.count("X") - ends.count("O")) / 600, abs=0.13)


def test_a_beginner_beats_level_one_and_never_level_ten():
    def beginner_wins(level, seed):
        rng, moves = random.Random(seed), []
        while not (now := position("tic-tac-toe", {"moves": moves}))["game_over"]:
            ours = now["to_move"] == "O" and best_move(
                "tic-tac-toe", {"moves": moves}, level=level, seed=seed
            )
            moves.append(ours["move"] if ours else rng.choice(now["legal_moves"]))
        return now["winner"] == "X"

    assert [sum(beginner_wins(level, seed) for seed in range(30)) > 0 for level in (1, 10)] == [
        True,
        False,
    ]


def test_a_levels_mistakes_are_seeded():
    moves = [
        best_move("connect-four", {"moves": "44"}, level=2, seed=seed % 15)["move"]
        for seed in range(30)
    ]
    assert moves[:15] == moves[15:]
    assert len(set(moves)) > 1


@pytest.mark.parametrize("sample", [6, pytest.param(60, marks=pytest.mark.full)])
def test_published_connect_four_scores(public_data, sample):
    for name in ("L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2"):
        for line in (public_data / f"connect-four/Test_{name}").read_text().splitlines()[:sample]:
            moves, score = line.split()
            assert best_move("connect-four", {"moves": moves}, time_limit=600)["score"] == int(
                score
            )


def test_published_othello_scores(public_data):
    for line in (public_data / "othello/fforum-1-19.obf").read_text().splitlines():
        scores = {
            move: int(score)
            for move, score in (entry.strip().lower().split(":") for entry in line.split(";")[1:-1])
        }
        solution = best_move("othello", {"board": line[:64], "to_move": line[65]}, time_limit=600)
        assert solution["score"] == scores[solution["move"]] == max(scores.values())


@pytest.mark.parametrize("size", [2, 3, 4])
def test_with_swap_the_first_player_loses_hex(size):
    assert best_move("hex", {"size": size, "swap": True}, time_limit=60)["outcome"] == "loss"


def test_stop_at_does_not_trust_the_first_few_simulations():
    result = solved("connect-four", {"moves": "44"}, algorithm="mcts", stop_at=-0.5, seed=3)
    assert (result["stop_reason"], result["steps"]) == ("stop_at", 1000)
