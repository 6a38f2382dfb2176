import networkx as nx
import pytest
from hypothesis import given

from solvers.ising import auto
from tests.support.core import checked, solved
from tests.support.problems import (
    assignments,
    cut,
    edge_lists,
    nodes_of,
    random_edges,
    signs,
    torus,
)

ALGORITHMS = ["auto", "descent", "metropolis", "annealing"]


def best_cut(edges):
    return max(cut(edges, side) for side in assignments(nodes_of(edges)))


@given(edge_lists())
def test_auto_matches_brute_force(edges):
    result = solved("max-cut", {"edges": edges})
    assert result["objective"] == pytest.approx(best_cut(edges))
    assert result["objective"] == pytest.approx(cut(edges, signs(*result["solution"]["sides"])))
    assert (result["optimal"], result["stop_reason"]) == (True, "finished")


@pytest.mark.parametrize("largest_proof", [0, 64])
@given(edges=edge_lists(nodes=11, edges=50))
def test_the_path_of_larger_inputs_matches_brute_force_too(largest_proof, edges):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(auto, "TINY", 0)
        patch.setattr(auto.exact, "MAX_SPINS", largest_proof)
        result = solved("max-cut", {"edges": edges}, max_steps=1_000_000)
    assert result["objective"] == pytest.approx(best_cut(edges))
    assert result["bound"] >= result["objective"]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize(
    ("body", "best", "nodes"),
    [
        ({"edges": []}, 0, 0),
        ({"edges": [], "nodes": ["only"]}, 0, 1),
        ({"edges": [["a", "b"]], "nodes": ["x", "y"]}, 1, 4),
        ({"edges": [["a", "a", 1e30], ["a", "b", 2]]}, 2, 2),
        ({"edges": [["a", "b", 2], ["b", "a", 3], ["a", "b", -1]]}, 4, 2),
        ({"edges": [["a", "b", 0], ["b", "c", 0]]}, 0, 3),
        ({"edges": [[1, "1"]]}, 1, 2),
        ({"edges": [[[0, 0], [0, 1]], [[0, 1], [0, "1"]]]}, 2, 3),
        (
            {"edges": [["a", "b", 2**53], ["c", "d", 2**53], ["e", "f", 2**52 + 1]]},
            5 * 2**52 + 1,
            6,
        ),
    ],
    ids=["empty", "one", "isolated", "loop", "repeats", "zeros", "1 and '1'", "arrays", "huge"],
)
def test_inputs_that_trip_other_solvers(body, best, nodes, algorithm):
    result = solved("max-cut", body, algorithm=algorithm, max_steps=10_000)
    assert result["objective"] == best
    assert sum(map(len, result["solution"]["sides"])) == nodes


def test_ids_come_back_as_sent():
    ids = [1, "1", 1.5, [1, ["x", 2.5]], "", "é\n<b>", 2**63 + 1, -7, "007"]
    sides = solved("max-cut", {"edges": [["hub", id_] for id_ in ids]})["solution"]["sides"]
    assert repr(sides) == repr([["hub"], ids])


@pytest.mark.parametrize(
    ("graph", "best"),
    [
        (nx.petersen_graph(), 12),
        (nx.complete_graph(20), 100),
        (nx.karate_club_graph(), 61),
        (nx.cycle_graph(10_001), 10_000),
        (nx.grid_2d_graph(60, 60, periodic=True), 7200),
        (nx.disjoint_union_all([nx.complete_graph(7)] * 100), 1200),
    ],
    ids=["petersen", "complete", "karate", "odd cycle", "bipartite", "many parts"],
)
def test_known_optima_are_proved_at_once(graph, best):
    result = solved("max-cut", nx.node_link_data(graph), weight=None, time_limit=60)
    assert (result["objective"], result["bound"], result["optimal"]) == (best, best, True)
    assert result["stop_reason"] == "finished"


@pytest.mark.parametrize("algorithm", ["auto", "metropolis", "annealing"])
@pytest.mark.parametrize("scale", [1e-9, 1e9, 1e-200])
def test_the_scale_of_the_weights_does_not_matter(scale, algorithm):
    edges = random_edges(150, 900)
    options = {"algorithm": algorithm, "max_steps": 3_000_000}
    plain = solved("max-cut", {"edges": edges}, **options)["objective"]
    scaled = solved("max-cut", {"edges": [[u, v, w * scale] for u, v, w in edges]}, **options)
    assert scaled["objective"] / scale == pytest.approx(plain, rel=0.005)


def test_recombination_beats_plain_annealing_on_a_lattice():
    body = {"edges": torus(40)}
    result = solved("max-cut", body, max_steps=200_000_000)
    plain = solved("max-cut", body, algorithm="annealing", max_steps=20_000_000)
    assert result["algorithm"] == "recombination"
    assert result["objective"] > plain["objective"]


def test_the_checker_agrees_with_networkx():
    graph = nx.MultiGraph()
    graph.add_weighted_edges_from(random_edges(30, 200))
    sides = [list(graph)[:11], list(graph)[11:]]
    verdict = checked("max-cut", nx.node_link_data(graph), {"sides": sides})
    assert verdict.objective == nx.cut_size(graph, *sides, weight="weight")


def test_the_checker_names_what_is_wrong():
    verdict = checked(
        "max-cut", {"edges": [["a", "b"], ["b", "c"]]}, {"sides": [["a", "z"], ["a", "b"]]}
    )
    assert verdict.violations == [
        '"z" is not in the problem',
        '"a" is given more than once',
        '"c" is missing',
    ]


def test_a_directed_graph_gets_a_warning():
    result = solved("max-cut", {"edges": [[1, 2], [2, 1]], "directed": True})
    assert result["objective"] == 2
    assert "opposite arcs add" in result["warnings"][0]


@pytest.mark.parametrize("twin", ["ZOË", "Zoe\u0308", " Zoë ", "Zoë."])
def test_ids_that_look_alike_stay_apart_with_a_warning(twin):
    result = solved("max-cut", {"edges": [["Zoë", twin]]})
    assert result["objective"] == 1
    assert "look alike" in result["warnings"][0]


@pytest.mark.parametrize("seed", range(4))
def test_a_light_edge_beside_a_huge_whole_one_counts_in_a_proof(seed):
    result = solved("max-cut", {"edges": [["a", "b", 1e15], ["c", "d", 1]]}, seed=seed)
    assert (result["objective"], result["optimal"]) == (10**15 + 1, True)


def test_a_few_steps_on_a_tiny_input_still_reach_a_local_optimum():
    edges = random_edges(24, 300)
    side = signs(*solved("max-cut", {"edges": edges}, max_steps=100)["solution"]["sides"])
    assert all(cut(edges, side | {node: -side[node]}) <= cut(edges, side) for node in side)


def test_drift_among_mixed_scales_does_not_lose_to_initial():
    edges = [
        [u, v, w * (1.1e11 if at < 10 else 1.1e-4)]
        for at, (u, v, w) in enumerate(random_edges(60, 210))
    ]
    good = solved("max-cut", {"edges": edges}, max_steps=2_000_000)
    again = solved(
        "max-cut",
        {"edges": edges, "initial": good["solution"]},
        algorithm="annealing",
        max_steps=2_000_000,
    )
    assert again["objective"] >= good["objective"]
