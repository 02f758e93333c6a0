"""Finding named prompts, publishing versions and moving labels."""

import strawberry

from app.prompts import comparing, labels, publishing, queries, sources
from schema.base import ID, Connection, Info, Wrapper, connection, field, from_record, lookup
from schema.base.mutations import Payload, deletion, mutation
from schema.boards.types import Board, BoardPayload
from schema.prompts.types import NamedPrompt, PromptEvidence, PromptVersion


@strawberry.type(description="What publishing a column would record.")
class PromptVersionPreview(Wrapper[sources.Source]):
    evidence: PromptEvidence | None = from_record("Null where no run supports it.", convert=PromptEvidence)
    board_version: int | None = from_record("Pass it as `ifVersion`. Null for a run's column.")


@strawberry.input(description="What to publish, and under which name.")
class PublishPromptInput:
    name: str = field("Lower-case letters, digits, `_`, `.` and `-`. A new name makes a new prompt.")
    column_id: ID = field("A prompt column of a board, or of a run.")
    run_id: ID | None = field(
        "A run that ran exactly this column; any other is refused with RUN_MISMATCH. Left out: the board's "
        "fullest such run, if there is one.",
        default=None,
    )
    note: str | None = field("What changed, or why.", default=None)
    if_version: int | None = field(
        "A column whose board is at another version is refused with CONFLICT.", default=None
    )


@strawberry.input(description="Names the label to remove.")
class RemovePromptLabelInput:
    name: str = field("The prompt's name.")
    label: str = field("Such as `production`.")
    expected_version: int | None = field(
        "Where you saw the label, or 0 for nowhere. If it is elsewhere, this is refused with CONFLICT.",
        default=None,
    )
    note: str | None = field("The reason for the move.", default=None)


@strawberry.input(description="Where a label is to go.")
class MovePromptLabelInput(RemovePromptLabelInput):
    version: int = field("The version's number.")


@strawberry.input(description="Names the version to try an edit against.")
class CreateBoardFromPromptInput:
    from_prompt: str = field("`NAME@LABEL` or `NAME@VERSION`; `NAME` alone means production.")


@strawberry.type(description="The result of changing a named prompt.")
class NamedPromptPayload(Payload):
    prompt: NamedPrompt | None = field("The prompt.", default=None)


@strawberry.type(description="The result of publishing a column.")
class PublishPromptPayload(NamedPromptPayload):
    version: PromptVersion | None = field("The version.", default=None)
    created: bool | None = field(
        "False where the latest version already had this column, evidence and note.", default=None
    )


@strawberry.type
class Query:
    @lookup("A named prompt. Null where there is none.")
    async def named_prompt(self, info: Info, name: str) -> NamedPrompt | None:
        return NamedPrompt(await queries.get_prompt(info.runtime, info.caller, name))

    @field(
        "The organization's named prompts, the latest first. `search` takes words of the name. `boardId` "
        "keeps those with a version that was published from that board."
    )
    async def named_prompts(
        self,
        info: Info,
        first: int = 50,
        after: str | None = None,
        search: str | None = None,
        board_id: ID | None = None,
    ) -> Connection[NamedPrompt]:
        return connection(
            await queries.list_prompts(info.runtime, info.caller, first, after, search, board_id), NamedPrompt
        )

    @field("The evidence that `publishPrompt` would record. What that would refuse is an error here.")
    async def preview_prompt_version(
        self, info: Info, column_id: ID, run_id: ID | None = None
    ) -> PromptVersionPreview:
        return PromptVersionPreview(
            await publishing.preview_version(info.runtime, info.caller, column_id, run_id)
        )


@strawberry.type
class Mutation:
    @mutation("Publishes a column as a prompt's next version, with the run that supports it. No label moves.")
    async def publish_prompt(self, info: Info, input: PublishPromptInput) -> PublishPromptPayload:
        version, created = await publishing.publish(
            info.runtime, info.caller, input.name, input.column_id, input.run_id, input.note, input.if_version
        )
        prompt = NamedPrompt.or_none(await info.load(queries.prompts_by_id, version.prompt_id))
        return PublishPromptPayload(prompt=prompt, version=PromptVersion(version), created=created)

    @mutation("Puts a label on a version. To roll back, move it to its `previousVersion`.")
    async def move_prompt_label(self, info: Info, input: MovePromptLabelInput) -> NamedPromptPayload:
        return await _move(info, input, input.version)

    @mutation("Takes a label off. Applications that ask for it then get NOT_FOUND.")
    async def remove_prompt_label(self, info: Info, input: RemovePromptLabelInput) -> NamedPromptPayload:
        return await _move(info, input, None)

    @mutation(
        "Makes a board with a version as the baseline, and a copy to edit. It gets the rows, scorers and "
        "recorded columns of the board that the version came from, if that still exists."
    )
    async def create_board_from_prompt(self, info: Info, input: CreateBoardFromPromptInput) -> BoardPayload:
        board = await comparing.create_board_from_prompt(info.runtime, info.caller, input.from_prompt)
        return BoardPayload(board=Board(board))

    delete_named_prompt = deletion(
        "NamedPrompt",
        labels.delete_prompt,
        "Deletes a prompt that has no labels, with its versions.",
        "prompt",
    )


async def _move(info: Info, input: RemovePromptLabelInput, version: int | None) -> NamedPromptPayload:
    prompt = await labels.move_label(
        info.runtime, info.caller, input.name, input.label, version, input.expected_version, input.note
    )
    return NamedPromptPayload(prompt=NamedPrompt(prompt))
