"""promptfoo's `tests`, `defaultTest` and `scenarios`, as one test for each row of the board."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import product

from app.core.errors import did_you_mean
from app.core.jsontext import Json, check_nesting
from app.files.promptfoo.entries import Entry, Unsupported
from app.files.promptfoo.files import DATA_SUFFIXES, SCHEME, beside, is_reference, suffix_of
from app.files.promptfoo.reading import Reading, script_in
from app.files.promptfoo.tables import table_tests

_MERGED_KEYS = ("vars", "assert", "options", "metadata")
_OTHER_KEYS = ("description", "threshold", "provider", "providers", "prompts", "providerOutput")
_KEYS = (*_MERGED_KEYS, *_OTHER_KEYS, "assertScoringFunction")
# Outside a scenario, a test takes only these of `defaultTest`'s other keys.
_INHERITED = ("threshold", "provider", "providers", "prompts", "assertScoringFunction")
_ASSERTION_KEYS = (
    *("type", "value", "threshold", "weight", "metric", "provider", "config", "assert"),
    *("transform", "contextTransform", "rubricPrompt"),
)
_WORKBOOK = re.compile(r"(.+\.xlsx?)(?:#(.*))?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Case:
    """A test. `entry` is where it was written, and `keys` has those that the other fields do not."""

    entry: Entry
    variables: dict[str, Entry] = field(default_factory=dict)
    asserts: list[Entry] = field(default_factory=list)
    options: dict[str, Entry] = field(default_factory=dict)
    metadata: dict[str, Json] = field(default_factory=dict)
    keys: dict[str, Entry] = field(default_factory=dict)

    @property
    def values(self) -> dict[str, Json]:
        """Of its variables, as they were written."""
        return {name: entry.value for name, entry in self.variables.items()}

    def option(self, name: str) -> Entry:
        return self.options.get(name) or self.entry.holding(None)

    def key(self, name: str) -> Entry:
        return self.keys.get(name) or self.entry.holding(None)

    def over(self, base: "Case") -> "Case":
        return Case(
            self.entry,
            base.variables | self.variables,
            base.asserts + self.asserts,
            base.options | self.options,
            base.metadata | self.metadata,
            base.keys | self.keys,
        )


def _variables(entry: Entry, reading: Reading) -> dict[str, Entry]:
    """They are given in place, or by the names of files beside the test's own."""
    if not isinstance(entry.value, str | list):
        return entry.fields()
    variables: dict[str, Entry] = {}
    for named in entry.listed():
        name = named.text().removeprefix(SCHEME)
        with named.placing():
            for one in reading.files.matching(
                name if is_reference(named.value) else beside(entry.document, name)
            ):
                variables |= reading.files.entry_of(one).fields()
    return variables


def _note_misspelt_keys(assertion: Entry, reading: Reading) -> None:
    """Any other key may be an assertion's own, or a remark."""
    for key in assertion.value if isinstance(assertion.value, dict) else ():
        if key not in _ASSERTION_KEYS and (advice := did_you_mean(key, _ASSERTION_KEYS)):
            reading.note(key, assertion[key], f"promptfoo ignores it too.{advice}", harmless=True)


def _case(entry: Entry, reading: Reading) -> Case:
    fields = {key: one for key, one in entry.fields().items() if one}
    for key in (key for key in fields if key not in _KEYS):
        reason = f"A test has no such key, and promptfoo ignores it too.{did_you_mean(key, _KEYS)}"
        reading.note(key, fields[key], reason, harmless=True)
    asserts = reading.files.loaded(entry["assert"])
    for one in asserts:
        _note_misspelt_keys(one, reading)
    # The CSV reader gives a blank `__prefix`, which leaves the default's in force.
    options = {key: one for key, one in entry["options"].fields().items() if one.value not in (None, "")}
    return Case(
        entry,
        _variables(entry["vars"], reading),
        asserts,
        options,
        {key: one.value for key, one in entry["metadata"].fields().items()},
        {key: one for key, one in fields.items() if key not in _MERGED_KEYS},
    )


def _json_lines(name: str, reading: Reading) -> Iterator[Entry]:
    for number, line in enumerate(reading.files.text_of(name).split("\n"), 1):
        if not line.strip():
            continue
        entry = Entry.on_line(None, name, number)
        try:
            value = json.loads(line)
        except (ValueError, RecursionError):
            raise entry.refusal("This is not valid JSON.") from None
        with entry.placing():
            reading.files.limits.check("rows", number, "lines")
            check_nesting(value, reading.files.limits)
        yield entry.holding(value)


def file_tests(name: str, reading: Reading) -> list[Entry]:
    if workbook := _WORKBOOK.fullmatch(name):
        return table_tests(workbook[1], workbook[2] or "", reading)
    # The rows of `proofboard.run_file` are JSON, in a file without a suffix.
    if suffix_of(name) in (*DATA_SUFFIXES, ""):
        return reading.files.entry_of(name).listed()
    if suffix_of(name) in (".jsonl", ".ndjson"):
        return list(_json_lines(name, reading))
    return table_tests(name, None, reading)


def _named_tests(source: Entry, config: Entry, reading: Reading) -> list[Entry]:
    name = reading.environment.filled(source.text()).removeprefix(SCHEME)
    if "://" in name:
        raise Unsupported(name, source, "Tests are not fetched. Download them, and name the file.")
    if script_in(name):
        arguments = {"config": reading.files.included(config.value)} if config else {}
        [tests] = reading.call(source, reading.script(SCHEME + name, "generate_tests"), [arguments])
        return source.holding(tests).listed()
    return [test for one in reading.files.matching(name) for test in file_tests(one, reading)]


def _cases(tests: Entry, reading: Reading) -> list[Case]:
    cases: list[Case] = []
    for item in tests.listed():
        try:
            with item.placing():
                if isinstance(item.value, str):
                    entries = _named_tests(item, item.holding(None), reading)
                else:
                    entries = _named_tests(item["path"], item["config"], reading) if item["path"] else [item]
                reading.files.limits.check("rows", len(cases) + len(entries), "tests")
        except Unsupported as fault:
            reading.leave_out(fault, "They are")
            continue
        for entry in entries:
            cases += [_case(one, reading) for one in reading.files.loaded(entry)]
    return cases


def _with_defaults(case: Case, default: Case, *, in_scenario: bool) -> Case:
    keys = {key: one for key, one in default.keys.items() if in_scenario or key in _INHERITED}
    without_asserts = (case.over(default) if in_scenario else case).option("disableDefaultAsserts").value
    return case.over(replace(default, keys=keys, asserts=[] if without_asserts else default.asserts))


def _scenario_cases(scenarios: Entry, reading: Reading) -> list[Case]:
    cases: list[Case] = []
    for scenario in reading.files.loaded(scenarios):
        settings = [_case(one, reading) for one in reading.files.loaded(scenario["config"])]
        tests = _cases(scenario["tests"], reading) if scenario["tests"] else [Case(scenario)]
        with scenario.placing():
            reading.files.limits.check("rows", len(cases) + len(settings) * len(tests), "tests")
        cases += [test.over(setting) for setting in settings for test in tests]
    return cases


def _transformed(cases: list[Case], reading: Reading) -> list[Case]:
    """With `transformVars` applied, in one process for all the tests that share it."""
    sharing: dict[str, list[int]] = {}
    for at, case in enumerate(cases):
        if code := case.option("transformVars").text():
            sharing.setdefault(code, []).append(at)
    for code, places in sharing.items():
        entry = cases[places[0]].option("transformVars")
        calls = [{"vars": cases[at].values, "context": {"prompt": {}}} for at in places]
        with entry.placing():
            results = reading.call(entry, reading.script(code, "get_transform"), calls)
        for at, result in zip(places, results, strict=True):
            cases[at] = replace(cases[at], variables=cases[at].variables | entry.holding(result).fields())
    return cases


def _choices(entry: Entry, reading: Reading) -> list[Entry]:
    if is_reference(entry.value) and not script_in(entry.value):
        with entry.placing():
            names = reading.files.matching(reading.environment.filled(entry.value).removeprefix(SCHEME))
        return [entry.holding(SCHEME + name) for name in names]
    fans_out = isinstance(entry.value, list) and entry.value and isinstance(entry.value[0], str)
    return entry.listed() if fans_out else [entry]


def _fanned_out(cases: list[Case], reading: Reading) -> list[Case]:
    rows: list[Case] = []
    everywhere = reading.environment.setting("PROMPTFOO_DISABLE_VAR_EXPANSION").lower() in ("1", "true")
    for case in cases:
        whole = everywhere or case.option("disableVarExpansion").value
        choices = [[one] if whole else _choices(one, reading) for one in case.variables.values()]
        with case.entry.placing():
            count = min(math.prod(map(len, choices)), 10**18)
            reading.files.limits.check("rows", len(rows) + count, "rows")
        for values in product(*choices):
            rows.append(replace(case, variables=dict(zip(case.variables, values, strict=True))))
    return rows


def plain_row(entry: Entry) -> Entry:
    """A row of `--rows` may be in Proofboard's own form. Its fields are then the variables."""
    row = entry.value if isinstance(entry.value, dict) else {"input": entry.value}
    if row.keys() & {"vars", "assert", "providerOutput"}:
        return entry
    others = {key: value for key, value in row.items() if key != "metadata" and value is not None}
    nested = others.pop("input") if isinstance(others.get("input"), dict) else {}
    return entry.holding({"vars": nested | others, "metadata": row.get("metadata")})


def read_cases(config: Entry, reading: Reading, instead: list[Entry] | None) -> list[Case]:
    """`instead` takes the place of the file's tests and scenarios."""
    defaults = reading.files.loaded(config["defaultTest"])
    default = _case(defaults[0], reading) if defaults else Case(config)
    if instead is not None:
        tests, scenarios = [_case(plain_row(one), reading) for one in instead], []
    else:
        tests, scenarios = _cases(config["tests"], reading), _scenario_cases(config["scenarios"], reading)
        # promptfoo asks each prompt once if there is no test. A red team's tests are yet to be generated.
        if not (config["tests"].value or config["scenarios"] or config["redteam"].value):
            tests = [Case(config)]
    cases = [_with_defaults(case, default, in_scenario=False) for case in tests]
    cases += [_with_defaults(case, default, in_scenario=True) for case in scenarios]
    return _fanned_out(_transformed(cases, reading), reading)
