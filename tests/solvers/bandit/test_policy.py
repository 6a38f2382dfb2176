import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from solvers.bandits.policy import Evidence, Policy, RewardRange
from solvers.bandits.tallies import Tallies
from tests.support.bandit import conversions, play, regret, ucb1_bound

ALGORITHMS = pytest.mark.parametrize("algorithm", ["ucb1", "thompson"])


def evidence(*rows):
    return Evidence(*np.array(rows, float).T.copy())


def summary(reward_range=(0, 1), **counts):
    tallies = Tallies(*(np.array([float(counts.get(name, 0))]) for name in Tallies._fields))
    return tallies.summaries(RewardRange(*reward_range))[0]


@pytest.mark.parametrize(
    ("steps", "seeds"), [(8000, 10), pytest.param(64_000, 10, marks=pytest.mark.full)]
)
def test_ucb1s_regret_is_under_its_bound_and_grows_like_log_n(steps, seeds):
    rates = [0.2, 0.5, 0.9]
    runs = [regret(rates, conversions("ucb1", rates, steps, seed)) for seed in range(seeds)]
    mean = np.mean(runs, axis=0)
    assert (mean <= ucb1_bound(rates, np.arange(1, steps + 1))).all()
    # Regret / ln n tends to Σ 2/gap from below. Growth like sqrt(n) would leave this band.
    marks = np.array([steps // 16, steps // 4, steps])
    shares = mean[marks - 1] / np.log(marks) / (2 / 0.7 + 2 / 0.4)
    assert ((shares > 0.55) & (shares < 1.05)).all()


@pytest.mark.full
def test_at_low_conversion_rates_thompson_sends_more_to_the_best_arm():
    rates = [0.04, 0.05, 0.06]
    ucb1, thompson = (
        np.mean([conversions(algorithm, rates, 10_000, seed) == 2 for seed in range(16)])
        for algorithm in ("ucb1", "thompson")
    )
    assert ucb1 == pytest.approx(0.43, abs=0.04)
    assert thompson == pytest.approx(0.73, abs=0.1)


@ALGORITHMS
def test_the_best_mean_wins_when_rewards_lie_between_the_ends(algorithm):
    def gain_of(arm, rng):
        """Arm 0 is usually ahead, and arm 1 never passes the middle."""
        return [0.55 * (rng.random() < 0.55), rng.uniform(0.4, 0.5), 0.1][arm]

    assert np.mean(play(algorithm, gain_of, 3, 3000, seed=0) == 1) > 0.7


@given(st.lists(st.lists(st.integers(0, 30), min_size=3, max_size=3), min_size=1, max_size=6))
def test_a_batch_of_ucb1_is_its_pulls_one_by_one(rows):
    arms, policy = evidence(*(sorted(row, reverse=True) for row in rows)), Policy("ucb1", 1)
    for arm in policy.choose(arms, 40, None):
        assert arm == policy.scores(arms, None).argmax()
        arms.pulls[arm] += 1


@ALGORITHMS
def test_with_no_news_a_batch_is_spread(algorithm):
    chosen = Policy(algorithm, 1).choose(evidence(*[(0, 0, 0)] * 4), 500, np.random.default_rng(0))
    assert chosen[:4] == [0, 1, 2, 3]
    assert np.bincount(chosen) == pytest.approx([125] * 4, abs=45)


@ALGORITHMS
def test_a_new_arm_is_tried_but_does_not_take_a_whole_batch(algorithm):
    arms = evidence((100_000, 100_000, 10_000), (0, 0, 0))
    chosen = Policy(algorithm, 1).choose(arms, 10_000, np.random.default_rng(0))
    assert chosen[0] == 1
    assert 5 < sum(chosen) < 2000


@given(st.integers(1, 10**6), st.floats(0, 1))
def test_the_interval_is_wilsons(trials, share):
    wins = round(trials * share)
    expected = binomtest(wins, trials).proportion_ci(method="wilson")
    found = summary(pulls=trials, reported=trials, rounded_sum=wins)["interval"]
    assert found == pytest.approx(list(expected), abs=1e-12)


def test_the_interval_covers_the_mean_of_skewed_rewards():
    rng, covered = np.random.default_rng(0), 0
    for _ in range(400):
        total = rng.choice([-10, 5, 90], 200, p=[0.9, 0.05, 0.05]).sum()
        low, high = summary((-10, 90), pulls=200, reported=200, rounded_sum=total)["interval"]
        covered += low <= -4.25 <= high
    assert covered >= 0.94 * 400


def test_while_only_converters_have_reported_the_estimate_is_the_conversion_rate():
    arm = summary(pulls=1010, reported=50, rounded_sum=50, overdue=950)
    assert (arm["pending"], arm["mean"], arm["estimate"]) == (960, 1, 0.05)
    assert arm["interval"] == pytest.approx([0.0378, 1], abs=1e-4)
