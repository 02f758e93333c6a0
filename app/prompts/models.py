from tortoise import fields

from app.core.store.fields import Owned, child_of, id_field


class NamedPrompt(Owned):
    """Its versions are numbered from 1, with no gaps."""

    name: str = id_field()
    version_count = fields.IntField(default=0)

    class Meta:
        table = "named_prompt"
        unique_together = (("organization_id", "name"),)


class PromptVersion(Owned):
    """It never changes. `config` is a `ColumnConfig` as JSON, with its provider and model resolved.

    `content` is the JSON that applications get. It is stored, so that no later default changes it.
    `evidence` is an `Evidence` as JSON. It and `run_id` are None where no run supports the version.
    `board_id` is the board that it came from, which may have gone.
    """

    prompt = child_of("NamedPrompt")
    prompt_id: str
    number = fields.IntField()
    author_id: str | None = id_field(null=True)
    author_name = fields.TextField()
    board_id: str | None = id_field(null=True)
    run_id: str | None = id_field(null=True, db_index=True)
    note: str | None = fields.TextField(null=True)
    evidence: str | None = fields.TextField(null=True)
    config = fields.TextField()
    content = fields.TextField()

    class Meta:
        table = "prompt_version"
        unique_together = (("prompt_id", "number"),)


class PromptLabel(Owned):
    """`version` and `previous_version` are numbers: where it is, and where it was before its last move."""

    prompt = child_of("NamedPrompt")
    prompt_id: str
    name: str = id_field()
    version = fields.IntField()
    previous_version: int | None = fields.IntField(null=True)

    class Meta:
        table = "prompt_label"
        unique_together = (("prompt_id", "name"),)


class PromptLabelMove(Owned):
    """`from_version` is None where the label was new, and `to_version` where it was removed."""

    prompt = child_of("NamedPrompt", db_index=True)
    prompt_id: str
    label: str = id_field()
    from_version: int | None = fields.IntField(null=True)
    to_version: int | None = fields.IntField(null=True)
    author_id: str | None = id_field(null=True)
    author_name = fields.TextField()
    note: str | None = fields.TextField(null=True)

    class Meta:
        table = "prompt_label_move"
