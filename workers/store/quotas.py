"""How much one owner may hold, and the store's refusals."""

from dataclasses import dataclass

import redis


class QuotaError(Exception):
    """The owner must wait, or delete something."""


@dataclass(frozen=True)
class Quotas:
    """0 is no limit."""

    searches: int = 0  # of jobs that have not ended
    bytes: int = 0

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
