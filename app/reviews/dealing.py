"""Dealing a review's rows to the people who work on it, and taking their labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from tortoise.expressions import Q

from app.access.callers import Caller, Permission
from app.core import jsontext
from app.core.errors import Invalid, NotFound, within
from app.core.runtime import Runtime
from app.core.store.pages import check_page_size
from app.core.store.writes import atomic, write
from app.reviews.items import Item, Slot, items_of, row_of, slots_of
from app.reviews.labelling import Labelling
from app.reviews.labels import Labeller, delete_labels, store_labels
from app.reviews.models import LabelSource, RowHold
from app.reviews.reviews import OpenReview, get_review

# The rows of someone who has left hold the round up for no longer than this.
HOLD = timedelta(minutes=5)


@dataclass(frozen=True, slots=True)
class GivenLabel:
    answer_id: str
    value: float
    note: str | None = None


def _labeller(runtime: Runtime, caller: Caller, review: OpenReview) -> Labeller:
    return Labeller.of(runtime, caller, review.scale, LabelSource.REVIEW, review.record.id)


def _own_rows(labelling: Labelling, caller: Caller) -> list[int]:
    """Those in which the caller has given a label, the latest first."""
    own = [
        one.row
        for one in labelling.given
        if (one.author_id, one.source) == (caller.key_id, LabelSource.REVIEW)
    ]
    return list(dict.fromkeys(reversed(own)))


def _lacking_second_opinion(labelling: Labelling, caller: Caller) -> set[int]:
    return {
        row
        for (_, row), labels in labelling.random.items()
        if row in labelling.labelled_rows
        and len({label.person for label in labels}) == 1
        and (labels[0].author_id, labels[0].source) != (caller.key_id, LabelSource.REVIEW)
    }


async def next_items(
    runtime: Runtime,
    caller: Caller,
    review: OpenReview,
    first: int,
    *,
    session: str | None = None,
    second_opinion: bool = False,
) -> list[Item]:
    """The caller then holds these rows and no others. Those that it held already come first."""
    check_page_size(first, runtime.limits)
    if Permission.REVIEW not in caller.permissions:
        return []
    grid, holder = (
        await review.grid(runtime),
        jsontext.digest(caller.key_id, jsontext.storable(session or "")),
    )
    # Ordering the rows is slow the first time, so it is not left to the write.
    await grid.in_order(review.order)

    async def deal() -> list[int]:
        await get_review(runtime, caller, review.record.id)
        labelling, now = await Labelling.load(grid, review.scorer), runtime.now()
        wanted = (
            _lacking_second_opinion(labelling, caller)
            if second_opinion
            else labelling.rows - labelling.labelled_rows
        )
        holds = RowHold.filter(review_id=review.record.id)
        standing = holds.filter(expires_at__gt=now, second_opinion=second_opinion)
        holders = dict(await standing.values_list("row_position", "holder"))
        free = [
            row
            for row in await labelling.dealt(review.order)
            if row in wanted and holders.get(row, holder) == holder
        ]
        rows = sorted(free, key=lambda row: row not in holders)[:first]
        await holds.filter(Q(holder=holder) | Q(expires_at__lte=now) | Q(row_position__in=rows)).delete()
        await RowHold.bulk_create(
            RowHold(
                id=f"{review.record.id}_{row}",
                review_id=review.record.id,
                row_position=row,
                holder=holder,
                second_opinion=second_opinion,
                expires_at=now + HOLD,
            )
            for row in rows
        )
        return rows

    rows = await write(caller.organization_id, deal)
    return await items_of(review, rows, _labeller(runtime, caller, review), runtime.limits)


async def previous_items(runtime: Runtime, caller: Caller, review: OpenReview, last: int) -> list[Item]:
    check_page_size(last, runtime.limits)
    if Permission.REVIEW not in caller.permissions:
        return []
    rows = _own_rows(await Labelling.load(await review.grid(runtime), review.scorer), caller)[:last]
    return await items_of(review, rows, _labeller(runtime, caller, review), runtime.limits)


async def _slots(review: OpenReview, ids: Sequence[str], field: str) -> dict[str, Slot]:
    """All of the rows that `ids` are in, by id."""
    rows = await slots_of(review, {row for row in map(row_of, ids) if row is not None})
    slots = {slot.id: slot for row in rows.values() for slot in row}
    for index, slot_id in enumerate(ids):
        if slot_id not in slots:
            raise NotFound("answer in this review", jsontext.storable(slot_id), field=[field, index])
    return slots


@atomic
async def submit_labels(
    runtime: Runtime, caller: Caller, review_id: str, given: Sequence[GivenLabel]
) -> OpenReview:
    """It takes them whether or not the caller still holds their rows, so a slow connection loses nothing."""
    caller.require(Permission.REVIEW)
    review = await get_review(runtime, caller, review_id, "review_id")
    with within("labels"):
        runtime.limits.check("labels", len(given), "labels at once")
    slots = await _slots(review, [one.answer_id for one in given], "labels")
    if review.scale.pairwise and (left_out := slots.keys() - {one.answer_id for one in given}):
        raise Invalid(
            f"A pairwise review takes all of an item's answers together, and `{min(left_out)}` is missing. "
            "Give the better one 1 and the other 0, or both 0.5.",
            field=["labels"],
        )
    labeller, labels = _labeller(runtime, caller, review), []
    for index, one in enumerate(given):
        with within("labels", index):
            labels.append(labeller.label(slots[one.answer_id].target, one.value, one.note))
    await store_labels(labels)
    return review


@atomic
async def remove_labels(runtime: Runtime, caller: Caller, review_id: str, ids: Sequence[str]) -> OpenReview:
    """The caller's own. A pairwise item loses all of its labels together."""
    caller.require(Permission.REVIEW)
    review = await get_review(runtime, caller, review_id, "review_id")
    with within("answer_ids"):
        runtime.limits.check("labels", len(ids), "labels at once")
    slots, labeller = await _slots(review, ids, "answer_ids"), _labeller(runtime, caller, review)
    await delete_labels(
        [labeller.label_id(slots[one].target) for one in (slots if review.scale.pairwise else ids)]
    )
    return review
