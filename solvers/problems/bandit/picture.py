"""The arms with their intervals and scores, and the one to pull."""

import numpy as np

from solvers.bandits.policy import RewardRange
from solvers.bandits.tallies import Tallies
from solvers.drawing import marks
from solvers.drawing.arms import MOST_ARMS, add_arms
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import INK, ORANGE
from solvers.drawing.words import counted, label
from solvers.problems.bandit.problem import Arms


def draw(sheet: Sheet, solved: Solved[Arms]) -> None:
    arms, algorithm = solved.problem, solved.result["algorithm"]
    scores = np.array(solved.solution["scores"], np.float64)  # NaN if untried
    best_first = np.argsort(-np.nan_to_num(scores, nan=np.inf), kind="stable")
    shown, chosen = np.sort(best_first[:MOST_ARMS]), best_first[0]
    reason = "It is untried" if np.isnan(scores[chosen]) else "It has the highest score"
    sheet.title = f"Pull {label(solved.solution['arm'])} next"
    sheet.subtitle = f"{reason} · {algorithm} · {counted(len(scores), 'arm')}"
    if len(shown) < len(scores):
        sheet.note(f"Only the {len(shown)} best scored of {len(scores):,} arms are drawn.")

    pulls, none, reward_range = arms.pulls[shown], np.zeros(len(shown)), (arms.low, arms.high)
    tallies = Tallies(pulls, pulls, none, none, none, arms.rewards[shown], none)
    rows = zip(
        arms.labels.select(shown), tallies.summaries(RewardRange(*reward_range)), strict=True
    )
    axes = add_arms(sheet, [{"id": id_, **summary} for id_, summary in rows], reward_range)
    places = np.column_stack([scores[shown], np.arange(len(shown))])[~np.isnan(scores[shown])]
    marks.dots(axes, places, label="Score", marker="D", color=ORANGE, markeredgecolor=INK)
    row = int(shown.searchsorted(chosen))
    axes.axhspan(row - 0.5, row + 0.5, color=ORANGE, alpha=0.18, linewidth=0, zorder=0)
    axes.get_yticklabels()[row].set_fontweight("bold")
