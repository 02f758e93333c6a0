"""Users' JSON Schemas, applied in a child process that may be lost.

Two recursive `anyOf` branches over 22 nested lists exhaust the validator's memory, which aborts the
process that it runs in, and native code cannot be interrupted from a thread.
"""

from pathlib import Path

from app.core.children import ChildLost, Children
from app.core.errors import LimitExceeded
from app.core.jsontext import storable
from app.scorers.checks import bounds

_PROGRAM = Path(__file__).with_name("schema_process.py")
_children = Children(_PROGRAM, bounds.SCHEMA_SECONDS, bounds.SCHEMA_MEMORY_BYTES)


def fault(schema: str, instance: str | None = None) -> str | None:
    """What is wrong with the schema, or else with the instance, if anything. Both are JSON text."""
    try:
        found: str | None = _children.ask([schema, instance])
    except ChildLost:
        raise LimitExceeded(
            f"The schema needs more than {bounds.SCHEMA_SECONDS} seconds or "
            f"{bounds.SCHEMA_MEMORY_BYTES // 2**20:,} MB, which are this scorer's limits."
        ) from None
    return found and storable(found)
