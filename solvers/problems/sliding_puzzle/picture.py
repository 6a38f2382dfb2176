"""The board after each move, or after every few of a long solution."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from solvers.arrays import Floats
from solvers.drawing import marks
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import MUTED, ORANGE, PALE, SKY
from solvers.drawing.words import counted
from solvers.problems.sliding_puzzle.problem import BLANK, Puzzle, Tiles

_MOST_TILES, _MOST_BOARDS = 320, 32
_MOST_MOVES_LISTED = 200
_MOST_CELLS_ACROSS, _FEWEST_CELLS_ACROSS = 32, 16
_FEW_BOARDS = 12
_GAP_ACROSS, _GAP_DOWN = 0.8, 1.3  # between boards, in cells
_TILE = 0.46 * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


def draw(sheet: Sheet, solved: Solved[Puzzle]) -> None:
    puzzle, moves = solved.problem, solved.solution["moves"]
    if moves is None:
        title = "No solution found" if solved.solution["solvable"] else "The goal cannot be reached"
        sheet.head(title, solved.result)
        _add_boards(sheet, puzzle, [puzzle.tiles, puzzle.goal], ["Start", "Goal"], [BLANK, BLANK])
        return
    sheet.head(f"Solved in {counted(len(moves), 'move')}", solved.result)
    most = min(_MOST_BOARDS, _MOST_TILES // puzzle.tiles.size)
    stride = max(1, math.ceil(len(moves) / (most - 1)))
    steps = [*range(0, len(moves), stride), len(moves)]
    boards, moved = _boards_along(puzzle.tiles, moves), [BLANK, *moves]
    captions = [f"Move {step:,}" if step else "Start" for step in steps]
    _add_boards(sheet, puzzle, [boards[at] for at in steps], captions, [moved[at] for at in steps])
    if stride > 1:
        sheet.note(f"Only one board in {stride} is drawn.")
    if moves:
        listed, more = moves[:_MOST_MOVES_LISTED], len(moves) - _MOST_MOVES_LISTED
        sheet.note(f"Slide {' '.join(map(str, listed))}{f' and {more:,} more' * (more > 0)}.")


def _boards_along(start: Tiles, moves: list[int]) -> list[Tiles]:
    boards = [start]
    for tile in moves:
        board = boards[-1].copy()
        board[boards[-1] == tile], board[boards[-1] == BLANK] = BLANK, tile
        boards.append(board)
    return boards


def _add_boards(
    sheet: Sheet, puzzle: Puzzle, boards: list[Tiles], captions: list[str], moved: list[int]
) -> None:
    """In rows, on a canvas whose unit is a cell."""
    height, width = puzzle.tiles.shape
    pitch = np.array([max(width, 3) + _GAP_ACROSS, height + _GAP_DOWN])
    room = _FEWEST_CELLS_ACROSS if len(boards) <= _FEW_BOARDS else _MOST_CELLS_ACROSS
    rows, columns = np.divmod(np.arange(len(boards)), int(room // pitch[0]))
    corners, depth = np.column_stack([columns, rows]) * pitch, (rows[-1] + 1) * pitch[1]
    axes = sheet.chart(depth * sheet.width / room)
    axes.set(xlim=(-0.5, room - _GAP_ACROSS), ylim=(depth - 1.3, -1.3), aspect="equal")
    axes.set_axis_off()
    above = corners + np.array([-0.45, -0.8])
    marks.inscribe(axes, above, captions, ha="left", color=MUTED, size=8)

    tiles = np.reshape(boards, (len(boards), -1))
    centres = corners[:, None] + np.argwhere(np.ones((height, width)))[:, ::-1]
    is_tile = tiles != BLANK
    just_moved = is_tile & (tiles == np.array(moved)[:, None])
    at_home = is_tile & ~just_moved & (tiles == puzzle.goal.ravel())
    _add_tiles(axes, centres[just_moved], "Just moved", ORANGE)
    _add_tiles(axes, centres[at_home], "In its place", SKY)
    _add_tiles(axes, centres[is_tile & ~just_moved & ~at_home], "Out of place", PALE)
    marks.inscribe(axes, centres[is_tile], map(str, tiles[is_tile]), size=250 / room)


def _add_tiles(axes: Axes, centres: Floats, name: str, colour: str) -> None:
    if len(centres):
        squares = list(centres[:, None] + _TILE)
        axes.add_collection(PolyCollection(squares, facecolor=colour, linewidth=0, label=name))
