"""Turning a cell that people labelled, or that a `rule` scorer judged wrongly, into a rule's test case."""

from dataclasses import dataclass

from app.access.callers import Caller, Permission, fetch
from app.core import jsontext
from app.core.errors import Invalid, NotFound
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.reviews.keeping import labels_of, people_approve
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
    """Without `expected_verdict`, the case expects what people said, or else the opposite of the judge.

    With `rule_id`, the rule need not have scored the cell.
    """

    cell_id: str
    scorer_id: str | None = None
    expected_verdict: str | None = None
    name: str | None = None
    replace: bool = False
    rule_id: str | None = None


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


async def _people_verdict(
    caller: Caller, cell: CellView, scorer_id: str | None, *, negated: bool = False
) -> str | None:
    """By the labels for this scorer, or without one by all. A negated rule scorer passes what it denies."""
    labels = await labels_of(caller.organization_id, cell)
    approved = await people_approve(cell, [one for one in labels if scorer_id in (None, one.scorer_id)])
    return None if approved is None else Verdict.ALLOW if approved != negated else Verdict.DENY


@atomic
async def case_from_cell(runtime: Runtime, caller: Caller, wanted: Correction) -> RuleTestCase:
    """The sample is what the judge read. If the rule has it already, that case is given back."""
    caller.require(Permission.CREATE, Permission.UPDATE, Permission.READ_BODY)
    cell = await find_cell(runtime, caller, wanted.cell_id, whole=True)
    if cell is None:
        raise NotFound("cell", jsontext.storable(wanted.cell_id), field=["cell_id"])
    if wanted.rule_id is None:
        score, config = await _rule_score(cell, wanted.scorer_id)
        rule = await fetch(caller, Rule, config[PINNED]["rule_id"], "rule", "scorer_id")
        labelled = await _people_verdict(caller, cell, score.scorer_id, negated=bool(config.get("negate")))
        expected = wanted.expected_verdict or labelled or _OPPOSITE.get(score.label)
        silent = "The judge said neither ALLOW nor DENY"
    else:
        config, rule = {}, await fetch(caller, Rule, wanted.rule_id, "rule", "rule_id")
        expected = wanted.expected_verdict or await _people_verdict(caller, cell, wanted.scorer_id)
        silent = "The cell's labels say neither good nor bad"
    if expected is None:
        raise Invalid(f"{silent}, so say which is right.", field=["expected_verdict"])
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
