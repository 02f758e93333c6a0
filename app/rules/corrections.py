"""Turning a cell that a `rule` scorer judged wrongly into a test case of its rule."""

from dataclasses import dataclass

from app.access.callers import Caller, Permission, fetch
from app.core import jsontext
from app.core.errors import Invalid, NotFound
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.rules.cases import add_case, apply_to, correct_others, with_same_sample
from app.rules.models import Origin, Rule, RuleTestCase
from app.rules.scoring import KIND
from app.runs.results.cell_views import CellView
from app.runs.results.run_results import find_cell
from app.scorers.checks.rules.terms import Verdict
from app.scorers.models import ScorerVersion
from app.scorers.scorers import PINNED
from app.scorers.scores import Score

_OPPOSITE: dict[str | None, str] = {Verdict.ALLOW: Verdict.DENY, Verdict.DENY: Verdict.ALLOW}


@dataclass(frozen=True, slots=True)
class Correction:
    """Without `expected_verdict`, the case expects the opposite of what the judge said."""

    cell_id: str
    scorer_id: str | None = None
    expected_verdict: str | None = None
    name: str | None = None
    replace: bool = False


async def _rule_score(cell: CellView, scorer_id: str | None) -> tuple[Score, Json]:
    scores = {
        (score.scorer_id, score.scorer_version): score
        for score in cell.shown_scores
        if scorer_id in (None, score.scorer_id)
    }
    versions = await ScorerVersion.filter(kind=KIND, scorer_id__in=[scorer for scorer, _ in scores])
    found = [version for version in versions if (version.scorer_id, version.version) in scores]
    if len(found) != 1:
        several = "Several rule scorers scored this cell. Name one."
        raise Invalid(several if found else "No such rule scorer scored this cell.", field=["scorer_id"])
    return scores[found[0].scorer_id, found[0].version], jsontext.load(found[0].config)


@atomic
async def case_from_cell(runtime: Runtime, caller: Caller, wanted: Correction) -> RuleTestCase:
    """The sample is what the judge read. If the rule has it already, that case is given back."""
    caller.require(Permission.CREATE, Permission.UPDATE, Permission.READ_BODY)
    cell = await find_cell(runtime, caller, wanted.cell_id, whole=True)
    if cell is None:
        raise NotFound("cell", jsontext.storable(wanted.cell_id), field=["cell_id"])
    score, config = await _rule_score(cell, wanted.scorer_id)
    rule = await fetch(caller, Rule, config[PINNED]["rule_id"], "rule", "scorer_id")
    expected = wanted.expected_verdict or _OPPOSITE.get(score.label)
    if expected is None:
        raise Invalid(
            "The judge said neither ALLOW nor DENY, so say which is right.", field=["expected_verdict"]
        )
    output, extract = cell.answer.output or "", cell.column.variant.extractor()
    sample = extract(output) if extract else output
    if not sample or not sample.strip():
        raise Invalid("The cell has no text that the judge could read.", field=["cell_id"])
    input_type = (config.get("input_type") or "facts").upper()
    fields = {
        "sample_input": sample,
        "input_type": input_type,
        "expected_verdict": expected,
        "reviewed": True,
    }
    unsaved = RuleTestCase(rule_id=rule.id, **fields)
    await correct_others(runtime, caller, unsaved, replace=wanted.replace)
    if same := await with_same_sample(unsaved):
        case = same[0]
        apply_to(case, {"reviewed": True, "name": wanted.name or case.name}, runtime.limits)
        await case.save()
        return case
    name = wanted.name or f"Column {cell.column.record.letter}, row {cell.row_index + 1}"
    return await add_case(runtime.limits, rule, {**fields, "name": name}, Origin.CELL, cell.id)
