"""Bandits to test with. The benchmarks use this too."""

import http.client
from urllib.parse import urlsplit

import numpy as np
import orjson

from solvers.bandits.policy import Evidence, Policy


class Line:
    """One kept-alive connection to a live bandit. `requests` would cost more than the server."""

    def __init__(self, url, path):
        self._connection, self._path = http.client.HTTPConnection(urlsplit(url).netloc), path

    def send(self, method, route, body=None, key=None):
        headers = {"Idempotency-Key": key} if key else {}
        self._connection.request(method, self._path + route, body and orjson.dumps(body), headers)
        response = self._connection.getresponse()
        assert response.status in (200, 201), response.read()
        return orjson.loads(response.read())

    def pull(self, key=None, **body):
        return self.send("POST", "/pulls", body or None, key)

    def reward(self, pull, reward):
        return self.send("PUT", f"/pulls/{pull['id']}/reward", {"reward": reward})


def hard_bandit(seed=0):
    rng = np.random.default_rng(seed)
    pulls = rng.integers(1, 1000, 300)
    pairs = zip(pulls.tolist(), rng.binomial(pulls, 0.3).tolist(), strict=True)
    return {"arms": [{"pulls": count, "reward": reward} for count, reward in pairs]}


def play(algorithm, gain_of, arms, steps, seed):
    """The arms that the policy pulls if `gain_of(arm, rng)` is known after each pull."""
    rng, policy = np.random.default_rng(seed), Policy(algorithm, c=1)
    pulls, gains, history = np.zeros(arms), np.zeros(arms), []
    for _ in range(steps):
        (arm,) = policy.choose(Evidence(pulls, pulls, gains), 1, rng)
        pulls[arm] += 1
        gains[arm] += gain_of(arm, rng)
        history.append(arm)
    return np.array(history)


def conversions(algorithm, rates, steps, seed):
    return play(algorithm, lambda arm, rng: rng.random() < rates[arm], len(rates), steps, seed)


def regret(rates, history):
    """After each pull: what the best arm would have earned more, on average."""
    return (max(rates) - np.array(rates)[history]).cumsum()


def ucb1_bound(rates, steps):
    """Theorem 1 of Auer, Cesa-Bianchi and Fischer (2002)."""
    gaps = [max(rates) - rate for rate in rates if rate < max(rates)]
    return sum(8 * np.log(steps) / gap + (1 + np.pi**2 / 3) * gap for gap in gaps)
