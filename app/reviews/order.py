"""The random order in which a review deals rows.

It goes by what a row holds and not by its place. So it holds for every run of the same rows, and a row that
is added later falls in at random.
"""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from app.core import jsontext


def row_keys(digests: Sequence[str]) -> list[str]:
    """Equal rows are told apart by their order."""
    seen, keys = Counter[str](), []
    for digest in digests:
        keys.append(f"{digest}.{seen[digest]}")
        seen[digest] += 1
    return keys


def new_seed() -> str:
    return secrets.token_hex(16)


def _population(keys: Sequence[str]) -> str:
    return jsontext.digest(*sorted(keys))


@dataclass(frozen=True, slots=True)
class RowOrder:
    """`lead` is JSON: the rows that come first, since they were drawn at random elsewhere.

    They are a fair sample only of the rows that they were drawn from, so among others they do not lead.
    """

    seed: str
    lead: str | None = None

    def positions(self, keys: Sequence[str]) -> list[int]:
        lead = jsontext.load(self.lead)
        first = lead["rows"] if lead and lead["among"] == _population(keys) else []
        ranks = {key: rank for rank, key in enumerate(first)}
        return sorted(
            range(len(keys)), key=lambda row: (ranks.get(keys[row], len(ranks)), self._lot(keys[row]))
        )

    def led_by(self, rows: Sequence[int], keys: Sequence[str]) -> "RowOrder":
        lead = {"among": _population(keys), "rows": [keys[row] for row in rows]}
        return RowOrder(self.seed, jsontext.dump(lead))

    def shuffle_columns(self, row: int, columns: Sequence[int]) -> list[int]:
        """Each row has an order of its own. The seed is never shown, so nobody can undo it."""
        return sorted(columns, key=lambda column: self._lot(f"{row}:{column}"))

    def _lot(self, name: str) -> bytes:
        return sha256(f"{self.seed}:{name}".encode()).digest()
