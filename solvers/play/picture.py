"""A board with the best move and its rivals. A game's own picture may change the `BoardLook`."""

import string
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import EllipseCollection, PolyCollection

from solvers.arrays import Floats
from solvers.drawing import marks
from solvers.drawing.sheet import Sheet, as_canvas
from solvers.drawing.solved import Solved
from solvers.drawing.style import GREY, INK, MUTED, ORANGE, PALE, PAPER, SKY
from solvers.play.board_kind import BoardGameKind, BoardProblem
from solvers.play.boards import EMPTY, BoardRules
from solvers.play.position import Position
from solvers.play.rivals import add_rivals, head, shown_candidates

# In inches.
_CELL, _SMALLEST_BOARD, _LARGEST_BOARD = 0.35, 4.6, 9.0
_CHART_WIDTH, _CHART_HEIGHT, _LABELS_WIDTH = 1.2, 3.2, 2.0


class _Disc(NamedTuple):
    colour: str
    outline: str
    width: float  # in cells


_STONES = _Disc(INK, INK, 0.86), _Disc(PAPER, INK, 0.86)
_MOVE, _RIVAL = _Disc(ORANGE, INK, 0.86), _Disc("#cfe8f7", SKY, 0.66)


class BoardLook:
    """Square cells, one unit wide, with a1 at the top left."""

    corners = 0.5 * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    colour, line_colour = PALE, GREY
    players = ("X", "O")

    def __init__(self, rules: BoardRules) -> None:
        self.rules = rules

    def centres(self, columns: Any, rows: Any) -> Floats:
        return np.column_stack(np.broadcast_arrays(columns, -rows)).astype(np.float64)

    def cell_centres(self) -> Floats:
        rows, columns = np.divmod(np.arange(self.rules.height * self.rules.width), self.rules.width)
        return self.centres(columns, rows)

    def extent(self) -> Floats:
        """Across and up, in cells, with the coordinates."""
        extent: Floats = np.ptp(self.cell_centres(), axis=0) + 2
        return extent

    def cell_inches(self) -> float:
        cells = self.extent().max()
        return float(np.clip(_CELL * cells, _SMALLEST_BOARD, _LARGEST_BOARD) / cells)

    def coordinates(self) -> tuple[list[str], list[str]]:
        """The names of the columns, and of the rows from the top."""
        rows = [str(row + 1) for row in range(self.rules.height)]
        return list(string.ascii_lowercase[: self.rules.width]), rows

    def add_cells(self, axes: Axes) -> None:
        cells = list(self.cell_centres()[:, None] + self.corners)
        style: dict[str, Any] = {"facecolor": self.colour, "edgecolor": self.line_colour}
        axes.add_collection(PolyCollection(cells, linewidth=0.6, **style))


def draw(sheet: Sheet, solved: Solved[BoardProblem], looks: type[BoardLook] = BoardLook) -> None:
    assert isinstance(solved.kind, BoardGameKind)
    position, solution = solved.kind.set_up(solved.problem), solved.solution
    rules = position.rules
    assert isinstance(rules, BoardRules)
    mover = rules.players[position.mover]
    head(sheet, solved.result, mover)
    look = looks(rules)
    across, up = look.extent() * look.cell_inches()
    sheet.width, height = (
        max(sheet.width, across + _CHART_WIDTH + _LABELS_WIDTH),
        max(up, _CHART_HEIGHT),
    )
    if position.is_over:
        axes = sheet.canvas(height)
    else:
        ratios = sheet.width - _CHART_WIDTH - _LABELS_WIDTH, _CHART_WIDTH
        axes, chart = sheet.panels(height, ncols=2, width_ratios=ratios)
        add_rivals(sheet, chart, solution, f"Value for {mover}")
        chart.set(xlim=(-1, 1), xticks=(-1, 0, 1), xticklabels=("loss", "0", "win"))
        chart.set_box_aspect(2.2)
    _add_board(as_canvas(axes), look, position)
    _add_moves(axes, look, position, [one["move"] for one in shown_candidates(solution)])


def _add_board(axes: Axes, look: BoardLook, position: Position) -> None:
    look.add_cells(axes)
    columns, rows = look.coordinates()
    size = min(10, _type_size(look) * 1.4)
    outside = -0.5 - 0.22 / look.cell_inches()
    above = look.centres(np.arange(len(columns)), outside)
    places = np.concatenate([above, look.centres(outside, np.arange(len(rows)))])
    marks.inscribe(axes, places, columns + rows, color=MUTED, size=size)
    axes.update_datalim(places)
    axes.margins(0.02)
    board = look.rules.board_at(position.game, position.ply).ravel()
    for player, disc in enumerate(_STONES):
        _add_discs(axes, look.cell_centres()[board == 1 + player], look.players[player], disc)


def _add_moves(axes: Axes, look: BoardLook, position: Position, names: list[Any]) -> None:
    """Each move that places a stone, under its own name."""
    rules, centres = look.rules, look.cell_centres()
    was_empty = rules.board_at(position.game, position.ply) == EMPTY
    for rank, name in enumerate(names):
        move = rules.parse(str(name).lower(), position)
        assert move is not None
        after = position.after([move])
        place = centres[(was_empty & (rules.board_at(after.game, after.ply) != EMPTY)).ravel()]
        if len(place):
            key = ("Move", "Rivals")[rank] if rank < 2 else ""
            _add_discs(axes, place, key, _RIVAL if rank else _MOVE)
            weight = "normal" if rank else "bold"
            marks.inscribe(axes, place, [str(name)], size=_type_size(look), weight=weight)


def _add_discs(axes: Axes, centres: Floats, name: str, disc: _Disc) -> None:
    colour, outline, width = disc
    style: dict[str, Any] = {"facecolor": colour, "edgecolor": outline, "linewidth": 0.8}
    placing: dict[str, Any] = {"units": "xy", "offset_transform": axes.transData, "zorder": 3}
    axes.add_collection(EllipseCollection(width, width, 0, offsets=centres, **placing, **style))
    axes.plot([], [], "o", color=colour, markeredgecolor=outline, label=name)


def _type_size(look: BoardLook) -> float:
    """In points, for a move's name to fit its disc."""
    return min(16, 23 * look.cell_inches())
