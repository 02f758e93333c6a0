"""The whole schema. Any module of this package may add to it a `Query`, `Mutation` or `Subscription`."""

import functools
import importlib
import pkgutil

import strawberry
from strawberry.schema.config import StrawberryConfig

import schema
from schema.base.context import Info
from schema.base.execution import Schema
from schema.base.fields import read_field
from schema.base.scalars import SCALARS
from schema.edits.wrapping import add_edit_fields

_ROOTS = {
    "Query": "Reads. An id of another organization is answered like one that does not exist. "
    "Anywhere in the schema, a field marked as a body is null without the permission `dataset.read_body`.",
    "Mutation": "Changes. Each returns a payload with its result or with `userErrors`. A missing permission "
    "is a top-level error with the code FORBIDDEN.",
    "Subscription": "Live updates, over graphql-transport-ws or server-sent events.",
}


def _merged(name: str) -> type | None:
    found = pkgutil.walk_packages(schema.__path__, "schema.")
    modules = [importlib.import_module(module.name) for module in found]
    parts = tuple(vars(module)[name] for module in modules if name in vars(module))
    return strawberry.type(type(name, parts, {}), description=_ROOTS[name]) if parts else None


@functools.cache
def build_schema() -> Schema:
    query, mutation, subscription = map(_merged, _ROOTS)
    assert query is not None
    built = Schema(
        query,
        mutation=mutation,
        subscription=subscription,
        config=StrawberryConfig(scalar_map=SCALARS, info_class=Info, default_resolver=read_field),
    )
    add_edit_fields(built)
    return built
