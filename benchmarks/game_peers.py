"""The rival game engines, as players that take and give moves in Solvent's notation."""

import shutil
import subprocess
import time

import pyspiel

_LETTERS = "abcdefghijklmnopqrs"
_GO_LETTERS = "ABCDEFGHJ"
SPIEL_NAMES = {
    "connect-four": "connect_four",
    "othello": "othello",
    "hex": "hex(board_size=11)",
    "gomoku": "gomoku",
    "go": "go(board_size=9,komi=7.5)",
}
_SIDES = {"othello": 8, "hex": 11, "gomoku": 15, "go": 9}
# OpenSpiel's results run from -1 to 1 and its bonus has no 2 under the root, so this is c = 1.
_UCT_C = 2 * 2**0.5
_MEMORY_MB = 1000


class Spiel:
    """One of OpenSpiel's games, with its C++ MCTS."""

    def __init__(self, kind: str) -> None:
        self._kind, self.game = kind, pyspiel.load_game(SPIEL_NAMES[kind])
        self._actions = {
            self.name(action): action for action in range(self.game.num_distinct_actions())
        }

    def name(self, action: int) -> int | str:
        if self._kind == "connect-four":
            return action + 1
        row, column = divmod(action, _SIDES[self._kind])
        letters = _GO_LETTERS if self._kind == "go" else _LETTERS
        return "pass" if row == _SIDES[self._kind] else f"{letters[column]}{row + 1}"

    def state(self, moves: list) -> pyspiel.State:
        state = self.game.new_initial_state()
        for move in moves:
            state.apply_action(self._actions[move])
        return state

    def simulations_per_second(self, simulations: int, seed: int) -> float:
        bot, began = self._bot(simulations, seed, solve=False), time.perf_counter()
        bot.step(self.game.new_initial_state())
        return simulations / (time.perf_counter() - began)

    def player(self, seconds: float):
        """It takes a number of simulations, which is fitted to the time after each move."""
        rate = self.simulations_per_second(500, seed=0)

        def choose(moves: list, legal: list, seed: int) -> int | str:
            nonlocal rate
            simulations, began = max(2, int(rate * seconds)), time.perf_counter()
            root = self._bot(simulations, seed, solve=True).mcts_search(self.state(moves))
            rate = root.explore_count / (time.perf_counter() - began)
            if (best := self.name(root.best_child().action)) in legal:
                return best
            # Its Go has only the simple ko rule.
            ranked = sorted(root.children, key=lambda child: -child.explore_count)
            return next(name for child in ranked if (name := self.name(child.action)) in legal)

        return choose

    def _bot(self, simulations: int, seed: int, *, solve: bool) -> pyspiel.MCTSBot:
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        return pyspiel.MCTSBot(
            self.game, rollouts, _UCT_C, simulations, _MEMORY_MB, solve, seed, False
        )


def gnu_go(moves: list, _legal: list, seed: int) -> str:
    """At level 10, under our rules: it must capture dead stones before it passes."""
    program = shutil.which("gnugo") or "/usr/games/gnugo"
    rules = ["--chinese-rules", "--positional-superko", "--capture-all-dead", "--never-resign"]
    plays = [f"play {'bw'[turn % 2]} {move}" for turn, move in enumerate(moves)]
    commands = ["boardsize 9", "komi 7.5", *plays, f"genmove {'bw'[len(moves) % 2]}"]
    arguments = [program, "--mode", "gtp", "--level", "10", "--seed", str(seed), *rules]
    move = subprocess.check_output(arguments, input="\n".join(commands) + "\n", text=True).split()[
        -1
    ]
    return "pass" if move.lower() == "pass" else move
