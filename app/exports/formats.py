"""The formats of results, by their files' extensions."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass

from app.core.errors import Invalid
from app.exports.junit import as_junit
from app.exports.markdown import as_markdown
from app.exports.records import as_json, as_json_lines
from app.exports.results import Results
from app.exports.tables import CHUNK_BYTES, as_csv, as_xlsx


@dataclass(frozen=True, slots=True)
class Format:
    media_type: str
    pieces: Callable[[Results], AsyncIterator[bytes]]

    async def chunks(self, results: Results) -> AsyncIterator[bytes]:
        pending = bytearray()
        async for piece in self.pieces(results):
            pending += piece
            if len(pending) >= CHUNK_BYTES:
                yield bytes(pending)
                pending.clear()
        yield bytes(pending)


async def _as_report(results: Results) -> AsyncIterator[bytes]:
    # Jinja would slow every command's start.
    from app.exports.report.document import render

    yield (await render(results)).encode()


FORMATS = {
    "csv": Format("text/csv; charset=utf-8", as_csv),
    "xlsx": Format("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", as_xlsx),
    "jsonl": Format("application/jsonl", as_json_lines),
    "json": Format("application/json", as_json),
    "xml": Format("application/xml", as_junit),
    "md": Format("text/markdown; charset=utf-8", as_markdown),
    "html": Format("text/html; charset=utf-8", _as_report),
}


def format_of(extension: str) -> Format:
    if found := FORMATS.get(extension.lower()):
        return found
    known = ", ".join(f".{name}" for name in FORMATS)
    raise Invalid(f"The extension gives the format of results, and must be one of {known}.")
