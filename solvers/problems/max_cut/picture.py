"""The two sides, and the edges that cross."""

from solvers.drawing.graphs import BLUE_NODE, ORANGE_NODE, GraphDrawing
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import GREY, INK
from solvers.drawing.words import number
from solvers.graphs.graph import Graph


def draw(sheet: Sheet, solved: Solved[Graph]) -> None:
    graph, (first, second) = solved.problem, solved.solution["sides"]
    sheet.head(f"Cut of weight {number(solved.objective)}", solved.result)
    drawing = GraphDrawing(sheet, graph.labels, (graph.tails, graph.heads))
    is_first, weights = solved.solution_array()[drawing.nodes] > 0, graph.weights[drawing.edges]
    crosses = is_first[drawing.tails] != is_first[drawing.heads]
    drawing.add_nodes(is_first, f"First side ({len(first):,})", BLUE_NODE)
    drawing.add_nodes(~is_first, f"Second side ({len(second):,})", ORANGE_NODE)
    drawing.add_signed_edges(weights, crosses, "Cut", INK, 2)
    drawing.add_signed_edges(weights, ~crosses, "Not cut", GREY, 1.2)
    drawing.add_weights(weights)
    drawing.add_names()
