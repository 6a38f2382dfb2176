"""The variables as nodes and the quadratic terms as edges, by what each adds to the objective."""

import numpy as np

from solvers.drawing.graphs import BLUE_NODE, EMPTY_NODE, GraphDrawing
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import BLUE, GREY, VERMILION
from solvers.drawing.words import number
from solvers.problems.qubo.problem import QuadraticModel


def draw(sheet: Sheet, solved: Solved[QuadraticModel]) -> None:
    model, all_values = solved.problem, np.array(solved.solution["values"], np.int8)
    aim = "maximised" if model.maximise else "minimised"
    sheet.head(f"QUBO objective {number(solved.objective)}, {aim}", solved.result)
    drawing = GraphDrawing(sheet, model.labels, (model.firsts, model.seconds))
    values, ones = all_values[drawing.nodes], np.count_nonzero(all_values == 1)
    drawing.add_nodes(values == 1, f"Value 1 ({ones:,})", BLUE_NODE)
    drawing.add_nodes(
        values != 1, f"Value {model.low_value} ({len(all_values) - ones:,})", EMPTY_NODE
    )
    biases, linear = model.quadratic[drawing.edges], model.linear[drawing.nodes]
    gains = biases * values[drawing.tails] * values[drawing.heads] * (1 if model.maximise else -1)
    drawing.add_edges(gains > 0, "Term helps", BLUE, 2)
    drawing.add_edges(gains < 0, "Term hurts", VERMILION, 2, dashed=True)
    drawing.add_edges(gains == 0, "Term is 0", GREY, 1.2)
    drawing.add_weights(biases)
    drawing.add_names(linear if linear.any() else None, "linear biases")
