"""What cannot be honoured is listed, and what is wrong is refused, each with its line."""

import pytest

from tests.support.promptfoo import grades_in

MIXED = """
prompts:
  - "{{text}}"
  - "{{ text | shout }}"
  - langfuse://greeting
providers:
  - openai:small
  - replicate:maker/model
  - id: openai:large
    config: {mcp: {enabled: true}}
extensions: [file://hooks.js:run]
outputPath: out.html
tests:
  - vars: {text: plain}
  - vars: {text: plain too}
    assert: [{type: pi, value: It is kind.}]
  - vars: {text: file://talk.mp3}
  - vars: {text: warmer}
    options: {functions: [a]}
  - vars: {text: elsewhere}
    provider: cohere:other
  - vars: {text: filtered}
    providers: [openai:large]
  - vars: {text: "{{ earlier }}"}
  - vars: {text: stored}
    options: {storeOutputAs: earlier}
  - https://docs.google.com/spreadsheets/d/sheet
"""


def test_each_is_listed_by_name_and_line_and_none_passes(config, proofboard, simulator):
    path = config(MIXED, talk_mp3=b"\0")

    estimate = proofboard("run", path, "--estimate")
    assert (estimate.status, simulator.calls) == (0, [])
    done = proofboard("run", path, "--json", "--require", "A.assertions>=0")

    listed = {
        "prompt 2": 3,
        "langfuse://greeting": 4,
        "replicate:maker/model": 7,
        "mcp": 9,
        "extensions": 10,
        "outputPath": 11,
        "pi": 15,
        "talk.mp3": 16,
        "functions": 18,
        "provider": 20,
        "providers": 22,
        "earlier": 23,
        "storeOutputAs": 25,
        "https://docs.google.com/spreadsheets/d/sheet": 26,
    }
    for name, line in listed.items():
        assert f"promptfooconfig.yaml, line {line}: `{name}` is not honoured." in estimate.stderr
    assert sorted(call.prompt for call in simulator.calls) == ["plain", "plain too", "stored"]
    assert (done.status, grades_in(done.json)) == (3, ["PEP"])


def test_a_run_without_a_provider_is_incomplete_though_every_row_passes(config, proofboard):
    path = config("providers: [openai:small, 'ws://127.0.0.1']")

    done, imported = proofboard("run", path, "--json"), proofboard("import", path)

    assert (done.status, grades_in(done.json), imported.status) == (3, ["P"], 3)
    assert "# promptfooconfig.yaml, line 1: `ws://" in (path.parent / "board.yaml").read_text()


def test_what_changes_no_result_leaves_the_run_complete(config, proofboard):
    done = proofboard(
        "run",
        config("sharing: true\nevaluateOptions: {cache: false}\nscenario: [1]\nprompts: ['Say {{Text}}']"),
    )

    assert done.status == 0
    assert all(f"`{name}` is not honoured" in done.stderr for name in ("sharing", "cache", "scenario"))
    assert "so it is empty, as in promptfoo. Did you mean `text`?" in done.stderr


BOMB = "a0: [x, x]\n" + "".join(f"a{n + 1}: [{{$ref: '#/a{n}'}}, {{$ref: '#/a{n}'}}]\n" for n in range(25))
WIDE = "tests: [{vars: {" + ", ".join(f"v{n}: [a, b, c]" for n in range(40)) + "}}]"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "\nproviders: [cohere:command]",
            "has no provider and prompt that can be run. promptfooconfig.yaml, line 1",
        ),
        ("targets: [echo]", "line 1: A promptfoo file needs `providers`, or `targets`, and not both."),
        ("providers:\n  - label: mine", "line 2: A provider needs an `id`"),
        ("providers:\n  - id: echo\n    prompts: [other]", "line 3: No prompt has any of these labels."),
        ("providers: [{id: openai:small, config: {temperature: hot}}]", "must be a number from 0 to 2"),
        ("providers: [{id: openai:small, config: {apiBaseUrl: 'ftp://a'}}]", "line 1: "),
        (
            "prompts:\n  - ok\n  - file://missing.txt",
            "line 3: The board file's folder has no file `missing.txt`",
        ),
        ("prompts: ['{% if %}']", "Line 1 of the template: Expected an expression"),
        ("prompts: ['{% include \"a.txt\" %}']", "cannot include"),
        ("prompts: ['{% set n = 0 %}{% for a in [1] %}{% set n = a %}{% endfor %}{{n}}']", "cannot `set`"),
        ("prompts: ['{% for a in range(99999) %}{{ text * 9 }}{% endfor %}']", "over the limit of 2,000,000"),
        ('prompts: [\'[{"role": "user", "content": {{text}} }]\']', "not valid JSON"),
        ("tests:\n  - vars: {a: 1}\n  - 7", "line 3: Each entry of `tests` must be keys and values."),
        ("tests: file://wide.csv", "line 1: wide.csv: Line 3: There are more cells"),
        ("tests: file://bad.jsonl", "bad.jsonl, line 2: This is not valid JSON."),
        ("tests: ['file://*.tsv']", "line 1: No file fits `*.tsv`."),
        ("evaluateOptions:\n  repeat: 0", "line 2: `repeat` must be a whole number"),
        ("evaluateOptions:\n  repeat: 21", "line 2: 21 repeats is over the limit"),
        ("a: {b: {$ref: '#/a'}}", "leads back to itself"),
        pytest.param(BOMB, "`$ref`s expand to over the limit", id="references"),
        pytest.param(WIDE, "rows is over the limit of 50,000", id="fan-out"),
    ],
)
def test_bad_input_is_refused_with_its_place(text, message, config, proofboard, simulator):
    done = proofboard("run", config(text, wide_csv="text,x\na\nb,c,d\n", bad_jsonl="{}\n{"))

    assert (done.status, simulator.calls) == (2, [])
    assert message in done.stderr


def test_a_configuration_in_javascript_gets_a_clear_message(proofboard, tmp_path):
    (path := tmp_path / "promptfooconfig.js").write_text("module.exports = {};")

    assert "as YAML or JSON" in proofboard("run", path).stderr
