import collections
import csv
import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.algorithms.cooling import Cooling
from solvers.algorithms.local_search import anneal
from solvers.errors import InputError
from solvers.pacing import Span
from solvers.problems.knapsack import auto
from solvers.problems.knapsack.bounds import counting_bounds
from solvers.problems.knapsack.core import Effort
from solvers.problems.knapsack.items import Items, rounded
from solvers.problems.knapsack.moves import Rummage, Sack
from solvers.problems.knapsack.problem import as_json
from solvers.run import Budget, Run, Stop
from tests.support.core import checked, read, solved
from tests.support.knapsacks import best_by_table, best_value, body_of, exact, hard_body

AMOUNTS = st.sampled_from(
    [
        st.integers(0, 12),
        st.integers(0, 300).map(lambda hundredths: hundredths / 100),
        st.floats(1e-9, 1e3),
        st.integers(0, 2**63 - 1),
        st.integers(0, 9).map(lambda little: 2**62 + little),
        st.integers(0, 9).map(lambda little: 2**56 + little),
    ]
)


@st.composite
def knapsacks(draw):
    values, weights = draw(AMOUNTS), draw(AMOUNTS)
    pairs = draw(st.lists(st.tuples(values | st.just(-1), weights), max_size=10))
    some = sum(weight for _, weight in pairs[: draw(st.integers(0, 5))])
    return pairs, draw(weights | st.just(min(some, 2**63 - 1)))


def totals(pairs, result):
    chosen = [pairs[item] for item in result["solution"]["items"]]
    return tuple(sum(exact(pair[part]) for pair in chosen) for part in (0, 1))


def family(name, size, largest, seed):
    rng = np.random.default_rng(seed)
    weights, tenth = rng.integers(1, largest, size), largest // 10
    values = {
        "uncorrelated": rng.integers(1, largest, size),
        "strong": weights + tenth,
        "almost strong": weights + tenth + rng.integers(-2, 3, size),
        "inverse": weights,
        "subset sum": weights,
        "ceiling": (weights + 2) // 3 * 3,
        "circle": np.sqrt(4 * largest**2 - (weights - 2 * largest) ** 2).astype(int),
    }[name]
    weights = weights + tenth * (name == "inverse")
    return np.c_[values, weights].tolist(), int(weights.sum() * rng.uniform(0.1, 0.9))


FAMILIES = ["uncorrelated", "strong", "almost strong", "inverse", "subset sum", "ceiling", "circle"]


@given(knapsacks())
def test_auto_proves_what_brute_force_finds(knapsack):
    pairs, capacity = knapsack
    result = solved("knapsack", body_of(pairs, capacity))
    value, weight = totals(pairs, result)
    assert weight <= exact(capacity)
    assert value == best_value(pairs, capacity)
    assert (result["objective"], result["optimal"]) == (as_json(value), True)


@given(knapsacks(), st.sampled_from(["auto", "descent", "metropolis", "annealing"]))
def test_the_optimum_lies_between_objective_and_bound(knapsack, algorithm):
    pairs, capacity = knapsack
    result = solved("knapsack", body_of(pairs, capacity), algorithm=algorithm, max_steps=7)
    (value, weight), best = totals(pairs, result), best_value(pairs, capacity)
    assert weight <= exact(capacity)
    assert result["objective"] <= as_json(best) <= result["bound"]
    assert value == best or not result["optimal"]


@pytest.mark.parametrize("name", FAMILIES)
@pytest.mark.parametrize("seed", range(4))
def test_auto_agrees_with_bellmans_table(name, seed):
    pairs, capacity = family(name, 200, 1000, seed)
    best, result = best_by_table(pairs, capacity), solved("knapsack", body_of(pairs, capacity))
    assert (result["objective"], result["optimal"]) == (best, True)
    for steps in (300, 3000, 30_000):
        early = solved("knapsack", body_of(pairs, capacity), max_steps=steps)
        assert early["objective"] <= best <= early["bound"]


@pytest.mark.parametrize("name", FAMILIES)
def test_counting_never_cuts_off_the_optimum(name):
    for seed in range(20):
        pairs, capacity = family(name, 25, 100, seed)
        items, _ = Items.of(*np.array(pairs).T, capacity)
        best = best_by_table(pairs, capacity)
        assert min(counting_bounds(items, best - 1, Run(Budget(), 0)), default=best) >= best


@pytest.mark.parametrize("name", ["strong", "inverse"])
def test_counting_proves_large_correlated_problems(name):
    assert solved("knapsack", body_of(*family(name, 5000, 10**6, 0)), max_steps=10**7)["optimal"]


def test_out_of_memory_leaves_a_choice_and_a_true_bound(monkeypatch):
    monkeypatch.setattr(auto, "_EFFORTS", [Effort(8, 1.0), Effort(16, 0.0)])
    pairs, capacity = family("circle", 200, 1000, 0)
    result = solved("knapsack", body_of(pairs, capacity))
    assert (result["stop_reason"], result["optimal"]) == ("memory_limit", False)
    assert result["objective"] <= best_by_table(pairs, capacity) <= result["bound"]


@pytest.mark.parametrize(
    ("pairs", "capacity", "objective", "weight"),
    [
        ([(1, 0.1), (1, 0.2)], 0.3, 2, 0.3),
        ([(0.1, 1), (0.2, 1)], 2, 0.3, 2),
        ([(7, 3)] * 50, 100, 231, 99),
        ([(7, 2 * weight) for weight in range(1, 51)], 1001, 217, 992),
        ([(5, 0), (0, 0), (-2, 0), (9, 1)], 0, 5, 0),
        ([(99, 11), (1, 10)], 10, 1, 10),
        ([], 5, 0, 0),
        ([(2**53 + 1, 2**53 + 1), (2**53, 2**53)], 2**53 + 1, 2**53 + 1, 2**53 + 1),
        ([(2**63 - 1, 2**62), (2**63 - 1, 2**62 - 1), (5, 1)], 2**63 - 1, 2**64 - 2, 2**63 - 1),
        ([(2**63 - 1, 1)] * 3, 3, 3 * 2.0**63, 3),
        ([(1, 1e-30), (1, 0.1), (1, 0.2)], 0.3, 2, 0.1),
    ],
)
def test_inputs_that_trip_other_solvers(pairs, capacity, objective, weight):
    result = solved("knapsack", body_of(pairs, capacity))
    assert (result["objective"], result["solution"]["weight"]) == (objective, weight)
    assert (result["optimal"], result["stop_reason"]) == (True, "finished")


def test_descent_ends_where_no_addition_or_replacement_helps():
    pairs, capacity = family("uncorrelated", 60, 1000, 0)
    body = body_of(pairs, capacity) | {"initial": {"items": []}}
    result = solved("knapsack", body, algorithm="descent")
    inside, room = result["solution"]["items"], capacity - result["solution"]["weight"]
    outside = [pair for item, pair in enumerate(pairs) if item not in inside]
    for (value, weight), given_up in itertools.product(
        outside, [(0, 0), *(pairs[i] for i in inside)]
    ):
        assert value <= given_up[0] or weight > room + given_up[1]
    assert result["steps"] >= len(inside) > 0


def test_metropolis_visits_choices_as_boltzmann_says():
    items, _ = Items.of(np.array([3, 2, 2, 1]), np.array([4, 3, 2, 2]), 7)
    rummage, run = Rummage.over(Sack.holding(items, np.zeros(4, bool))), Run(Budget(), 0)
    visits = collections.Counter()
    for _ in range(3000):
        list(anneal(rummage, 0, Cooling(2, 2), Span(run, steps=30).part(30), first_slice=30))
        visits[tuple(rummage.sack.taken)] += 1
    choices = [
        one for one in itertools.product([False, True], repeat=4) if items.weights @ one <= 7
    ]
    odds = np.array([math.exp(items.values @ one / 2) for one in choices])
    assert np.allclose([visits[one] / 3000 for one in choices], odds / odds.sum(), atol=0.025)


def test_annealing_beats_the_greedy_trap():
    body = body_of([(2, 1), (10, 10), (6, 6), (1, 5)], 10)
    assert solved("knapsack", body, algorithm="annealing", max_steps=10**5)["objective"] == 10


CLEAN = "id,value,weight\nstove,30,1.5\ntent,50,3\n007,28,2\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "Packing list\n\nName;Weight (kg);Profit;Note\nstove;1,5;30;x\n;;;\ntent;3;50\n007;2;28;\n",
        'ITEM\tVALUE\tWEIGHT\n"stove"\t30\t1.50\ntent\t 50\t3\n007\t28\t2',
    ],
)
def test_tables_as_people_save_them(text):
    result = solved("knapsack", text, format="csv", capacity=3.5)
    assert (result["objective"], result["solution"]["items"]) == (58, ["stove", "007"])


def test_columns_can_be_named_and_long_numbers_in_text_stay_exact():
    text = "gain,cost\n1,9007199254740993\n2,9007199254740992.5\n"
    options = {"format": "csv", "value_column": "Gain", "weight_column": "cost"}
    assert solved("knapsack", text, capacity=2**54 + 1, **options)["solution"]["items"] == [1]
    assert solved("knapsack", text, capacity=2**54 + 2, **options)["solution"]["items"] == [0, 1]


def test_a_pisinger_file_has_its_solution_ignored_and_its_capacity_open_to_change():
    text = "3 5\n4 3\n3 2.5\n3 2.5\n"
    for ending in ("", "1 0 0\n"):
        assert solved("knapsack", text + ending, format="pisinger")["objective"] == 6
    assert solved("knapsack", text, format="pisinger", capacity=3)["objective"] == 4


ONE = {"value": 1, "weight": 1}


@pytest.mark.parametrize(
    ("body", "options", "message"),
    [
        ({"items": [ONE]}, {}, "capacity: is required"),
        ({"capacity": 1}, {}, "items: is required"),
        ({"items": [ONE], "capacity": -1}, {}, "capacity: the capacity cannot be negative"),
        ({"items": [ONE], "capacity": "1"}, {}, "is not a number"),
        (body_of([(1, 1), (1, -1)], 1), {}, "items[1]: a weight cannot be negative"),
        (body_of([(1, 1), (True, 1)], 1), {}, "items[1]: true is not a number"),
        (body_of([(2**63, 1)], 1), {}, "items[0]: 9223372036854775808 cannot be held exactly"),
        (body_of([(1e300, 1)], 1), {}, "cannot be held exactly"),
        ({"items": [ONE, {"value": 1}], "capacity": 1}, {}, "items[1]: expected an object with `w"),
        ({"items": [[1, 2]], "capacity": 1}, {}, "expected an object with value and weight"),
        ({"items": [ONE, ONE | {"id": 1}], "capacity": 1}, {}, "items[0]: has no `id`"),
        ({"items": [ONE | {"id": 1}] * 2, "capacity": 1}, {}, "items[1]: 1 is listed twice"),
        (body_of([(1, 2)], 1) | {"initial": {"items": [0]}}, {}, "initial: the items weigh 1 more"),
        ("1,2\n3,4\n", {"format": "csv"}, "No header row names the columns value and weight"),
        (CLEAN + "Total,108,6.5\n", {"format": "csv"}, "line 5: this looks like a row of totals"),
        (CLEAN + "x,,1\n", {"format": "csv"}, "line 5: a number is missing"),
        ("profit,worth,weight\n1,2,3\n", {"format": "csv"}, "choose with value_column"),
        (CLEAN + "x,1,1e-400\n", {"format": "csv"}, "line 5: 1e-400 cannot be held exactly"),
        ("3 5\n1 1\n", {"format": "pisinger"}, "declares 3 items, but 1 follow"),
        ("1 5\n1 1 1\n", {"format": "pisinger"}, "line 2: expected `VALUE WEIGHT`"),
        ("1\n1 1 1\n5\n", {"format": "pisinger"}, "expected the header `ITEMS CAPACITY`"),
        ("999999999999 5\n", {"format": "pisinger"}, "items are past the limit"),
    ],
)
def test_bad_input_says_where(body, options, message):
    with pytest.raises(InputError) as raised:
        read("knapsack", body, **options)
    assert message in str(raised.value)


def test_the_checker_names_what_is_wrong():
    body = body_of([(1, 0.1), (1, 0.2), (1, 1e-20)], 0.3)
    assert not checked("knapsack", body, {"items": [0, 1]}).violations
    for items, fault in (
        ([0, 1, 2], "the items weigh 1e-20 more than the capacity"),
        ([0, 0], "0 is given more than once"),
        ([3], "3 is not in the problem"),
    ):
        assert checked("knapsack", body, {"items": items}).violations == [fault]


def test_wide_numbers_that_cannot_be_proved_still_keep_the_time_limit():
    body = hard_body()
    body["items"].append({"value": 1e-9, "weight": 1e-9})
    result = solved("knapsack", body, time_limit=0.2)
    assert result["stop_reason"] == "time_limit"
    assert 1 - 1e-6 < result["objective"] / result["bound"] <= 1


def test_rounding_many_wide_numbers_can_be_cancelled():
    numbers = np.full(50_000, 2**70, object)
    items, run = Items.of(numbers, numbers, 2**75)[0], Run(Budget(), 0)
    narrow, _ = rounded(items, run)
    assert (narrow.is_wide, narrow.at_break.item) == (False, 32)
    run.cancel()
    with pytest.raises(Stop):
        rounded(items, run)


def test_pisingers_files_are_proved_at_their_published_values(public_data):
    with (public_data / "knapsack" / "known.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["format"].startswith("pisinger")]
    assert rows
    for row in rows:
        text = (public_data / "knapsack" / row["file"]).read_bytes()
        result = solved("knapsack", text, format="pisinger")
        assert (round(result["objective"], 4), result["optimal"]) == (float(row["best"]), True)
