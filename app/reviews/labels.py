"""Making, storing and reading labels, wherever they are given."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from app.access.callers import Caller
from app.columns.variants import Variant
from app.core import jsontext
from app.core.errors import within
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.reviews import queries
from app.reviews.models import Label, LabelSource, Remark
from app.reviews.scales import LabelScale

Kind = TypeVar("Kind", bound=Remark)

_AT_A_TIME = 1_000


@dataclass(frozen=True, slots=True)
class Target:
    """What a label is on, as in `Label`."""

    answer_id: str
    row_digest: str | None
    among: str | None = None

    @classmethod
    def of(cls, answer_id: str, variant: Variant, row_digest: str, among: str | None = None) -> "Target":
        return cls(answer_id, row_digest if variant.outputs_in_row else None, among)


def clean_note(text: str | None, limits: Limits) -> str | None:
    limits.check("note_characters", len(text or ""), "characters in a note or comment")
    return jsontext.storable(text or "").strip() or None


@dataclass(frozen=True, slots=True)
class Labeller:
    """One person's labels on one scale. A second label for the same target takes the place of the first."""

    caller: Caller
    author: str
    scale: LabelScale
    source: LabelSource
    limits: Limits
    now: datetime
    review_id: str | None = None
    random: bool = False

    @classmethod
    def of(
        cls,
        runtime: Runtime,
        caller: Caller,
        scale: LabelScale,
        source: LabelSource,
        review_id: str | None = None,
    ) -> "Labeller":
        random = source is LabelSource.REVIEW
        return cls(caller, caller.name, scale, source, runtime.limits, runtime.now(), review_id, random)

    def label_id(self, target: Target) -> str:
        scorer = self.scale.scorer
        of_what = target.answer_id, target.row_digest, target.among, scorer.id if scorer else None
        return (
            "label_"
            + jsontext.digest(*of_what, self.scale.key, self.source, self.caller.key_id, self.author)[:32]
        )

    def label(self, target: Target, value: float, note: str | None) -> Label:
        self.scale.check(value)
        with within("note"):
            note = clean_note(note, self.limits)
        scorer = self.scale.scorer
        return Label(
            id=self.label_id(target),
            organization_id=self.caller.organization_id,
            answer_id=target.answer_id,
            row_digest=target.row_digest,
            among=target.among,
            author_id=self.caller.key_id,
            author=self.author,
            created_at=self.now,
            review_id=self.review_id,
            scorer_id=scorer and scorer.id,
            scorer_name=scorer and scorer.name,
            scorer_version=scorer and scorer.version,
            scale=self.scale.key,
            source=self.source.value,
            random=self.random,
            value=value,
            choice=self.scale.name_of(value),
            note=note,
        )


async def store_labels(labels: Sequence[Label]) -> None:
    """Inside a write. Of two with one id, the later stays."""
    latest = list({label.id: label for label in labels}.values())
    await delete_labels([label.id for label in latest])
    await Label.bulk_create(latest, batch_size=_AT_A_TIME)


async def delete_labels(ids: Sequence[str]) -> None:
    for start in range(0, len(ids), _AT_A_TIME):
        await Label.filter(id__in=ids[start : start + _AT_A_TIME]).delete()


async def remarks_by_id(kind: type[Kind], ids: Collection[str]) -> dict[str, Kind]:
    listed, found = list(ids), dict[str, Kind]()
    for start in range(0, len(listed), _AT_A_TIME):
        found |= {one.id: one for one in await kind.filter(id__in=listed[start : start + _AT_A_TIME])}
    return found


async def remarks_by_cell(
    kind: type[Kind], organization_id: str, cell_ids: Collection[str]
) -> defaultdict[str, list[Kind]]:
    """The labels or the comments on each cell's answer, the earliest first."""
    table = "label" if issubclass(kind, Label) else "comment"
    placed = await queries.remarks_on_cells(table, organization_id, cell_ids)
    remarks, by_cell = await remarks_by_id(kind, {row[0] for row in placed}), defaultdict(list)
    for remark_id, cell_id in placed:
        if remark_id in remarks:
            by_cell[cell_id].append(remarks[remark_id])
    return by_cell
