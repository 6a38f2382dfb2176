import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.core import checked, solved
from tests.support.problems import (
    WHOLE,
    assignments,
    edge_lists,
    is_stable,
    nodes_of,
    phi,
    random_edges,
    signs,
)


def state_of(result):
    return signs(result["solution"]["positive"], result["solution"]["negative"])


@given(edge_lists(nodes=20, edges=80, weights=WHOLE), st.integers(0, 1000))
def test_state_flipping_is_stable_within_the_total_weight_in_flips(edges, seed):
    result = solved("hopfield", {"edges": edges}, algorithm="state-flipping", seed=seed)
    assert result["solution"]["stable"]
    assert is_stable(edges, state_of(result))
    assert result["solution"]["flips"] <= result["objective"] <= sum(abs(w) for *_, w in edges)


@given(edge_lists(nodes=12, edges=60, weights=st.sampled_from([0.1, 0.2, -0.3, 0.3, -0.1, 1e-7])))
def test_state_flipping_ends_where_real_weights_nearly_cancel(edges):
    result = solved("hopfield", {"edges": edges}, algorithm="state-flipping")
    assert (result["stop_reason"], result["solution"]["stable"]) == ("finished", True)
    assert is_stable(edges, state_of(result))


@given(edge_lists())
def test_auto_matches_brute_force(edges):
    result = solved("hopfield", {"edges": edges})
    best = max(phi(edges, state) for state in assignments(nodes_of(edges)))
    assert result["objective"] == pytest.approx(best) == phi(edges, state_of(result))


@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "auto", "max_steps": 1},
        {"algorithm": "annealing", "max_steps": 5},
        {"algorithm": "metropolis", "max_steps": 5000, "temperature": 1e6},
        {"algorithm": "annealing", "stop_at": 1},
    ],
)
def test_every_algorithm_finishes_with_state_flipping(options):
    edges = random_edges(200, 1000)
    result = solved("hopfield", {"edges": edges}, **options)
    assert result["solution"]["stable"]
    assert is_stable(edges, state_of(result))
    assert result["solution"]["flips"] > 0


def test_state_flipping_cut_short_says_that_it_is_not_stable():
    body = {"edges": random_edges(200, 1000)}
    result = solved("hopfield", body, algorithm="state-flipping", max_steps=3)
    assert (result["solution"]["flips"], result["solution"]["stable"]) == (3, False)


def test_a_stable_start_is_left_as_it_is():
    start = {"positive": ["b"], "negative": ["a", "c"]}
    body = {"edges": [["a", "b"], ["b", "c"], ["a", "c"]], "initial": start}
    result = solved("hopfield", body, algorithm="state-flipping")
    assert result["solution"] == start | {"stable": True, "flips": 0}


def test_a_loop_is_ignored_with_a_warning_and_parallel_edges_count_as_sent():
    result = solved("hopfield", {"edges": [["a", "a", -9], ["a", "b", 5], ["b", "a", -3]]})
    assert (result["objective"], result["optimal"]) == (5, True)
    assert result["warnings"] == ["Self-loops are ignored: 1 here."]


def test_a_light_node_beside_heavy_ones_is_satisfied_too():
    edges = [["a", "b", 1e9], ["b", "c", 1e9], ["a", "c", 1e9], ["c", "d", 1e-9]]
    for seed in range(8):
        state = state_of(solved("hopfield", {"edges": edges}, seed=seed))
        assert state["c"] != state["d"]


def test_the_checker_names_unsatisfied_nodes():
    body = {"edges": [["a", "b", 2], ["b", "c", -5]]}
    verdict = checked("hopfield", body, {"positive": ["a", "b", "c"], "negative": []})
    assert (verdict.objective, verdict.violations) == (5, ['"a" is unsatisfied'])


def test_the_checker_sees_a_strain_of_one_among_huge_whole_weights():
    edges = [[0, 1, 10**15], [0, 1, -(10**15)], [0, 1, 1]]
    assert checked("hopfield", {"edges": edges}, {"positive": [0, 1], "negative": []}).violations


def test_state_flipping_sees_a_gain_of_one_among_huge_whole_weights():
    edges = [["c", "a", 10**15], ["c", "b", 10**15 + 1], ["a", "b", 3 * 10**15]]
    body = {"edges": edges, "initial": {"positive": ["a"], "negative": ["b", "c"]}}
    assert solved("hopfield", body, algorithm="state-flipping")["solution"]["stable"]
