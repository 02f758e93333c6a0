"""`proofboard show`, from its arguments to its text."""

import argparse
import json
import sys
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from app.access.defaults import command_line_caller
from app.boards.file_sync import name_key, path_key
from app.cli.terminal import BOLD, FAINT, YELLOW, Screen, print_row
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.core.settings import Settings
from app.exports.figures import counted, duration, one_line, printable
from app.exports.shown_rows import own_input
from app.files.boards.document import load_document
from app.files.boards.shapes import BoardShape
from app.files.promptfoo.recognition import is_promptfoo
from app.main import Work, open_runtime
from app.providers.wire.messages import FinishReason
from app.runs.states import RunStatus
from app.submissions.listing import Listing, Wanted, list_rows


def board_name(path: Path, settings: Settings) -> str:
    """Without reading the files that it names."""
    document = load_document(path, settings.limits, None, "`encoding`")
    if is_promptfoo(document):
        raise Invalid(
            "On a server, a promptfoo file does not name its board. Use the board's page, or with "
            "`proofboard show` name the run by its id, or leave it out for your latest."
        )
    return document.validate(BoardShape).name or path.stem


def _wanted(settings: Settings, arguments: argparse.Namespace) -> Wanted:
    if arguments.row and (arguments.column or arguments.field or arguments.slice):
        raise Invalid("--column, --field and --slice choose rows, so they do not go with --row.")
    if arguments.field and arguments.slice:
        raise Invalid("Use either --field or --slice.")
    run, key = arguments.run, None
    if run and (path := Path(run)).suffix.lower() in (".yaml", ".yml", ".json") and path.is_file():
        run, key = None, name_key(board_name(path, settings)) if arguments.server else path_key(path)
    return Wanted(
        run,
        key,
        "differences" if arguments.differences else "failures",
        arguments.row,
        arguments.column,
        arguments.field,
        arguments.start,
        arguments.limit,
        whole=bool(arguments.row or arguments.full or arguments.json),
        slice=arguments.slice,
    )


async def _listing(settings: Settings, url: str | None, wanted: Wanted) -> Listing:
    if url:
        # Imported here, so that the local command starts without it.
        from app.cli.backends.server import list_on_server, server_at

        return await list_on_server(server_at(url, settings.environment), wanted)
    async with open_runtime(settings, Work.NONE) as runtime:
        return await list_rows(runtime, await command_line_caller(), wanted)


async def show(settings: Settings, arguments: argparse.Namespace) -> None:
    wanted = _wanted(settings, arguments)
    listing = await _listing(settings, arguments.server, wanted)
    if arguments.json:
        head = {"id": listing.run_id, "status": listing.status, "noVerdict": listing.no_verdict}
        rows = {
            "total": listing.total,
            "rows": [row.number for row in listing.rows],
            "next": listing.next_row,
        }
        print(json.dumps(head | rows | {"cells": listing.cells}))
        return
    screen = Screen(sys.stdout)
    screen.line(
        f"{screen.styled(listing.title, BOLD)}: {one_line(listing.run_id)}, {', '.join(listing.columns)}"
    )
    if listing.status != RunStatus.COMPLETED:
        screen.sentence(f"The run is {listing.status.lower()}, so some answers are missing.", YELLOW)
    if listing.no_verdict:
        screen.sentence(listing.no_verdict, YELLOW)
    for _, cells in groupby(listing.cells, lambda cell: cell["row"]):
        _print_whole_row(screen, list(cells))
    for row in () if wanted.whole else listing.rows:
        screen.line()
        print_row(screen, row)
    screen.line()
    if not wanted.row_numbers:
        screen.sentence(_count(listing, wanted), BOLD)
    if listing.next_row:
        screen.sentence(
            f"These are {len(listing.rows):,} of them. For the next, add `--from {listing.next_row}`."
        )
    if listing.rows and not wanted.whole:
        screen.sentence(
            f"To see one in full: proofboard show {listing.run_id} --row {listing.rows[0].number}"
        )


def _count(listing: Listing, wanted: Wanted) -> str:
    what = "differed" if wanted.which == "differences" else "" if wanted.wrong_field else "failed"
    what = " and ".join(filter(None, [what, wanted.wrong_field and f"had `{wanted.wrong_field}` wrong"]))
    where = f" in {wanted.column}" if wanted.column else ""
    where += f" and are in the slice {wanted.slice}" if wanted.slice else ""
    return one_line(f"{listing.total:,} of {counted(listing.run_rows, 'row')} {what}{where}.")


def _print_part(screen: Screen, title: str, value: Json, indent: str = "  ") -> None:
    if value is None or value == []:
        return
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=2)
    label, lines = indent + screen.styled(f"{one_line(title)}:", FAINT), text.expandtabs(4).splitlines()
    screen.line(label if lines[1:] else f"{label} {printable(''.join(lines))}")
    for line in lines if lines[1:] else ():
        screen.line(f"{indent}  {printable(line)}")


def _problem(record: Json) -> str | None:
    error = record["error"]
    return f"{error['code']}: {error['message']}" if error else None


def _result(score: Json) -> str:
    passed = {True: "pass", False: "fail"}.get(score["passed"])
    value = None if score["value"] is None or score["value"] == score["passed"] else f"{score['value']:.6g}"
    grade = ", ".join(filter(None, [passed, value, score["label"]])) or score["outcome"].lower()
    return "\n".join(filter(None, [grade, _problem(score), score["reasoning"]]))


def _step_parts(step: Json) -> list[tuple[str, Json]]:
    """Its usage, cost and latency are left to `--json`."""
    if step["given"] is not None:
        return [("as reported", step["given"])]
    speaker = f"result of {step['call']['name']}" if step["call"] else step["kind"].lower()
    calls = [
        (f"calls {call['name']}", json.dumps(call["arguments"], ensure_ascii=False))
        for call in step["toolCalls"] or ()
    ]
    # A step that only calls tools has no text to show.
    text = step["text"] or (None if calls else "")
    return [("reasoning", step["reasoning"] or None), (speaker, text), *calls, ("error", _problem(step))]


def _print_whole_row(screen: Screen, cells: Sequence[Json]) -> None:
    first, repeats = cells[0], any(cell["repeat"] for cell in cells)
    screen.line()
    screen.line(screen.styled(f"Row {first['row'] + 1}", BOLD))
    _print_part(screen, "input", own_input(first["input"]))
    for title, key in (("expected", "expectedOutput"), ("metadata", "metadata")):
        _print_part(screen, title, first[key])
    for cell in cells:
        facts: list[Json] = [
            f"{cell['column']} {cell['columnName']}",
            repeats and f"repeat {cell['repeat'] + 1}",
        ]
        facts += [cell["status"] != "DONE" and cell["status"].lower(), cell["model"]]
        facts += [cell["latencyMs"] and duration(cell["latencyMs"]), cell["cost"] and f"${cell['cost']}"]
        facts += [cell["finishReason"] == FinishReason.LENGTH and "cut off", cell["reused"] and "reused"]
        screen.line()
        screen.line("  " + screen.styled(one_line(", ".join(filter(None, facts))), BOLD))
        parts = [(message["role"], message["content"]) for message in cell["renderedMessages"] or ()]
        for number, step in enumerate(cell["steps"] or (), 1):
            parts += [(f"step {number}, {title}", value) for title, value in _step_parts(step)]
        parts += [(key, cell[key]) for key in ("context", "printed", "trials", "reasoning", "output")]
        parts += [("tool calls", cell["toolCalls"]), ("error", _problem(cell))]
        parts += [(f"scorer {score['scorerName']}", _result(score)) for score in cell["scores"]]
        for title, value in parts:
            _print_part(screen, title, value, "    ")
