"""Makes the stored board match a board file, keeping every id that it can, so that results are reused."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from app.access.callers import Caller, Permission
from app.boards.boards import new_board
from app.boards.columns import columns_of, name_for, refuse_second_of_kind
from app.boards.edits import record_edit
from app.boards.models import Board, Column
from app.boards.rows import match_rows, stored_cases
from app.boards.scorers import chosen_scorer_ids, edit_scorer, link_scorers
from app.columns.validation import change_column, kind_after
from app.columns.variants import column_kind
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Refusal, within
from app.core.ids import new_id
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.files.boards.contents import BoardFile, FileColumn, FileScorer
from app.providers.declared import declare_providers
from app.scorers.checks.base import ModelCheck
from app.scorers.models import Scorer
from app.scorers.registry import KINDS
from app.scorers.scorers import create_scorer

_FILE_KEYS = {"provider_id": ("provider",), "target_id": ("target",), "config": ()}


def _file_path(path: Path) -> str:
    return jsontext.storable(str(path.resolve()))


async def board_of_file(caller: Caller, path: Path) -> Board | None:
    caller.require(Permission.GET)
    return await Board.get_or_none(organization_id=caller.organization_id, file_path=_file_path(path))


async def sync_board_file(
    runtime: Runtime, caller: Caller, path: Path, board_file: BoardFile, cases: Sequence[Case]
) -> Board:
    """The file's board, with `cases` as its rows. All or nothing; an unchanged file is no edit.

    A column or judge that names no provider gets the first one that the file declares, if there is
    one. A refusal's `field` is a path into the file, such as `columns/1/params/temperature`.
    """
    caller.require(Permission.CREATE, Permission.UPDATE)
    file_path = _file_path(path)
    name = clean_name(board_file.name, runtime.limits)
    with within("rows"):
        rows = await asyncio.to_thread(stored_cases, cases, runtime.limits)

    async def sync() -> Board:
        declared = {provider.name: asdict(provider) for provider in board_file.providers}
        provider_ids = await declare_providers(runtime, caller, file_path, declared)
        columns = await _checked_columns(runtime, caller, board_file.columns, provider_ids)
        scorer_ids = await _sync_scorers(runtime, caller, file_path, board_file.scorers, provider_ids)
        present = await board_of_file(caller, path)
        board = present or await new_board(runtime, caller, name, file_path)
        changes = [
            board.name != name,
            await chosen_scorer_ids(board.id) != scorer_ids,
            await _match_columns(board.id, columns, board_file.columns),
            await match_rows(board.id, rows),
        ]
        if any(changes):
            board.name = name
            await link_scorers(board.id, scorer_ids)
            if present:
                await record_edit(runtime, caller, board)
        return board

    return await write(caller.organization_id, sync)


@contextmanager
def _in_file(section: str, place: int) -> Iterator[None]:
    """Like `within`, and spells the refusal's first step as a board file does."""
    try:
        yield
    except Refusal as refusal:
        first = _FILE_KEYS.get(refusal.field[0], refusal.field[:1]) if refusal.field else ()
        refusal.field = (section, str(place), *first, *refusal.field[1:])
        raise


def _provider(name: str | None, provider_ids: Mapping[str, str]) -> str | None:
    return provider_ids.get(name, name) if name else next(iter(provider_ids.values()), None)


async def _checked_columns(
    runtime: Runtime, caller: Caller, declared: Sequence[FileColumn], provider_ids: Mapping[str, str]
) -> list[Column]:
    """Not yet stored, and without a board."""
    with within("columns"):
        runtime.limits.check("columns", len(declared), "columns on a board")
    taken = [column.name for column in declared if column.name]
    columns: list[Column] = []
    for place, column in enumerate(declared):
        changes = asdict(column) | {"kind": column.kind or column.implied_kind, "target_id": column.target}
        with _in_file("columns", place):
            if column.provider or "provider_id" in column_kind(kind_after(changes)).fields:
                changes["provider_id"] = _provider(column.provider, provider_ids)
            config = await change_column(runtime, caller, changes)
            refuse_second_of_kind(config, columns)
            taken.append(name_for(runtime, column.name, config, taken))
        columns.append(Column(position=place, name=taken[-1], digest=config.digest(), config=config.dump()))
    return columns


async def _match_columns(board_id: str, columns: Sequence[Column], declared: Sequence[FileColumn]) -> bool:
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
    await Column.filter(id__in=[old.id for old in free]).delete()
    for place, column in enumerate(columns):
        values = {key: getattr(column, key) for key in ("position", "name", "digest", "config")}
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
    file_path: str,
    declared: Sequence[FileScorer],
    provider_ids: Mapping[str, str],
) -> list[str]:
    """One that has left the file is kept: a copy of the board may use it, and it may come back."""
    with within("scorers"):
        runtime.limits.check("scorers", len(declared), "scorers on a board")
    present = {
        scorer.name: scorer.id
        for scorer in await Scorer.filter(organization_id=caller.organization_id, file_path=file_path)
    }
    ids = []
    for place, scorer in enumerate(declared):
        fields = asdict(scorer)
        # A kind that is completed from the store, such as `rule`, brings a provider of its own.
        defaults = scorer.kind not in runtime.hooks.complete_scorer
        named = scorer.config.get("provider")
        calls_model = scorer.kind in KINDS and issubclass(KINDS[scorer.kind], ModelCheck)
        if calls_model and provider_ids and (isinstance(named, str) or (named is None and defaults)):
            fields["config"]["provider"] = _provider(named, provider_ids)
        with _in_file("scorers", place):
            if known := present.pop(clean_name(scorer.name, runtime.limits), None):
                ids.append((await edit_scorer(runtime, caller, known, fields)).id)
            else:
                ids.append((await create_scorer(runtime, caller, fields, file_path)).id)
    return ids
