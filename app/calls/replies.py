"""A call whose whole answer a check or a task reads."""

from app.calls.attempts import OnText
from app.calls.calling import Call
from app.checks.grades import Reply


async def reply_to(call: Call, on_text: OnText | None = None) -> Reply:
    """Make the call. Raises its `CallError`."""
    await call.make(on_text)
    if call.error:
        raise call.error
    attempt = call.attempt
    reason = attempt.finished.reason if attempt.finished else None
    return Reply(attempt.text(), reason, attempt.embedded.vectors if attempt.embedded else ())
