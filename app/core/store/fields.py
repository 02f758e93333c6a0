"""Column types that behave alike on SQLite and PostgreSQL."""

from typing import Any, cast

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
    """A model whose table gets no SQL comments.

    Tortoise would parse each model's source file for them, which slows start-up by a tenth. It would also
    make one of the docstring, and then cut its statements at that one's semicolons.
    """

    def __new__(cls, name: str, bases: tuple[type, ...], attrs: dict[str, Any]) -> ModelMeta:
        model: Any = super().__new__(cls, name, bases, attrs | {"_no_comments": True})
        model._meta.table_description = ""
        return cast(ModelMeta, model)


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
