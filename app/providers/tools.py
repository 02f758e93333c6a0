"""The organization's library of tools. A column copies one by value, so a later edit changes no board."""

from app.access.callers import Caller, Permission, fetch
from app.core import jsontext
from app.core.errors import Conflict, Refusal, within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.search import matching
from app.core.store.writes import atomic
from app.providers.models import Tool
from app.providers.wire.validation import check_tools


async def list_tools(
    runtime: Runtime, caller: Caller, first: int, after: str | None, search: str | None = None
) -> Page[Tool]:
    caller.require(Permission.LIST)
    query = matching(Tool.filter(organization_id=caller.organization_id), search, runtime.limits)
    return await page_by_time(query, first, after, runtime.limits)


@atomic
async def create_tool(runtime: Runtime, caller: Caller, definition: Json) -> Tool:
    caller.require(Permission.CREATE)
    return await _define(runtime, Tool(id=new_id("tool"), organization_id=caller.organization_id), definition)


@atomic
async def update_tool(runtime: Runtime, caller: Caller, tool_id: str, definition: Json) -> Tool:
    caller.require(Permission.UPDATE)
    return await _define(runtime, await fetch(caller, Tool, tool_id, "tool", "id"), definition)


@atomic
async def delete_tool(runtime: Runtime, caller: Caller, tool_id: str) -> str:
    caller.require(Permission.DELETE)
    tool = await fetch(caller, Tool, tool_id, "tool", "id")
    await tool.delete()
    return tool.id


async def _define(runtime: Runtime, tool: Tool, definition: Json) -> Tool:
    with within("definition"):
        jsontext.check_nesting(definition, runtime.limits)
        tool.definition = jsontext.dump(definition)
        runtime.limits.check("message_characters", len(tool.definition), "characters in a tool")
        try:
            check_tools([definition])
        except Refusal as refusal:
            # The path is that of a list's first item.
            refusal.field = refusal.field[1:]
            raise
        tool.name = jsontext.storable(definition["function"]["name"])
        namesakes = Tool.filter(organization_id=tool.organization_id, name=tool.name)
        if await namesakes.exclude(id=tool.id).exists():
            raise Conflict(f"The library already has a tool `{tool.name}`.", field=["function", "name"])
    await tool.save()
    return tool
