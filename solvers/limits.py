"""How large a problem may be."""

from dataclasses import dataclass

from solvers.errors import TooLargeError


@dataclass(frozen=True)
class Limits:
    max_nodes: int = 2_000_000
    max_edges: int = 5_000_000
    max_time_limit: float = 86_400.0
    max_parallel: int = 64

    def check_size(
        self,
        nodes: int = 0,
        edges: int = 0,
        line: int | None = None,
        things: str = "nodes or variables",
    ) -> None:
        """Call this on a declared size before allocating anything for it."""
        for count, limit, counted in (
            (nodes, self.max_nodes, things),
            (edges, self.max_edges, "edges or terms"),
        ):
            if count > limit:
                raise TooLargeError(
                    f"{count:,} {counted} are past the limit of {limit:,}", line=line
                )

    def check_parts(self, count: int, things: str, for_each: int = 3) -> None:
        """Refuse, before parsing, a body with more parts than the largest problem could have."""
        limit = for_each * (self.max_nodes + self.max_edges) + 1000
        if count > limit:
            raise TooLargeError(f"The body has {count:,} {things}; the limit is {limit:,}")
