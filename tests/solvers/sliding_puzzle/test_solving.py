"""Solutions against breadth-first search and published lengths."""

import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.solve import solve
from tests.support.core import checked, read, run_for, solved
from tests.support.puzzles import distances_to, in_order, korf, scrambled

KIND = "sliding-puzzle"
EXACT = ["auto", "ida-star", "astar", "dijkstra"]
HEURISTICS = ["pattern-database", "manhattan", "misplaced"]
SHAPES = list(itertools.product(range(1, 6), repeat=2))
FAR_FROM_HOME = {"tiles": scrambled(in_order(5, 5), 5000)}
HARDEST_EIGHT = {"tiles": [[8, 6, 7], [2, 5, 4], [3, 0, 1]]}


@st.composite
def small_puzzles(draw):
    """Any tiles and any goal, with the fewest moves or None."""
    height, width = draw(st.sampled_from([(1, 1), (1, 3), (4, 1), (2, 2), (2, 3), (3, 2)]))
    tiles, goal = (tuple(draw(st.permutations(range(height * width)))) for _ in range(2))
    body = {"tiles": np.reshape(tiles, (-1, width)), "goal": np.reshape(goal, (-1, width))}
    return body, distances_to(goal, width).get(tiles)


def shuffled(shape, seed):
    return np.random.default_rng(seed).permutation(shape[0] * shape[1]).reshape(shape).tolist()


def assert_valid(body, result):
    verdict = checked(KIND, body, result["solution"])
    assert (verdict.objective, list(verdict.violations)) == (result["objective"], [])


@pytest.mark.parametrize("algorithm", EXACT)
@given(small_puzzles(), st.sampled_from(HEURISTICS))
def test_exact_algorithms_agree_with_breadth_first_search(algorithm, puzzle, heuristic):
    body, fewest = puzzle
    result = solved(KIND, body, algorithm=algorithm, heuristic=heuristic)
    assert (result["objective"], result["bound"]) == (fewest, fewest)
    assert result["solution"]["solvable"] == result["optimal"] == (fewest is not None)
    assert_valid(body, result)


@pytest.mark.parametrize("blank_home", range(8))
@pytest.mark.parametrize("shape", [(2, 4), (4, 2)])
def test_patterns_never_overestimate_wherever_the_blank_belongs(shape, blank_home):
    goal = np.roll(np.arange(8), blank_home)
    distances = distances_to(tuple(goal.tolist()), shape[1])
    body = {"tiles": np.reshape(list(distances)[-1], shape), "goal": goal.reshape(shape)}
    options = {"algorithm": "weighted-astar", "heuristic_weight": 0.3, "trace": True}
    trace = solved(KIND, body, heuristic="pattern-database", **options)["solution"]["trace"]
    assert len(trace) > 1000
    assert all(row["h"] <= distances[sum(map(tuple, row["tiles"]), ())] for row in trace)


@pytest.mark.parametrize(
    "shape",
    [
        (3, 3),
        (5, 2),
        (4, 4),
        *(pytest.param(one, marks=pytest.mark.full) for one in [(4, 3), (3, 5), (5, 4), (5, 5)]),
    ],
)
def test_patterns_and_manhattan_distance_give_one_length_for_any_goal(shape):
    for seed in range(8):
        goal = shuffled(shape, seed)
        body = {"tiles": scrambled(goal, 90, seed), "goal": goal}
        results = [
            solved(KIND, body, algorithm="ida-star", heuristic=one) for one in HEURISTICS[:2]
        ]
        assert results[0]["objective"] == results[1]["objective"]
        assert results[0]["optimal"]


def test_korfs_instances_have_their_published_lengths(public_data):
    for number, body, length in korf(public_data / KIND):
        result = solved(KIND, body)
        assert (result["objective"], result["optimal"]) == (length, True), number


@pytest.mark.parametrize("shape", SHAPES)
def test_one_step_is_enough_for_a_valid_answer_on_any_board(shape):
    for seed in range(6):
        goal = shuffled(shape, seed)
        body = {"tiles": scrambled(goal, 400, seed), "goal": goal}
        result = solved(KIND, body, max_steps=1)
        assert result["bound"] <= result["objective"] < 300
        assert_valid(body, result)


def test_swapping_two_tiles_is_unsolvable_at_once():
    tiles = in_order(5, 5)
    tiles[0][:2] = 2, 1
    result = solved(KIND, {"tiles": tiles})
    assert result["solution"] == {"solvable": False, "moves": None}
    assert (result["objective"], result["steps"], result["stop_reason"]) == (None, 0, "finished")


def test_in_one_row_the_right_parity_is_not_enough():
    assert not solved(KIND, {"tiles": [[2, 3, 1, 0]]})["solution"]["solvable"]


@pytest.mark.parametrize("algorithm", [*EXACT, "greedy", "beam"])
def test_a_solved_board_needs_no_moves(algorithm):
    result = solved(KIND, {"tiles": in_order(3, 3)}, algorithm=algorithm)
    assert (result["solution"]["moves"], result["optimal"]) == ([], True)


def test_f_never_falls_under_a_consistent_heuristic():
    trace = solved(KIND, HARDEST_EIGHT, trace=True)["solution"]["trace"]
    assert trace[0] == {"tiles": HARDEST_EIGHT["tiles"], "g": 0, "h": 21, "f": 21}
    assert trace[-1] == {"tiles": in_order(3, 3), "g": 31, "h": 0, "f": 31}
    assert all(row["f"] <= later["f"] for row, later in itertools.pairwise(trace))


def test_a_trace_is_bounded_and_says_so():
    result = solved(KIND, HARDEST_EIGHT, algorithm="dijkstra", trace=True)
    assert (result["objective"], len(result["solution"]["trace"])) == (31, 10_000)
    assert result["warnings"] == ["The trace ends after 10,000 expansions."]


def test_greedy_ends_with_a_longer_solution():
    result = solved(KIND, HARDEST_EIGHT, algorithm="greedy")
    assert result["bound"] <= 31 < result["objective"]
    assert not result["optimal"]
    assert_valid(HARDEST_EIGHT, result)


@pytest.mark.parametrize("weight", [0.5, 1.2, 2, 5])
def test_weighted_astar_stays_within_its_factor(weight):
    for seed in range(10):
        body = {"tiles": scrambled(in_order(3, 3), 200, seed)}
        fewest = solved(KIND, body)["objective"]
        result = solved(KIND, body, algorithm="weighted-astar", heuristic_weight=weight)
        assert result["bound"] <= fewest <= result["objective"] <= max(weight, 1) * fewest


@pytest.mark.parametrize("max_states", [10, 5000])
def test_astar_stops_at_its_memory_limit_with_a_solution_and_a_bound(max_states):
    result = solved(KIND, HARDEST_EIGHT, algorithm="astar", max_states=max_states)
    assert (result["stop_reason"], result["algorithm"]) == ("memory_limit", "astar")
    assert 21 <= result["bound"] <= 31 <= result["objective"]
    assert "found no solution" in result["warnings"][0]
    assert_valid(HARDEST_EIGHT, result)


def test_out_of_reach_the_solution_is_still_close_to_the_bound():
    result = solved(KIND, FAR_FROM_HOME, max_steps=1_000_000)
    assert (result["stop_reason"], result["optimal"]) == ("max_steps", False)
    assert result["bound"] < result["objective"] < 1.5 * result["bound"]
    assert_valid(FAR_FROM_HOME, result)


@pytest.mark.parametrize("algorithm", ["auto", "beam", "greedy"])
def test_initial_is_kept_and_stop_at_ends_the_search(algorithm):
    good = solved(KIND, FAR_FROM_HOME, stop_at=140)
    assert (good["stop_reason"], good["objective"] <= 140) == ("stop_at", True)
    again = solved(
        KIND, FAR_FROM_HOME, algorithm=algorithm, initial=good["solution"], max_steps=999
    )
    assert again["objective"] <= good["objective"]


@pytest.mark.parametrize("algorithm", ["auto", "astar", "greedy", "ida-star"])
def test_a_job_does_not_resume_from_a_solution_that_is_not_its_algorithms(algorithm):
    request = read(KIND, HARDEST_EIGHT, algorithm=algorithm, max_steps=5)
    run = run_for(request)
    solve(request, run)
    assert (run.state is not None) == (algorithm == "auto")
