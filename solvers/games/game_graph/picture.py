"""A small game's tree with its pruned branches; of a large one, the root's moves."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from solvers.arrays import Flags, Floats
from solvers.drawing import marks
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import BLUE, DASHES, GREY, INK, MUTED, ORANGE, PAPER, SKY, VERMILION
from solvers.drawing.words import counted, label, number
from solvers.games.game_graph.kind import GraphRules
from solvers.games.game_graph.reader import GraphProblem
from solvers.games.game_graph.unfolding import Tree, unfold, values_below_the_root, visited
from solvers.play.rivals import add_rivals, head

_MOST_NODES = 130
_MOST_NAMED = 40
_WIDEST, _INCHES_PER_LEAF = 14, 0.2
_TALLEST, _INCHES_PER_PLY = 10, 0.95
_CHARACTERS_PER_INCH = 12


def draw(sheet: Sheet, solved: Solved[GraphProblem]) -> None:
    problem, solution, depth = solved.problem, solved.solution, solved.options.extra.get("depth")
    head(sheet, solved.result, GraphRules.players[problem.players[problem.root]])
    if solution["move"] is None:
        sheet.canvas(_INCHES_PER_PLY)  # blank: the heading says all there is
    elif tree := unfold(problem, depth, _MOST_NODES):
        _draw_tree(sheet, tree, solution)
        if depth:
            sheet.note(f"The tree is cut at the job's depth, {depth}.")
    else:
        sheet.note(f"Only the first moves are drawn: the tree has over {_MOST_NODES} nodes.")
        add_rivals(sheet, sheet.chart(2.6), solution, "Value for MAX")


def _draw_tree(sheet: Sheet, tree: Tree, solution: Any) -> None:
    degrees, points, seen = np.diff(tree.game.starts), _places(tree), visited(tree)
    is_leaf, parents = degrees == 0, np.arange(len(degrees)).repeat(degrees)
    leaves = int(is_leaf.sum())
    sheet.width = float(np.clip(leaves * _INCHES_PER_LEAF, sheet.width, _WIDEST))
    axes = sheet.chart(min(0.7 + _INCHES_PER_PLY * len(tree.lines[-1]), _TALLEST))
    axes.set_axis_off()
    axes.set(xlim=(-0.6, leaves - 0.4), ylim=(points[-1, 1] - 0.35, 0.35))

    size = float(np.clip(50 * sheet.width / leaves, 6, 17))
    for name, which, marker, colour in (
        ("MAX moves", ~is_leaf & (tree.game.players == 0), "^", SKY),
        ("MIN moves", ~is_leaf & (tree.game.players == 1), "v", ORANGE),
        ("Leaf", is_leaf, "s", INK),
    ):
        style = {"marker": marker, "markersize": size * (0.4 if name == "Leaf" else 1)}
        marks.dots(axes, points[which & seen], label=name, color=colour, mec=INK, **style)
        marks.dots(axes, points[which & ~seen], color=PAPER, mec=GREY, **style)
    _add_branches(axes, points[parents], points[1:], seen[1:], seen[parents])
    names = _move_names(tree)
    line = points[_followed(tree, names, solution["line"])]
    marks.line(axes, line, label="Expected play", color=BLUE, linewidth=3)
    if len(tree.game.name_of_move) and len(names) <= _MOST_NAMED:
        middles = 0.4 * points[parents] + 0.6 * points[1:]
        marks.names(axes, middles, map(label, names), 0, color=MUTED, style="italic")
    _add_values(axes, tree, points, seen, characters=sheet.width * _CHARACTERS_PER_INCH / leaves)
    sheet.note(
        f"Textbook alpha-beta, run for this picture, reads"
        f" {np.count_nonzero(is_leaf & seen)} of {counted(leaves, 'leaf', 'leaves')}."
        " Values are minimax, for MAX."
    )


def _places(tree: Tree) -> Floats:
    """Leaves one unit apart, each parent over its children, and each ply one unit down."""
    leaves = [node for node in range(len(tree.lines)) if not tree.children(node)]
    across = np.zeros(len(tree.lines))
    across[sorted(leaves, key=tree.lines.__getitem__)] = np.arange(len(leaves))
    for node in reversed(range(len(tree.lines))):
        if children := tree.children(node):
            across[node] = (across[children[0]] + across[children[-1]]) / 2
    return np.column_stack([across, [-len(line) for line in tree.lines]])


def _add_branches(axes: Axes, tops: Floats, ends: Floats, taken: Flags, reached: Flags) -> None:
    marks.segments(axes, tops[taken], ends[taken], color=MUTED, linewidth=1)
    marks.segments(axes, tops[~taken], ends[~taken], color=GREY, linewidth=1, linestyle=DASHES)
    cuts = (tops + ends)[reached & ~taken] / 2
    marks.dots(axes, cuts, label="Pruned", marker="x", color=VERMILION, markeredgewidth=2)


def _move_names(tree: Tree) -> list[Any]:
    """Of the move to each node but the root."""
    if len(tree.game.name_of_move):
        return tree.game.move_names.select(tree.game.name_of_move)
    return [line[-1] for line in tree.lines[1:]]


def _followed(tree: Tree, names: list[Any], line: list[Any]) -> list[int]:
    nodes = [0]
    for name in line:
        nodes += [child for child in tree.children(nodes[-1]) if names[child - 1] == name]
    return nodes


def _add_values(axes: Axes, tree: Tree, points: Floats, seen: Flags, characters: float) -> None:
    """Under the leaves, which have room for so many characters, and beside the other nodes."""
    values = values_below_the_root(tree)
    best = min if tree.game.players[0] else max
    values.insert(0, best(values[: len(tree.children(0))]))
    texts = np.array([number(value, 4) for value in values])
    is_leaf = np.diff(tree.game.starts) == 0
    upright = {"rotation": 90, "va": "top"} if max(map(len, texts[is_leaf])) > characters else {}
    for which, colour in ((is_leaf & seen, INK), (is_leaf & ~seen, GREY)):
        marks.names(
            axes, points[which], texts[which], 7 if upright else 11, color=colour, **upright
        )
    inner = ~is_leaf & seen
    marks.names(axes, points[inner], texts[inner], -15, weight="bold")
