"""SQL that finds a word in a text or in JSON, in any letter case.

SQLite folds only ASCII letters, and PostgreSQL as its locale says. So a pattern lists each letter's cases
itself, as in `[Éé][Tt][Éé]`, which SQLite's GLOB and PostgreSQL's regular expressions read alike.
"""

import re
from collections import defaultdict
from functools import cache

from app.core.store import sql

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


def _pattern(word: str) -> str:
    cases = _cases()
    if sql.is_sqlite():
        signs = (f"[{cases.get(sign, sign)}]" if sign in cases or sign in "*?[" else sign for sign in word)
        return f"*{''.join(signs)}*"
    return "".join(f"[{cases[sign]}]" if sign in cases else re.escape(sign) for sign in word)


def patterns(word: str) -> list[str]:
    """Any of them finds the word. There are several where a case changes its length, as `ß` and `SS`."""
    folded = word.casefold()
    return sorted({_pattern(spelling) for spelling in (word, folded, folded.replace("ss", "ß"))})


def in_text(text: str) -> str:
    """A condition on the SQL expression `text`, which takes one pattern."""
    return f"{text} GLOB ?" if sql.is_sqlite() else f"{text} ~ ?"


def in_json(document: str, path: str = "$") -> str:
    """The same for the values below `path`. Keys and messages' roles are left out: every call has them."""
    if sql.is_sqlite():
        values, value = f"json_tree({document}, '{path}') WHERE type IN ('text', 'integer', 'real')", "atom"
    else:
        nodes = f"jsonb_path_query({document}::jsonb, '{path}.**') node"
        values, value = f"{nodes} WHERE jsonb_typeof(node) IN ('string', 'number')", "(node #>> '{}')"
    no_role = f"{value} NOT IN ('system', 'user', 'assistant')"
    return f"EXISTS (SELECT 1 FROM {values} AND {no_role} AND {in_text(value)})"


def item_with_id(items: str, item_id: str) -> str:
    """The object of a JSON list that has this `id`."""
    if sql.is_sqlite():
        return f"(SELECT value FROM json_each({items}) WHERE json_extract(value, '$.id') = {item_id})"
    return f"(SELECT value FROM jsonb_array_elements({items}::jsonb) WHERE value ->> 'id' = {item_id})"
