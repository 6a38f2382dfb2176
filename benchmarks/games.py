"""The games' speed: simulations, exact scores, and answers on a busy machine."""

import random
import time
from pathlib import Path
from statistics import mean, median

import bitbully

from benchmarks.game_peers import SPIEL_NAMES, Spiel
from benchmarks.report import heading, row
from tests.support import core
from tests.support.problems import hard_body
from tests.support.server import Server

_SEEDS = (1, 2, 3)
_CONNECT_FOUR_SETS = {
    "L3_R1": 500,
    "L2_R1": 500,
    "L2_R2": 500,
    "L1_R1": 500,
    "L1_R2": 500,
    "L1_R3": 12,
}
_FFO_FIRST_NUMBERS = {"1-19": 1, "20-39": 20, "40-59": 40}
_LAST_FFO = 46


def rules(_server: Server, _data: Path | None) -> None:
    heading("Random games beside OpenSpiel's rules", "Game", "Positions that agree")
    rng = random.Random(0)
    for kind in SPIEL_NAMES:
        spiel = Spiel(kind)
        row(kind, sum(_agreeing_positions(kind, spiel, rng) for _ in range(10)))


def _agreeing_positions(kind: str, spiel: Spiel, rng: random.Random) -> int:
    moves = []
    while True:
        ours, state = core.position(kind, {"moves": moves}), spiel.state(moves)
        theirs = {spiel.name(action) for action in state.legal_actions()}
        if state.is_terminal():
            cut_short = kind == "go" and not ours["game_over"]  # OpenSpiel caps the game's length
            assert cut_short or ours["winner"] == {1: "X", 0: None, -1: "O"}[state.returns()[0]], (
                moves
            )
            return len(moves) + 1
        # Superko forbids some moves that OpenSpiel's simple ko allows.
        assert set(ours["legal_moves"]) == theirs or (
            kind == "go" and set(ours["legal_moves"]) < theirs
        ), moves
        moves.append(rng.choice(ours["legal_moves"]))


def simulations(server: Server, _data: Path | None) -> None:
    heading(
        "Plain MCTS from the start: simulations a second", "Game", "Solvent", "OpenSpiel", "Ratio"
    )
    for kind in SPIEL_NAMES:
        results = [
            server.solve(kind, {}, algorithm="mcts", plain=True, time_limit=0.5, seed=seed)
            for seed in _SEEDS
        ]
        ours, spiel = median(result["steps"] / result["seconds"] for result in results), Spiel(kind)
        count = int(0.5 * spiel.simulations_per_second(1000, seed=0))
        theirs = median(spiel.simulations_per_second(count, seed) for seed in _SEEDS)
        row(kind, f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.1f}")


def connect_four(server: Server, data: Path) -> None:
    heading(
        "Connect Four: exact scores, mean ms a position",
        "Set",
        "Right",
        "Solvent",
        "bitbully",
        "Ratio",
    )
    peer = bitbully.BitBully(opening_book=None)
    for name, count in _CONNECT_FOUR_SETS.items():
        right, ours, theirs = 0, [], []
        for line in (data / f"connect-four/Test_{name}").read_text().splitlines()[:count]:
            moves, score = line.split()
            result = server.solve("connect-four", {"moves": moves}, time_limit=59)
            right += result["solution"]["score"] == int(score)
            ours.append(result["seconds"])
            board = bitbully.Board([int(column) - 1 for column in moves])
            peer.reset_transposition_table()
            began = time.perf_counter()
            assert peer.mtdf(board, 0) == int(score)
            theirs.append(time.perf_counter() - began)
        times = (f"{1000 * mean(seconds):.2f}" for seconds in (ours, theirs))
        row(name, f"{right} of {count}", *times, f"{mean(ours) / mean(theirs):.2f}")


def othello(server: Server, data: Path) -> None:
    heading("Othello: exact scores of the FFO problems", "Problems", "Right", "Slowest (s)")
    found = {}
    for name, first in _FFO_FIRST_NUMBERS.items():
        for at, line in enumerate((data / f"othello/fforum-{name}.obf").read_text().splitlines()):
            if (number := first + 2 * at) <= _LAST_FFO:
                result = server.solve(
                    "othello", {"board": line[:64], "to_move": line[65]}, time_limit=10
                )
                found[number] = (
                    result["solution"]["score"] == int(line.split(";")[1].split(":")[1]),
                    result["seconds"],
                )
    for low, high in (
        (1, 19),
        (20, 36),
        *((number, number) for number in range(38, _LAST_FFO + 1, 2)),
    ):
        right, seconds = zip(
            *(one for number, one in found.items() if low <= number <= high), strict=True
        )
        row(
            low if low == high else f"{low} to {high}",
            f"{sum(right)} of {len(right)}",
            f"{max(seconds):.2f}",
        )


def busy(server: Server, _data: Path | None) -> None:
    heading(
        "A move with `time_limit` 0.2 while long jobs fill both cores (ms)",
        "Requests",
        "Median",
        "99th percentile",
    )
    long_jobs = [server.submit("max-cut", hard_body("max-cut"), time_limit=600) for _ in range(3)]
    times = []
    for kind in list(SPIEL_NAMES) * 40:
        began = time.perf_counter()
        server.solve(kind, {}, time_limit=0.2)
        times.append(1000 * (time.perf_counter() - began))
    for job in reversed(long_jobs):
        server.cancel(job)
    row(len(times), f"{median(times):.0f}", f"{sorted(times)[len(times) * 99 // 100]:.0f}")
