"""The parts of an answer that several REST routes write alike."""

from app.access.callers import Caller
from app.core.jsontext import Json

USAGE = "input_tokens output_tokens billed_tokens estimated"


def problem_json(caller: Caller, code: str | None, message: str | None) -> Json:
    return {"code": code, "message": caller.detail(code, message)} if code else None
