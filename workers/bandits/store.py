"""Live bandits as the API uses them.

Each process remembers a bandit as the last script left it, and chooses arms from that. The
script that records the choice refuses it if another process has changed the bandit since,
and sends the present state. So a pull takes one round trip, or two if processes take turns.
"""

import itertools
import secrets
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import redis

from solvers.bandits.design import Design
from workers.bandits import records
from workers.bandits.memory import Memory
from workers.bandits.records import Idempotency, Listing, Pull, Receipt, Snapshot
from workers.bandits.refusals import bad_rewards, no_such_bandit, refusal
from workers.store.connection import script
from workers.store.quotas import Quotas
from workers.store.records import Ref

# After this many, a choice is taken though the tallies have moved, so that no request starves.
_EXACT_TRIES = 2
_VISITS_PER_SWEEP = 20


class Bandits:
    def __init__(self, client: redis.Redis, quotas: Quotas) -> None:
        self._quotas = quotas
        self._scripts = {
            name: script(client, "state", "log", "memos", name, package="workers.bandits")
            for name in ("put", "read", "draw", "reward", "delete", "list", "tidy")
        }
        self._memory = Memory()
        self._rng = np.random.default_rng()

    def put(self, ref: Ref, revise: Callable[[Design], Design]) -> bool:
        """Replace the design, or the default one, by its revision. Returns whether it is new."""
        while True:  # until no other `put` or `delete` comes between the two scripts
            before = self._settled(ref)
            earlier = before.design if before else Design()
            design = revise(earlier)
            fields = itertools.chain(*records.record_fields(design).items())
            arguments = (len(design.ids), int(design.narrows(earlier)), *fields)
            outcome, after, _ = self._run("put", ref, before, *arguments)
            if outcome == b"done":
                return before is None
            if after and outcome != b"stale":
                raise refusal(outcome, after.design)

    def get(self, ref: Ref) -> Snapshot:
        if not (snapshot := self._settled(ref)):
            raise no_such_bandit(ref.id)
        return snapshot

    def draw(
        self, ref: Ref, count: int, subjects: Sequence[str], idempotency: Idempotency
    ) -> list[Pull]:
        """`subjects` is empty, or has one for each pull."""
        tags = secrets.token_bytes(count * records.TAG_BYTES)
        digests = b"".join(records.digest(subject.encode()) for subject in subjects)
        with self._memory.turn(ref):
            known, outcome, tries = self._memory.recall(ref), b"stale", 0
            while outcome == b"stale":
                tries += 1
                changes = known.changes if known and tries <= _EXACT_TRIES else ""
                arguments = (changes, *idempotency, tags, self._choices(known, count), digests)
                outcome, known, drawn = self._run("draw", ref, known, *arguments)
        return records.read_pulls(_design_if_done(ref, outcome, known), *drawn)

    def reward(
        self,
        ref: Ref,
        ids: Sequence[str],
        rewards: Sequence[float],
        idempotency: Idempotency,
        then_draw: int = 0,
    ) -> Receipt:
        """Record all, or none if one is at fault or the pulls to follow would be refused."""
        packed = records.pack_pull_ids(ids), np.array(rewards, "<f8").tobytes()
        with self._memory.turn(ref):
            arguments = (*idempotency, then_draw, *packed)
            outcome, known, details = self._run("reward", ref, self._memory.recall(ref), *arguments)
        if known and outcome == b"faults":
            raise bad_rewards(details[0], ids, rewards, known.design)
        design = _design_if_done(ref, outcome, known)
        slots, late = details
        return Receipt([design.ids[slot] for slot in slots], late)

    def newest(self, owner: str, before: str | None, limit: int) -> list[Listing]:
        """`before` is the `sequence` of a bandit on an earlier page."""
        rows = self._call("list", owner, before or "+inf", limit)
        return [Listing(name.decode(), *map(int, rest)) for name, *rest in rows]

    def delete(self, ref: Ref) -> None:
        if not self._call("delete", str(ref)):
            raise no_such_bandit(ref.id)

    def tidy(self) -> None:
        """Forget old pulls, keys and subjects, of idle bandits too. The sweeper calls this."""
        for _ in range(_VISITS_PER_SWEEP):
            if not self._call("tidy"):
                return

    def _choices(self, known: Snapshot | None, count: int) -> bytes:
        """Empty if there is nothing to choose from, which the script then mends or explains."""
        if not known or count > known.design.most_pulls:
            return b""
        return known.design.choose(known.tallies, count, self._rng).astype("<u2").tobytes()

    def _settled(self, ref: Ref) -> Snapshot | None:
        """With every timeout counted. A backlog takes several scripts, so that Redis stays free."""
        outcome, known = b"unsettled", self._memory.recall(ref)
        while outcome == b"unsettled":
            outcome, known, _ = self._run("read", ref, known)
        return known

    def _run(
        self, name: str, ref: Ref, known: Snapshot | None, *arguments: Any
    ) -> tuple[bytes, Snapshot | None, list[Any]]:
        """The script's outcome, the bandit if there is one, and what else the script returns."""
        reply = self._call(name, str(ref), known.revision if known else b"", *arguments)
        if not reply:
            return b"missing", None, []
        self._quotas.raise_refusal(reply[0].decode())
        outcome, revision, changes, tallies, news, *details = reply
        design = known.design if known and not news else Design.from_json(news)
        snapshot = Snapshot(revision, changes, design, records.read_tallies(tallies))
        self._memory.keep(ref, snapshot)
        return outcome, snapshot, details

    def _call(self, name: str, *arguments: Any) -> Any:
        return self._scripts[name](args=[*arguments, *self._quotas.of_room])


def _design_if_done(ref: Ref, outcome: bytes, bandit: Snapshot | None) -> Design:
    if not bandit:
        raise no_such_bandit(ref.id)
    if outcome != b"done":
        raise refusal(outcome, bandit.design)
    return bandit.design
