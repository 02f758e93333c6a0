"""The parts of an answer that several REST routes write alike."""

from app.access.callers import Caller
from app.core.jsontext import Json
from app.providers.wire.messages import Usage


def usage_json(usage: Usage | None) -> Json:
    return usage and {
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "billed_tokens": usage.input_tokens + usage.output_tokens,
        "estimated": usage.estimated,
    }


def problem_json(caller: Caller, code: str | None, message: str | None) -> Json:
    return {"code": code, "message": caller.detail(code, message)} if code else None
