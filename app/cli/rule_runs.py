"""`proofboard rules`, from its arguments to its exit status."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from app.access.callers import Caller
from app.access.defaults import command_line_caller
from app.cli.following import asked_to_stop, follow
from app.cli.local_models import load_local_models, local_models, may_run_locally
from app.cli.process import INCOMPLETE
from app.cli.rule_report import print_report, report_json
from app.cli.terminal import say, say_guessed
from app.core.errors import Invalid, Refusal, did_you_mean, within
from app.core.runtime import Runtime
from app.core.settings import Settings
from app.core.store.writes import write
from app.files.boards.shapes import BudgetShape
from app.files.rules.appending import append_cases, as_yaml
from app.files.rules.reader import JudgeShape, RuleFile, read_rule_file
from app.main import Work, open_runtime
from app.rules.file_sync import Synced, sync_rule_file
from app.rules.generating import budget_left, choose_writer, generate_cases, why_no_cases
from app.rules.history import end_abandoned_runs
from app.rules.judges import DEFAULT, ModelChoice, choose_judge
from app.rules.models import Rule, RuleTestCase
from app.rules.reports import report_of, tested_cases
from app.rules.testing import RuleTests, run_rule_tests
from app.runs.models import Run
from app.runs.planning.plans import Budget, RunOptions
from app.runs.states import RunStatus

FAILING = 1


async def run_rule_file(settings: Settings, arguments: argparse.Namespace) -> int:
    file = read_rule_file(arguments.file, settings.limits, arguments.encoding)
    say_guessed(file.guessed)
    async with open_runtime(settings, Work.OWN) as runtime:
        command = _Command(runtime, await command_line_caller(), file, arguments)
        await end_abandoned_runs(runtime, command.caller)
        await command.prepare()
        return await (command.test() if arguments.action == "test" else command.generate())


@dataclass(frozen=True, slots=True)
class _Command:
    runtime: Runtime
    caller: Caller
    file: RuleFile
    arguments: argparse.Namespace

    async def prepare(self) -> None:
        runtime, caller, content = self.runtime, self.caller, self.file.content
        if not await may_run_locally(runtime, caller, [one.kind for one in content.providers.values()]):
            return
        (synced, rules), chosen = await write(caller.organization_id, self._sync), []
        for rule in rules.values():
            # Starting the run refuses the same choice, and names its place.
            with suppress(Refusal):
                if self.arguments.action == "generate":
                    chosen.append(await choose_writer(runtime, caller, rule, self._writer(synced, rule)))
                    continue
                for judge in list(map(synced.choice, content.judges)) or [DEFAULT.over(rule)]:
                    chosen.append(await choose_judge(runtime, caller, judge))
        called = [(provider.id, model) for provider, model in chosen]
        await load_local_models(runtime, await local_models(runtime, caller, called))

    async def test(self) -> int:
        runtime, caller, content = self.runtime, self.caller, self.file.content

        async def start() -> tuple[Synced, Run]:
            synced, rules = await self._sync()
            wanted = RuleTests(
                [rule.id for rule in rules.values()],
                list(map(synced.choice, content.judges)),
                RunOptions(content.repeats, self._budget()),
                synced.case_paths,
                self.arguments.only_reviewed,
            )
            with self._placed():
                return synced, await run_rule_tests(runtime, caller, wanted)

        with asked_to_stop() as stopping:
            synced, run = await write(caller.organization_id, start)
            run = await follow(runtime, caller, run, stopping)
        report, cases = await report_of(runtime, caller, run), await tested_cases(run.id)
        assert report is not None
        places = {case_id: self.file.document.place(path) for case_id, path in synced.case_paths.items()}
        print_report(run, report, cases, places, sys.stderr if self.arguments.json else sys.stdout)
        if self.arguments.json:
            print(json.dumps(report_json(run, report, cases)))
        if run.status != RunStatus.COMPLETED or run.done < run.total:
            return INCOMPLETE
        return FAILING if report.accuracy.failing else 0

    async def generate(self) -> int:
        """One rule after another, each with what is left of the file's budget."""
        runtime, caller, count = self.runtime, self.caller, self.arguments.count
        synced, rules = await write(caller.organization_id, self._sync)
        budget, status = self._budget(), 0
        with asked_to_stop() as stopping:
            for place, (index, rule) in enumerate(rules.items()):
                if stopping.is_set():
                    return INCOMPLETE
                writer = self._writer(synced, rule)
                try:
                    with self._placed():
                        run = await generate_cases(runtime, caller, rule.id, count, writer, budget)
                except Refusal as refusal:
                    if not place:
                        raise
                    say(f"{rule.name}: no cases. {refusal.message}")
                    status = INCOMPLETE
                    continue
                run = await follow(runtime, caller, run, stopping)
                if await self._add_cases(index, rule, run) < count:
                    status = INCOMPLETE
                budget = await budget_left(budget, run)
        return status

    async def _add_cases(self, index: int, rule: Rule, run: Run) -> int:
        """How many reached the file. If it cannot take them, they go to standard output."""
        stored = RuleTestCase.filter(source_id=run.id)
        cases = [
            {
                "name": case.name,
                "input_type": case.input_type.lower(),
                "sample_input": case.sample_input,
                "expected_verdict": case.expected_verdict,
                "generated": True,
                "reviewed": False,
            }
            for case in await stored.order_by("position")
        ]
        if not cases:
            say(f"{rule.name}: no cases. {(await why_no_cases(self.runtime, run)).message}")
            return 0
        path, statement = self.file.path, self.file.content.rules[index].statement
        try:
            append_cases(path, statement, index, cases, self.runtime.limits, self.arguments.encoding)
        except Refusal as refusal:
            say(f"{rule.name}: {refusal.message} Paste these under its `test_cases`:")
            print(as_yaml(cases), end="", flush=True)
            return 0
        await write(self.caller.organization_id, lambda: stored.update(in_file=True))
        say(
            f"{rule.name}: added {len(cases)} of {self.arguments.count} cases to {path.name}. "
            "Check each one's verdict, then set `reviewed: true`."
        )
        return len(cases)

    def _writer(self, synced: Synced, rule: Rule) -> ModelChoice:
        """A file that says where its rules go is not sent to another provider."""
        provider, model = self.arguments.provider, self.arguments.model
        if provider:
            return synced.choice(JudgeShape(provider=provider, model=model))
        return ModelChoice(rule.provider_id, model or rule.model)

    async def _sync(self) -> tuple[Synced, dict[int, Rule]]:
        """With the chosen rules, by their place in the file."""
        with self.file.document.at():
            synced = await sync_rule_file(self.runtime, self.caller, self.file)
        names, chosen = [rule.name for rule in synced.rules], self.arguments.rule
        for name in chosen:
            if name not in names:
                raise Invalid(f"{self.file.path.name} has no rule `{name}`.{did_you_mean(name, names)}")
        return synced, {at: rule for at, rule in enumerate(synced.rules) if not chosen or rule.name in chosen}

    def _budget(self) -> Budget:
        budget = self.file.content.budget or BudgetShape.model_validate({})
        return Budget(budget.tokens, budget.usd)

    @contextmanager
    def _placed(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            in_file = bool(refusal.field) and refusal.field[0] in self.file.document.data
            with within(place=self.file.document.place(refusal.field) if in_file else None):
                raise
