"""Makes the stored rules match a rule file, keeping the ids and results of what has not changed."""

from dataclasses import dataclass, field

from app.access.callers import Caller, Permission
from app.core import jsontext
from app.core.errors import Invalid, within
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.files.rules.reader import CaseShape, JudgeShape, RuleFile, RuleShape
from app.providers.declared import declare_providers
from app.rules.cases import add_case, apply_to, contradiction
from app.rules.judges import ModelChoice
from app.rules.models import Origin, Rule, RuleTestCase
from app.rules.rules import create_rule, delete_rule, name_from, one_of, update_rule
from app.rules.scoring import scorers_using
from app.scorers.checks.rules.terms import ExpectedVerdict


@dataclass(slots=True)
class Synced:
    """In the file's order. `case_paths` gives where each of its cases is in the file, by id."""

    provider_ids: dict[str, str]
    rules: list[Rule] = field(default_factory=list)
    case_paths: dict[str, tuple[str | int, ...]] = field(default_factory=dict)

    def choice(self, named: JudgeShape | RuleShape) -> ModelChoice:
        """What names no provider gets the first one that the file declares, if there is one."""
        ids, name = self.provider_ids, named.provider
        return ModelChoice(ids.get(name, name) if name else next(iter(ids.values()), None), named.model)


@atomic
async def sync_rule_file(runtime: Runtime, caller: Caller, file: RuleFile) -> Synced:
    """A rule is known by its name. A refusal's `field` is a path into the file."""
    caller.require(Permission.CREATE, Permission.UPDATE)
    file_path = jsontext.storable(str(file.path.resolve()))
    declared = {name: dict(provider) for name, provider in file.content.providers.items()}
    synced = Synced(await declare_providers(runtime, caller, file_path, declared))
    stored = await Rule.filter(organization_id=caller.organization_id, file_path=file_path)
    present = {rule.name: rule for rule in stored}
    for index, shape in enumerate(file.content.rules):
        with within("rules", index):
            name = clean_name(shape.name or name_from(shape.statement) or "rule", runtime.limits)
            if any(rule.name == name for rule in synced.rules):
                raise Invalid(f"Two rules are called `{name}`. Give one another `name`.", field=["name"])
            provider_id, model = synced.choice(shape)
            fields = {**dict(shape), "name": name, "provider_id": provider_id, "model": model}
            if known := present.pop(name, None):
                rule = await update_rule(runtime, caller, known.id, fields)
            else:
                rule = await create_rule(runtime, caller, fields, file_path)
            for number, case_id in enumerate(await _sync_cases(runtime, rule, shape.test_cases)):
                synced.case_paths[case_id] = ("rules", index, "test_cases", number)
        synced.rules.append(rule)
    for rule in present.values():
        if not (await scorers_using(rule) or await RuleTestCase.exists(rule_id=rule.id, in_file=False)):
            await delete_rule(runtime, caller, rule.id)
    return synced


async def _sync_cases(runtime: Runtime, rule: Rule, shapes: list[CaseShape]) -> list[str]:
    """A case is known by its sample. One that was added elsewhere, such as from a cell, is kept."""
    stored, samples = await RuleTestCase.filter(rule_id=rule.id), {shape.sample_input for shape in shapes}
    gone = [case.id for case in stored if case.in_file and case.sample_input not in samples]
    await RuleTestCase.filter(id__in=gone).delete()
    free = {case.sample_input: case for case in stored if case.id not in gone}
    ids, seen = [], dict[str, int]()
    for number, shape in enumerate(shapes):
        reviewed = not shape.generated if shape.reviewed is None else shape.reviewed
        fields = {**dict(shape), "name": shape.name or f"Case {number + 1}", "reviewed": reviewed}
        with within("test_cases", number):
            if (first := seen.setdefault(shape.sample_input, number)) != number:
                raise Invalid(f"This sample is that of the rule's case {first + 1}, and would count twice.")
            expected = one_of(ExpectedVerdict, shape.expected_verdict, "expected_verdict")
            case = free.get(shape.sample_input) or await add_case(runtime.limits, rule, fields)
            if case.reviewed and not case.in_file and case.expected_verdict != expected:
                raise contradiction(case, "It was added outside this file. Change or delete one of the two.")
            apply_to(case, fields, runtime.limits)
        case.in_file, case.origin = True, (Origin.GENERATED if shape.generated else Origin.WRITTEN).value
        await case.save()
        ids.append(case.id)
    return ids
