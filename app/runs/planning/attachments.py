"""What is refused about rows' attachments before any model is called."""

from collections.abc import Iterator, Mapping, Sequence

from app.access.callers import Caller
from app.attachments.attachments import sizes_of
from app.columns.attaching import check_taken
from app.core.errors import Invalid, within
from app.core.limits import Limits
from app.providers.wire.messages import Route
from app.runs.planning.plans import RowPlan, RunPlan
from app.runs.states import RunKind
from proofboard.rendering.attachments import Attached, readable_in
from proofboard.rendering.templates import Bindings


async def check_attachments(
    caller: Caller, plan: RunPlan, rows: Sequence[RowPlan], routes: Mapping[str, Route], limits: Limits
) -> None:
    """Each must be stored, and of a type that its receivers take. `check_rows` refuses what is none."""
    if not any(column.variant.attached for column in plan.columns):
        return
    sent = [sending for row in rows for sending in _sendings(plan, row)]
    keys = {one.key for *_, attached in sent for one in attached if one.key}
    sizes = await sizes_of(caller.organization_id, keys)
    for field, place, route_id, attached in sent:
        with within(*field, place=place), caller.checking_bodies():
            if any(one.key and one.key not in sizes for one in attached):
                raise Invalid("An attachment is not stored here. Upload it again.", code="MISSING_ATTACHMENT")
            limits.check("attachments", len(attached), "attachments in a row")
            size = sum(sizes[one.key] if one.key else len(one.url) * 3 // 4 for one in attached)
            limits.check("attachment_bytes", size, "bytes in a row's attachments")
            advice = " Give the judge `attachments: false`, or another provider." * (field[0] == "scorers")
            check_taken(routes[route_id].kind, attached, advice)


def _sendings(plan: RunPlan, row: RowPlan) -> Iterator[tuple[tuple[str, int], str, str, list[Attached]]]:
    """For each receiver: its field and place in a refusal, its route, and what it gets."""
    case, number = row.case.case(), row.source_index + 1
    bindings = Bindings(case.input, metadata=case.metadata)
    columns = [plan.columns[place] for place in sorted({cell.column for cell in row.cells})]
    for column in () if plan.kind == RunKind.SCORING else columns:
        if (variant := column.variant).config.attachments:
            place = f"Column {column.letter} ({column.name}), row {number}"
            attached = list(readable_in(bindings, variant.config.attachments))
            yield ("columns", column.index), place, variant.route_id or "", attached
    judged = dict.fromkeys(field for column in columns for field in column.variant.attached)
    for index, scorer in enumerate(plan.scorers):
        if scorer.check.sees_attachments and scorer.route_id:
            attached = list(readable_in(bindings, judged))
            yield ("scorers", index), f"Scorer `{scorer.name}`, row {number}", scorer.route_id, attached
