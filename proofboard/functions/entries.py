"""A callable among the columns or scorers of `proofboard.run`, as a board file's entry and a `Function`."""

from collections.abc import Mapping
from typing import Any

from proofboard.functions.definitions import Function, FunctionError, Role

Entry = dict[str, Any]

_HOSTING_KEYS = ("version", "concurrency", "timeout", "isolate")


def column_entry(name: str, value: Any) -> tuple[Any, Function | None]:
    """`value` is a callable, or has one as its `function`. Anything else comes back as it is."""
    if (given := _with_callable(value)) is None:
        return value, None
    function = _take_function(name, "column", given)
    return {**given, "name": name, "kind": "function", "options": {"function": name}}, function


def with_tool_entries(name: str, column: Any) -> tuple[Any, list[Function]]:
    """As `column_entry`, for the callables among a column's `tool_results`."""
    results = column.get("tool_results") if isinstance(column, Mapping) else None
    if not isinstance(results, Mapping):
        return column, []
    entries, functions = dict(results), []
    for tool, result in results.items():
        if (given := _with_callable(result)) is not None:
            functions.append(_take_function(tool_function_name(name, tool), "tool", given))
            entries[tool] = {**given, "function": functions[-1].name}
    return {**column, "tool_results": entries}, functions


def tool_function_name(column_name: str, tool_name: str) -> str:
    return f"{tool_name} of {column_name}"


def scorer_entry(value: Any, taken: set[str]) -> tuple[Any, Function | None]:
    """As `column_entry`. It is named after the function, with a number if that name is in `taken`."""
    if (given := _with_callable(value)) is None:
        return value, None
    own = getattr(getattr(given["function"], "func", given["function"]), "__name__", "")
    name = stem = given.get("name") or (own if own.isidentifier() else "python")
    number = 1
    while name in taken and not given.get("name"):
        number += 1
        name = f"{stem}_{number}"
    taken.add(name)
    function = _take_function(scorer_function_name(name), "scorer", given)
    return {**given, "name": name, "kind": "python", "function": function.name}, function


def scorer_function_name(scorer_name: str) -> str:
    """In a board file, a `function` with a colon is code, and one without is a connected function's name."""
    return scorer_name.replace(":", "_")


def _with_callable(value: Any) -> Entry | None:
    if isinstance(value, Mapping):
        return dict(value) if callable(value.get("function")) else None
    return {"function": value} if callable(value) else None


def _take_function(name: str, role: Role, entry: Entry) -> Function:
    """Removes the keys that are the host's from `entry`."""
    settings = {key: value for key in _HOSTING_KEYS if (value := entry.pop(key, None)) is not None}
    if "version" in settings:
        settings["version"] = str(settings["version"])
    try:
        return Function(name, role, entry.pop("function"), **settings)
    except FunctionError as error:
        raise FunctionError(f"The {role} `{name}`: {error.message}") from None
