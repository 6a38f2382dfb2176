"""Stones on the crossings of a wooden board, with GTP's coordinates."""

import numpy as np
from matplotlib.axes import Axes

from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import MUTED
from solvers.play import picture
from solvers.play.board_kind import BoardProblem

_WOOD = "#f0dfb8"


class GoLook(picture.BoardLook):
    players = ("X: Black", "O: White")

    def coordinates(self) -> tuple[list[str], list[str]]:
        size = self.rules.width
        diagonal = [self.rules.name(None, 0, at * (size + 1)) for at in range(size)]
        return [name[0] for name in diagonal], [name[1:] for name in diagonal]

    def add_cells(self, axes: Axes) -> None:
        size = self.rules.width
        lines, last = np.arange(size), size - 1
        axes.fill(*(self.corners * size + [last / 2, -last / 2]).T, color=_WOOD)
        axes.hlines(-lines, 0, last, MUTED, linewidth=0.6)
        axes.vlines(lines, -last, 0, MUTED, linewidth=0.6)


def draw(sheet: Sheet, solved: Solved[BoardProblem]) -> None:
    picture.draw(sheet, solved, GoLook)
