"""A quicker way through the migration that every new store starts with."""

from tortoise.migrations import Migration
from tortoise.migrations.operations import CreateModel
from tortoise.migrations.schema_editor.base import BaseSchemaEditor
from tortoise.migrations.schema_generator.state import ModelState, State


class InitialMigration(Migration):
    """Only creates tables. Tortoise would copy and rebuild all the models so far for each one."""

    async def apply(
        self,
        state: State,
        *,
        dry_run: bool = False,
        schema_editor: BaseSchemaEditor | None = None,
        collect_sql: bool = False,
    ) -> State:
        for operation in self.operations:
            assert isinstance(operation, CreateModel)
            model = ModelState.make_from_model(self.app_label, operation.model)
            state.models[self.app_label, operation.name] = model
        state.reload_models(set(state.models))
        if schema_editor and not dry_run:
            for operation in self.operations:
                await operation.database_forward(self.app_label, state, state, schema_editor)
        return state
