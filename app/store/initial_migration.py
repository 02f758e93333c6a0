"""A quicker way through the migration that every new store starts with."""

from tortoise.migrations import Migration
from tortoise.migrations.schema_editor.base import BaseSchemaEditor
from tortoise.migrations.schema_generator.state import State


class InitialMigration(Migration):
    """Only creates tables. Tortoise would copy every model before each step, which no such step reads."""

    async def apply(
        self,
        state: State,
        *,
        dry_run: bool = False,
        schema_editor: BaseSchemaEditor | None = None,
        collect_sql: bool = False,
    ) -> State:
        for operation in self.operations:
            operation.state_forward(self.app_label, state)
            if schema_editor and not dry_run:
                await operation.database_forward(self.app_label, state, state, schema_editor)
        return state
