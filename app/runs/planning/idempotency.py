"""Sending a request twice starts one run."""

from dataclasses import dataclass

from app.access.callers import Caller
from app.core import jsontext
from app.core.errors import Conflict
from app.runs.models import Run


@dataclass(frozen=True, slots=True)
class Idempotency:
    """Digests of a key, and of all the input that came with it."""

    key: str
    request: str

    @classmethod
    def of(
        cls, caller: Caller, key: str | None, request: object, board_id: str | None = None
    ) -> "Idempotency | None":
        """`request` is a dataclass of plain values. A key holds within a board, or else the organization."""
        if key is None:
            return None
        return cls(jsontext.digest(caller.organization_id, board_id, key), jsontext.digest(repr(request)))


async def started_before(idempotency: Idempotency | None) -> Run | None:
    """Inside the write that would start the run."""
    earlier = idempotency and await Run.get_or_none(idempotency_digest=idempotency.key)
    # A run of version 0.1.0 has no digest of its request.
    if idempotency and earlier and earlier.request_digest not in (None, idempotency.request):
        raise Conflict(
            f"This idempotency key started the run `{earlier.id}` with other input. Use a new key.",
            code="IDEMPOTENCY_KEY_USED",
            field=["idempotency_key"],
        )
    return earlier or None
