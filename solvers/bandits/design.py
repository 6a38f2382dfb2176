"""A live bandit's arms and settings, and how they may change."""

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import orjson

from solvers.arrays import Integers
from solvers.bandits.fields import check_c
from solvers.bandits.policy import DEFAULT_C, UCB1, Evidence, Policy, RewardRange
from solvers.bandits.tallies import Tallies
from solvers.errors import InvalidError, TooLargeError, did_you_mean, shown
from solvers.reading.labels import UNKNOWN, distinct_ids, number_ids
from solvers.reading.numbers import in_field

MOST_ARMS = 10_000  # removed ones included
LONGEST_ID = 500  # bytes of JSON
LARGEST_BATCH = 10_000
_MOST_SCORES = 1_000_000  # for one request: pulls times active arms
_DAY = 86_400.0


@dataclass(frozen=True)
class Design:
    """An arm's *slot* is its place in `ids`, and never changes."""

    ids: Sequence[Any] = ()  # of every arm that the bandit has had
    listed: Sequence[int] = ()  # the slots of today's arms, in the user's order
    paused: Sequence[int] = ()
    algorithm: str = UCB1
    c: float = DEFAULT_C
    reward_range: RewardRange = RewardRange()
    reward_timeout: float = _DAY
    pull_ttl: float = 7 * _DAY
    subject_ttl: float = 30 * _DAY

    @classmethod
    def from_json(cls, document: bytes) -> Self:
        fields = orjson.loads(document)
        return cls(**fields | {"reward_range": RewardRange(*fields["reward_range"])})

    def to_json(self) -> bytes:
        return orjson.dumps(dataclasses.asdict(self), default=list)

    def revised(self, arms: list[Any], paused: list[Any], settings: Mapping[str, Any]) -> Self:
        """With these arms, and with its own settings where none is given."""
        _check_ids(arms, paused)
        labels, slots = number_ids(self.ids, arms, "arms", in_field("arms"))
        if len(labels) > MOST_ARMS:
            problem = f"a bandit may have {MOST_ARMS:,} arms, removed ones included"
            raise TooLargeError(problem, field="arms")
        design = dataclasses.replace(
            self,
            ids=labels.select(),
            listed=slots.tolist(),
            paused=np.unique(labels.find(paused)).tolist(),
            **settings,
        )
        if design.c != self.c:
            check_c(design.algorithm, design.c)
        return design

    def narrows(self, earlier: Self) -> bool:
        new, old = self.reward_range, earlier.reward_range
        return new.low > old.low or new.high < old.high

    @functools.cached_property
    def active(self) -> Integers:
        """The slots that may be chosen."""
        listed = np.array(self.listed, np.int64)
        return listed[~np.isin(listed, self.paused)]

    @property
    def most_pulls(self) -> int:
        """That one request may draw."""
        return min(LARGEST_BATCH, _MOST_SCORES // len(self.active)) if len(self.active) else 0

    def choose(self, tallies: Tallies, count: int, rng: np.random.Generator) -> Integers:
        """The slots to pull next."""
        arms = Evidence(*(column[self.active] for column in tallies.evidence(self.reward_range)))
        return self.active[Policy(self.algorithm, self.c).choose(arms, count, rng)]


def _check_ids(arms: list[Any], paused: list[Any]) -> None:
    if not arms:
        raise InvalidError("must list at least one arm", field="arms")
    for field, ids in (("arms", arms), ("paused", paused)):
        if len(ids) > MOST_ARMS:
            raise TooLargeError(f"a bandit may have {MOST_ARMS:,} arms", field=field)
    labels = distinct_ids(arms, in_field("arms"))
    for index, id_ in enumerate(arms):
        if len(orjson.dumps(id_)) > LONGEST_ID:
            raise InvalidError(f"an id may be {LONGEST_ID} bytes long", field="arms", index=index)
    for index in np.flatnonzero(labels.find(paused) == UNKNOWN).tolist():
        advice = did_you_mean(str(paused[index]), (id_ for id_ in arms if isinstance(id_, str)))
        problem = f"{shown(paused[index])} is not in `arms`.{advice}"
        raise InvalidError(problem, field="paused", index=index)
