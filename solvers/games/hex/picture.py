"""A rhombus of hexagons, with each player's two sides marked."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from solvers.arrays import Floats
from solvers.drawing import marks
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import INK, PAPER
from solvers.play import picture
from solvers.play.board_kind import BoardProblem

_ANGLES = np.radians(np.arange(30, 390, 60))  # of the corners, from the upper right one
_TOP, _LEFT, _BOTTOM, _RIGHT = [2, 1, 0], [2, 3, 4], [3, 4, 5], [1, 0, 5]


class HexLook(picture.BoardLook):
    corners = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]) / np.sqrt(3)
    players = ("X: top to bottom", "O: left to right")

    def centres(self, columns: Any, rows: Any) -> Floats:
        return super().centres(columns + rows / 2, rows * np.sqrt(3) / 2)

    def add_cells(self, axes: Axes) -> None:
        super().add_cells(axes)
        size = self.rules.width
        cells = self.cell_centres().reshape(size, size, 1, 2) + self.corners
        sides = (
            (cells[:, 0][:, _LEFT], PAPER),
            (cells[:, -1][:, _RIGHT], PAPER),
            (cells[0][:, _TOP], INK),
            (cells[-1][:, _BOTTOM], INK),
        )
        for corners, colour in sides:
            marks.line(axes, corners.reshape(-1, 2), color=INK, linewidth=3.5)
            marks.line(axes, corners.reshape(-1, 2), color=colour, linewidth=2.2)


def draw(sheet: Sheet, solved: Solved[BoardProblem]) -> None:
    picture.draw(sheet, solved, HexLook)
