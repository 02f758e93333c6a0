"""How much work one score may take. Past a bound that score fails, and the run goes on."""

from app.core.errors import LimitExceeded

LISTED_VALUES = 1_000
EXPECTED_CALLS = 200
OTHER_MODELS = 50
RENDERED_CHARACTERS = 8_000_000
# Edit distance and ROUGE-L take time in the product of the two lengths.
COMPARED_CHARACTERS = 100_000
PATTERN_CHARACTERS = 10_000
PATTERN_INSTRUCTIONS = 20_000
PATTERN_SECONDS = 2
# Pairs of words, which ROUGE compares in Python.
COMPARED_PAIRS = 4_000_000
SQL_CHARACTERS = 100_000
FINDING_STEPS = 100_000_000
# A search is linear in the text, but at worst each byte meets every value, or every instruction of a pattern.
SEARCH_STEPS = 500_000_000
SCHEMA_SECONDS = 5
SCHEMA_MEMORY_BYTES = 1024 * 1024 * 1024
REPLY_CHARACTERS = 1_000_000


def check_size(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise LimitExceeded(f"{amount:,} {what} is over this scorer's limit of {limit:,}.")
