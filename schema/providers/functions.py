"""The functions that `proofboard connect` offers."""

from enum import Enum

import strawberry
from strawberry import enum_value

from app.core import jsontext
from app.functions import offers
from app.providers import models
from schema.base import ID, JSON, Info, Wrapper, body, field, from_record
from schema.base.mutations import deletion


@strawberry.enum(description="What a function is called for.")
class FunctionRole(Enum):
    COLUMN = enum_value("COLUMN", description="It answers a row, in a column of the kind `function`.")
    SCORER = enum_value("SCORER", description="It grades an answer, in a scorer of the kind `python`.")
    TOOL = enum_value("TOOL", description="It answers a model's tool calls, in a column's `toolResults`.")


@strawberry.type(
    description="Code that its owner offers with `proofboard connect`. It never runs on the server."
)
class Function(Wrapper[models.Function]):
    id: ID = from_record("The function's id.")
    name: str = from_record("What a column's `options` or a scorer's `config` give as their `function`.")
    role: FunctionRole = from_record("Its arguments decide this.")
    connected: bool = from_record("Whether its program is connected now.", "is_connected")
    version: str | None = from_record("Its results are reused only where it declares one.")
    arguments: list[str] = from_record("Those that it names, such as `input`.", convert=jsontext.load)
    concurrency: int = from_record("The most calls open at once.")
    description: str | None = body("Its docstring.")
    params: JSON | None = body("The defaults of a column's `params`.", convert=jsontext.load)


@strawberry.type
class Query:
    @field("The functions that are or were connected for all boards, by name.")
    async def functions(self, info: Info) -> list[Function]:
        return Function.each(await offers.list_functions(info.runtime, info.caller))


@strawberry.type
class Mutation:
    delete_function = deletion(
        "Function", offers.delete_function, "Forgets a function that is no longer connected. Results stay."
    )
