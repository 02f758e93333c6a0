"""Column types that behave alike on SQLite and PostgreSQL."""

from typing import Any

from tortoise import fields
from tortoise.models import Model, ModelMeta

ID_LENGTH = 64


class IdField(fields.CharField[str]):
    """It sorts by bytes, whatever the language of the PostgreSQL database."""

    class _db_postgres:
        SQL_TYPE = f'VARCHAR({ID_LENGTH}) COLLATE "C"'


def id_field(**options: Any) -> Any:
    """An id or a fixed word: short, and fit for an index."""
    return IdField(max_length=ID_LENGTH, **options)


def child_of(model: str, **options: Any) -> Any:
    return fields.ForeignKeyField(f"models.{model}", related_name=False, on_delete=fields.CASCADE, **options)


class Uncommented(ModelMeta):
    """Tortoise would parse a model's source file for `#:` comments, which was a tenth of start-up."""

    def __new__(cls, name: str, bases: tuple[type, ...], attrs: dict[str, Any]) -> ModelMeta:
        return super().__new__(cls, name, bases, attrs | {"_no_comments": True})


class Record(Model, metaclass=Uncommented):
    id: str = id_field(primary_key=True)

    class Meta:
        abstract = True


class Owned(Record):
    """Belongs to an organization. Look one up with `app.access.callers.fetch`."""

    organization_id: str = id_field(db_index=True)
    created_at = fields.DatetimeField(auto_now_add=True)

    class Meta:
        abstract = True
