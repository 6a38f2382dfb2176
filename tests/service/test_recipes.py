"""The manual's recipes and command lines, and every file in examples/."""

import itertools
import os
import re
import shlex
import subprocess
from pathlib import Path

import dimod
import networkx as nx
import pytest

from tests.support.command import printed
from tests.support.server import SOLVENT, environment

EXAMPLES = re.findall(r"^solvent solve (.*)", Path("examples/README.md").read_text(), re.M)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", Path(page).read_text(), re.M | re.S)


@pytest.fixture(scope="module")
def recipes(shared_server):
    """The variables that the recipes leave."""
    variables = {}
    for block in blocks("docs/recipes.md", "python"):
        exec(block.replace("http://localhost:8000", shared_server.url), variables)
    yield variables
    shared_server.request("DELETE", f"/v1/instances/path/{variables['town']['id']}")


def test_the_networkx_recipe_finds_the_largest_cut(api, recipes):
    graph = recipes["graph"]
    sides = (side for size in range(8) for side in itertools.combinations(graph, size))
    largest = max(sum((u in side) != (v in side) for u, v in graph.edges) for side in sides)
    assert nx.cut_size(graph, recipes["left"], recipes["right"]) == largest


def test_the_osmnx_recipe_finds_the_quickest_route(api, recipes):
    streets = nx.read_graphml("examples/streets.graphml", node_type=int)
    for *_, attributes in streets.edges(data=True):
        attributes["travel_time"] = float(attributes["travel_time"])
    seconds, route = nx.single_source_dijkstra(streets, 1001, 1015, weight="travel_time")
    assert (recipes["trip"]["objective"], recipes["route"]) == (pytest.approx(seconds), route)


def test_the_dimod_recipe_finds_the_lowest_energies(api, recipes):
    exact = dimod.ExactSolver().sample(recipes["model"]).record.energy
    assert sorted(recipes["samples"].record.energy) == sorted(exact)[:5]


def test_the_game_recipe_plays_and_refuses(api, recipes):
    reply_to = recipes["reply_to"]
    assert recipes["moves"] == ["a1", "b2"]  # every other reply loses
    assert reply_to(["a1", "a2", "b1", "b2"], "c1")[1]["winner"] == "X"
    with pytest.raises(RuntimeError, match=r"moves\[2\]"):
        reply_to(recipes["moves"], "b2")


def test_every_example_is_listed():
    listed = {Path(shlex.split(line)[1]) for line in EXAMPLES}
    assert listed == set(Path("examples").iterdir()) - {Path("examples/README.md")}


@pytest.mark.parametrize("line", EXAMPLES, ids=lambda line: line.split()[1])
def test_each_example_is_solved(line):
    result = printed(*shlex.split(line))
    assert result["optimal"] or {"move", "arm"} & result["solution"].keys()
    assert result["warnings"] == []


@pytest.mark.full
def test_the_documented_command_lines_work(api, tmp_path):
    (tmp_path / "examples").symlink_to(Path("examples").absolute())
    script = "\n".join(blocks("docs/command-line.md", "sh")).replace("localhost:8000", api.url)
    env = environment() | {"PATH": f"{Path(SOLVENT).parent}{os.pathsep}{os.environ['PATH']}"}
    output = subprocess.check_output(["sh", "-ec", script], cwd=tmp_path, env=env, text=True)
    assert output.count('{"objective":') == script.count("solvent solve") > 0
