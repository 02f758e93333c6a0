"""A rule's test cases."""

from collections.abc import Mapping, Sequence

from tortoise.functions import Count, Max

from app.access.callers import Caller, Permission, fetch, loader_of
from app.core import jsontext
from app.core.errors import Conflict, NotFound
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.pages import Page, Texts, page_by_number
from app.core.store.writes import atomic
from app.rules.models import Origin, Rule, RuleTestCase
from app.rules.rules import clean_text, get_rule, one_of
from app.scorers.checks.rules.terms import ExpectedVerdict, RuleInputType

cases_by_id = loader_of(RuleTestCase)


async def list_cases(
    runtime: Runtime,
    caller: Caller,
    rule_id: str,
    first: int,
    after: str | None,
    reviewed: bool | None,
    texts: Texts = Texts.NONE,
) -> Page[RuleTestCase]:
    """Oldest first."""
    caller.require(Permission.GET)
    query = RuleTestCase.filter(organization_id=caller.organization_id, rule_id=rule_id)
    query = query if reviewed is None else query.filter(reviewed=reviewed)
    long_fields = ["sample_input"] if Texts.ROW in texts else []
    return await page_by_number(query, "position", first, after, runtime.limits, long_fields)


async def all_cases(runtime: Runtime, caller: Caller, rule_id: str) -> list[RuleTestCase]:
    rule = await get_rule(runtime, caller, rule_id)
    return await RuleTestCase.filter(rule_id=rule.id).order_by("position")


async def cases_by_source(
    runtime: Runtime, caller: Caller, ids: Sequence[str]
) -> dict[str, list[RuleTestCase]]:
    caller.require(Permission.GET)
    found: dict[str, list[RuleTestCase]] = {}
    query = RuleTestCase.filter(organization_id=caller.organization_id, source_id__in=list(ids))
    for case in await query.order_by("position"):
        found.setdefault(case.source_id or "", []).append(case)
    return found


@atomic
async def create_case(
    runtime: Runtime, caller: Caller, rule_id: str, fields: Mapping[str, Json]
) -> RuleTestCase:
    """`fields` has `name`, `sample_input`, `input_type` and `expected_verdict`, and may have `replace`."""
    caller.require(Permission.CREATE)
    rule, wanted = await fetch(caller, Rule, rule_id, "rule", "rule_id"), RuleTestCase(rule_id=rule_id)
    apply_to(wanted, fields, runtime.limits)
    corrected = await correct_others(runtime, caller, wanted, replace=bool(fields.get("replace")))
    return corrected[0] if corrected else await add_case(runtime.limits, rule, fields)


async def with_same_sample(case: RuleTestCase) -> list[RuleTestCase]:
    """Among its rule's stored cases, the oldest first. White space at either end makes no difference."""
    sample = case.sample_input.strip()
    # SQLite limits the length of a pattern, so only the start narrows the search.
    alike = await RuleTestCase.filter(
        rule_id=case.rule_id, input_type=case.input_type, sample_input__contains=sample[:200]
    ).order_by("position")
    return [other for other in alike if other.sample_input.strip() == sample]


async def _contradicting(case: RuleTestCase) -> list[RuleTestCase]:
    others = [other for other in await with_same_sample(case) if other.id != case.id]
    return [other for other in others if other.expected_verdict != case.expected_verdict]


def contradiction(other: RuleTestCase, remedy: str) -> Conflict:
    return Conflict(
        f"The case `{other.name}` has the same sample, and expects {other.expected_verdict}. {remedy}",
        code="CASE_CONFLICT",
        field=["expected_verdict"],
    )


async def correct_others(
    runtime: Runtime, caller: Caller, wanted: RuleTestCase, *, replace: bool
) -> list[RuleTestCase]:
    """Inside a write. Give its verdict to the cases that contradict it, or without `replace` refuse it."""
    others = await _contradicting(wanted)
    for other in others:
        if not replace:
            in_file = " Replace it in the rule's file too, or the next `proofboard rules` undoes that."
            raise contradiction(other, f"Replace that verdict, or keep it.{in_file if other.in_file else ''}")
        caller.require(Permission.UPDATE)
        apply_to(other, {"expected_verdict": wanted.expected_verdict, "reviewed": True}, runtime.limits)
        await other.save()
    return others


async def add_case(
    limits: Limits,
    rule: Rule,
    fields: Mapping[str, Json],
    origin: Origin = Origin.WRITTEN,
    source_id: str | None = None,
) -> RuleTestCase:
    """Inside a write."""
    cases = RuleTestCase.filter(rule_id=rule.id).annotate(count=Count("id"), last=Max("position"))
    [(count, last)] = await cases.values_list("count", "last")
    limits.check("rule_test_cases", count + 1, "test cases of a rule")
    case = RuleTestCase(
        id=new_id("case"),
        organization_id=rule.organization_id,
        rule_id=rule.id,
        position=(last or 0) + 1,
        origin=origin.value,
        source_id=source_id,
        reviewed=origin is not Origin.GENERATED,
    )
    apply_to(case, fields, limits)
    await case.save()
    return case


@atomic
async def update_case(
    runtime: Runtime, caller: Caller, case_id: str, changes: Mapping[str, Json]
) -> RuleTestCase:
    """`changes` may also have `reviewed`."""
    caller.require(Permission.UPDATE)
    case = await fetch(caller, RuleTestCase, case_id, "test case", "id")
    sample = (case.input_type, case.sample_input)
    apply_to(case, changes, runtime.limits)
    if sample != (case.input_type, case.sample_input) and (others := await _contradicting(case)):
        raise contradiction(others[0], "Change or delete that case first.")
    await case.save()
    return case


@atomic
async def accept_cases(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> list[RuleTestCase]:
    caller.require(Permission.UPDATE)
    runtime.limits.check("rule_test_cases", len(ids), "test cases at once")
    cases = [await fetch(caller, RuleTestCase, one, "test case", "ids", at) for at, one in enumerate(ids)]
    await RuleTestCase.filter(id__in=list(ids)).update(reviewed=True)
    for case in cases:
        case.reviewed = True
    return cases


@atomic
async def delete_case(runtime: Runtime, caller: Caller, case_id: str, rule_id: str | None = None) -> str:
    caller.require(Permission.DELETE)
    case = await fetch(caller, RuleTestCase, case_id, "test case", "id")
    if rule_id not in (None, case.rule_id):
        raise NotFound("test case", case_id)
    await case.delete()
    return case.id


def apply_to(case: RuleTestCase, changes: Mapping[str, Json], limits: Limits) -> None:
    def given(name: str) -> Json:
        return changes.get(name, getattr(case, name))

    case.name = clean_name(given("name") or "", limits)
    case.sample_input = clean_text(given("sample_input"), limits, "sample_input")
    case.input_type = one_of(RuleInputType, given("input_type"), "input_type").value
    case.expected_verdict = one_of(ExpectedVerdict, given("expected_verdict"), "expected_verdict").value
    case.digest = jsontext.digest(case.input_type, case.sample_input, case.expected_verdict)
    if changes.get("reviewed") is not None:
        case.reviewed = changes["reviewed"]
