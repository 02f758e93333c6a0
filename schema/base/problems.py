"""A failure that is part of the data, such as a failed cell's."""

import strawberry

from schema.base.context import Context
from schema.base.fields import field


@strawberry.type(description="Why something has no result.")
class Problem:
    code: str = field(
        "Stable, such as BUDGET_EXHAUSTED, RATE_LIMITED, TIMEOUT, NO_REFERENCE or REQUIRES_TRACE."
    )
    message: str = field(
        "For a person. Without `dataset.read_body`, whatever may quote a provider or a row is left out."
    )

    @classmethod
    def of(cls, context: Context, code: str | None, message: str | None) -> "Problem | None":
        return cls(code=code, message=context.caller.detail(code, message)) if code else None
