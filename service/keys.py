"""API keys, and the owner whose data each one opens."""

import hashlib
import hmac
import re

# Without keys, every client is this owner.
PUBLIC = "public"

_ENTRY = re.compile(r"(?:(?P<name>[a-z0-9_-]{1,40})\s+)?(?P<key>[!-~]+)")
# An owner's name is logged, so one made from a key must be slow to guess the key from.
_NAMING_ROUNDS = 20_000
_SHORTEST_NAMED_KEY = 16


class Keys:
    def __init__(self, setting: str) -> None:
        """From comma-separated entries, each `KEY` or `NAME KEY`. Raises ValueError."""
        self._owners: dict[bytes, str] = {}
        entries = [entry.strip() for entry in setting.split(",") if entry.strip()]
        if setting and not entries:
            raise ValueError("is set, but holds no key")
        for position, entry in enumerate(entries, 1):
            if not (found := _ENTRY.fullmatch(entry)):
                form = "KEY or NAME KEY: a key in printable ASCII, a name in a-z, 0-9, _ and -"
                raise ValueError(f"entry {position} is not {form}")
            if found["name"] and len(found["key"]) < _SHORTEST_NAMED_KEY:  # the two may be swapped
                wanted = f"a key of {_SHORTEST_NAMED_KEY} characters or more after its name"
                raise ValueError(f"entry {position} needs {wanted}")
            owner = found["name"] or _name_from(found["key"])
            if self._owners.setdefault(_digest(found["key"]), owner) != owner:
                raise ValueError(f"entry {position} gives an earlier key to another owner")

    def __bool__(self) -> bool:
        return bool(self._owners)

    def owner_count(self) -> int:
        return len(set(self._owners.values()))

    def owner_of(self, presented: str) -> str | None:
        """Takes the same time whichever key it is, and however much of one is right."""
        digest, found = _digest(presented), None
        for known, owner in self._owners.items():
            found = owner if hmac.compare_digest(known, digest) else found
        return found


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()


def _name_from(key: str) -> str:
    return hashlib.pbkdf2_hmac("sha256", key.encode(), b"solvent", _NAMING_ROUNDS, 12).hex()
