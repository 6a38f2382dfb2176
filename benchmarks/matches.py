"""Playing strength, by matches. Games come in pairs, with one opening and the colours swapped."""

import random
from collections.abc import Callable
from pathlib import Path
from unittest import mock

from benchmarks.game_peers import SPIEL_NAMES, Spiel, gnu_go
from benchmarks.report import heading, row
from solvers.registry import KINDS
from tests.support import core
from tests.support.server import Server

Player = Callable[[list, list, int], object]  # from the moves so far, the legal ones and a seed

_LONGEST_GO = 161  # OpenSpiel ends a game of Go after 162 moves


def play(kind: str, players: tuple[Player, Player], seed: int, random_moves: int) -> float:
    """The first player's points."""
    rng, moves = random.Random(seed), []
    while not (now := core.position(kind, {"moves": moves}))["game_over"]:
        legal = now["legal_moves"]
        if len(moves) < random_moves:
            moves.append(rng.choice([move for move in legal if move != "pass"]))
        elif kind == "go" and len(moves) >= _LONGEST_GO:
            moves.append("pass")
        else:
            moves.append(players[len(moves) % 2](moves, legal, rng.randrange(1, 2**30)))
    return {"X": 1.0, None: 0.5, "O": 0.0}[now["winner"]]


def match(kind: str, ours: Player, theirs: Player, games: int, random_moves: int = 2) -> str:
    points = sum(
        play(kind, (ours, theirs), seed, random_moves)
        + 1
        - play(kind, (theirs, ours), seed, random_moves)
        for seed in range(games // 2)
    )
    return f"{points:g} of {games}"


def through_http(server: Server, kind: str, seconds: float) -> Player:
    def choose(moves: list, legal: list, seed: int) -> object:
        return server.solve(kind, {"moves": moves}, time_limit=seconds, seed=seed)["solution"][
            "move"
        ]

    return choose


def in_process(kind: str, traits: dict | None = None, **options: object) -> Player:
    """`traits` overrides some of the game's own."""
    usual_rules = KINDS[kind].rules

    def rules(**settings: object) -> object:
        changed = usual_rules(**settings)
        changed.traits = changed.traits._replace(**traits or {})
        return changed

    def choose(moves: list, legal: list, seed: int) -> object:
        with mock.patch.object(KINDS[kind], "rules", rules):
            return core.solved(kind, {"moves": moves}, seed=seed, **options)["solution"]["move"]

    return choose


def against_open_spiel(server: Server, _data: Path | None) -> None:
    heading("`auto` against OpenSpiel's MCTS, 0.1 s a move each", "Game", "Solvent's points")
    for kind in SPIEL_NAMES:
        row(
            kind,
            match(
                kind, through_http(server, kind, 0.1), Spiel(kind).player(0.1), 40, random_moves=0
            ),
        )


def against_gnu_go(server: Server, _data: Path | None) -> None:
    heading("Go 9x9 against GNU Go at level 10", "Solvent's time a move", "Solvent's points")
    row("1 s", match("go", through_http(server, "go", 1), gnu_go, 20, random_moves=0))


def choices(_server: Server, _data: Path | None) -> None:
    """Why `auto` and each game's traits are as they are."""
    columns = ("Alpha-beta against MCTS", "Informed playouts against random", "RAVE against none")
    heading("Points for the first of two ways to play, 0.02 s a move", "Game", *columns)
    for kind in SPIEL_NAMES:

        def mcts(kind: str = kind, **traits: object) -> Player:
            return in_process(kind, traits, algorithm="mcts", time_limit=0.02)

        searches = match(
            kind, in_process(kind, algorithm="alpha-beta", time_limit=0.02), mcts(), 12
        )
        playouts = match(kind, mcts(informed_playouts=True), mcts(informed_playouts=False), 12)
        without = mcts(rave_visits=0.0, exploration=0.3)
        row(
            kind,
            searches,
            playouts,
            match(kind, mcts(), without, 12) if kind in ("hex", "go") else "",
        )


def levels(_server: Server, _data: Path | None) -> None:
    pairs = [(3, 1), (5, 3), (7, 5), (9, 7), (10, 8)]
    heading(
        "Points for the higher level", "Game", *(f"{high} against {low}" for high, low in pairs)
    )
    for kind in SPIEL_NAMES:
        players = {level: in_process(kind, level=level, time_limit=0.03) for level in range(1, 11)}
        row(kind, *(match(kind, players[high], players[low], 20) for high, low in pairs))
