"""Queries and mutations of the tool library."""

import strawberry

from app.providers import tools
from schema.base import ID, JSON, Connection, Info, connection, field
from schema.base.mutations import Payload, deletion, mutation
from schema.providers.types import Tool


@strawberry.input(description="A new tool for the library.")
class CreateToolInput:
    definition: JSON = field('In OpenAI\'s form: `{"type": "function", "function": …}`.')


@strawberry.input(description="A tool's new definition.")
class UpdateToolInput(CreateToolInput):
    id: ID = field("The tool.")


@strawberry.type(description="The result of saving a tool.")
class ToolPayload(Payload):
    tool: Tool | None = field("The tool as it is now.", default=None)


@strawberry.type
class Query:
    @field(
        "The organization's library of tools, latest first. `search` takes words of the name.", name="tools"
    )
    async def list_tools(
        self, info: Info, first: int = 50, after: str | None = None, search: str | None = None
    ) -> Connection[Tool]:
        return connection(await tools.list_tools(info.runtime, info.caller, first, after, search), Tool)


@strawberry.type
class Mutation:
    @mutation("Adds a tool to the library.")
    async def create_tool(self, info: Info, input: CreateToolInput) -> ToolPayload:
        return ToolPayload(tool=Tool(await tools.create_tool(info.runtime, info.caller, input.definition)))

    @mutation("Changes a tool in the library. Columns keep the copies that they took.")
    async def update_tool(self, info: Info, input: UpdateToolInput) -> ToolPayload:
        record = await tools.update_tool(info.runtime, info.caller, input.id, input.definition)
        return ToolPayload(tool=Tool(record))

    delete_tool = deletion(
        "Tool", tools.delete_tool, "Deletes a tool from the library. Columns keep the copies that they took."
    )
