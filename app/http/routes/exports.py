"""Downloads: the results of a run or a board, a board as a board file, and a dataset's rows."""

from starlette.responses import Response, StreamingResponse

from app.boards.boards import get_board
from app.datasets.export import export_rows
from app.exports.board_files import export_board_file
from app.exports.formats import format_of
from app.exports.results import Results, results_of_board
from app.http.responses import attachment
from app.http.rest import Call, route
from app.submissions.reports import checked_results


def _download(results: Results, extension: str) -> Response:
    chosen = format_of(extension)
    headers = attachment(results.title, extension.lower())
    return StreamingResponse(chosen.chunks(results), headers=headers, media_type=chosen.media_type)


async def asked_results(call: Call) -> Results:
    """A run's, with a finding for each `require` in the query, and with `link=true` its address."""
    runtime, query = call.runtime, call.request.query_params
    server = runtime.settings.public_url or str(call.request.base_url)
    linked = server if query.get("link") == "true" else None
    return await checked_results(runtime, call.caller, call.path("id"), query.getlist("require"), linked)


async def export_run(call: Call) -> Response:
    return _download(await asked_results(call), call.path("format"))


async def export_board(call: Call) -> Response:
    return _download(await results_of_board(call.runtime, call.caller, call.path("id")), call.path("format"))


async def export_as_board_file(call: Call) -> Response:
    board = await get_board(call.runtime, call.caller, call.path("id"))
    text = await export_board_file(call.runtime, call.caller, board)
    return Response(text, headers=attachment(board.name, "yaml"), media_type="application/yaml")


async def export_dataset(call: Call) -> Response:
    query, extension = call.request.query_params, call.path("format").lower()
    export = await export_rows(
        call.runtime, call.caller, call.path("id"), query.get("version_id"), query.get("split"), extension
    )
    headers = attachment(export.title, extension)
    return StreamingResponse(export.chunks, headers=headers, media_type=format_of(extension).media_type)


ROUTES = [
    route("GET", "/api/v1/datasets/{id}/rows.{format}", export_dataset),
    route("GET", "/api/v1/runs/{id}/results.{format}", export_run),
    route("GET", "/api/v1/boards/{id}/results.{format}", export_board),
    route("GET", "/api/v1/boards/{id}/board.yaml", export_as_board_file),
]
