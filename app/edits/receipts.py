"""Sending an edit twice carries it out once.

Most edits are one write, which calls `earlier_result` and `keep_result`. A slow one, such as an import, reads
its file before its write and makes its payload after it. That write calls `claim`, and a second one
`fill_in_result`. A repeat that arrives between the two, in any process, waits in `awaited_result`.
"""

import asyncio
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from app.access.callers import Caller
from app.core import jsontext
from app.core.errors import Conflict
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.edits.models import Receipt

KEPT_FOR = timedelta(days=7)
# A process that dies between an edit and its result leaves the result unknown for good.
_RESULT_LOOKS, _RESULT_LOOK_SECONDS = 100, 0.1


@dataclass(frozen=True, slots=True)
class Attempt:
    id: str
    request_digest: str

    @classmethod
    def of(cls, caller: Caller, key: str, request: str) -> Self:
        """`request` may hold a secret, so its digest is salted with the key, which is not stored."""
        return cls(jsontext.digest(caller.organization_id, caller.key_id, key), jsontext.digest(key, request))


async def earlier_result(attempt: Attempt) -> Json:
    """What `keep_result` was given for an earlier attempt, or None."""
    receipt = await Receipt.get_or_none(id=attempt.id)
    if receipt and receipt.request_digest != attempt.request_digest:
        raise Conflict(
            "This idempotency key was used with other input. Use a new key.",
            code="IDEMPOTENCY_KEY_USED",
            field=["idempotency_key"],
        )
    return jsontext.load(receipt.result) if receipt else None


async def keep_result(runtime: Runtime, attempt: Attempt, result: Json) -> None:
    await Receipt.filter(created_at__lt=runtime.now() - KEPT_FOR).delete()
    await Receipt.create(
        id=attempt.id,
        request_digest=attempt.request_digest,
        result=jsontext.dump(result),
        created_at=runtime.now(),
    )


async def claim(runtime: Runtime, attempt: Attempt) -> None:
    """Keeps a receipt whose result is not known yet. Only one write can do so for an attempt."""
    if await earlier_result(attempt) is not None:
        raise Conflict("This has been done already.")
    await keep_result(runtime, attempt, {})


async def awaited_result(attempt: Attempt) -> Json:
    """As `earlier_result`, but outside any write, and a claimed attempt gets time to fill in its result."""
    for _ in range(_RESULT_LOOKS):
        if (result := await earlier_result(attempt)) != {}:
            break
        await asyncio.sleep(_RESULT_LOOK_SECONDS)
    return result


async def fill_in_result(attempt: Attempt, result: Json) -> None:
    await Receipt.filter(id=attempt.id).update(result=jsontext.dump(result))
