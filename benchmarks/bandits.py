"""Live bandits: the latency of a pull, batches beside MABWiser, and what each policy earns."""

import contextlib
import itertools
import random
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median, quantiles

import numpy as np

from benchmarks.report import heading, row
from tests.support.bandit import Line, conversions, regret, ucb1_bound
from tests.support.server import Server

_PATH = "/v1/bandits/benchmark"
_ALGORITHMS = ("ucb1", "thompson")
_PULLS_TIMED = 2000
_SECONDS_PER_RUN = 0.4
_REPEATS = 5
_SEEDS = 20


def _new_bandit(server: Server, algorithm: str, arms: int) -> Line:
    server.request("DELETE", _PATH)
    line = Line(server.url, _PATH)
    line.send("PUT", "", {"arms": list(range(arms)), "algorithm": algorithm})
    return line


def _converts(arm: int, arms: int) -> int:
    """At rates from 4% to 6%."""
    return int(random.random() < 0.04 + 0.02 * arm / (arms - 1))


def latency(server: Server, _data: Path | None) -> None:
    columns = ("Pull, median", "99th percentile", "With key and subject", "Reward, median")
    heading("Live bandit, request to answer (ms)", "Algorithm", "Arms", *columns)
    for algorithm, arms in itertools.product(_ALGORITHMS, (3, 1000)):
        line, plain, keyed, rewards = _new_bandit(server, algorithm, arms), [], [], []
        for step in map(str, range(_PULLS_TIMED)):
            with _timed(plain):
                pull = line.pull()
            with _timed(rewards):
                line.reward(pull, _converts(pull["arm"], arms))
            with _timed(keyed):
                line.pull(key=step, subject=step)
        figures = median(plain), quantiles(plain, n=100)[-1], median(keyed), median(rewards)
        row(algorithm, arms, *(f"{figure:.2f}" for figure in figures))


@contextlib.contextmanager
def _timed(milliseconds: list[float]) -> Iterator[None]:
    began = time.perf_counter()
    yield
    milliseconds.append(1000 * (time.perf_counter() - began))


def batches(server: Server, _data: Path | None) -> None:
    sizes = (10, 100, 1000, 10_000)
    columns = ("MABWiser, in process", *(f"HTTP, batches of {size:,}" for size in sizes))
    heading("Decide-and-update steps a second", "Algorithm", "Arms", *columns)
    for algorithm, arms in itertools.product(_ALGORITHMS, (3, 30)):
        peer = _rate(_mabwiser_steps(algorithm, arms))
        rates = [_rate(_our_steps(server, algorithm, arms, size)) for size in sizes]
        row(algorithm, arms, f"{peer:,.0f}", *(f"{one:,.0f} ({one / peer:.1f}x)" for one in rates))


def _rate(work: Iterator[int]) -> float:
    next(work)  # which sets up
    rates = []
    for _ in range(_REPEATS):
        began, steps = time.perf_counter(), 0
        while (seconds := time.perf_counter() - began) < _SECONDS_PER_RUN:
            steps += next(work)
        rates.append(steps / seconds)
    return median(rates)


def _our_steps(server: Server, algorithm: str, arms: int, size: int) -> Iterator[int]:
    line, pulls = _new_bandit(server, algorithm, arms), []
    while True:
        rewards = [{"id": pull["id"], "reward": _converts(pull["arm"], arms)} for pull in pulls]
        pulls = line.send("POST", "/batch", {"rewards": rewards, "pulls": size})["pulls"]
        yield len(rewards)


def _mabwiser_steps(algorithm: str, arms: int) -> Iterator[int]:
    from mabwiser.mab import MAB, LearningPolicy  # noqa: PLC0415 - slow to import

    policy = LearningPolicy.UCB1() if algorithm == "ucb1" else LearningPolicy.ThompsonSampling()
    peer = MAB(list(range(arms)), policy)
    peer.fit(list(range(arms)), [0] * arms)
    while True:
        arm = peer.predict()
        peer.partial_fit([arm], [_converts(arm, arms)])
        yield 1


def regrets(_server: Server, _data: Path | None) -> None:
    steps = (100, 1000, 10_000)
    columns = (*(f"Regret at {step:,}" for step in steps), "Pulls to the best arm")
    heading(f"Simulated conversions, mean of {_SEEDS} seeds", "Rates", "Algorithm", *columns)
    for rates in ([0.04, 0.05, 0.06], [0.2, 0.5, 0.9]):
        for algorithm in _ALGORITHMS:
            runs = [conversions(algorithm, rates, steps[-1], seed) for seed in range(_SEEDS)]
            losses = np.mean([regret(rates, history) for history in runs], axis=0)
            share = mean(float(np.mean(history == np.argmax(rates))) for history in runs)
            row(rates, algorithm, *(f"{losses[step - 1]:.1f}" for step in steps), f"{share:.0%}")
        row(rates, "UCB1's bound", *(f"{ucb1_bound(rates, step):,.0f}" for step in steps), "")
