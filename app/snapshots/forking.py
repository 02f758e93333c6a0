"""A new board from a snapshot's columns, rows and scorers. Its payload may be anyone's."""

import asyncio
from dataclasses import fields, replace

from app.access.callers import Caller, Permission, find
from app.boards.boards import new_board
from app.boards.columns import insert_column
from app.boards.models import Board
from app.boards.queries import insert_rows
from app.boards.scorers import link_scorers
from app.columns.config import ColumnConfig
from app.columns.validation import check_column, kind_after
from app.columns.variants import column_kind, listed_kinds
from app.core.cases import Case, StoredCase
from app.core.errors import Invalid, within
from app.core.jsontext import Json, storable
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.core.store.fields import ID_LENGTH
from app.core.store.writes import write
from app.providers.catalog import known_models
from app.providers.folders import real_model
from app.providers.models import Endpoint, Purpose
from app.providers.routes import listed_providers
from app.providers.values import clean_model
from app.scorers.models import Scorer
from app.snapshots.models import Lineage
from app.snapshots.snapshots import fetch_kept, name_in, renew_snapshot, stored_payload

_TYPES = {"provider_id": str, "target_id": str, "model": str, "output": str, "messages": list}
_MESSAGE_FIELDS = ("role", "content", "name", "tool_calls", "tool_call_id")


async def fork_snapshot(runtime: Runtime, caller: Caller, snapshot_id: str, name: str | None = None) -> Board:
    """Results stay behind. A column whose provider is gone is kept, as it would be on a board."""
    # A refusal may quote the payload.
    caller.require(Permission.CREATE, Permission.READ_BODY, Permission.GET)
    snapshot = await fetch_kept(runtime, caller, snapshot_id, "snapshot_id")
    payload, limits = await stored_payload(snapshot), runtime.limits
    rows = await asyncio.to_thread(_cases, payload["rows"], limits)

    async def store() -> Board:
        await renew_snapshot(runtime, snapshot)
        fork_name = f"{snapshot.name[: limits.name_characters - 5]} fork" if name is None else name
        board = await new_board(runtime, caller, fork_name)
        for place, column in enumerate(payload["columns"]):
            with within(place=f"The snapshot's column {place + 1}"):
                config = await _config(runtime, caller, column)
                await insert_column(runtime, board, name_in(column, limits), config)
        await insert_rows(board.id, list(enumerate(rows)))
        await link_scorers(board.id, await _scorer_ids(caller, payload, limits))
        await Lineage.create(id=board.id, board_id=board.id, snapshot_id=snapshot.id)
        return board

    return await write(caller.organization_id, store)


def _cases(rows: list[Json], limits: Limits) -> list[StoredCase]:
    """A row that has no `input` is its own input."""
    limits.check("rows", len(rows), "rows on a board")
    cases = []
    for number, row in enumerate(rows, 1):
        parts = row if isinstance(row, dict) and "input" in row else {"input": row}
        given = "" if parts["input"] is None else parts["input"]
        with within(place=f"The snapshot's row {number}"):
            cases.append(Case(given, parts.get("expected_output"), parts.get("metadata")).stored(limits))
    return cases


def _read_column(column: Json) -> ColumnConfig:
    if not isinstance(column, dict):
        raise Invalid("A column must be an object.")
    given = {field.name: column[field.name] for field in fields(ColumnConfig) if column.get(field.name)}
    for name, kind in _TYPES.items():
        if not isinstance(given.get(name, kind()), kind):
            raise Invalid(f"`{name}` must be {'text' if kind is str else 'a list'}.")
    for name in given.keys() & {"provider_id", "target_id"}:
        given[name] = storable(given[name])[:ID_LENGTH]
    given["messages"] = [_read_message(message) for message in given.get("messages", ())]
    named = str(given.pop("kind", "")).lower()
    kind_name = kind_after(given | {"kind": named if named in listed_kinds() else None})
    if not column_kind(kind_name).options_model.model_fields:
        given.pop("options", None)
    return ColumnConfig(kind_name, **given)


def _read_message(message: Json) -> dict[str, Json]:
    if not isinstance(message, dict):
        raise Invalid("A message must be an object with `role` and `content`.")
    known = {name: message[name] for name in _MESSAGE_FIELDS if message.get(name)}
    return known | {"content": known.get("content", None if "tool_calls" in known else "")}


async def _config(runtime: Runtime, caller: Caller, column: Json) -> ColumnConfig:
    """A provider or target is looked for by id, and then by name: it may have been added again."""
    config = _read_column(column)
    if config.provider_id:
        providers = await listed_providers(runtime, caller.organization_id)
        names = (config.provider_id, column.get("provider_name"))
        found = [one for one in providers if one.id == config.provider_id]
        for provider in (found or [one for one in providers if one.name in names])[:1]:
            model = config.model and real_model(config.model, known_models(provider))
            config = replace(config, provider_id=provider.id, model=model)
    if config.target_id:
        targets = await Endpoint.filter(organization_id=caller.organization_id, purpose=Purpose.TARGET.value)
        if config.target_id not in [one.id for one in targets]:
            names = (config.target_id, column.get("target_name"))
            config = replace(
                config, target_id=next((one.id for one in targets if one.name in names), names[0])
            )
    config = replace(config, model=clean_model(config.model))
    # With itself as `before`, the provider, model and target are left for a run to check.
    return await check_column(runtime, caller, config, config)


async def _scorer_ids(caller: Caller, payload: Json, limits: Limits) -> list[str]:
    """Those that still exist."""
    listed = payload.get("scorers")
    ids = (
        [one.get("id") for one in listed[: limits.scorers] if isinstance(one, dict)]
        if isinstance(listed, list)
        else []
    )
    named = dict.fromkeys(one for one in ids if isinstance(one, str))
    return [scorer_id for scorer_id in named if await find(caller, Scorer, scorer_id)]
