"""What differs between two configurations of a column, as texts that a person can compare."""

import json
from dataclasses import dataclass

from app.access.callers import Caller, Permission, may_be_id
from app.columns.config import ColumnConfig
from app.columns.conversations.settings import shown_user
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.history.versions import columns_by_id, fetch_version
from app.providers.endpoints import endpoints_by_id
from app.providers.folders import shown_model
from app.providers.providers import providers_by_id
from app.providers.wire.registry import LOCAL

# As for a column's own fields, these alone are no bodies.
_OPEN = ("kind", "provider", "model", "target", "template", "max_steps")


@dataclass(frozen=True, slots=True)
class Change:
    """`setting` is as a board file spells it. A side is empty where it is unset, and None where withheld."""

    setting: str
    before: str | None
    after: str | None


async def compare_versions(runtime: Runtime, caller: Caller, before_id: str, after_id: str) -> list[Change]:
    """A column's id stands for that column as it is now."""
    caller.require(Permission.GET)
    before = await _settings(runtime, caller, before_id, "before_id")
    after = await _settings(runtime, caller, after_id, "after_id")
    return [
        Change(
            name,
            *(
                side.get(name, "") if caller.reads_bodies or name in _OPEN else None
                for side in (before, after)
            ),
        )
        for name in before | after
        if before.get(name) != after.get(name)
    ]


async def _settings(runtime: Runtime, caller: Caller, identifier: str, field: str) -> dict[str, str]:
    columns = await columns_by_id(runtime, caller, [identifier] if may_be_id(identifier) else [])
    config = ColumnConfig.load(
        (columns.get(identifier) or await fetch_version(caller, identifier, field)).config
    )
    values = config.to_json() | {"kind": config.kind.lower(), "user": shown_user(caller, config)}
    values["params"] = dict(sorted(config.params.items()))
    values["messages"] = "\n\n".join(map(_message_text, config.messages))
    provider = None
    if provider_id := values.pop("provider_id", None):
        provider = (await providers_by_id(runtime, caller, [provider_id])).get(provider_id)
        values["provider"] = provider.name if provider else f"{provider_id} (deleted)"
    if target_id := values.pop("target_id", None):
        target = (await endpoints_by_id(runtime, caller, [target_id])).get(target_id)
        values["target"] = target.name if target else f"{target_id} (deleted)"
    if config.model:
        values["model"] = shown_model(caller, config.model, provider.kind if provider else LOCAL)
    return {name: _text(value) for name, value in values.items() if value}


def _message_text(message: dict[str, Json]) -> str:
    extras = {key: value for key, value in message.items() if key not in ("role", "content")}
    parts = [_text(part) for part in (message.get("content"), extras) if part]
    return "\n".join([f"[{message['role']}]", *parts])


def _text(value: Json) -> str:
    return value if isinstance(value, str) else json.dumps(value, indent=2, ensure_ascii=False)
