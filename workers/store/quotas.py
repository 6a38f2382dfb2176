"""How much one owner may hold, and the store's refusals."""

from dataclasses import dataclass

import redis


class QuotaError(Exception):
    """The owner must wait, or delete something."""


@dataclass(frozen=True)
class Quotas:
    searches: int  # of jobs that have not ended
    bytes: int = 0  # or no limit but Redis's
    owners: int = 1  # that share the store

    @property
    def of_room(self) -> tuple[int, int]:
        """For the scripts' `lack_of_room`."""
        return self.bytes, self.owners

    def raise_refusal(self, outcome: str) -> None:
        """If that is what a script's outcome is."""
        if outcome == "full":
            raise redis.OutOfMemoryError("the store is nearly full")
        if outcome == "too_many_jobs":
            limit = f"{self.searches:,} jobs that have not ended, each parallel search counted"
            raise QuotaError(f"You may have {limit}. Wait for some, or cancel them.")
        if outcome == "too_many_bytes":
            limit = f"{self.bytes >> 20:,} MB, and this would pass it"
            raise QuotaError(f"You may store {limit}. Delete jobs, instances or bandits.")
        if outcome == "more_than_a_share":
            cause = "The store is filling up, and you hold more than an equal share of it"
            raise QuotaError(f"{cause}. Wait for jobs to end, or delete some.")
