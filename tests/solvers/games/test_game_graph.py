import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import InputError
from tests.support.core import read, solved

VALUES = st.one_of(st.integers(-3, 3), st.sampled_from([0.5, -1e9, 12_345]))
SUBTREES = st.recursive(VALUES, lambda tree: st.lists(tree, min_size=1, max_size=4), max_leaves=12)
TREES = st.lists(SUBTREES, min_size=1, max_size=4)
EXACT = [
    {},
    {"algorithm": "minimax"},
    {"algorithm": "minimax", "plain": True},
    {"algorithm": "alpha-beta", "plain": True},
    {"algorithm": "mcts", "c": 100},
]


def tree_value(tree, choose=max):
    if not isinstance(tree, list):
        return tree
    return choose(tree_value(child, min if choose is max else max) for child in tree)


@st.composite
def graphs(draw):
    """With transpositions, extra turns and, half the time, cycles."""
    size, cyclic, states = draw(st.integers(2, 7)), draw(st.booleans()), []
    for id_ in range(size):
        onward = range(0 if cyclic else id_ + 1, size)
        targets = (
            draw(st.lists(st.sampled_from(onward), min_size=id_ == 0, max_size=3)) if onward else []
        )
        moves = [[f"m{at}", target] for at, target in enumerate(targets)]
        player = draw(st.sampled_from(["max", "min"]))
        states.append({"id": id_, "player": player, "moves": moves, "value": draw(VALUES)})
    return states


def graph_value(states, id_, seen=()):
    state = states[id_]
    if id_ in seen:
        return 0
    choose = max if state["player"] == "max" else min
    return choose(
        (graph_value(states, to, (*seen, id_)) for _, to in state["moves"]), default=state["value"]
    )


def test_the_textbook_tree():
    result = solved(
        "game-graph",
        {"tree": [[3, 12, 8], [2, 4, 6], [14, 5, 2]]},
        algorithm="alpha-beta",
        plain=True,
    )
    solution = result["solution"]
    assert (solution["value"], solution["move"], solution["leaves"], solution["line"]) == (
        3,
        0,
        7,
        [0, 0],
    )


@pytest.mark.parametrize("options", EXACT, ids=str)
@given(tree=TREES)
def test_random_trees_get_their_minimax_value_and_a_line_to_it(options, tree):
    result = solved("game-graph", {"tree": tree}, **options)
    assert (result["objective"], result["optimal"]) == (tree_value(tree), True)
    for move in result["solution"]["line"]:
        tree = tree[move]
    assert tree == result["objective"]


@pytest.mark.parametrize("options", EXACT, ids=str)
@given(states=graphs())
def test_random_graphs_get_their_minimax_value_and_a_move_that_keeps_it(options, states):
    solution = solved("game-graph", {"states": states, "root": 0}, **options)["solution"]
    assert solution["value"] == graph_value(states, 0)
    assert (
        graph_value(states, dict(states[0]["moves"])[solution["move"]], (0,)) == solution["value"]
    )


@pytest.mark.parametrize("back", [[], [["back", 0]]], ids=["transpositions", "cycles"])
def test_a_graph_with_vastly_many_paths_is_solved_at_once(back):
    """Take one to three of 3,000 stones; whoever takes the last wins."""
    players = ["max", "min"]
    states = [{"id": 0, "player": "max", "moves": [["start", [3001, 0]]]}]
    for left, turn in ((left, turn) for left in range(3002) for turn in (0, 1)):
        moves = [[take, [left - take, 1 - turn]] for take in (1, 2, 3) if take <= left]
        moves += back if left and not turn else []
        states.append(
            {
                "id": [left, turn],
                "player": players[turn],
                "moves": moves,
                "value": None if left else 2 * turn - 1,
            }
        )
    solution = solved("game-graph", {"states": states, "root": [3001, 0]})["solution"]
    assert (solution["move"], solution["outcome"]) == (1, "win")


def test_a_depth_limit_uses_the_users_guesses():
    states = [
        {"id": "s", "player": "MIN", "moves": [["a", "a"], ["b", "b"]]},
        {"id": "a", "player": "max", "moves": [["on", "end"]], "value": -2},
        {"id": "b", "value": 1},
        {"id": "end", "value": 5},
    ]
    shallow, deep = (solved("game-graph", {"states": states}, depth=depth) for depth in (1, 2))
    assert (shallow["solution"]["move"], shallow["objective"], shallow["optimal"]) == (
        "a",
        -2,
        False,
    )
    assert (deep["solution"]["move"], deep["objective"], deep["solution"]["outcome"]) == (
        "b",
        1,
        "loss",
    )


@pytest.mark.parametrize(
    "body", [{"tree": 4.5}, {"states": [{"id": "only", "moves": [], "value": 4.5}]}]
)
def test_a_root_with_no_moves_is_a_finished_game(body):
    solution = solved("game-graph", body)["solution"]
    assert (solution["move"], solution["value"], solution["position"]["winner"]) == (
        None,
        4.5,
        "max",
    )


END = {"id": "end", "value": 1}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('{"tree": ' + "[" * 10_000 + "1" + "]" * 10_000 + "}", "nested too deep"),
        ({"tree": [[1, 2], [3, []]]}, "tree[1][1]: [] is not a number"),
        ({"tree": [1, [True]]}, "tree[1][0]: true is not a number"),
        (
            {"states": [{"id": 0, "player": "max", "moves": [["a", "gone"]]}]},
            'states[0].moves[0]: there is no state "gone"',
        ),
        ({"states": [END], "root": "start"}, 'root: there is no state "start"'),
        ({"states": [{"id": 0, "moves": []}]}, "states[0]: a state with no moves"),
        ({"states": [{"id": 0, "moves": [["a", "end"]]}, END]}, "`player` must be"),
        (
            {"states": [{"id": 0, "player": "max", "moves": [["a", "end"], ["a", 0]]}, END]},
            "moves[1]: an earlier move",
        ),
        ({"states": [END, END]}, "listed twice"),
        ({"states": [{"id": 0, "vaule": 1}]}, 'Did you mean "value"?'),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_games_name_the_fault(body, message):
    with pytest.raises(InputError) as raised:
        read("game-graph", body)
    assert message in str(raised.value)


def chain(length):
    """With two moves from each state to the next, and so 2^length paths."""
    links = [
        {"id": at, "player": ("min", "max")[at % 2], "moves": [["a", at + 1], ["b", at + 1]]}
        for at in range(length)
    ]
    return [*links, {"id": length, "value": 1}]


def test_a_depth_limit_does_not_make_transpositions_exponential():
    result = solved("game-graph", {"states": chain(60)}, depth=60, max_steps=100_000)
    assert (result["objective"], result["optimal"]) == (1, True)


def test_minimax_has_looked_at_every_move_when_its_budget_ends():
    root = {"id": "s", "player": "max", "moves": [["long", 0], ["short", "end"]]}
    body = {"states": [root, *chain(60), {"id": "end", "value": 5}]}
    assert (
        solved("game-graph", body, algorithm="minimax", max_steps=1000)["solution"]["move"]
        == "short"
    )


@given(states=graphs(), depth=st.integers(1, 6))
def test_at_a_depth_the_table_changes_no_value(states, depth):
    ours = solved("game-graph", {"states": states}, depth=depth)
    assert (
        ours["objective"]
        == solved("game-graph", {"states": states}, algorithm="minimax", plain=True, depth=depth)[
            "objective"
        ]
    )


@given(states=graphs())
def test_each_candidates_value_is_its_own(states):
    for one in solved("game-graph", {"states": states})["solution"]["candidates"]:
        assert one["value"] == graph_value(states, dict(states[0]["moves"])[one["move"]], (0,))


def test_a_wide_root_is_searched_in_time():
    solution = solved("game-graph", {"tree": list(range(10_000))}, time_limit=5)["solution"]
    assert (solution["move"], len(solution["candidates"])) == (9999, 400)


def test_at_a_depth_a_better_guess_beats_a_sure_draw():
    states = [
        {"id": 0, "player": "min", "moves": [["far", 2], ["near", 1]]},
        {"id": 1, "player": "max", "moves": [["back", 0]], "value": -1},
        {"id": 2, "player": "max", "moves": [["on", 1]]},
    ]
    assert solved("game-graph", {"states": states}, depth=2)["objective"] == -1
