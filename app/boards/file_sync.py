"""Makes the stored board match a board file, keeping every id that it can, so that results are reused."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from app.access.callers import Caller, Permission
from app.boards.boards import new_board, stored_description, stored_slice_by
from app.boards.columns import columns_of, name_for, refuse_second_of_kind
from app.boards.edits import record_edit
from app.boards.models import Board, Column
from app.boards.rows import match_rows, stored_cases
from app.boards.scorers import chosen_scorer_ids, edit_scorer, link_scorers
from app.boards.trashing import trash_column
from app.columns.validation import change_column, kind_after
from app.columns.variants import column_kind
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Refusal, within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.files.boards.contents import BoardFile, FileColumn, FileProvider, FileScorer
from app.providers.declared import declare_providers
from app.providers.models import Provider
from app.providers.routes import base_url_of, listed_providers
from app.providers.wire.registry import provider_kinds
from app.scorers.checks.base import ModelCheck
from app.scorers.models import Scorer
from app.scorers.registry import KINDS
from app.scorers.scorers import PINNED, create_scorer

_BY_NAME = "name:"
_FILE_KEYS = {"provider_id": ("provider",), "target_id": ("target",), "config": ()}


def path_key(path: Path) -> str:
    """A board is known by its key: in the command's own store, by its file's path."""
    return jsontext.storable(str(path.resolve()))


def name_key(name: str) -> str:
    """On a server, and for the Python API, a board is known by its name."""
    return _BY_NAME + jsontext.storable(name.strip())


async def board_of_file(caller: Caller, key: str) -> Board | None:
    caller.require(Permission.GET)
    return await Board.get_or_none(organization_id=caller.organization_id, file_path=key)


async def sync_board_file(
    runtime: Runtime, caller: Caller, key: str, board_file: BoardFile, cases: Sequence[Case]
) -> Board:
    """The file's board, with `cases` as its rows. All or nothing; an unchanged file is no edit.

    A column or judge that names no provider gets the first one that the file declares, if there is
    one. A refusal's `field` is a path into the file, such as `columns/1/params/temperature`.
    """
    caller.require(Permission.CREATE, Permission.UPDATE)
    name = clean_name(board_file.name, runtime.limits)
    slice_by = stored_slice_by(board_file.slice_by, runtime.limits)
    description = stored_description(board_file.description, runtime.limits)
    with within("rows"):
        rows = await asyncio.to_thread(stored_cases, cases, runtime.limits)

    async def sync() -> Board:
        providers = await _providers(runtime, caller, key, board_file.providers)
        columns = await _checked_columns(runtime, caller, board_file.columns, providers)
        scorers = await _sync_scorers(runtime, caller, key, board_file.scorers, providers)
        scorer_ids = [scorer.id for scorer in scorers]
        present = await board_of_file(caller, key)
        board = present or await new_board(runtime, caller, name, key)
        changes = [
            board.name != name,
            board.slice_by != slice_by,
            board.description != description,
            await chosen_scorer_ids(board.id) != scorer_ids,
            await _match_columns(runtime, caller, board.id, columns, board_file.columns),
            await match_rows(board.id, rows),
        ]
        if any(changes):
            board.name, board.slice_by, board.description = name, slice_by, description
            await board.save(update_fields=["slice_by", "description"])
            await link_scorers(board.id, scorer_ids)
            if present:
                await record_edit(runtime, caller, board)
        return board

    return await write(caller.organization_id, sync)


async def separate_parts(
    runtime: Runtime, caller: Caller, board: Board, board_file: BoardFile
) -> tuple[list[Column], list[Scorer]]:
    """Inside a write: the file's columns and scorers, with its board and that board's scorers unchanged."""
    key = board.file_path or ""
    providers = await _providers(runtime, caller, key, board_file.providers)
    columns = await _checked_columns(runtime, caller, board_file.columns, providers)
    return columns, await _sync_scorers(runtime, caller, key, board_file.scorers, providers, editing=False)


class _Provider(NamedTuple):
    """What a declared provider stands for: an id or a name, and a default model that is not its own."""

    reference: str | None
    model: str | None = None


async def _providers(
    runtime: Runtime, caller: Caller, key: str, declared: Sequence[FileProvider]
) -> dict[str, _Provider]:
    if caller.key_id is not None:
        # A file that is sent to a server cannot make it call an address, or send a key there.
        listed = await listed_providers(runtime, caller.organization_id)
        return {one.name: _Provider(_stand_in(runtime, one, listed), one.default_model) for one in declared}
    fields = {provider.name: asdict(provider) for provider in declared}
    # Several programs may run a named board at once, each with providers of its own.
    scope = f"providers:{jsontext.digest(jsontext.dump(fields))}" if key.startswith(_BY_NAME) else key
    ids = await declare_providers(runtime, caller, scope, fields)
    return {name: _Provider(provider_id) for name, provider_id in ids.items()}


def _stand_in(runtime: Runtime, declared: FileProvider, listed: Sequence[Provider]) -> str:
    """The server's provider of that name, else of that kind and address. Without one, the name."""
    kind = provider_kinds().get(declared.kind)
    address = (
        declared.kind,
        (declared.base_url or (kind and kind.usual_url(declared.region)) or "").rstrip("/"),
    )
    fitting = [one for one in listed if one.name == declared.name]
    fitting += [one for one in listed if (one.kind, (base_url_of(runtime, one) or "").rstrip("/")) == address]
    if kind and kind.cloud_urls and not (declared.base_url or declared.region):
        fitting += [one for one in listed if one.kind == declared.kind]
    return fitting[0].id if fitting else declared.name


@contextmanager
def _in_file(section: str, place: int) -> Iterator[None]:
    """Like `within`, and spells the refusal's first step as a board file does."""
    try:
        yield
    except Refusal as refusal:
        first = _FILE_KEYS.get(refusal.field[0], refusal.field[:1]) if refusal.field else ()
        refusal.field = (section, str(place), *first, *refusal.field[1:])
        raise


def _provider(name: str | None, providers: Mapping[str, _Provider]) -> _Provider:
    return providers.get(name, _Provider(name)) if name else next(iter(providers.values()), _Provider(None))


def _changes_to_prompt(column: FileColumn, providers: Mapping[str, _Provider]) -> dict[str, Json]:
    """What the file leaves out stays as it was published, the provider and the model included."""
    changes = {key: value for key, value in asdict(column).items() if value or (key, value) == ("tools", [])}
    if column.provider:
        changes["provider_id"] = _provider(column.provider, providers).reference
    return changes


async def _checked_columns(
    runtime: Runtime, caller: Caller, declared: Sequence[FileColumn], providers: Mapping[str, _Provider]
) -> list[Column]:
    """Not yet stored, and without a board."""
    with within("columns"):
        runtime.limits.check("columns", len(declared), "columns on a board")
    taken = [column.name for column in declared if column.name]
    columns: list[Column] = []
    for place, column in enumerate(declared):
        changes = asdict(column) | {"kind": column.kind or column.implied_kind, "target_id": column.target}
        with _in_file("columns", place):
            if column.from_prompt:
                changes = _changes_to_prompt(column, providers)
            elif column.provider or "provider_id" in column_kind(kind_after(changes)).fields:
                provider = _provider(column.provider, providers)
                changes |= {"provider_id": provider.reference, "model": column.model or provider.model}
            if column.user and (column.user.get("provider") or "provider_id" not in changes):
                provider = _provider(column.user.get("provider"), providers)
                model = column.user.get("model") or provider.model
                changes["user"] = column.user | {"provider": provider.reference, "model": model}
            config = await change_column(runtime, caller, changes)
            refuse_second_of_kind(config, columns)
            taken.append(name_for(runtime, column.name or column.from_prompt, config, taken))
        columns.append(Column(position=place, name=taken[-1], digest=config.digest(), config=config.dump()))
    return columns


async def _match_columns(
    runtime: Runtime, caller: Caller, board_id: str, columns: Sequence[Column], declared: Sequence[FileColumn]
) -> bool:
    """Store `columns`, each in place of the board's column of its name, else of its position."""
    free = await columns_of(board_id)
    matches: dict[int, Column] = {}
    for key in ("name", "position"):
        for place, column in enumerate(columns):
            if place in matches or (key == "name" and declared[place].name is None):
                continue
            if match := next((old for old in free if getattr(old, key) == getattr(column, key)), None):
                matches[place] = match
                free.remove(match)
    changed = bool(free)
    for old in free:
        await trash_column(runtime, caller, old)
    for place, column in enumerate(columns):
        values = {key: getattr(column, key) for key in ("position", "name", "digest", "config")}
        if place not in matches or matches[place].digest != column.digest:
            values |= {"author_id": caller.key_id, "edited_at": runtime.now()}
        if place not in matches:
            await Column.create(id=new_id("col"), board_id=board_id, **values)
        elif any(getattr(matches[place], key) != value for key, value in values.items()):
            await matches[place].update_from_dict(values).save()
        else:
            continue
        changed = True
    return changed


async def _sync_scorers(
    runtime: Runtime,
    caller: Caller,
    key: str,
    declared: Sequence[FileScorer],
    providers: Mapping[str, _Provider],
    *,
    editing: bool = True,
) -> list[Scorer]:
    """One that has left the file is kept: a copy of the board may use it, and it may come back.

    Without `editing`, one that differs from the board's is saved apart from it, once for each configuration.
    """
    with within("scorers"):
        runtime.limits.check("scorers", len(declared), "scorers on a board")
    scorers: list[Scorer] = []
    owned = Scorer.filter(organization_id=caller.organization_id)
    for place, scorer in enumerate(declared):
        fields, scope = _scorer_fields(runtime, scorer, providers), key
        with _in_file("scorers", place):
            name = clean_name(scorer.name, runtime.limits)
            namesakes = owned.filter(name=name).exclude(id__in=[one.id for one in scorers])
            known = await namesakes.filter(file_path=key).first()
            wanted = _meaning(scorer.kind, fields["config"])
            if not editing and known and wanted != _meaning(known.kind, jsontext.load(known.config)):
                scope = f"{key}#{wanted}"
                known = await namesakes.filter(file_path=scope).first()
            if known:
                scorers.append(await edit_scorer(runtime, caller, known.id, fields))
            else:
                scorers.append(await create_scorer(runtime, caller, fields, scope))
    return scorers


def _scorer_fields(
    runtime: Runtime, scorer: FileScorer, providers: Mapping[str, _Provider]
) -> dict[str, Json]:
    fields, named = asdict(scorer), scorer.config.get("provider")
    # A kind that is completed from the store, such as `rule`, brings a provider of its own.
    defaults = scorer.kind not in runtime.hooks.complete_scorer
    calls_model = scorer.kind in KINDS and issubclass(KINDS[scorer.kind], ModelCheck)
    if calls_model and providers and (isinstance(named, str) or (named is None and defaults)):
        provider = _provider(named, providers)
        fields["config"]["provider"] = provider.reference
        if provider.model and not scorer.config.get("model"):
            fields["config"]["model"] = provider.model
    models = fields["config"].get("models")
    for other in models.values() if providers and isinstance(models, dict) else ():
        if isinstance(other, dict) and isinstance(other.get("provider"), str | None):
            other["provider"] = _provider(other.get("provider"), providers).reference
    return fields


def _meaning(kind: str, config: Mapping[str, Json]) -> str:
    given = sorted((name, value) for name, value in config.items() if value is not None and name != PINNED)
    return jsontext.digest(kind, jsontext.dump(given))
