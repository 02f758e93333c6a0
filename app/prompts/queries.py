"""Reading named prompts, their versions, their labels and the labels' moves."""

from collections.abc import Sequence

from tortoise.expressions import Subquery

from app.access.callers import Caller, Permission, loader_of, may_be_id
from app.columns.config import ColumnConfig
from app.core.errors import NotFound, Refusal
from app.core.jsontext import storable
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_number, page_by_time
from app.core.store.search import matching
from app.prompts.models import NamedPrompt, PromptLabel, PromptLabelMove, PromptVersion
from app.prompts.names import LABEL, LATEST, NAME, read_reference

prompts_by_id = loader_of(NamedPrompt)


async def prompt_named(caller: Caller, name: str) -> NamedPrompt:
    """For services that have checked the permission."""
    owned = NamedPrompt.filter(organization_id=caller.organization_id)
    if not (NAME.fullmatch(name) and (prompt := await owned.get_or_none(name=name))):
        raise NotFound("prompt", storable(name), field=["name"])
    return prompt


async def version_of(prompt: NamedPrompt, wanted: str | int) -> PromptVersion:
    """By its number, or by a label."""
    number = prompt.version_count if wanted == LATEST else wanted
    if isinstance(number, str):
        labels = PromptLabel.filter(prompt_id=prompt.id)
        if not (LABEL.fullmatch(number) and (label := await labels.get_or_none(name=number))):
            raise NotFound(f"version of `{prompt.name}` with the label", storable(number), field=["label"])
        number = label.version
    versions = PromptVersion.filter(prompt_id=prompt.id)
    if not (0 < number < 2**31 and (version := await versions.get_or_none(number=number))):
        raise NotFound("prompt version", f"{prompt.name}@{number}", field=["version"])
    return version


async def fetch_version(runtime: Runtime, caller: Caller, name: str, wanted: str | int) -> PromptVersion:
    """For an application. A role that reads prompts on the page needs no further permission to do so here."""
    if not {Permission.GET, Permission.READ_BODY} <= caller.permissions:
        caller.require(Permission.FETCH_PROMPTS)
    return await version_of(await prompt_named(caller, name), wanted)


async def referenced_version(caller: Caller, reference: str) -> tuple[NamedPrompt, PromptVersion]:
    """To copy onto a board. The input that holds a reference is always called `from_prompt`."""
    caller.require(Permission.GET, Permission.READ_BODY)
    try:
        name, wanted = read_reference(reference)
        prompt = await prompt_named(caller, name)
        return prompt, await version_of(prompt, wanted)
    except Refusal as refusal:
        refusal.field = ("from_prompt",)
        raise


async def published_column(caller: Caller, reference: str) -> ColumnConfig:
    _, version = await referenced_version(caller, reference)
    return ColumnConfig.load(version.config)


async def get_prompt(runtime: Runtime, caller: Caller, name: str) -> NamedPrompt:
    caller.require(Permission.GET)
    return await prompt_named(caller, name)


async def list_prompts(
    runtime: Runtime, caller: Caller, first: int, after: str | None, search: str | None, board_id: str | None
) -> Page[NamedPrompt]:
    caller.require(Permission.LIST)
    query = matching(NamedPrompt.filter(organization_id=caller.organization_id), search, runtime.limits)
    if board_id is not None:
        published = PromptVersion.filter(
            organization_id=caller.organization_id, board_id=board_id if may_be_id(board_id) else ""
        )
        query = query.filter(id__in=Subquery(published.values("prompt_id")))
    return await page_by_time(query, first, after, runtime.limits)


async def labels_by_prompt(
    runtime: Runtime, caller: Caller, prompt_ids: Sequence[str]
) -> dict[str, list[PromptLabel]]:
    caller.require(Permission.GET)
    found: dict[str, list[PromptLabel]] = {}
    owned = PromptLabel.filter(organization_id=caller.organization_id, prompt_id__in=list(prompt_ids))
    for label in await owned.order_by("name"):
        found.setdefault(label.prompt_id, []).append(label)
    return found


async def list_versions(
    runtime: Runtime, caller: Caller, prompt: NamedPrompt, first: int, after: str | None
) -> Page[PromptVersion]:
    """The latest first."""
    caller.require(Permission.GET)
    query, long_fields = PromptVersion.filter(prompt_id=prompt.id), ("config", "content")
    return await page_by_number(query, "number", first, after, runtime.limits, long_fields, falling=True)


async def list_moves(
    runtime: Runtime, caller: Caller, prompt: NamedPrompt, first: int, after: str | None, label: str | None
) -> Page[PromptLabelMove]:
    """The latest first."""
    caller.require(Permission.GET)
    query = PromptLabelMove.filter(prompt_id=prompt.id)
    if label is not None:
        query = query.filter(label=label if LABEL.fullmatch(label) else "")
    return await page_by_time(query, first, after, runtime.limits)
