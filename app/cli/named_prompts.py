"""The actions of `proofboard prompts`: the Python client, on a server or on the command's own store."""

import asyncio
import json
from argparse import Namespace
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from app.cli.process import ServerLost
from app.cli.terminal import say
from app.core.errors import Invalid
from app.core.ids import is_id
from app.exports.figures import one_line
from proofboard.client.named_prompts import NamedPrompt, NamedPrompts, PromptLabelMove, PromptVersion
from proofboard.client.records import Record
from proofboard.client.runs import Runs
from proofboard.client.transport import UNAVAILABLE, Transport
from proofboard.errors import ProofboardError
from proofboard.servers import Server

Shown = TypeVar("Shown", bound=Record)

_TIMEOUT_SECONDS = 120


async def act(environment: Mapping[str, str], arguments: Namespace) -> None:
    try:
        async with _transport(environment, arguments.server) as transport:
            await asyncio.to_thread(_act, transport, arguments)
    except ProofboardError as error:
        is_away = error.code in (UNAVAILABLE, "SERVER_STOPPING", "STORE_UNAVAILABLE")
        raise (ServerLost if is_away else Invalid)(str(error)) from None


@asynccontextmanager
async def _transport(environment: Mapping[str, str], url: str | None) -> AsyncIterator[Transport]:
    if url:
        yield Transport(Server.named(url, environment.get("PROOFBOARD_API_KEY", "")), _TIMEOUT_SECONDS)
        return
    # Imported here, since a server's client needs none of the engine.
    from app.access.defaults import command_line_caller
    from app.core.settings import read_settings
    from app.main import Work, open_runtime
    from schema.base.context import Context
    from schema.base.errors import response_of
    from schema.root import build_schema

    async with open_runtime(read_settings(environment), Work.NONE) as runtime:
        caller, loop = await command_line_caller(), asyncio.get_running_loop()

        class InProcess(Transport):
            def request(self, document: str, variables: Mapping[str, Any]) -> dict[str, Any]:
                execution = build_schema().execute(document, dict(variables), Context(runtime, caller))
                result = asyncio.run_coroutine_threadsafe(execution, loop).result()
                return self._data(json.dumps(response_of(result)).encode())

        yield InProcess(Server("The store", ""), _TIMEOUT_SECONDS)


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
            run_id = _run_id(transport, given.run)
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


def _run_id(transport: Transport, run: str) -> str:
    if is_id(run):
        return run
    if labelled := next(Runs(transport).list(label=run), None):
        return labelled.id
    raise Invalid(f"No run has the id or the label `{run[:80]}`.")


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
