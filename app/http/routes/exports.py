"""Downloads: the results of a run or a board, and a board as a board file."""

import re
from urllib.parse import quote

from starlette.responses import Response, StreamingResponse

from app.boards.boards import get_board
from app.exports.board_files import export_board_file
from app.exports.formats import format_of
from app.exports.results import Results, results_of_board, results_of_run
from app.http.rest import Call, route

_NAME_CHARACTERS = 60


def _attachment(title: str, extension: str) -> dict[str, str]:
    """`filename` is for clients that cannot read `filename*`."""
    whole, plain = (
        "-".join(re.findall(r"\w+", title, flags))[:_NAME_CHARACTERS] or "board" for flags in (0, re.ASCII)
    )
    names = f"filename=\"{plain}.{extension}\"; filename*=UTF-8''{quote(whole)}.{extension}"
    return {"content-disposition": f"attachment; {names}"}


def _download(results: Results, extension: str) -> Response:
    chosen = format_of(extension)
    headers = _attachment(results.title, extension.lower())
    return StreamingResponse(chosen.chunks(results), headers=headers, media_type=chosen.media_type)


async def export_run(call: Call) -> Response:
    return _download(await results_of_run(call.runtime, call.caller, call.path("id")), call.path("format"))


async def export_board(call: Call) -> Response:
    return _download(await results_of_board(call.runtime, call.caller, call.path("id")), call.path("format"))


async def export_as_board_file(call: Call) -> Response:
    board = await get_board(call.runtime, call.caller, call.path("id"))
    text = await export_board_file(call.runtime, call.caller, board)
    return Response(text, headers=_attachment(board.name, "yaml"), media_type="application/yaml")


ROUTES = [
    route("GET", "/api/v1/runs/{id}/results.{format}", export_run),
    route("GET", "/api/v1/boards/{id}/results.{format}", export_board),
    route("GET", "/api/v1/boards/{id}/board.yaml", export_as_board_file),
]
