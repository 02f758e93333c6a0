"""Tests for some of the columns, a second run, a missing key, and services that fail."""

import pytest
import yaml

from tests.support.fake_provider import Answer
from tests.support.promptfoo import grades_in

FILTERED = """
prompts: [{label: one, raw: '1 {{text}}'}, {label: two, raw: '2 {{text}}'}]
providers: [openai:small, echo]
defaultTest:
  options: {provider: openai:judge}
  assert: [{type: not-contains, value: bad}, {type: llm-rubric, value: GOOD, metric: tone}]
tests:
  - vars: {text: all}
  - {vars: {text: bad}, prompts: [two]}
  - {vars: {text: model}, providers: ['openai:*']}
  - {providerOutput: given, prompts: [one]}
"""


def test_tests_with_their_own_settings_get_columns_while_there_is_room(config, proofboard):
    tests = [{"vars": {"text": "a"}, "options": {"seed": seed}} for seed in [*range(27), 26]]
    path = config(f"tests: {tests}")

    done = proofboard("import", path)

    board = yaml.safe_load(path.with_name("board.yaml").read_text())
    assert [column["params"]["seed"] for column in board["columns"]] == [26, *range(25)]
    assert board["columns"][1]["name"] == "openai:small (other seed)"
    assert (done.status, len(board["rows"])) == (3, 27)
    assert "line 1: `seed` is not honoured" in done.stderr


def test_a_column_without_the_first_ones_setting_says_so_in_its_name(config, proofboard):
    path = config("tests: [{options: {seed: 1}}, {vars: {text: a}}]")

    proofboard("import", path)

    columns = yaml.safe_load(path.with_name("board.yaml").read_text())["columns"]
    assert [column["name"] for column in columns] == ["openai:small", "openai:small (other seed)"]


def calls_to(simulator, model):
    return [call.prompt for call in simulator.calls if call.model == model]


@pytest.mark.parametrize("imported", [False, True])
def test_a_test_is_asked_and_scored_only_in_its_own_columns(imported, config, proofboard, simulator):
    path = config(FILTERED)
    if imported:
        assert proofboard("import", path).status == 0
        path = path.with_name("board.yaml")

    estimate, done = proofboard("run", path, "--estimate", "--json"), proofboard("run", path, "--json")

    assert (done.status, grades_in(done.json)) == (0, ["PPP", "PFP", "PP", "PF"])
    assert sorted(calls_to(simulator, "small")) == ["1 all", "1 model", "2 all", "2 bad", "2 model"]
    assert estimate.json["total"]["calls"] == len(simulator.calls) == 5 + 10
    assert "They may be tests for other columns." in done.stderr


@pytest.mark.parametrize(
    ("code", "is_reused"),
    [("import json, re\nfrom typing import Any\n# An important update.", True), ("import json, os", False)],
)
def test_judges_beside_a_file_of_code_are_paid_once_or_the_run_says_so(
    code, is_reused, config, proofboard, simulator
):
    text = """
    tests:
      - vars: {text: GOOD}
        assert: [{type: python, value: file://check.py}, {type: llm-rubric, value: a, provider: openai:judge}]
    """
    path = config(text, check_py=f"{code}\ndef get_assert(output, context): return True")

    first, _ = (proofboard("run", path, "--allow-code", "--json") for _ in range(2))

    assert (grades_in(first.json), len(calls_to(simulator, "judge"))) == (["P"], 1 if is_reused else 2)
    assert ("pays the judges again" not in first.stderr) == is_reused
    config(text, check_py=f"{code}\ndef get_assert(output, context): return False")
    assert grades_in(proofboard("run", path, "--allow-code", "--json").json) == ["F"]


def test_a_webhook_decides_and_a_broken_one_passes_nothing(config, proofboard, simulator):
    replies = {
        "yes": Answer(body={"pass": True}),
        "no": Answer(body={"pass": False, "score": 0.25}),
        "text": Answer(body={"pass": "false"}),
        "down": Answer(status=500, body={"pass": True}),
    }
    simulator.respond = lambda call: replies[call.body["output"]]
    tests = [
        {"vars": {"text": list(replies)}, "assert": [{"type": name, "value": simulator.endpoint_url}]}
        for name in ("webhook", "not-webhook")
    ]
    path = config(f"providers: [echo]\ntests: {tests}")

    assert (proofboard("run", path).status, simulator.calls) == (2, [])
    done = proofboard("run", path, "--allow-code", "--json")

    assert grades_in(done.json) == ["PFFFFPFF"]
    sent = {"output": "yes", "context": {"prompt": "yes", "vars": {"text": "yes"}}}
    assert sent in [call.body for call in simulator.calls]


def test_an_http_provider_waits_out_a_rate_limit_but_repeats_no_other_failure(config, proofboard, simulator):
    def limited(call):
        is_first = [one.prompt for one in simulator.calls].count(call.prompt) <= 1
        status = {"once": 429 if is_first else 200, "always": 429, "down": 500}[call.prompt]
        return Answer(status=status, headers={"Retry-After": "0"}, body="So it is.")

    simulator.respond = limited
    path = config(f"""
        providers:
          - id: {simulator.endpoint_url}
            config: {{method: POST, body: {{q: '{{{{prompt}}}}'}}, maxRetries: 2}}
        tests:
          - vars: {{text: [once, always, down]}}
            assert: [{{type: python, value: "context['vars'] == dict(text=context['prompt'])"}}]
    """)

    done = proofboard("run", path, "--allow-code", "--json")

    assert grades_in(done.json) == ["PEE"]
    assert sorted(call.prompt for call in simulator.calls) == ["always"] * 3 + ["down"] + ["once"] * 2
    assert "text: always" in done.stderr and "_rendered" not in done.stderr


def test_the_default_judge_needs_no_provider_but_openai(config, proofboard):
    path = config("tests: [{assert: [{type: llm-rubric, value: It is kind.}]}]")

    assert "Set " not in proofboard("import", path).stderr
    assert proofboard("run", path.with_name("board.yaml"), "--estimate").status == 0


def test_a_missing_key_is_named_and_so_is_the_env_file_that_may_hold_it(config, proofboard):
    path = config(_env="OPENAI_API_KEY=in-the-file")

    done = proofboard("run", path, "--estimate", OPENAI_API_KEY="", OPENAI_BASE_URL="")

    assert done.status == 2
    assert "not set: OPENAI_API_KEY. No .env file is read" in done.stderr
    assert done.stderr.endswith("Set OPENAI_API_KEY.\n")


def test_a_red_team_without_tests_is_not_run_as_one_empty_prompt(config, proofboard, simulator):
    done = proofboard("run", config("redteam: {plugins: [pii]}\ntests: []"))

    assert (done.status, simulator.calls) == (2, [])
    assert "line 1: `redteam` is not honoured" in done.stderr


def test_a_misspelt_key_of_an_assertion_is_listed(config, proofboard):
    path = config("tests: [{assert: [{type: rouge-n, value: a, treshold: 0.9, description: Close}]}]")

    said = proofboard("run", path, "--estimate").stderr

    assert "`treshold` is not honoured. promptfoo ignores it too. Did you mean `threshold`?" in said
    assert "description" not in said


def test_cells_that_were_not_asked_are_no_answers(config, proofboard):
    path = config("""
        providers: [openai:small, openai:large]
        tests: [{vars: {text: a}}, {vars: {text: b}, providers: [openai:large]}]
    """)

    first, second = proofboard("run", path), proofboard("run", path)

    assert "3 answers, 0 reused." in first.stdout
    assert "3 answers, 3 reused." in second.stdout


def test_a_shown_row_has_only_the_variables_as_its_input(config, proofboard):
    path = config("tests: [{vars: {text: a}, options: {prefix: 'Say '}}, {vars: {text: b}}]")
    assert "_rendered" in proofboard("run", path, "--json").json["cells"][0]["input"]

    shown = proofboard("show", "--row", "1").stdout

    assert '"text": "a"' in shown and "Say a" in shown and "_rendered" not in shown
