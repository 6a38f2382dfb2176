"""The nodes' states, and the edges that they leave bad."""

from solvers.drawing.graphs import BLUE_NODE, ORANGE_NODE, GraphDrawing
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import MUTED, VERMILION
from solvers.drawing.words import number
from solvers.graphs.graph import Graph


def draw(sheet: Sheet, solved: Solved[Graph]) -> None:
    graph, solution = solved.problem, solved.solution
    stability = "Stable" if solution["stable"] else "Unstable"
    sheet.head(f"{stability} configuration with Φ = {number(solved.objective)}", solved.result)
    drawing = GraphDrawing(sheet, graph.labels, (graph.tails, graph.heads))
    states, weights = solved.solution_array()[drawing.nodes], graph.weights[drawing.edges]
    is_bad = weights * states[drawing.tails] * states[drawing.heads] > 0
    drawing.add_nodes(states > 0, f"State +1 ({len(solution['positive']):,})", BLUE_NODE)
    drawing.add_nodes(states < 0, f"State -1 ({len(solution['negative']):,})", ORANGE_NODE)
    drawing.add_signed_edges(weights, ~is_bad, "Good edge", MUTED, 1.2)
    drawing.add_signed_edges(weights, is_bad, "Bad edge", VERMILION, 2.4)
    drawing.add_weights(weights)
    drawing.add_names()
    sheet.note("A positive edge wants opposite states, and a negative one equal states.")
