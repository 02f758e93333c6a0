"""Keeping scorers on a provider or endpoint that is renamed. Columns, rules and runs hold its id."""

from typing import Literal

from app.core import jsontext
from app.core.store import sql

# Plain SQL, since these tables belong to a feature above this one.
_OF_ORGANIZATION = {
    "scorer": "organization_id = ?",
    "scorer_version": "scorer_id IN (SELECT id FROM scorer WHERE organization_id = ?)",
}


async def rename_in_scorers(
    organization_id: str, key: Literal["provider", "endpoint"], old_name: str, new_name: str
) -> None:
    """Inside a write. Each version goes on calling the same thing, so none is added and no score is stale."""
    if old_name == new_name:
        return
    for table, owned in _OF_ORGANIZATION.items():
        for record_id, stored in await sql.select(
            f"SELECT id, config FROM {table} WHERE {owned} AND config LIKE ?", organization_id, f'%"{key}"%'
        ):
            config = jsontext.load(stored)
            naming = [
                one for one in (config, *(config.get("models") or {}).values()) if one.get(key) == old_name
            ]
            for one in naming:
                one[key] = new_name
            if naming:
                await sql.execute(
                    f"UPDATE {table} SET config = ? WHERE id = ?", jsontext.dump(config), record_id
                )
