"""What the pictures of all games share: the heading, and the move beside its rivals."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from solvers.drawing.sheet import Sheet
from solvers.drawing.style import GREY, INK, MUTED, ORANGE, SKY
from solvers.drawing.words import counted, effort, label, number

_MOST_RIVALS = 6
_LONGEST_LINE = 16
_OUTCOMES = {"win": "wins", "draw": "draws", "loss": "loses"}


def head(sheet: Sheet, result: Mapping[str, Any], mover: str) -> None:
    solution = result["solution"]
    if solution["move"] is None:
        winner = solution["position"]["winner"]
        sheet.title = f"Game over: {f'{winner.upper()} has won' if winner else 'a draw'}"
        sheet.subtitle = f"No move is left · value {number(solution['value'], 4)}"
        return
    outcome = f" and {_OUTCOMES[solution['outcome']]}" if solution["outcome"] else ""
    score = "" if solution["score"] is None else f", score {solution['score']}"
    value = f"value {number(solution['value'], 4)}{score}"
    sheet.title = f"{mover.upper()} plays {label(solution['move'])}{outcome}: {value}"
    sheet.subtitle = (
        f"{'Proved best' if result['optimal'] else 'Not proved best'} · {effort(result)}"
    )
    if len(line := solution["line"]) > 1:
        moves = " ".join(map(label, line[:_LONGEST_LINE]))
        sheet.note(f"Expected play: {moves}{' …' * (len(line) > _LONGEST_LINE)}")


def shown_candidates(solution: Mapping[str, Any]) -> list[Any]:
    """The move played, then the best of the others."""
    played = {"move": solution["move"], "value": solution["value"], "at_most": False}
    rivals = [one for one in solution["candidates"] if one["move"] != played["move"]]
    return [] if played["move"] is None else [played, *rivals[:_MOST_RIVALS]]


def add_rivals(sheet: Sheet, axes: Axes, solution: Mapping[str, Any], scale: str) -> None:
    """A bar for each move's value."""
    moves = shown_candidates(solution)
    rows, values = np.arange(len(moves)), [one["value"] for one in moves]
    colours = [ORANGE, *(GREY if one["at_most"] else SKY for one in moves[1:])]
    axes.barh(rows, values, 0.5, color=colours, edgecolor=colours, linewidth=2)  # so a 0 shows
    axes.axvline(0, color=GREY, linewidth=0.8, zorder=0)
    axes.set_yticks(rows, [label(one["move"]) for one in moves], color=INK)
    axes.set(xlabel=scale, ylim=(_MOST_RIVALS + 0.5, -0.5))
    figures = axes.secondary_yaxis("right")
    texts = ["≤ " * one["at_most"] + number(one["value"], 3) for one in moves]
    figures.set_ticks(rows, texts, color=MUTED)
    figures.spines[:].set_visible(False)
    axes.spines["left"].set_visible(False)
    for side in (axes, figures):
        side.tick_params(axis="y", length=0)
    if any(one["at_most"] for one in moves):
        sheet.note("≤ marks a ceiling: the search ruled the move out without finding its value.")
    if (more := len(solution["candidates"]) - len(moves)) > 0:
        sheet.note(f"Not shown: {counted(more, 'more candidate')}.")
