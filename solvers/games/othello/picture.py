"""Discs on a green board."""

from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.play import picture
from solvers.play.board_kind import BoardProblem


class OthelloLook(picture.BoardLook):
    colour, line_colour = "#4f9d7e", "#2f6f56"


def draw(sheet: Sheet, solved: Solved[BoardProblem]) -> None:
    picture.draw(sheet, solved, OthelloLook)
