"""Pictures and GeoJSON, read back as a viewer would read them."""

import itertools
import math
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import drawing
from solvers.drawing.earth import flattened, line_feature
from solvers.drawing.layout import scaled
from solvers.errors import ConflictError
from solvers.games.game_graph.unfolding import unfold, values_below_the_root, visited
from solvers.registry import KINDS
from solvers.solve import solve
from tests.support.core import encode, read, run_for
from tests.support.pictures import Picture
from tests.support.problems import hard_body, random_edges

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")

EVERY_KIND = pytest.mark.parametrize("kind", KINDS)
MOST_BYTES = 1_000_000
PACIFIC = [
    {"id": "Suva", "lat": -18, "lon": 178},
    {"id": "Apia", "lat": -14, "lon": -172},
    {"id": "Auckland", "lat": -37, "lon": 175},
]


def answered(kind, body, *, cancelled=False, **options):
    """The arguments of `draw` and `geojson`."""
    request = read(kind, body, **({"seed": 1} | options))
    run = run_for(request)
    if cancelled:
        run.cancel()
    result = orjson.loads(encode(solve(request, run)))
    return request.kind, request.problem, request.options, result


def picture(kind, body, **options):
    svg = drawing.draw(*answered(kind, body, **options))
    assert len(svg) < MOST_BYTES
    return Picture(svg)


@EVERY_KIND
def test_every_kind_draws_its_example_under_a_title_with_its_objective(kind):
    *posed, result = answered(kind, KINDS[kind].example, max_steps=2000)
    drawn = Picture(drawing.draw(*posed, result))
    assert drawn.title in drawn.texts
    if result["objective"] is not None:
        assert any(math.isclose(one, result["objective"], rel_tol=1e-3) for one in drawn.numbers)
        assert drawn.description.startswith("Proved" if result["optimal"] else "Not proved")


@EVERY_KIND
@pytest.mark.parametrize("how", [{"max_steps": 3000}, {"cancelled": True}], ids=str)
def test_every_kind_draws_its_hard_body_when_stopped_early(kind, how):
    *posed, result = answered(kind, hard_body(kind), **how)
    drawn = Picture(drawing.draw(*posed, result))
    assert result["algorithm"] in drawn.description
    assert ("cancelled" in drawn.description) == (result["stop_reason"] == "cancelled")


@pytest.mark.parametrize(
    ("kind", "body", "title"),
    [
        ("path", {"edges": [[1, 2], [3, 4]], "source": 1, "target": 4}, "No path from 1 to 4"),
        ("path", {"edges": [[1, 2]], "source": 1, "target": 1}, "Path from 1 to 1: cost 0"),
        ("path", {"edges": [[1, 2]], "queries": [[1, 2]] * 2, "costs_only": True}, "2 of 2 paths"),
        ("grid-path", {"grid": [".#."], "source": [0, 0], "target": [2, 0]}, "No path from"),
        ("grid-path", {"grid": ["."], "source": [0, 0], "target": [0, 0]}, "cost 0"),
        ("grid-path", {"grid": [[0, 0]], "source": [0, 0], "target": [1, 0]}, "cost 0"),
        ("sliding-puzzle", {"tiles": [[2, 1], [3, 0]]}, "The goal cannot be reached"),
        ("sliding-puzzle", {"tiles": [[0]]}, "Solved in 0 moves"),
        ("tsp", {"matrix": [[0, None], [None, 0]]}, "No route exists through 2 stops"),
        ("tsp", {"matrix": [[0]]}, "length 0 through 1 stop"),
        ("tsp", {"points": [[5, 5]] * 3, "round_trip": False}, "Route of length 0"),
        ("knapsack", {"items": [{"value": 1, "weight": 2}], "capacity": 0}, "Value 0 from 0 of 1"),
        ("knapsack", {"items": [], "capacity": 1}, "Value 0 from 0 of 0"),
        ("max-cut", {"edges": []}, "Cut of weight 0"),
        ("max-cut", {"edges": [[1, 1]]}, "Cut of weight 0"),
        ("max-cut", {"edges": [[1, 2, 1e90], [2, 3, 1e-90]]}, "Cut of weight 1e+90"),
        ("qubo", {"linear": [["x", -1], ["y", 1], ["z", 0]]}, "objective -1"),
        ("vertex-cover", {"edges": [[1, 2], [2, 3]], "complement": True}, "Cover of 1 of 3"),
        ("bandit", {"arms": [{"id": "new"}]}, "Pull new next"),
        ("tic-tac-toe", {"board": ["XXX", "OO.", "..."]}, "Game over: X has won"),
        ("k-in-a-row", {"width": 1, "height": 1, "k": 2}, "X plays a1 and draws"),
        ("othello", {"board": ["OX..", ".XX.", ".XX.", "...."], "to_move": "x"}, "X plays pass"),
        ("game-graph", {"tree": 0}, "Game over: a draw"),
        (
            "game-graph",
            {"states": [{"id": 0, "player": "min", "moves": [["on", 0]]}]},
            "MIN plays on",
        ),
    ],
)
def test_no_solution_and_the_smallest_problems_are_drawn(kind, body, title):
    assert title in picture(kind, body).title


AWKWARD = {
    "<script>x</script>": "<script>x</script>",
    "$x^2$": "$x^2$",
    "$\\frac{$ & ]]>": "$\\frac{$ & ]]>",
    "a\x00\x1b\n\u202e": "a\\x00\\x1b\\n\\u202e",
    "東京": "東京",
    "w" * 100_000: "w" * 17 + "…",
}


@pytest.mark.parametrize(
    ("kind", "body_of"),
    [
        ("max-cut", lambda ids: {"edges": list(itertools.pairwise(ids))}),
        ("path", lambda ids: {"edges": [*itertools.pairwise(ids)], "queries": [ids[:2]]}),
        ("tsp", lambda ids: {"points": [{"id": one, "x": len(one), "y": 0} for one in ids]}),
        (
            "knapsack",
            lambda ids: {
                "items": [{"id": one, "value": 1, "weight": 1} for one in ids],
                "capacity": 2,
            },
        ),
        ("bandit", lambda ids: {"arms": [{"id": one} for one in ids]}),
        (
            "game-graph",
            lambda ids: {
                "states": [{"id": 0, "player": "max", "moves": [[one, 0] for one in ids]}]
            },
        ),
    ],
)
def test_ids_stay_text(kind, body_of):
    drawn = picture(kind, body_of(list(AWKWARD)))
    for shown in AWKWARD.values():
        assert any(text.endswith(shown) for text in drawn.texts), shown
    assert "script" not in drawn.tags
    assert max(map(len, drawn.texts)) < 200


def test_a_large_graph_says_what_it_left_out():
    drawn = picture("max-cut", {"edges": random_edges(3000, 30_000)}, max_steps=1)
    assert "Only a part is drawn: 150 of 3,000 nodes" in drawn.description


@pytest.mark.parametrize(
    "scale", [1, pytest.param(25, marks=pytest.mark.full)], ids=["large", "largest"]
)
def test_large_inputs_give_small_pictures_that_say_so(scale):
    rng, side = np.random.default_rng(0), 800 * math.isqrt(scale)
    tour = picture("tsp", {"points": rng.random((40_000 * scale, 2))}, max_steps=1)
    assert "too many to draw" in tour.description

    rows = np.where(rng.random((side, side)) < 0.2, ord("#"), ord(".")).astype(np.uint8)
    rows[0] = ord(".")
    body = {"grid": [row.tobytes().decode() for row in rows], "queries": [[[0, 0], [side - 1, 0]]]}
    assert "a pixel blends" in picture("grid-path", body).description

    places = enumerate(rng.random((8000 * scale, 2)).tolist())
    nodes = [{"id": id_, "x": x, "y": y} for id_, (x, y) in places]
    body = {"nodes": nodes, "edges": rng.integers(len(nodes), size=(5 * len(nodes), 2))}
    drawn = picture("path", body, source=0, target=1)
    assert f"of {5 * len(nodes):,} edges are drawn" in drawn.description


def test_expansions_come_from_the_trace_or_else_from_a_second_search():
    body = {"grid": ["....."] * 4, "source": [0, 0], "target": [4, 3], "algorithm": "dijkstra"}
    count = answered("grid-path", body)[-1]["solution"]["paths"][0]["expanded"]
    traced, searched = (picture("grid-path", body, trace=trace) for trace in (True, False))
    assert f"{count} expansions, from the job's trace" in traced.description
    assert f"{count} expansions, from a second search by dijkstra" in searched.description


@pytest.mark.parametrize("kind", ["path", "grid-path"])
def test_each_algorithm_for_paths_has_expansions_to_show(kind):
    for algorithm in KINDS[kind].algorithms:
        assert "Expanded" in picture(kind, KINDS[kind].example, algorithm=algorithm).texts


def test_the_move_is_drawn_on_the_cell_that_it_names():
    drawn = picture("tic-tac-toe", {"board": ["X.O", "...", "X.O"]})
    assert drawn.title.startswith("X plays a2 and wins")
    (x, y), column, row = (drawn.place_of(text) for text in ("a2", "a", "2"))
    assert (x, y) == pytest.approx((column[0], row[1]), abs=4)


def test_the_textbook_tree_shows_its_two_pruned_leaves():
    drawn = picture("game-graph", {"tree": [[3, 12, 8], [2, 4, 6], [14, 5, 2]]})
    assert "reads 7 of 9 leaves" in drawn.description
    assert "Pruned" in drawn.texts


def minimax(tree, best=max):
    if not isinstance(tree, list):
        return tree
    return best(minimax(child, min if best is max else max) for child in tree)


def alpha_beta(tree, entered, line=(), alpha=-math.inf, beta=math.inf):
    entered.add(line)
    if not isinstance(tree, list):
        return tree
    for move, child in enumerate(tree):
        value = alpha_beta(child, entered, (*line, move), alpha, beta)
        alpha, beta = (alpha, min(beta, value)) if len(line) % 2 else (max(alpha, value), beta)
        if alpha >= beta:
            break
    return beta if len(line) % 2 else alpha


def branches(subtrees):
    return st.lists(subtrees, min_size=1, max_size=4)


@given(branches(st.recursive(st.integers(-5, 5), branches, max_leaves=10)))
def test_pruning_and_values_agree_with_the_textbook(nested):
    tree, entered = unfold(read("game-graph", {"tree": nested}).problem, None, 1000), set()
    alpha_beta(nested, entered)
    assert set(map(tuple, itertools.compress(tree.lines, visited(tree)))) == entered
    for line, value in zip(tree.lines[1:], values_below_the_root(tree), strict=True):
        subtree = nested
        for move in line:
            subtree = subtree[move]
        assert value == minimax(subtree, min if len(line) % 2 else max)


def test_a_layout_by_distances_recovers_points_in_a_plane():
    def distances(points):
        return np.linalg.norm(points[:, None] - points, axis=2)

    true, pivots = distances(np.random.default_rng(0).random((50, 2))), np.arange(0, 50, 7)
    found = distances(scaled(true[:, pivots], pivots))
    assert found / found.max() == pytest.approx(true / true.max())


@pytest.mark.parametrize(
    ("points", "shown"),
    [
        ([], "There is nothing to plot."),
        ([[0.1, None, None]], "There is nothing to plot."),
        ([[0, 5, 5]], "max-cut: objective 5"),
        ([[0.2, None, 9]], "Bound"),
        ([[0.001, 3, None], [0.5, 1200, 2000], [2, 1500, 2000]], "max-cut: objective 1,500"),
    ],
)
def test_a_history_is_plotted_whatever_it_lacks(points, shown):
    assert shown in Picture(drawing.draw_history(KINDS["max-cut"], points, None)).texts


@pytest.mark.parametrize(
    ("points", "is_left_out", "has_bound"),
    [
        ([[0.1, 1200, 0], [0.5, 1050, 0], [1, 1000, 990]], True, True),
        ([[0.1, 1200, 0], [1, 1000, 0]], True, False),
        ([[0.1, 1000, 0], [1, 1000, 990]], True, True),
        ([[0.1, 1200, 900], [1, 1000, 990]], False, True),
        ([[1, 1000, 0]], False, True),
        ([[1, 1000, None]], False, False),
    ],
)
def test_a_far_bound_does_not_flatten_a_history(points, is_left_out, has_bound):
    drawn = Picture(drawing.draw_history(KINDS["tsp"], points, None))
    assert ("a bound as far off as 0," in drawn.description) == is_left_out
    assert ("Bound" in drawn.texts) == has_bound
    assert not (is_left_out and "200" in drawn.texts)


def test_threads_draw_the_same_bytes():
    jobs = [answered(kind, KINDS[kind].example) for kind in ("max-cut", "knapsack")]
    with ThreadPoolExecutor(4) as pool:
        drawn = list(pool.map(lambda job: drawing.draw(*job), jobs * 3))
    assert drawn == [drawing.draw(*job) for job in jobs] * 3


def test_matplotlib_is_not_imported_until_a_picture_is_drawn():
    code = "import sys, solvers.drawing; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_tour_as_geojson_has_longitudes_first_and_is_cut_at_the_date_line():
    *posed, result = answered("tsp", {"points": PACIFIC})
    route, *stops = drawing.geojson(*posed, result)["features"]
    assert [stop["properties"]["id"] for stop in stops] == result["solution"]["tour"]
    assert stops[0]["geometry"] == {"type": "Point", "coordinates": [178, -18]}
    assert route["properties"]["length"] == result["objective"]
    there, beyond, back = route["geometry"]["coordinates"]
    assert there[0] == back[-1] == [178, -18]
    assert [x for x, _ in beyond] == [-180, -172, -180]
    assert [180, -17.2] in (there[-1], back[0])  # a fifth of the way from Suva to Apia


def test_each_path_is_a_feature_even_with_no_route():
    queries = [["Auckland", "Suva"], ["Suva", "Apia"]]
    body = {"nodes": PACIFIC, "edges": [["Suva", "Auckland", 7]], "queries": queries}
    found, unreachable = drawing.geojson(*answered("path", body))["features"]
    assert found["geometry"] == {"type": "LineString", "coordinates": [[175, -37], [178, -18]]}
    assert found["properties"]["cost"] == 7
    assert (unreachable["geometry"], unreachable["properties"]["status"]) == (None, "unreachable")


@pytest.mark.parametrize("kind", ["tsp", "path", "max-cut"])
def test_what_is_not_on_the_earth_has_no_geojson(kind):
    with pytest.raises(ConflictError):
        drawing.geojson(*answered(kind, KINDS[kind].example))


@given(st.lists(st.tuples(st.integers(-180, 360), st.integers(-90, 90)), min_size=2, max_size=8))
def test_a_line_never_jumps_across_the_map_and_keeps_its_length(places):
    geometry = line_feature(np.array(places, np.float64))["geometry"]
    is_cut = geometry["type"] == "MultiLineString"
    parts = geometry["coordinates"] if is_cut else [geometry["coordinates"]]
    legs = [leg for part in parts for leg in itertools.pairwise(part)]
    assert all(len(part) > 1 for part in parts)
    assert all(abs(a[0] - b[0]) <= 180 >= max(abs(a[0]), abs(b[0])) for a, b in legs)
    shorter_ways = [
        math.hypot((a[0] - b[0] + 180) % 360 - 180, a[1] - b[1])
        for a, b in itertools.pairwise(places)
    ]
    assert sum(itertools.starmap(math.dist, legs)) == pytest.approx(sum(shorter_ways), abs=1e-5)


@pytest.mark.parametrize("longitudes", [[179, -179], [-1, 1], [359, 1]])
def test_a_map_keeps_neighbours_together(longitudes):
    west, east = flattened(np.column_stack([longitudes, [60.0, 60.0]]))
    assert east - west == pytest.approx([1, 0])
