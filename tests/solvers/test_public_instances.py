"""Published values. The budgets are in steps, so that a slow machine gets the same answers."""

import networkx as nx
import pytest

from benchmarks.instances import instances, read_file
from tests.support.core import read, solved


def test_every_qubo_reaches_its_best_known_value(public_data):
    for one in instances(public_data / "qubo"):
        result = solved("qubo", one.body(), max_steps=10**9, stop_at=one.best, **one.options)
        assert result["objective"] == one.best, one.name


def test_every_biq_mac_cut_reaches_its_optimum(public_data):
    for one in instances(public_data / "maxcut"):
        if not one.name.startswith("G"):
            result = solved(
                "max-cut", one.body(), max_steps=10**10, stop_at=one.best, **one.options
            )
            assert result["objective"] == one.best, one.name


@pytest.mark.parametrize("only", [("G22", "G32"), pytest.param("G", marks=pytest.mark.full)])
def test_gset_cuts_are_near_the_best_known_and_networkx_agrees(public_data, only):
    for one in instances(public_data / "maxcut"):
        if one.name.startswith(only):
            result = solved(
                "max-cut", one.body(), max_steps=2 * 10**9, stop_at=one.best, **one.options
            )
            graph = nx.parse_edgelist(
                one.body().decode().splitlines()[1:], nodetype=int, data=[("weight", int)]
            )
            side = set(result["solution"]["sides"][0]) & set(graph)
            assert nx.cut_size(graph, side, weight="weight") == result["objective"], one.name
            assert one.best * 0.997 <= result["objective"] <= one.best <= result["bound"], one.name


@pytest.mark.parametrize(
    ("path", "options", "nodes", "edges"),
    [
        ("vertex-cover/C125.9.clq", {"format": "dimacs"}, 125, 6963),
        ("vertex-cover/frb30-15-1.mis", {"format": "dimacs"}, 450, 17_827),
        ("vertex-cover/vc-exact_005.gr", {"format": "dimacs"}, 200, 819),
        ("vertex-cover/karate.graph", {"format": "metis"}, 34, 78),
        ("vertex-cover/as-22july06.graph.gz", {"format": "metis"}, 22_963, 48_436),
        ("vertex-cover/p2p-Gnutella09.txt.gz", {"format": "edgelist"}, 8114, 26_013),
        ("road/rome99.gr", {"format": "dimacs"}, 3353, 8870),
        ("road/antakya.graphml.gz", {"format": "graphml", "weight": "length"}, 2829, 7599),
        ("road/chicago-hyde-park.graphml.gz", {"format": "graphml", "weight": "length"}, 238, 591),
    ],
)
def test_public_graph_files_are_read_whole(public_data, path, options, nodes, edges):
    graph = read("max-cut", read_file(public_data / path), **options).problem
    assert (len(graph.labels), len(graph.tails)) == (nodes, edges)
