"""The cover on its graph."""

import numpy as np

from solvers.drawing.graphs import EMPTY_NODE, ORANGE_NODE, GraphDrawing
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import BLUE, GREY, MUTED
from solvers.drawing.words import counted, number
from solvers.problems.vertex_cover.problem import CoverProblem


def draw(sheet: Sheet, solved: Solved[CoverProblem]) -> None:
    problem, in_cover = solved.problem, solved.solution_array().astype(np.bool_)
    size, is_weighted = int(in_cover.sum()), (problem.weights != 1).any()
    title = f"Cover of {size:,} of {counted(len(in_cover), 'node')}"
    sheet.head(title + f", weighing {number(solved.objective)}" * int(is_weighted), solved.result)
    clique = np.flatnonzero(~in_cover) if problem.complement else None
    drawing = GraphDrawing(sheet, problem.labels, (problem.tails, problem.heads), around=clique)
    covers, rest = in_cover[drawing.nodes], len(in_cover) - size
    drawing.add_nodes(covers, f"Cover ({size:,})", ORANGE_NODE)
    if problem.complement:
        sheet.note("The cover is of the complement, so the other nodes are a clique of this graph.")
        in_clique = ~covers[drawing.tails] & ~covers[drawing.heads]
        drawing.add_nodes(~covers, f"Clique ({rest:,})", EMPTY_NODE)
        drawing.add_edges(in_clique, "Edge of the clique", BLUE, 2.4)
        drawing.add_edges(~in_clique, "Other edge", GREY, 1)
    else:
        drawing.add_nodes(~covers, f"Independent set ({rest:,})", EMPTY_NODE)
        drawing.add_edges(np.ones(len(drawing.edges), np.bool_), "", MUTED, 1.2)
    drawing.add_names(problem.weights[drawing.nodes] if is_weighted else None, "nodes' weights")
