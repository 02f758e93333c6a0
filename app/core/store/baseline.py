"""The migration that every store starts with."""

from collections import defaultdict

from tortoise import BaseDBAsyncClient
from tortoise.migrations import Migration
from tortoise.migrations.operations import CreateModel
from tortoise.migrations.schema_editor.base import BaseSchemaEditor
from tortoise.migrations.schema_generator.state import ModelState, State

_COLUMNS = {
    "sqlite": (
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    ),
    "postgres": (
        "SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = current_schema()"
    ),
}


async def stored_columns(connection: BaseDBAsyncClient) -> dict[str, set[str]]:
    """By table."""
    columns = defaultdict(set)
    for table, column in (await connection.execute_query(_COLUMNS[connection.capabilities.dialect]))[1]:
        columns[table].add(column)
    return dict(columns)


class BaselineMigration(Migration):
    """Creates the tables and columns that are missing: all of them, or those that version 0.1.0 lacked.

    So it can also be made again, as it is after a kill between its commit and Tortoise's record of it.
    """

    async def apply(
        self,
        state: State,
        *,
        dry_run: bool = False,
        schema_editor: BaseSchemaEditor | None = None,
        collect_sql: bool = False,
    ) -> State:
        # Tortoise would copy and rebuild all the models so far for each operation, which takes seconds.
        operations = [operation for operation in self.operations if isinstance(operation, CreateModel)]
        for operation in operations:
            state.models[self.app_label, operation.name] = ModelState.make_from_model(
                self.app_label, operation.model
            )
        state.reload_models(set(state.models))
        if schema_editor and not dry_run:
            present = await stored_columns(schema_editor.client)
            for operation in operations:
                model = state.apps.get_model(f"{self.app_label}.{operation.name}")
                if (columns := present.get(model._meta.db_table)) is None:
                    await schema_editor.create_model(model)
                    continue
                for field in model.describe()["data_fields"]:
                    if field["db_column"] not in columns:
                        await schema_editor.add_field(model, field["name"])
        return state
