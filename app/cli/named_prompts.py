"""The actions of `proofboard prompts`: the Python client, on a server or on the command's own store."""

import asyncio
import json
from argparse import Namespace
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from app.cli.terminal import say
from app.cli.transports import open_transport
from app.core.errors import Invalid
from app.core.ids import is_id
from app.exports.figures import one_line
from proofboard.client.named_prompts import NamedPrompt, NamedPrompts, PromptLabelMove, PromptVersion
from proofboard.client.records import Record
from proofboard.client.transport import Transport

Shown = TypeVar("Shown", bound=Record)


async def act(environment: Mapping[str, str], arguments: Namespace) -> None:
    async with open_transport(environment, arguments.server) as transport:
        await asyncio.to_thread(_act, transport, arguments)


def _act(transport: Transport, given: Namespace) -> None:
    prompts = NamedPrompts(transport)
    guarded = {"expected_version": given.expect, "note": given.note} if "expect" in given else {}
    match given.action:
        case "list":
            _print(prompts.list(), _prompt_lines, given.json)
        case "versions":
            _print(prompts.versions(given.name), _version_lines, given.json)
        case "history":
            _print(prompts.moves(given.name), _move_lines, given.json)
        case "publish":
            run_id = _run_id(transport, given.run, given.board)
            version = prompts.publish_from_run(given.name, run_id, given.column, note=given.note)
            print(version.model_dump_json(indent=2) if given.json else _text(_version_lines(version)))
        case "label":
            _print([prompts.move_label(given.name, given.label, given.version, **guarded)], _prompt_lines)
        case "rollback":
            _print([prompts.roll_back(given.name, given.label, **guarded)], _prompt_lines)
        case "unlabel":
            _print([prompts.remove_label(given.name, given.label, **guarded)], _prompt_lines)
        case "delete":
            prompts.delete(given.name)
            say(f"Deleted {given.name}.")


class _Board(Record):
    id: str
    name: str


class _LabelledRun(Record):
    id: str
    board: _Board | None


def _run_id(transport: Transport, run: str, board: str | None) -> str:
    """Many boards have a label such as `main`, and the latest of them all may be any board's."""
    if is_id(run):
        return run
    latest = dict[_Board, str]()
    for one in transport.pages("runs", _LabelledRun, label=("String", run)):
        if one.board and board in (None, one.board.id, one.board.name):
            latest.setdefault(one.board, one.id)
    if not latest:
        where = f" of the board `{board[:80]}`" if board else ""
        raise Invalid(f"No run{where} has the id or the label `{run[:80]}`.")
    if len(latest) > 1:
        known = ", ".join(f"{one_line(one.name)} ({one.id})" for one in list(latest)[:10])
        raise Invalid(f"Several boards have a run labelled `{run}`. Name one with --board: {known}.")
    return next(iter(latest.values()))


def _text(lines: Iterable[str]) -> str:
    return "\n  ".join(map(one_line, lines))


def _print(records: Iterable[Shown], lines: Callable[[Shown], list[str]], as_json: bool = False) -> None:
    if as_json:
        print(json.dumps([record.model_dump(mode="json") for record in records], indent=2))
        return
    for record in records:
        print(_text(lines(record)))


def _prompt_lines(prompt: NamedPrompt) -> list[str]:
    labels = [f"{label.name} on {label.version}" for label in prompt.labels]
    return [f"{prompt.name}: {', '.join([*labels, f'latest on {prompt.version_count}'])}"]


def _version_lines(version: PromptVersion) -> list[str]:
    origin = f"by {version.author_name} on {version.created_at:%Y-%m-%d}"
    labels = f" ({', '.join(version.labels)})" if version.labels else ""
    lines = [f"Version {version.number}{labels}: {version.model}, {origin}"]
    lines += [version.note] if version.note else []
    if not (evidence := version.evidence):
        return [*lines, "No run supports it."]
    part = f"against {evidence.baseline_name}" if evidence.baseline_name else "as the baseline"
    ending = (evidence.stop_reason or evidence.status).lower().replace("_", " ")
    counts = f"{evidence.answers:,} answered, {evidence.failed:,} failed"
    lines.append(f"Ran as {evidence.column_name}, {part}, in {evidence.run_id} ({ending}; {counts}).")
    lines += [
        f"{one.scorer_name}: {one.mean:.3g} ({one.low:.3g} to {one.high:.3g}), n = {one.n:,}"
        for one in evidence.scores
        if None not in (one.mean, one.low, one.high)
    ]
    return lines + (evidence.verdicts or [])


def _move_lines(move: PromptLabelMove) -> list[str]:
    places = f"from {move.from_version or 'none'} to {move.to_version or 'none'}"
    head = f"{move.created_at:%Y-%m-%d %H:%M} UTC: {move.label} {places}, by {move.author_name}"
    return [head, move.note] if move.note else [head]
