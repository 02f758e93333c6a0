"""Queries and mutations of the tool library."""

import strawberry

from app.providers import tools
from schema.base.connections import Connection, connection
from schema.base.context import Info
from schema.base.fields import field
from schema.base.mutations import DeletedPayload, Payload, mutation
from schema.base.scalars import ID, JSON
from schema.providers.types import Tool


@strawberry.input(description="A new tool for the library.")
class CreateToolInput:
    definition: JSON = field('In OpenAI\'s form: `{"type": "function", "function": …}`.')


@strawberry.input(description="A tool's new definition.")
class UpdateToolInput(CreateToolInput):
    id: ID = field("The tool.")


@strawberry.input(description="Names the tool to delete.")
class DeleteToolInput:
    id: ID = field("The tool.")


@strawberry.type(description="The result of saving a tool.")
class ToolPayload(Payload):
    tool: Tool | None = field("The tool as it is now.", default=None)


@strawberry.type
class Query:
    @field("The organization's library of tools, latest first.", name="tools")
    async def list_tools(self, info: Info, first: int = 50, after: str | None = None) -> Connection[Tool]:
        page = await tools.list_tools(info.runtime, info.caller, first, after)
        return connection(page, lambda record: Tool(record=record))


@strawberry.type
class Mutation:
    @mutation("Adds a tool to the library.")
    async def create_tool(self, info: Info, input: CreateToolInput) -> ToolPayload:
        record = await tools.create_tool(info.runtime, info.caller, input.definition)
        return ToolPayload(tool=Tool(record=record))

    @mutation("Changes a tool in the library. Columns keep the copies that they took.")
    async def update_tool(self, info: Info, input: UpdateToolInput) -> ToolPayload:
        record = await tools.update_tool(info.runtime, info.caller, input.id, input.definition)
        return ToolPayload(tool=Tool(record=record))

    @mutation("Deletes a tool from the library. Columns keep the copies that they took.")
    async def delete_tool(self, info: Info, input: DeleteToolInput) -> DeletedPayload:
        await tools.delete_tool(info.runtime, info.caller, input.id)
        return DeletedPayload(deleted_id=input.id)
