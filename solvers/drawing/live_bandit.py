"""The picture of a live bandit."""

from collections.abc import Mapping
from typing import Any

from solvers.drawing.arms import MOST_ARMS, add_arms
from solvers.drawing.sheet import Sheet
from solvers.drawing.words import counted, label, number


def draw(sheet: Sheet, bandit: Mapping[str, Any]) -> None:
    arms = bandit["arms"]
    sheet.title = f"{label(bandit['name'])}: {_standing(arms)}"
    pulls = counted(sum(arm["pulls"] for arm in arms), "pull")
    sheet.subtitle = f"{counted(len(arms), 'arm')} · {pulls} · {bandit['algorithm']}"
    if len(arms) > MOST_ARMS:
        sheet.note(f"Only the {MOST_ARMS} most pulled of {len(arms):,} arms are drawn.")
        arms = sorted(arms, key=lambda arm: -arm["pulls"])[:MOST_ARMS]
    add_arms(sheet, [{**arm, "remark": _remark(arm)} for arm in arms], bandit["reward_range"])


def _standing(arms: list[Any]) -> str:
    if not (judged := [arm for arm in arms if arm["mean"] is not None]):
        return "no rewards yet"
    best = max(judged, key=lambda arm: arm["mean"])
    return f"{label(best['id'])} has the highest mean, {number(best['mean'], 3)}"


def _remark(arm: Mapping[str, Any]) -> str:
    pending = f", {arm['pending']:,} pending" if arm["pending"] else ""
    return pending + ("" if arm["status"] == "active" else f", {arm['status']}")
