"""Documents derived from the schema, so that a new field is asked for without anyone listing it."""

import functools

from graphql import get_named_type, is_leaf_type

from schema.base.documents import core_schema
from schema.root import build_schema

# Types that a root field gives whole.
LINKED = {"Board", "Run", "Provider", "Endpoint", "Scorer", "Rule", "Dataset", "Suite", "Experiment"}


@functools.cache
def served():
    return core_schema(build_schema())


def roots():
    """Each root field by name, with the keyword of its operation."""
    kinds = {name: getattr(served(), f"{name}_type") for name in ("query", "mutation", "subscription")}
    return {name: (word, field) for word, kind in kinds.items() for name, field in kind.fields.items()}


def everything(kind, links=0, without=lambda kind, name: False, within=()):
    """Every field below `kind`. Inside itself, or after more than `links` links, a record gives its id."""
    if kind in within or (kind.name in LINKED and sum("id" in outer.fields for outer in within) > links):
        return "id"
    selections = []
    for name, field in kind.fields.items():
        inner = get_named_type(field.type)
        if without(kind, name):
            continue
        below = "" if is_leaf_type(inner) else f" {{ {everything(inner, links, without, (*within, kind))} }}"
        required = "(first: 2)" if (kind.name, name) == ("Review", "next") else ""
        selections.append(name + required + below)
    return " ".join(selections)


def document(name, arguments, selection=None):
    """One root field, with a variable for each of `arguments`."""
    word, field = roots()[name]
    declared = ", ".join(f"${argument}: {field.args[argument].type}" for argument in arguments)
    passed = ", ".join(f"{argument}: ${argument}" for argument in arguments)
    kind = get_named_type(field.type)
    below = "" if is_leaf_type(kind) else f" {{ {selection or everything(kind)} }}"
    return f"{word}{declared and f'({declared})'} {{ {name}{passed and f'({passed})'}{below} }}"
