"""The parts of an answer that several REST routes write alike."""

from app.access.callers import Caller
from app.core.jsontext import Json
from app.exports.fields import pick
from app.providers.wire.messages import Usage

USAGE = "input_tokens output_tokens billed_tokens estimated"


def usage_json(usage: Usage | None) -> Json:
    return usage and pick(usage, USAGE)


def problem_json(caller: Caller, code: str | None, message: str | None) -> Json:
    return {"code": code, "message": caller.detail(code, message)} if code else None
