"""Copying a table from a backup. All is read from the models, so a new table or field needs nothing here."""

import sqlite3
from collections.abc import Callable, Iterator
from graphlib import TopologicalSorter
from typing import Any

from tortoise import Tortoise
from tortoise.fields import Field
from tortoise.models import Model

from app.core.jsontext import storable
from app.core.store import sql

RECORDS_AT_A_TIME = 2_000
_BYTES_AT_A_TIME = 8 * 2**20


def stored_models() -> list[type[Model]]:
    """Each comes after those that it refers to."""
    assert Tortoise.apps
    parents = {
        model: [getattr(model._meta.fields_map[name], "related_model") for name in model._meta.fk_fields]  # noqa: B009
        for model in Tortoise.apps["models"].values()
    }
    others = {model: [one for one in found if one is not model] for model, found in parents.items()}
    return list(TopologicalSorter(others).static_order())


class TableCopy:
    def __init__(self, backup: sqlite3.Connection, model: type[Model]) -> None:
        self._backup, self._meta = backup, model._meta
        self.name = self._meta.db_table
        self.columns = list(self._meta.fields_db_projection.values())
        [(self.count,)] = backup.execute(f'SELECT COUNT(*) FROM "{self.name}"')
        # PostgreSQL cannot store U+0000 in a text.
        self.altered_texts = 0

    def _text(self, text: str) -> str:
        if "\x00" not in text:
            return text
        self.altered_texts += 1
        return storable(text)

    def _converter(self, field: Field[Any]) -> Callable[[Any], Any]:
        """SQLite keeps a boolean as a number and a time as text, where PostgreSQL wants the real thing."""
        return self._text if field.field_type is str else field.to_python_value

    def batches(self) -> Iterator[list[Any]]:
        """The records in the order of their making, as the configured store takes them."""
        fields = [self._meta.fields_map[name] for name in self._meta.fields_db_projection]
        converters = None if sql.is_sqlite() else list(map(self._converter, fields))
        # Without its table's name, SQLite would read a missing column's name as a text.
        names = ",".join(f't."{column}"' for column in self.columns)
        batch, size = [], 0
        for record in self._backup.execute(f'SELECT {names} FROM "{self.name}" t ORDER BY rowid'):
            size += sum(len(value) for value in record if isinstance(value, str | bytes))
            if converters:
                pairs = zip(converters, record, strict=True)
                batch.append([None if value is None else convert(value) for convert, value in pairs])
            else:
                batch.append(record)
            if len(batch) == RECORDS_AT_A_TIME or size > _BYTES_AT_A_TIME:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch

    async def advance_sequence(self) -> None:
        """Past the copied ids, which SQLite does by itself."""
        if self._meta.pk.generated and not sql.is_sqlite():
            key = self._meta.db_pk_column
            statement = f'SELECT setval(pg_get_serial_sequence(?, ?), MAX("{key}")) FROM "{self.name}"'
            await sql.select(statement, f'"{self.name}"', key)
