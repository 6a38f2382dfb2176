import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import InputError
from tests.support.core import solved


def arms(*statistics):
    return [
        {"id": f"arm {at}", "pulls": pulls, "reward": reward}
        for at, (reward, pulls) in enumerate(statistics)
    ]


@pytest.mark.parametrize("algorithm", ["auto", "ucb1"])
def test_the_worked_values(algorithm):
    body = {"arms": arms((7, 10), (5, 8), (0, 3)), "c": math.sqrt(2) / 2}
    result = solved("bandit", body, algorithm=algorithm)
    assert [round(score, 3) for score in result["solution"]["scores"]] == [1.252, 1.242, 1.007]
    assert result["solution"]["arm"] == "arm 0"
    assert (result["objective"], result["algorithm"], result["warnings"]) == (None, "ucb1", [])


@given(
    st.lists(st.tuples(st.floats(0, 1), st.integers(1, 10**9)), min_size=1, max_size=8),
    st.integers(-50, 50),
    st.integers(1, 1000),
    st.floats(0, 3),
)
def test_scores_are_the_formula_in_the_rewards_units(shares, low, width, c):
    statistics = [((low + share * width) * pulls, pulls) for share, pulls in shares]
    total = sum(pulls for _, pulls in statistics)
    expected = [
        reward / pulls + c * width * math.sqrt(2 * math.log(total) / pulls)
        for reward, pulls in statistics
    ]
    body = {"arms": arms(*statistics), "reward_range": [low, low + width], "c": c}
    solution = solved("bandit", body)["solution"]
    assert solution["scores"] == pytest.approx(expected, abs=1e-9)
    assert expected[int(solution["arm"][4:])] == pytest.approx(max(expected), abs=1e-9)


@pytest.mark.parametrize("algorithm", ["ucb1", "thompson"])
def test_the_first_untried_arm_is_chosen_and_ids_come_back_as_sent(algorithm):
    tried = {"id": "007", "pulls": 99, "reward": 99}
    body = {"arms": [tried, {"id": [7, "x"]}, {"id": 7, "pulls": 0}]}
    solution = solved("bandit", body, algorithm=algorithm)["solution"]
    assert (solution["arm"], solution["scores"][1:]) == ([7, "x"], [None, None])
    assert solved("bandit", {"arms": [{"id": 1.5}]})["solution"] == {"arm": 1.5, "scores": [None]}


def test_thompson_picks_each_arm_as_often_as_it_may_be_the_best():
    # Beta(2, 1) exceeds Beta(1, 2) with probability 5/6.
    body = {"arms": arms((5, 1), (-5, 1)), "reward_range": [-5, 5], "algorithm": "thompson"}
    solutions = [solved("bandit", body, seed=seed)["solution"] for seed in range(600)]
    assert sum(one["arm"] == "arm 0" for one in solutions) == pytest.approx(500, abs=30)
    assert all(-5 <= score <= 5 for one in solutions for score in one["scores"])


def test_a_sum_that_rounding_took_past_the_range_is_accepted():
    body = {"arms": arms((0.1 + 0.1 + 0.1 + 1e-15, 3)), "reward_range": [0, 0.1], "c": 0}
    assert solved("bandit", body)["solution"]["scores"] == [0.1]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({}, "arms: Missing"),
        ({"arms": []}, "at least one arm"),
        ({"arms": ["a", "b"]}, "arms[0]: expected an object with pulls and reward"),
        ({"arms": [{"id": "a", "pulls": 3}]}, "expected an object with pulls and reward"),
        ({"arms": [{"id": "a", "n": 3, "wins": 1}]}, "expected an object with pulls and reward"),
        ({"arms": [{"id": "a"}, {"id": "a"}]}, 'arms[1]: "a" is listed twice'),
        ({"arms": arms((1, 2), (30, 2))}, "arms[1]: its mean, reward / pulls, is 15, outside"),
        ({"arms": arms((0, 2)), "reward_range": [1, 5]}, "outside the reward_range [1, 5]"),
        ({"arms": arms((1, 0))}, "no pulls must have a reward of 0"),
        ({"arms": arms((0, -1))}, "whole number"),
        ({"arms": arms((0, 1.5))}, "whole number"),
        ({"arms": arms((0, "2"))}, "is not a number"),
        ({"arms": arms((0, 1)), "reward_range": [1, 1]}, "reward_range: the lowest must"),
        ({"arms": arms((0, 1)), "reward_range": [0, "1"]}, "is not a finite number"),
        ({"arms": arms((0, 1)), "reward_range": 5}, "is not [lowest, highest]"),
        ({"arms": arms((0, 1)), "c": -1}, "c: Must be"),
        ({"arms": arms((0, 1)), "c": 2, "algorithm": "thompson"}, "c: is for ucb1"),
        ({"arms": arms((0, 1)), "stop_at": 1}, "no objective"),
        ({"arms": [{}] * 100_001}, "the limit is 100,000 arms"),
    ],
)
def test_bad_input_names_the_cause(body, message):
    with pytest.raises(InputError) as raised:
        solved("bandit", body)
    assert message in str(raised.value)
