"""A three-way merge of JSON: what an author saw, what they made of it, and what is stored now."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from app.core.errors import Conflict
from app.core.jsontext import Json, storable

_ABSENT: Json = object()
_BLANKS: tuple[Json, ...] = (_ABSENT, None, "", {}, [])
_LARGEST_DOUBLE = 1e308


@dataclass(frozen=True, slots=True)
class ValueConflict:
    """A value that both sides changed. It is None for the side that removed it."""

    path: tuple[str, ...]
    theirs: Json
    yours: Json


class EditConflict(Conflict):
    def __init__(self, conflicts: Sequence[ValueConflict], field: Sequence[str] = ()) -> None:
        first = conflicts[0].path
        more = f" and {len(conflicts) - 1:,} more" if conflicts[1:] else ""
        super().__init__(
            f"Someone else has changed `{'.'.join(first)[:200]}`{more} meanwhile.", field=[*field, *first]
        )
        self.conflicts = conflicts


def merge_fields(
    seen: Mapping[str, Json],
    yours: Mapping[str, Json],
    stored: Mapping[str, Json],
    sets: Collection[str] = (),
) -> tuple[dict[str, Json], list[ValueConflict]]:
    """The fields of `stored`, each with the difference between `seen` and `yours` applied to it.

    Objects merge key by key, and lists of one length item by item. The fields in `sets` are lists whose
    order means nothing, and merge by member. Whatever the author left alone stays exactly as it is stored.
    """
    conflicts: list[ValueConflict] = []
    merged = {
        name: (_merge_set if name in sets else _merge)(seen[name], yours[name], theirs, (name,), conflicts)
        for name, theirs in stored.items()
    }
    return merged, conflicts


def _text(value: Json) -> str | None:
    """Tells 1 from 1.0 and from true, and one order of keys from another, which `==` does not."""
    return None if value is _ABSENT else json.dumps(value)


def _stored_as(sent: Json, stored: Json) -> bool:
    """Whether `stored` is what a client that holds `sent` has read or written.

    Saving trims names and drops empty settings, and JavaScript rounds the numbers that it reads.
    """
    if isinstance(sent, dict) and isinstance(stored, dict):
        return all(_stored_as(sent.get(key), stored.get(key)) for key in {*sent, *stored})
    if isinstance(sent, list) and isinstance(stored, list):
        return len(sent) == len(stored) and all(map(_stored_as, sent, stored))
    if isinstance(sent, str):
        return stored in (sent, storable(sent), storable(sent.strip())) or (
            not sent.strip() and stored in _BLANKS
        )
    if type(sent) in (int, float) and type(stored) in (int, float):
        return sent == stored or (
            abs(stored) < _LARGEST_DOUBLE and Decimal(repr(sent)) == Decimal(repr(float(stored)))
        )
    return sent is stored or (sent in _BLANKS and stored in _BLANKS)


def _merge(
    seen: Json, yours: Json, theirs: Json, path: tuple[str, ...], conflicts: list[ValueConflict]
) -> Json:
    if _text(seen) == _text(yours):
        return theirs
    if isinstance(yours, dict) and isinstance(theirs, dict) and (isinstance(seen, dict) or seen in _BLANKS):
        return _merge_object(seen if isinstance(seen, dict) else {}, yours, theirs, path, conflicts)
    lists = all(isinstance(side, list) for side in (seen, yours, theirs))
    if _stored_as(seen, theirs):
        return _edit_list(seen, yours, theirs) if lists else yours
    if _stored_as(yours, theirs):
        return theirs
    # An item has no id, so a list in which both changed one place conflicts as a whole.
    if lists and len(seen) == len(yours) == len(theirs):
        mine = [_text(before) != _text(after) for before, after in zip(seen, yours, strict=True)]
        if all(_stored_as(seen[at], theirs[at]) for at, changed in enumerate(mine) if changed):
            edited = _edit_list(
                seen, yours, [(theirs if changed else seen)[at] for at, changed in enumerate(mine)]
            )
            return [(edited if changed else theirs)[at] for at, changed in enumerate(mine)]
    conflicts.append(ValueConflict(path, *(None if side is _ABSENT else side for side in (theirs, yours))))
    return theirs


def _merge_object(
    seen: dict[str, Json],
    yours: dict[str, Json],
    theirs: dict[str, Json],
    path: tuple[str, ...],
    conflicts: list[ValueConflict],
) -> Json:
    merged = {}
    for key in _key_order(seen, yours, theirs):
        sides = (seen.get(key, _ABSENT), yours.get(key, _ABSENT), theirs.get(key, _ABSENT))
        if (value := _merge(*sides, (*path, key), conflicts)) is not _ABSENT:
            merged[key] = value
    return merged


def _key_order(seen: Collection[str], yours: Collection[str], theirs: Collection[str]) -> list[str]:
    """The stored order, unless the author moved a key. A new key goes before the one that follows it."""
    if [key for key in yours if key in seen] != [key for key in seen if key in yours]:
        return list(dict.fromkeys([*yours, *theirs]))
    before: dict[str, list[str]] = {}
    new: list[str] = []
    for key in yours:
        if key in theirs:
            before[key], new = new, []
        else:
            new.append(key)
    return [*(one for key in theirs for one in (*before.get(key, ()), key)), *new]


def _edit_list(seen: list[Json], yours: list[Json], stored: list[Json]) -> list[Json]:
    """`yours`, with the stored form of what it keeps of `seen`. Nobody else has changed the list."""
    kept = dict(zip(map(_text, seen), stored, strict=True))
    edited = []
    for at, item in enumerate(yours):
        if len(seen) == len(yours) and (_text(item) == _text(seen[at]) or _text(item) not in kept):
            edited.append(_merge(seen[at], item, stored[at], (), []))
        else:
            edited.append(kept.get(_text(item), item))
    return edited


def _merge_set(
    seen: Json, yours: Json, theirs: Json, path: tuple[str, ...], conflicts: list[ValueConflict]
) -> Json:
    """Null stands for every member, and so is not the same as an empty list."""
    before, after, stored = (
        set(map(_text, side)) if isinstance(side, list) else None for side in (seen, yours, theirs)
    )
    if before is not None and after is not None and stored is not None:
        dropped, added = before - after, after - before - stored
        return [
            *(one for one in theirs if _text(one) not in dropped),
            *(one for one in yours if _text(one) in added),
        ]
    if before == stored:
        return yours
    if after not in (before, stored):
        conflicts.append(ValueConflict(path, theirs, yours))
    return theirs
