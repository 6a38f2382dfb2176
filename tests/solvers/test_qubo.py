import dimod
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import InputError
from tests.support.core import checked, read, solved
from tests.support.problems import WEIGHTS, assignments, edge_lists, nodes_of, random_edges

MODELS = st.fixed_dictionaries(
    {
        "linear": st.lists(st.tuples(st.integers(0, 7), WEIGHTS).map(list), max_size=10),
        "quadratic": edge_lists(nodes=8, edges=20),
        "offset": WEIGHTS,
        "vartype": st.sampled_from(["binary", "spin"]),
        "sense": st.sampled_from(["min", "max"]),
    }
)


def value(body, x):
    linear = sum(bias * x[v] for v, bias in body["linear"])
    return body["offset"] + linear + sum(bias * x[u] * x[v] for u, v, bias in body["quadratic"])


def values_best_first(body):
    ids = [v for v, _ in body["linear"]] + nodes_of(body["quadratic"])
    domain = (0, 1) if body["vartype"] == "binary" else (-1, 1)
    return sorted(
        (value(body, x) for x in assignments(ids, domain)), reverse=body["sense"] == "max"
    )


def sample_of(result):
    return dict(zip(result["solution"]["variables"], result["solution"]["values"], strict=True))


@given(MODELS)
def test_auto_matches_brute_force(body):
    result = solved("qubo", body)
    assert result["objective"] == pytest.approx(values_best_first(body)[0], abs=1e-9)
    assert result["objective"] == pytest.approx(value(body, sample_of(result)), abs=1e-9)
    assert result["optimal"]


@given(MODELS, st.sampled_from(["descent", "metropolis", "annealing"]))
def test_the_bound_is_never_beaten(body, algorithm):
    result = solved("qubo", body, algorithm=algorithm, max_steps=50)
    best, sign = values_best_first(body)[0], 1 if body["sense"] == "min" else -1
    assert sign * result["bound"] <= sign * best + 1e-9 <= sign * result["objective"] + 2e-9


@given(MODELS, st.sampled_from([1, 5, 1000]))
def test_the_k_best_match_brute_force(body, count):
    solution = solved("qubo", body, solutions=count)["solution"]
    ranked = solution["ranked"]
    assert [one["objective"] for one in ranked] == pytest.approx(
        values_best_first(body)[:count], abs=1e-9
    )
    assert len({tuple(one["values"]) for one in ranked}) == len(ranked)
    assert (ranked[0]["values"], solution["ranked_optimal"]) == (solution["values"], True)


def test_the_k_best_of_a_large_model_are_distinct_and_in_order():
    body = {"linear": [], "quadratic": random_edges(150, 1200), "offset": 0}
    result = solved("qubo", body, solutions=40, max_steps=20_000_000)
    solution = result["solution"]
    samples = [
        dict(zip(solution["variables"], one["values"], strict=True)) for one in solution["ranked"]
    ]
    objectives = [one["objective"] for one in solution["ranked"]]
    assert objectives == sorted(objectives) == [value(body, sample) for sample in samples]
    assert len({tuple(sample.values()) for sample in samples}) == 40
    assert (objectives[0], solution["ranked_optimal"]) == (result["objective"], False)


def test_the_k_best_of_a_large_separable_model_are_the_true_ones():
    body = {"linear": [[v, 2**v if v < 6 else 1000] for v in range(100)]}
    ranked = solved("qubo", body, solutions=64, max_steps=100_000)["solution"]["ranked"]
    assert [one["objective"] for one in ranked] == list(range(64))


def test_an_offset_an_exponent_and_unused_variables():
    body = '{"variables": ["u", "x", "y"], "linear": [["x", 1e-3], ["y", -1e-3]], "offset": 1e9}'
    result = solved("qubo", body)
    assert result["objective"] == 1e9 - 1e-3
    assert result["solution"]["variables"] == ["u", "x", "y"]
    assert result["solution"]["values"][1:] == [0, 1]


@pytest.mark.parametrize("algorithm", ["auto", "descent", "metropolis", "annealing"])
@pytest.mark.parametrize(
    ("body", "best"),
    [
        ({"linear": [["x", -2]]}, -2),
        ({"linear": [], "offset": 3}, 3),
        ({"quadratic": [["x", "x", -2]], "vartype": "spin"}, -2),
        ({"linear": [[v, 0] for v in range(100)]}, 0),
        ({"matrix": []}, 0),
    ],
)
def test_the_smallest_models(body, best, algorithm):
    assert solved("qubo", body, algorithm=algorithm, max_steps=10_000)["objective"] == best


def test_a_matrix_is_x_q_x():
    matrix = np.random.default_rng(0).integers(-9, 10, (7, 7))
    result = solved("qubo", {"matrix": matrix.tolist(), "variables": list("abcdefg")})
    vectors = [np.array(list(x.values())) for x in assignments(range(7), (0, 1))]
    assert result["objective"] == min(x @ matrix @ x for x in vectors)
    assert result["solution"]["variables"] == list("abcdefg")


@pytest.mark.parametrize("options", [{}, {"format": "dimod"}])
@pytest.mark.parametrize("vartype", ["BINARY", "SPIN"])
def test_a_dimod_model_is_taken_as_it_is(vartype, options):
    model = dimod.generators.gnp_random_bqm(10, 0.6, vartype, random_state=4)
    model.relabel_variables({0: "a", 1: ("b", 2)})
    model.add_variable("unused")
    result = solved("qubo", model.to_serializable(), **options)
    ids = [tuple(id_) if isinstance(id_, list) else id_ for id_ in result["solution"]["variables"]]
    sample = dict(zip(ids, result["solution"]["values"], strict=True))
    assert result["objective"] == pytest.approx(dimod.ExactSolver().sample(model).first.energy)
    assert result["objective"] == pytest.approx(model.energy(sample))


def test_qbsolv_counts_each_line_once_and_biqmac_twice_off_the_diagonal():
    qbsolv = solved("qubo", "c two\np qubo 0 4 2 1\n0 0 1.0\n1 1 1e-3\n0 1 -3\n", format="qbsolv")
    assert (qbsolv["objective"], qbsolv["solution"]["variables"]) == (-1.999, [0, 1, 2, 3])
    biqmac = solved("qubo", "2 3\n1 1 1\n2 2 1\n1 2 -3\n", format="biqmac")
    assert (biqmac["objective"], biqmac["solution"]["variables"]) == (-4, [1, 2])


DIMOD = dimod.BQM({"a": 1}, {("a", "b"): 2}, 0, "SPIN").to_serializable()


@pytest.mark.parametrize(
    ("body", "options", "message"),
    [
        ({}, {}, "quadratic: is required"),
        ({"linear": [["x", True]]}, {}, "linear[0]: true is not a number"),
        ({"quadratic": [["x", "y", 1], ["x", 1]]}, {}, "quadratic[1]: expected"),
        ({"quadratic": [["x", None, 1]]}, {}, "quadratic[0]: the id null"),
        ({"matrix": [[1, 2], [3]]}, {}, "matrix[1]: expected a row of 2"),
        ({"matrix": [[1, 2], [3, "4"]]}, {}, "matrix[1][1]"),
        ({"matrix": [[1]], "linear": []}, {}, "linear: cannot be added to a matrix"),
        ({"variables": ["x", "x"]}, {}, 'variables[1]: "x" is listed twice'),
        ({"linear": []}, {"solutions": 2, "algorithm": "descent"}, "only to algorithm=auto"),
        (DIMOD | {"num_interactions": 2}, {}, "quadratic_biases: has 1 items"),
        (DIMOD | {"quadratic_head": [2]}, {}, "quadratic_head[0]"),
        (DIMOD, {"vartype": "binary"}, "disagrees"),
        ("p qubo 0 2 1 1\n0 0 1\n", {"format": "qbsolv"}, "line 1: the header declares 2 entries"),
        ("p qubo 0 2 1 0\n0 1 1\n", {"format": "qbsolv"}, "declares 1 diagonals"),
        ("p qubo 0 2 0 1\n0 2 1\n", {"format": "qbsolv"}, "line 2: node 2 is not"),
        ("2 1\n1 2 nan\n", {"format": "biqmac"}, "line 2: nan"),
        ("2 2\n1 2 5\n2 1 5\n", {"format": "biqmac"}, "line 3: this entry's mirror image"),
        ("2000000000 0\n", {"format": "biqmac"}, "past the limit"),
    ],
)
def test_bad_models_name_the_fault(body, options, message):
    with pytest.raises(InputError) as raised:
        read("qubo", body, **options)
    assert message in str(raised.value)


def test_the_checker_takes_variables_in_any_order_and_refuses_other_values():
    body = {"linear": [["x", 2], ["y", 5]]}
    assert checked("qubo", body, {"variables": ["y", "x"], "values": [1, 0]}).objective == 5
    assert checked("qubo", body, {"values": [True, -1]}).violations == [
        '"x" must be 0 or 1',
        '"y" must be 0 or 1',
    ]
