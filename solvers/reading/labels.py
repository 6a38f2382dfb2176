"""Users' ids: numbered from 0 on the way in, and given back exactly as they were sent."""

import contextlib
import functools
import itertools
import unicodedata
from collections.abc import Hashable, Sequence
from typing import Any, Self

import numpy as np
import orjson

from solvers.arrays import AnyArray, Indices, Integers
from solvers.errors import InvalidError, shown
from solvers.reading.numbers import Place

UNKNOWN = -1
_DEEPEST_ID = 8
_MOST_BYTES_TYPED = 200_000  # a longer list of ids is a program's
_SECONDS_PER_INTEGER = 30e-9
_SECONDS_PER_BYTE = 3e-9
_INDEXED_PER_BYTE = 15  # a string and a dictionary entry for each ten bytes or so of JSON


class Labels:
    """The ids of a problem's nodes or variables, in order.

    `stored` is an int64 array if they are all integers, and otherwise their JSON as bytes.
    """

    def __init__(self, stored: AnyArray) -> None:
        self.stored = stored

    @classmethod
    def counting(cls, count: int, first: int) -> Self:
        return cls(np.arange(first, first + count, dtype=np.int64))

    def __len__(self) -> int:
        return len(self._values)

    def __getitem__(self, index: int) -> Any:
        return self._values[index : index + 1].tolist()[0]

    def select(self, which: AnyArray | slice = slice(None)) -> list[Any]:
        chosen: list[Any] = self._values[which].tolist()
        return chosen

    @property
    def nbytes(self) -> int:
        """About how much memory they take once `find` has indexed them."""
        return self.stored.nbytes * (3 if self.stored.dtype == np.int64 else _INDEXED_PER_BYTE)

    def listing_seconds(self) -> float:
        """About how long it takes to write all the ids into an answer."""
        return len(self.stored) * (
            _SECONDS_PER_INTEGER if self.stored.dtype == np.int64 else _SECONDS_PER_BYTE
        )

    def warnings(self) -> list[str]:
        """About two ids that someone typing may have meant as one."""
        if self.stored.dtype == np.int64 or len(self.stored) > _MOST_BYTES_TYPED:
            return []
        seen: dict[str, str] = {}
        for id_ in self.select():
            if isinstance(id_, str):
                plain = unicodedata.normalize("NFKC", id_).casefold().strip().rstrip(".")
                if (other := seen.setdefault(plain, id_)) != id_:
                    return [
                        f"The ids {shown(other)} and {shown(id_)} look alike, but count as two."
                    ]
        return []

    def find(self, ids: Sequence[Any], *, by_text: bool = False) -> Integers:
        """Each id's index, or UNKNOWN. With `by_text`, 1 also finds "1" if there is no 1.

        The first call indexes the labels; later ones take time only for the ids asked.
        """
        found = self._find_exactly(ids)
        if by_text and len(missing := np.flatnonzero(found == UNKNOWN)):
            found[missing] = self._find_exactly(
                [_other_reading(ids[at]) for at in missing.tolist()]
            )
        return found

    def _find_exactly(self, ids: Sequence[Any]) -> Integers:
        types = set(map(type, ids))
        if self.stored.dtype != np.int64:
            keys = ids if types <= {int, str} else map(_lookup_key, ids)
            found = map(self._index_of.get, keys, itertools.repeat(UNKNOWN))
            return np.fromiter(found, np.int64, len(ids))
        if types <= {int}:
            with contextlib.suppress(OverflowError):
                return self._find_integers(np.array(ids, np.int64))
        possible = [type(id_) is int and -(2**63) <= id_ < 2**63 for id_ in ids]
        wanted = [id_ if fits else 0 for id_, fits in zip(ids, possible, strict=True)]
        return np.where(possible, self._find_integers(np.array(wanted, np.int64)), UNKNOWN)

    def _find_integers(self, wanted: Integers) -> Integers:
        if not len(self):
            return np.full(len(wanted), UNKNOWN)
        order, ascending = self._sorted
        has_gaps = int(ascending[-1]) - int(ascending[0]) >= len(self)
        places = ascending.searchsorted(wanted) if has_gaps else wanted - ascending[0]
        nearest = order.take(places, mode="clip")
        return np.where(self.stored[nearest] == wanted, nearest, UNKNOWN)

    @functools.cached_property
    def _sorted(self) -> tuple[Integers, Integers]:
        order = self.stored.argsort()
        return order, self.stored[order]

    @functools.cached_property
    def _index_of(self) -> dict[Hashable, int]:
        return {_lookup_key(id_): index for index, id_ in enumerate(self.select())}

    @functools.cached_property
    def _values(self) -> AnyArray:
        if self.stored.dtype == np.int64:
            return self.stored
        ids = orjson.loads(self.stored.data)
        return np.fromiter(ids, object, len(ids))


def number_ids(
    listed: Sequence[Any], mentions: Sequence[Any], field: str, place: Place
) -> tuple[Labels, Indices]:
    """Number the ids listed in `field`, then any others mentioned. Give each mention's index."""

    def place_of(position: int) -> dict[str, Any]:
        if position < len(listed):
            return {"field": field, "index": position}
        return place(position - len(listed))

    labels, indices = _number_mentions([*listed, *mentions] if listed else mentions, place_of)
    _refuse_repeats(listed, indices, place_of)
    return labels, indices[len(listed) :]


def distinct_ids(ids: Sequence[Any], place: Place) -> Labels:
    labels, indices = _number_mentions(ids, place)
    _refuse_repeats(ids, indices, place)
    return labels


def _refuse_repeats(listed: Sequence[Any], indices: Indices, place: Place) -> None:
    if len(repeats := np.flatnonzero(indices[: len(listed)] != np.arange(len(listed)))):
        raise InvalidError(f"{shown(listed[repeats[0]])} is listed twice", **place(int(repeats[0])))


def _number_mentions(mentions: Sequence[Any], place: Place) -> tuple[Labels, Indices]:
    """The distinct ids in order of first mention, and the index of each mention among them."""
    types = set(map(type, mentions))
    if types <= {int}:
        with contextlib.suppress(OverflowError):
            return _number_integers(np.fromiter(mentions, np.int64, len(mentions)))
    keys = mentions if types <= {int, str} else _keys(mentions, place)
    # One pass, at C speed, gives each mention the position of its id's first mention.
    first_at: dict[Hashable, int] = {}
    firsts = np.fromiter(map(first_at.setdefault, keys, range(len(keys))), np.int64, len(keys))
    positions, indices = _rank(firsts)
    distinct = orjson.dumps([mentions[position] for position in positions.tolist()])
    return Labels(np.frombuffer(distinct, np.uint8)), indices


def _number_integers(mentions: Integers) -> tuple[Labels, Indices]:
    slots = mentions
    if len(mentions) and (mentions.min() < 0 or mentions.max() > 4 * len(mentions)):
        slots = np.unique(mentions, return_inverse=True)[1]
    first_at = np.full(slots.max(initial=0) + 1, len(mentions))
    np.minimum.at(first_at, slots, np.arange(len(mentions)))
    positions, indices = _rank(first_at[slots])
    return Labels(mentions[positions]), indices


def _rank(firsts: Integers) -> tuple[Integers, Indices]:
    is_first = firsts == np.arange(len(firsts))
    return np.flatnonzero(is_first), (is_first.cumsum(dtype=np.uint32) - np.uint32(1))[firsts]


def _keys(mentions: Sequence[Any], place: Place) -> list[Hashable]:
    """Hashable stand-ins. Python and JavaScript take 1 and 1.0 for one id; JSON text does not."""
    key_of: dict[str, Hashable] = {}
    first_spelling: dict[Hashable, Any] = {}
    keys = []
    for position, id_ in enumerate(mentions):
        try:
            if (spelling := _spelling(id_)) not in key_of:
                key_of[spelling] = key = _key(id_, 0)
                if key in first_spelling:
                    first = shown(first_spelling[key])
                    raise ValueError(f"equals the id {first}; write one id one way")
                first_spelling[key] = id_
        except ValueError as error:
            raise InvalidError(f"the id {shown(id_)} {error}", **place(position)) from None
        keys.append(key_of[spelling])
    return keys


def _lookup_key(id_: Any) -> Hashable:
    return id_ if type(id_) in (str, int) else (_spelling(id_),)


def _other_reading(id_: Any) -> Any:
    """The text of an id that is not text, and the id that a text spells."""
    if not isinstance(id_, str):
        return _spelling(id_)
    with contextlib.suppress(orjson.JSONDecodeError):
        if _spelling(spelled := orjson.loads(id_)) == id_ and not isinstance(spelled, str):
            return spelled
    return id_


def _spelling(id_: Any) -> str:
    """Its JSON. As text, because the bytes that orjson returns each hold on to kilobytes."""
    try:
        return orjson.dumps(id_).decode()
    except TypeError:  # nested too deep to be an id
        return ""


def _key(id_: Any, depth: int) -> Hashable:
    if type(id_) is list and depth < _DEEPEST_ID:
        return tuple(_key(part, depth + 1) for part in id_)
    if type(id_) is float and abs(id_) >= 2**63:  # the parser has rounded a long integer
        raise ValueError("is too large to be held exactly; send it as a string")
    if type(id_) in (str, int, float):
        key: Hashable = id_
        return key
    raise ValueError(f"is not a string, a number, or an array of those {_DEEPEST_ID} deep at most")
