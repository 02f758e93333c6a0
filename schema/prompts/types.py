"""Named prompts, their versions with the evidence for each, and their labels."""

from datetime import datetime
from decimal import Decimal
from functools import cached_property

import strawberry

from app.columns.config import ColumnConfig
from app.core.errors import Invalid
from app.prompts import evidence, models, queries
from app.prompts.names import LATEST
from app.runs.results.run_results import runs_by_id
from schema.base import ID, Connection, Info, Wrapper, body, connection, dollars, field, from_record, lookup
from schema.boards.column_fields import ColumnFields
from schema.runs.enums import Decision, RunStatus, StopReason
from schema.runs.types import Run


@strawberry.type(description="A published column's mean by one scorer, in the scorer's own unit.")
class PromptScore(Wrapper[evidence.MeanScore]):
    scorer_name: str = from_record("The scorer's name then.")
    n: int = from_record("How many rows had a score.")
    mean: float | None = from_record("Null where the scores have none.")
    low: float | None = from_record("The lower end of its 95% interval.")
    high: float | None = from_record("The upper end of its 95% interval.")
    corrected: bool = from_record("Whether people's labels have corrected these figures.")
    is_rate: bool = from_record("Whether the scorer's range is 0 to 1, so that they read as percentages.")


@strawberry.type(description="What a run had found about a column when that was published. It never changes.")
class PromptEvidence(Wrapper[evidence.Evidence]):
    run_id: ID = from_record("The id of the run, also of a deleted one.")
    status: RunStatus = from_record("How the run ended.")
    stop_reason: StopReason | None = from_record("Why the run left cells out.")
    column_name: str = from_record("The column's name in the run.")
    baseline_name: str | None = from_record("What it was compared with. Null where it was the baseline.")
    row_count: int = from_record("How many rows the run had.", "rows")
    answers: int = from_record("How many whole answers the column gave.")
    failed: int = from_record("How many of its cells failed.")
    cost_per_answer: Decimal | None = from_record(
        "In dollars. Null where no price is known.", "cost_per_answer_nanos", dollars
    )
    decision: Decision | None = from_record(
        "Against the baseline, by the first scorer. Null for the baseline itself, and without a scorer."
    )
    has_caveats: bool = from_record(
        "Whether `decision` and `scores` are not the whole story: a slice or a scorer may be worse, failed "
        "cells could change it, the rows were picked, or the board had other rows, scorers or another "
        "baseline by the time of publishing. `verdicts` says which."
    )
    verdicts: list[str] | None = body(
        "The run's verdict on it; for the baseline, those on the other columns. Then how the run differed "
        "from its board."
    )
    scores: list[PromptScore] = from_record("The first one decides.", convert=PromptScore.each)

    @field("The run. It is never pruned, but null once someone has deleted it or its board.")
    async def run(self, info: Info) -> Run | None:
        return Run.or_none(await info.load(runs_by_id, self.record.run_id))


@strawberry.type(description="A column as it was published, with its provider and model. It never changes.")
class PromptVersion(ColumnFields, Wrapper[models.PromptVersion]):
    id: ID = from_record("The version's id.")
    number: int = from_record("From 1.")
    note: str | None = body("What its author said of it.")
    author_id: ID | None = from_record("Who published it. Null for the command line.")
    author_name: str = from_record("That author's name then.")
    created_at: datetime = from_record("When it was published.")
    evidence: PromptEvidence | None = from_record(
        "Null where no run supports it.", convert=lambda text: PromptEvidence(evidence.Evidence.load(text))
    )

    @cached_property
    def config(self) -> ColumnConfig:
        return ColumnConfig.load(self.record.config)

    @field("The labels that are on it now.")
    async def labels(self, info: Info) -> list[str]:
        found = await info.load(queries.labels_by_prompt, self.record.prompt_id)
        return [label.name for label in found or () if label.version == self.record.number]


@strawberry.type(description="A name, such as `production`, for one version of a prompt at a time.")
class PromptLabel(Wrapper[models.PromptLabel]):
    name: str = from_record("What applications ask for.")
    version: int = from_record("The number of the version that it is on.")
    previous_version: int | None = from_record("Where it was before its last move. Null for a new label.")


@strawberry.type(description="One move of a prompt's label.")
class PromptLabelMove(Wrapper[models.PromptLabelMove]):
    id: ID = from_record("The move's id.")
    label: str = from_record("The label's name.")
    from_version: int | None = from_record("The version that it left. Null where the label was new.")
    to_version: int | None = from_record("The version that it went to. Null where it was removed.")
    note: str | None = body("What its author said of it.")
    author_id: ID | None = from_record("Who moved it. Null for the command line.")
    author_name: str = from_record("That author's name then.")
    created_at: datetime = from_record("When it was moved.")


@strawberry.type(description="A prompt that applications fetch by name: its versions, and labels on them.")
class NamedPrompt(Wrapper[models.NamedPrompt]):
    id: ID = from_record("The prompt's id.")
    name: str = from_record("Unique in the organization. It never changes.")
    version_count: int = from_record("Also the number of its latest version.")
    created_at: datetime = from_record("When its first version was published.")

    @field("By name.")
    async def labels(self, info: Info) -> list[PromptLabel]:
        return PromptLabel.each(await info.load(queries.labels_by_prompt, self.record.id))

    @lookup(
        "The version with this `number` or `label`, or without either the latest. Null where there is none."
    )
    async def version(self, number: int | None = None, label: str | None = None) -> PromptVersion | None:
        if number is not None and label is not None:
            raise Invalid("Give `number` or `label`, not both.")
        wanted = next(one for one in (number, label, LATEST) if one is not None)
        return PromptVersion(await queries.version_of(self.record, wanted))

    @field("Its versions, the latest first.")
    async def versions(
        self, info: Info, first: int = 50, after: str | None = None
    ) -> Connection[PromptVersion]:
        page = await queries.list_versions(info.runtime, info.caller, self.record, first, after)
        return connection(page, PromptVersion)

    @field("The moves of its labels, or of one `label`, the latest first.")
    async def moves(
        self, info: Info, first: int = 50, after: str | None = None, label: str | None = None
    ) -> Connection[PromptLabelMove]:
        page = await queries.list_moves(info.runtime, info.caller, self.record, first, after, label)
        return connection(page, PromptLabelMove)
