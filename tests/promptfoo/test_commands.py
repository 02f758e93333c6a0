"""`proofboard import`, and the options of `run` with a promptfoo file."""

import asyncio
import gzip
import random

import pytest
import yaml

import proofboard as library
from app.files.promptfoo.nunjucks import Nunjucks
from tests.conftest import ADMIN_KEY
from tests.support.promptfoo import simulated_environment


def imported(path, proofboard, **variables):
    done = proofboard("import", path, "--force", **variables)
    assert done.status == 0, done.stderr
    return yaml.safe_load((path.parent / "board.yaml").read_text()), done.stderr


def test_a_column_keeps_its_template_wherever_one_sends_the_same(config, proofboard):
    path = config("""
        prompts:
          - Say {{text}}
          - "{{ text | upper }}"
          - "{{text}}{{absent}}"
          - '[{"role": "system", "content": "Hi"}, {"role": "user", "content": {{ text | dump }} }]'
          - "{{ text.length }}"
    """)

    board, _ = imported(path, proofboard)

    shared = {"provider": "openai", "model": "small", "params": {"temperature": 0}}
    assert [{key: one[key] for key in one.keys() - {"name"}} for one in board["columns"]] == [
        shared | {"prompt": "Say {{text}}"},
        shared | {"template": "jinja", "prompt": "{{ text | upper }}"},
        shared | {"template": "jinja", "prompt": '{{ text | default("") }}{{ absent | default("") }}'},
        shared
        | {"messages": [{"role": "system", "content": "Hi"}, {"role": "user", "content": "{{ text }}"}]},
        shared | {"messages": [{"from": "_rendered.column_5"}]},
    ]
    assert board["name"] == "evals" and "providers" not in board
    assert board["rows"][0]["input"]["_rendered"] == {"column_5": [{"role": "user", "content": "5"}]}


def test_vendors_get_their_addresses_and_the_clouds_their_regions(config, proofboard):
    path = config("""
        providers:
          - groq:llama-3.3-70b
          - ollama:chat:qwen3:8b
          - {id: bedrock:converse:us.amazon.nova-lite-v1:0, config: {region: eu-west-1, max_tokens: 9}}
          - vertex:gemini-2.5-pro
          - {id: azure:chat:mine, config: {apiHost: team.openai.azure.com}}
          - {id: openai:gpt-6-sol, config: {cost: 0.000002}}
          - id: anthropic:claude-sonnet-5
            config:
              temperature: 1
              tools: [{name: find, input_schema: {type: object}}]
              tool_choice: {type: any}
    """)

    board, said = imported(
        path, proofboard, OLLAMA_BASE_URL="http://127.0.0.1:9", VERTEX_PROJECT_ID="lab-one"
    )

    providers, columns = board["providers"], board["columns"]
    assert providers.pop("openai-responses")["prices"] == {"gpt-6-sol": {"input": 2, "output": 2}}
    assert providers == {
        "groq": {"kind": "openai", "base_url": "https://api.groq.com/openai/v1"},
        "ollama": {"kind": "openai", "base_url": "http://127.0.0.1:9/v1"},
        "bedrock": {"kind": "bedrock", "region": "eu-west-1"},
        "vertex": {"kind": "vertex", "region": "us-central1", "project": "lab-one"},
        "at team.openai.azure.com": {"kind": "azure", "base_url": "https://team.openai.azure.com"},
    }
    assert [one["model"] for one in columns[1:3]] == ["qwen3:8b", "us.amazon.nova-lite-v1:0"]
    assert [one["params"] for one in columns[5:]] == [{"max_tokens": 8192}, {"tool_choice": "required"}]
    assert columns[6]["tools"] == [
        {"type": "function", "function": {"name": "find", "parameters": {"type": "object"}}}
    ]
    assert "Set PROOFBOARD_KEY_GROQ to $GROQ_API_KEY." in said


def test_import_replaces_nothing_unasked(config, proofboard, tmp_path):
    path = config("tests: file://tests.yaml", tests_yaml="[{vars: {text: a}}]", board_yaml="mine")
    (link := path.parent / "link.yaml").symlink_to(tmp_path / "elsewhere.yaml")

    assert "--force" in proofboard("import", path).stderr
    assert "--force" in proofboard("import", path, "--output", link).stderr
    for read in (path, path.parent / "tests.yaml"):
        assert "files that were read" in proofboard("import", path, "--force", "--output", read).stderr
    assert (path.parent / "board.yaml").read_text() == "mine"

    assert proofboard("import", path, "--force", "--output", link).status == 0
    assert not (tmp_path / "elsewhere.yaml").exists()
    assert "no promptfoo file" in proofboard("import", link).stderr


def test_a_board_with_code_is_written_beside_that_code(config, proofboard, tmp_path):
    done = proofboard("import", config("providers: ['exec:true']"), "--output", tmp_path / "board.yaml")

    assert done.status == 2 and "must be written there" in done.stderr


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("rows.csv", b"text,__expected\ncaf\xc3\xa9,contains:caf\nb,c\n"),
        ("rows.csv", "\ufefftext;__expected\r\ncafé;contains:caf\r\n;\r\nb;c\r\n".encode("utf-16-le")),
        ("rows.csv", "Checks, March\n\ntext;__Expected\ncafé;contains:caf\nb;c".encode()),
        ("rows.csv.gz", gzip.compress("text,expected\ncafé,\nx,".encode(), mtime=0)),
        ("rows.jsonl", b'{"input": {"text": "caf\xc3\xa9"}}\n{"text": "x"}'),
    ],
    ids=["csv", "spreadsheet", "titled", "gzip", "jsonl"],
)
def test_rows_replace_the_tests_and_keep_the_defaults(name, content, config, proofboard, simulator, tmp_path):
    (tmp_path / name).write_bytes(content)
    path = config("defaultTest: {assert: [{type: not-equals, value: x}]}")

    proofboard("import", path, "--rows", tmp_path / name)

    first, _ = yaml.safe_load((path.parent / "board.yaml").read_text())["rows"]
    assert first["input"] == {"text": "café"}
    assert [one["name"] for one in first["scorers"]] == ["not-equals", "contains"][: 1 + name.endswith("csv")]


def test_a_second_run_pays_for_nothing_and_a_given_output_is_not_estimated(config, proofboard, simulator):
    path = config("tests: [{vars: {text: a}}, {providerOutput: b}]")

    assert proofboard("run", path, "--estimate", "--json").json["total"]["calls"] == 1
    assert [proofboard("run", path).status for _ in range(2)] == [0, 0]
    assert len(simulator.calls) == 1


def test_doctor_tries_its_models_with_their_usual_keys(config, proofboard, simulator):
    done = proofboard("doctor", config("providers: [mistral:tiny, echo]"))

    assert done.status == 0
    assert [(call.model, call.headers["Authorization"]) for call in simulator.calls] == [
        ("tiny", "Bearer key-of-mistral")
    ]


async def test_python_runs_it_on_a_server_with_the_servers_provider(config, simulator, api, monkeypatch):
    await api.mutate(
        "createProvider", name="openai", kind="openai", baseUrl=simulator.url, apiKey="the-servers"
    )
    for name, value in (simulated_environment(simulator) | {"TEAM": "Sales"}).items():
        monkeypatch.setenv(name, value)
    path = config("""
        prompts: ['{{env.TEAM}}: {{text}}']
        evaluateOptions: {maxConcurrency: 2}
        extensions: [file://hooks.js]
    """)

    result = await asyncio.to_thread(
        library.run_file, path, rows=[{"text": "a"}], allow_env=["TEAM"], server=api.url, key=ADMIN_KEY
    )

    sent = [(call.prompt, call.headers["Authorization"]) for call in simulator.calls]
    assert sent == [("Sales: a", "Bearer the-servers")]
    assert not result.complete
    assert "`extensions` is not honoured" in str(result)


def test_the_quick_way_renders_as_the_sandbox_does():
    chance, pieces = random.Random(0), ["{{a}}", "{{ b }}", "{{c}}", "} ", "{ ", "\n", "é", "\\1", "%"]
    for _ in range(60):
        source, value = ("".join(chance.choices(pieces, k=count)) for count in (6, 2))
        variables = {"a": value, "b": "\\g<0>"}

        assert Nunjucks().render(source, variables) == Nunjucks().render(source + "{# slow #}", variables)
