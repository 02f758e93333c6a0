"""What `proofboard run` and `show` call with `--server`. The bodies are the commands' dataclasses."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache, partial
from typing import Any

from pydantic import RootModel, TypeAdapter, ValidationError

from app.access.callers import Caller
from app.boards.file_sync import name_key
from app.core.errors import Invalid, Refusal
from app.core.jsontext import Json
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.http.bodies import decode_json, read_body
from app.http.responses import failure_response
from app.http.rest import Call, route
from app.http.routes.exports import asked_results
from app.runs.cancelling import cancel_run
from app.runs.live.waiting import wait_for_run
from app.runs.results.run_results import get_run
from app.submissions.listing import Wanted, list_rows
from app.submissions.reports import RunProgress, report_on
from app.submissions.submission import Submission
from app.submissions.submitting import PERMISSIONS, estimate_submission, start_submission

_PROGRESS_SECONDS = 0.5


@cache
def _adapter() -> TypeAdapter[Submission]:
    return TypeAdapter(Submission)


def _read(body: bytes, runtime: Runtime) -> Submission:
    # The values that a request may hold are counted from its size, and this one carries a whole row file.
    limits = replace(runtime.limits, request_bytes=runtime.limits.row_file_bytes)
    data = decode_json(body, limits)
    if isinstance(data, dict) and isinstance(data.get("file"), dict):
        # These stay with the command: a server neither runs code nor opens files.
        data["file"] |= {"code": [], "source": None, "files": {}}
    try:
        return _adapter().validate_python(data)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        place = ".".join(map(str, first["loc"]))[:200] or "body"
        raise Invalid(f"`{place}`: {first['msg']}. Is the command of the server's version?") from None


async def _start(runtime: Runtime, caller: Caller, key: str, submission: Submission) -> RunProgress:
    return RunProgress.of(await start_submission(runtime, caller, key, submission))


async def submit(work: Callable[[Runtime, Caller, str, Submission], Awaitable[Any]], call: Call) -> Json:
    runtime = call.runtime
    call.caller.require(*PERMISSIONS)
    try:
        body = await read_body(call.request, runtime.limits, "row_file_bytes")
        submission = await asyncio.to_thread(_read, body, runtime)
        key = name_key(clean_name(submission.file.name, runtime.limits))
        return asdict(await work(runtime, replace(call.caller, host_id=submission.host_id), key, submission))
    except Refusal as refusal:
        # With `field` the command can name the line of the file.
        error = {"code": refusal.code, "message": refusal.message, "field": refusal.field}
        return failure_response(refusal, {"error": error})


async def progress(call: Call) -> Json:
    """Answers as soon as the run has ended, and otherwise after half a second."""
    get = partial(get_run, call.runtime, call.caller, call.path("id"))
    with suppress(TimeoutError):
        run = await get()
        await asyncio.wait_for(wait_for_run(call.runtime, run.id), _PROGRESS_SECONDS)
    return asdict(RunProgress.of(await get()))


async def report(call: Call) -> Json:
    return asdict(await report_on(await asked_results(call)))


async def rows(call: Call) -> Json:
    wanted = (await call.body(RootModel[Wanted])).root
    return asdict(await list_rows(call.runtime, call.caller, wanted))


async def cancel(call: Call) -> Json:
    return asdict(RunProgress.of(await cancel_run(call.runtime, call.caller, call.path("id"))))


ROUTES = [
    route("POST", "/api/v1/runs", partial(submit, _start), status=201),
    route("POST", "/api/v1/runs/estimate", partial(submit, estimate_submission)),
    route("POST", "/api/v1/runs/rows", rows),
    route("GET", "/api/v1/runs/{id}/progress", progress),
    route("GET", "/api/v1/runs/{id}/report", report),
    route("POST", "/api/v1/runs/{id}/cancel", cancel),
]
