"""A graph, or a part of a large one, with its nodes and edges in groups."""

import numpy as np

from solvers.arrays import AnyArray, Flags, Floats, Integers
from solvers.drawing import layout, marks
from solvers.drawing.sheet import Sheet
from solvers.drawing.style import DASHES, INK, MUTED, ORANGE, PAPER, SKY, Style
from solvers.drawing.words import counted, label, number
from solvers.reading.labels import Labels

MOST_NODES = 150
_MOST_EDGES = 1500
_MOST_NAMED = 50
_MOST_WEIGHED = 40
_LONGEST_NAME_INSIDE = 3
_MARGIN_FOR_NAMES = 0.15
_EDGES_AT_FULL_WIDTH = 60

# Shape or fill tells them apart as well as hue does.
BLUE_NODE: Style = {"marker": "o", "markerfacecolor": SKY}
ORANGE_NODE: Style = {"marker": "s", "markerfacecolor": ORANGE}
EMPTY_NODE: Style = {"marker": "o", "markerfacecolor": PAPER}


class GraphDrawing:
    """`nodes` and `edges` are the numbers of those shown. Flags and values follow their order."""

    def __init__(
        self,
        sheet: Sheet,
        labels: Labels,
        ends: tuple[AnyArray, AnyArray],
        *,
        around: AnyArray | None = None,
        points: Floats | None = None,
    ) -> None:
        """A large graph is cut down to the nodes `around` and their neighbours."""
        first = ends[0][:1] if around is None else around
        self.nodes = layout.neighbourhood(len(labels), *ends, first, MOST_NODES)
        shown = np.zeros(len(labels), np.bool_)
        shown[self.nodes] = True
        among = np.flatnonzero(shown.take(ends[0]) & shown.take(ends[1]))
        proper = among[ends[0][among] != ends[1][among]]
        self.edges = proper[marks.sample(len(proper), _MOST_EDGES)]
        self.tails, self.heads = (self.place_of(end[self.edges]) for end in ends)
        self.points = (
            layout.spread(len(self.nodes), self.tails, self.heads)
            if points is None
            else points[self.nodes]
        )
        tallest = 2 + np.sqrt(len(self.nodes)) * 0.7
        self.axes = sheet.canvas(min(marks.height_for(self.points, sheet.width), tallest))
        self._sheet, self._ids = sheet, labels.select(self.nodes)
        self._is_named = len(self.nodes) <= _MOST_NAMED
        self._size = float(np.clip(110 / np.sqrt(len(self.nodes) + 1), 8, 24))
        self._say_what_is_missing(len(labels), len(ends[0]), loops=len(among) - len(proper))

    def place_of(self, nodes: AnyArray) -> Integers:
        """Where these nodes, which are shown, stand in `nodes`."""
        return self.nodes.searchsorted(nodes)

    def add_nodes(self, which: Flags, name: str, style: Style) -> None:
        size = self._size * (1 if style["marker"] == "o" else 0.88)
        style = {"markeredgecolor": INK, "markersize": size, "clip_on": False} | style
        marks.dots(self.axes, self.points[which], label=name, **style)

    def add_edges(
        self, which: Flags, name: str, colour: str, width: float, *, dashed: bool = False
    ) -> None:
        """Wider ones lie on top."""
        thinning = min(1, np.sqrt(_EDGES_AT_FULL_WIDTH / max(len(self.edges), 1)))
        style: Style = {"linewidth": width * max(thinning, 0.25), "zorder": 2 + width / 9}
        style["linestyle"] = DASHES if dashed else "-"
        marks.segments(self.axes, *self._ends(which), label=name, color=colour, **style)

    def add_signed_edges(
        self, weights: Floats, which: Flags, name: str, colour: str, width: float
    ) -> None:
        """With those of negative weight dashed."""
        self.add_edges(which & (weights >= 0), name, colour, width)
        self.add_edges(which & (weights < 0), f"{name}, negative", colour, width, dashed=True)

    def add_directions(self) -> None:
        if self._is_named:
            marks.arrowheads(self.axes, *self._ends(slice(None)), INK)
        else:
            self._sheet.note("The edges' directions are not shown.")

    def add_weights(self, weights: Floats, *, directed: bool = False) -> None:
        """Parallel edges lie on one line, so they share a label. An arc's is by its arrowhead."""
        if len(self.edges) > _MOST_WEIGHED or (weights == 1).all():
            return
        between: dict[tuple[int, ...], list[str]] = {}
        for *pair, weight in zip(self.tails, self.heads, weights.tolist(), strict=True):
            between.setdefault(tuple(pair if directed else sorted(pair)), []).append(
                number(weight, 4)
            )
        middles = (
            np.array([0.4, 0.6] if directed else [0.5, 0.5]) @ self.points[np.array([*between])]
        )
        texts = (label(", ".join(alike)) for alike in between.values())
        marks.names(self.axes, middles, texts, 0, color=MUTED, zorder=3.8)

    def add_names(self, values: Floats | None = None, meaning: str = "") -> None:
        """The ids, if there is room, each with its value if values are given."""
        if not self._is_named:
            return
        if values is not None:
            self._sheet.note(f"In brackets: the {meaning}.")
        texts = [label(id_) for id_ in self._ids]
        beside = [] if values is None else [f"({number(one, 4)})" for one in values.tolist()]
        if max(map(len, texts), default=0) <= _LONGEST_NAME_INSIDE:
            marks.inscribe(self.axes, self.points, texts, size=min(10, self._size * 0.45))
        else:
            beside = [*map(" ".join, zip(texts, beside, strict=True))] if beside else texts
        if beside:
            self.axes.margins(_MARGIN_FOR_NAMES)
            ends = self.tails, self.heads
            marks.names_beside(self.axes, self.points, beside, ends, 0.6 * self._size + 3)

    def _ends(self, which: Flags | slice) -> tuple[Floats, Floats]:
        return self.points[self.tails[which]], self.points[self.heads[which]]

    def _say_what_is_missing(self, nodes: int, edges: int, loops: int) -> None:
        if len(self.nodes) < nodes or len(self.edges) + loops < edges:
            self._sheet.note(
                f"Only a part is drawn: {len(self.nodes):,} of {counted(nodes, 'node')}"
                f" and {len(self.edges):,} of {counted(edges, 'edge')}."
            )
        if loops:
            self._sheet.note(f"Not drawn: {counted(loops, 'edge')} from a node to itself.")
