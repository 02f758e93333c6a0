"""The forms of `tool_results`, `max_steps`, `turns` and `user`. A draft may leave a text in them empty."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from app.access.callers import Caller
from app.columns.config import ColumnConfig
from app.core.errors import Invalid, Refusal, did_you_mean, within
from app.core.jsontext import Json, check_nesting
from app.core.limits import Limits
from app.providers.folders import shown_model

DEFAULT_MAX_STEPS = 8
DEFAULT_MAX_TURNS = 6

_USER_KEYS = {"prompt": str, "provider": str, "model": str, "max_turns": int, "params": dict}
_TYPE_NAMES = {str: "text", int: "a whole number from 1 up", dict: "an object of keys and values"}


def tools_with(source: str, config: ColumnConfig) -> dict[str, str]:
    """By the tool's name: the `target` or the `function` that answers it."""
    results = (config.tool_results or {}).items()
    return {name: result[source] for name, result in results if isinstance(result, dict) and source in result}


def user_column(config: ColumnConfig) -> ColumnConfig:
    """The simulated user is a prompt column of its own, and is checked and resolved as one."""
    user = config.user or {}
    return ColumnConfig(
        provider_id=user.get("provider") or None,
        model=user.get("model") or None,
        messages=[{"role": "system", "content": user.get("prompt", "")}],
        params=user.get("params", {}),
        template=config.template,
    )


def shown_user(caller: Caller, config: ColumnConfig) -> Json:
    """`user` without the path of a local model."""
    model = user_column(config).model
    return config.user | {"model": shown_model(caller, model)} if model else config.user


def target_column(reference: str | None) -> ColumnConfig:
    """As `user_column`, for a tool's target."""
    return ColumnConfig("TARGET", target_id=reference)


@contextmanager
def as_part(*field: str) -> Iterator[None]:
    """Like `within`, around the check of one of those columns: its fields are renamed."""
    names = {"provider_id": ("provider",), "target_id": ("target",)}
    try:
        yield
    except Refusal as refusal:
        first, rest = refusal.field[:1], refusal.field[1:]
        own = ("prompt",) if first == ("messages",) else (*names.get("".join(first), first), *rest)
        refusal.field = (*field, *own)
        raise


async def check_conversation(
    config: ColumnConfig,
    before: ColumnConfig,
    limits: Limits,
    check_column: Callable[[ColumnConfig, ColumnConfig], Awaitable[ColumnConfig]],
) -> ColumnConfig:
    """`config` as it is stored, with the names of providers and targets resolved to ids."""
    checks = {
        "tool_results": _check_results,
        "max_steps": _check_steps,
        "turns": _check_turns,
        "user": _check_user,
    }
    for name, check in checks.items():
        if (value := getattr(config, name)) is not None:
            with within(name):
                check_nesting(value, limits)
                check(value, limits)
    for name, reference in tools_with("target", config).items():
        with as_part("tool_results", name):
            earlier = target_column(tools_with("target", before).get(name))
            target_id = (await check_column(target_column(reference), earlier)).target_id
        config = replace(config, tool_results=config.tool_results | {name: {"target": target_id or ""}})
    if config.user:
        config = replace(config, user=_without_nulls(config.user))
        with as_part("user"):
            checked = await check_column(user_column(config), user_column(before))
        resolved = {"provider": checked.provider_id, "model": checked.model}
        config = replace(config, user=_without_nulls(config.user | resolved))
    return config


def _without_nulls(given: Mapping[str, Json]) -> dict[str, Json]:
    return {key: given[key] for key in _USER_KEYS if given.get(key) is not None}


def _check_results(results: Json, limits: Limits) -> None:
    if not isinstance(results, dict):
        raise Invalid("`tool_results` maps the name of each tool to its result.")
    for name, result in results.items():
        with within(name[:80]):
            limits.check("name_characters", len(name), "characters in a tool's name")
            if isinstance(result, str):
                limits.check("message_characters", len(result), "characters in a template")
            elif not (_is_one_text(result, "target") or _is_one_text(result, "function")):
                raise Invalid(
                    "A tool's result is a template, `{target: NAME}`, `{function: NAME}`, or in a board file "
                    "`{python: FILE:FUNCTION}`. Put a result that is JSON in quotes."
                )


def _is_one_text(value: Json, key: str) -> bool:
    return isinstance(value, dict) and list(value) == [key] and isinstance(value[key], str)


def _check_steps(count: Json, limits: Limits) -> None:
    if type(count) is not int or count < 1:
        raise Invalid("`max_steps` is a whole number from 1 up.")
    limits.check("steps", count, "model calls for one message")


def _check_turns(turns: Json, limits: Limits) -> None:
    if _is_one_text(turns, "from"):
        limits.check("name_characters", len(turns["from"]), "characters in a field's name")
        if "{{" in turns["from"]:
            raise Invalid("`from` is the name of a row's field, without braces.", field=["from"])
    elif isinstance(turns, list) and all(isinstance(turn, str) for turn in turns):
        limits.check("turns", len(turns), "turns")
        limits.check("message_characters", max(map(len, turns), default=0), "characters in a message")
    else:
        raise Invalid("`turns` is a list of the user's messages, or `{from: FIELD}` for the row's own.")


def _check_user(user: Json, limits: Limits) -> None:
    if not isinstance(user, dict):
        raise Invalid("`user` is an object, with a `prompt` that says whom the model plays.")
    for key, value in user.items():
        with within(key[:80]):
            if key not in _USER_KEYS:
                advice = f"{did_you_mean(key, _USER_KEYS)} Its keys are: {', '.join(_USER_KEYS)}."
                raise Invalid(f"`user` has no key `{key[:80]}`.{advice}")
            if value is not None and (
                type(value) is not _USER_KEYS[key] or (type(value) is int and value < 1)
            ):
                raise Invalid(f"`{key}` must be {_TYPE_NAMES[_USER_KEYS[key]]}.")
    with within("max_turns"):
        limits.check("turns", user.get("max_turns") or 0, "turns")
