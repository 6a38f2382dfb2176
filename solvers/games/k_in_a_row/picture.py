"""Connect Four numbers its columns, and has no names for its rows."""

from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.play import picture
from solvers.play.board_kind import BoardProblem


class ColumnsLook(picture.BoardLook):
    def coordinates(self) -> tuple[list[str], list[str]]:
        return [str(column + 1) for column in range(self.rules.width)], []


def draw(sheet: Sheet, solved: Solved[BoardProblem]) -> None:
    by_column = solved.problem.settings.get("by_column")
    picture.draw(sheet, solved, ColumnsLook if by_column else picture.BoardLook)
