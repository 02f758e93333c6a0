"""SQL that finds a word in a text or in JSON, in any letter case.

SQLite folds only ASCII letters, and PostgreSQL as its locale says. So a pattern lists each letter's cases
itself, as in `[Éé][Tt][Éé]`, which SQLite's GLOB and PostgreSQL's regular expressions read alike.
"""

import re
from collections import defaultdict
from functools import cache
from typing import TypeVar

from tortoise.models import Model
from tortoise.queryset import QuerySet

from app.core.errors import within
from app.core.jsontext import storable
from app.core.limits import Limits
from app.core.store import sql

Stored = TypeVar("Stored", bound=Model)

# No later character has a case.
_CASED_BELOW = 0x1F000


@cache
def _cases() -> dict[str, str]:
    """For each letter, all that differ from it only in case, such as `Σςσ`."""
    groups = defaultdict[str, str](str)
    for letter in map(chr, range(_CASED_BELOW)):
        if letter.lower() != letter.upper():
            groups[letter.lower()[0].upper()] += letter
    return {letter: group for group in groups.values() for letter in group}


def _regex(word: str) -> str:
    cases = _cases()
    return "".join(f"[{cases[sign]}]" if sign in cases else re.escape(sign) for sign in word)


def _glob(word: str) -> str:
    cases = _cases()
    signs = (f"[{cases.get(sign, sign)}]" if sign in cases or sign in "*?[" else sign for sign in word)
    return f"*{''.join(signs)}*"


def _spellings(word: str) -> list[str]:
    """There are several where a case changes its length, as `ß` and `SS`."""
    folded = word.casefold()
    return [word, folded, folded.replace("ss", "ß")]


def words_of(search: str | None, limits: Limits) -> list[str]:
    with within("search"):
        limits.check("name_characters", len(search or ""), "characters to search for")
    return list(dict.fromkeys(storable(search or "").split()))


def matching(
    query: QuerySet[Stored], search: str | None, limits: Limits, field: str = "name"
) -> QuerySet[Stored]:
    """Those records whose `field` has each word of `search`."""
    for word in words_of(search, limits):
        query = query.filter(**{f"{field}__posix_regex": "|".join(map(_regex, _spellings(word)))})
    return query


def patterns(word: str) -> list[str]:
    """Any of them finds the word."""
    return sorted(set(map(_glob if sql.is_sqlite() else _regex, _spellings(word))))


def in_text(text: str) -> str:
    """A condition on the SQL expression `text`, which takes one pattern."""
    return f"{text} GLOB ?" if sql.is_sqlite() else f"{text} ~ ?"


def in_json(document: str, path: str = "$", *, roles: bool = False) -> str:
    """The same for the values below `path`. Messages' roles count only with `roles`: every call has them."""
    if sql.is_sqlite():
        values, value = f"json_tree({document}, '{path}') WHERE type IN ('text', 'integer', 'real')", "atom"
    else:
        nodes = f"jsonb_path_query({document}::jsonb, '{path}.**') node"
        values, value = f"{nodes} WHERE jsonb_typeof(node) IN ('string', 'number')", "(node #>> '{}')"
    no_role = "" if roles else f" AND {value} NOT IN ('system', 'user', 'assistant')"
    return f"EXISTS (SELECT 1 FROM {values}{no_role} AND {in_text(value)})"


def item_with_id(items: str, item_id: str) -> str:
    """The object of a JSON list that has this `id`."""
    if sql.is_sqlite():
        return f"(SELECT value FROM json_each({items}) WHERE json_extract(value, '$.id') = {item_id})"
    return f"(SELECT value FROM jsonb_array_elements({items}::jsonb) WHERE value ->> 'id' = {item_id})"
