"""Live bandits as JSON: reading a batch, and showing a bandit."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from marshmallow import ValidationError

from service.bandit_schemas import ArmStatus, BanditSettingsSchema, Subject
from service.responses import moment
from solvers.bandits.design import LARGEST_BATCH
from solvers.errors import InvalidError, TooLargeError, shown
from solvers.reading.numbers import in_field, numbers_from_json
from workers.bandits.records import Listing, Snapshot

_SETTINGS = tuple(BanditSettingsSchema().fields)
_SUBJECT = Subject()


class Batch(NamedTuple):
    ids: list[str]
    rewards: list[float]
    pulls: int
    subjects: list[str]


def read_batch(fields: Mapping[str, Any]) -> Batch:
    reports, subjects = fields.get("rewards", []), fields.get("subjects", [])
    pulls = fields.get("pulls", len(subjects))
    for field, size in (("rewards", len(reports)), ("subjects", len(subjects)), ("pulls", pulls)):
        if size > LARGEST_BATCH:
            raise TooLargeError(f"a batch may have {LARGEST_BATCH:,}", field=field)
    if "subjects" in fields and pulls != len(subjects):
        raise InvalidError(f"is {pulls}, but `subjects` lists {len(subjects)}", field="pulls")
    for index, report in enumerate(reports):
        if type(report) is not dict or type(report.get("id")) is not str or "reward" not in report:
            problem = f"expected an object with a pull's `id` and a `reward`, found {shown(report)}"
            raise InvalidError(problem, field="rewards", index=index)
    rewards = numbers_from_json([report["reward"] for report in reports], in_field("rewards"))
    texts = [_subject(subject, index) for index, subject in enumerate(subjects)]
    return Batch([report["id"] for report in reports], rewards.tolist(), pulls, texts)


def _subject(value: Any, index: int) -> str:
    try:
        return str(_SUBJECT.deserialize(value))
    except ValidationError as error:
        raise InvalidError(
            " ".join(map(str, error.messages)), field="subjects", index=index
        ) from None


def bandit_body(name: str, snapshot: Snapshot) -> dict[str, Any]:
    design = snapshot.design
    status_of = dict.fromkeys(design.listed, ArmStatus.ACTIVE)
    status_of |= dict.fromkeys(design.paused, ArmStatus.PAUSED)
    for slot in range(len(design.ids)):
        status_of.setdefault(slot, ArmStatus.REMOVED)
    summaries = snapshot.tallies.summaries(design.reward_range)
    return {
        "name": name,
        **{setting: getattr(design, setting) for setting in _SETTINGS},
        "reward_range": list(design.reward_range),
        "paused": [design.ids[slot] for slot in design.paused],
        "arms": [
            {"id": design.ids[slot], "status": status, **summaries[slot]}
            for slot, status in status_of.items()
        ],
    }


def listing_body(listing: Listing) -> dict[str, Any]:
    return {"name": listing.name, "created_at": moment(listing.created_at), "pulls": listing.pulls}
