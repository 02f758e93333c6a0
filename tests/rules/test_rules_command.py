import asyncio
import json
import signal
from pathlib import Path

import pytest

from app.cli.entry import main
from app.providers.wire.client import Client
from app.providers.wire.messages import CallError
from tests.support.api import eventually
from tests.support.fake_provider import Answer
from tests.support.judging import cases_of, judge, says, writes
from tests.support.processes import proofboard, started

FILE = """\
providers:
  lab: {kind: openai, base_url: URL, default_model: small}
rules:
  - name: overtime  # from the handbook
    statement: Overtime must not exceed 45 hours.
    test_cases:
      - {name: over, sample_input: {hours: 52}, expected_verdict: deny}
      - {name: under, sample_input: hours = 40, expected_verdict: ALLOW}
"""


@pytest.fixture
def path(tmp_path, fake):
    fake.respond = judge
    (path := tmp_path / "rules.yaml").write_text(FILE.replace("URL", fake.url))
    return path


@pytest.fixture
def command(environment, monkeypatch, capsys):
    def command(*arguments, status=0):
        with monkeypatch.context() as patch:
            patch.setattr("os.environ", environment)
            found = main(list(map(str, arguments)))
        printed = capsys.readouterr()
        assert found == status, printed
        return printed

    return command


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def test_exit_status_follows_the_verdicts(command, path):
    assert "2 passing, 0 failing." in command("rules", "test", path).out
    edit(path, "hours = 40", "hours = 50")
    assert "rules.yaml, line 8: overtime: under" in command("rules", "test", path, status=1).out
    edit(path, "{hours: 52}", "garbled")
    edit(path, "rules:", "judges: [{model: small}, {model: harsh}]\nrules:")
    report = json.loads(command("rules", "test", path, "--json", status=3).out)
    assert [report[key] for key in ("total", "passing", "failing", "unjudged")] == [4, 0, 2, 2]
    assert [one["name"] for one in report["judges"]] == ["lab / small", "lab / harsh"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("test_cases", "testcases", "line 6: There is no key `testcases` here. Did you mean `test_cases`?"),
        ("ALLOW", "PASS", "line 8: `expected_verdict` must be one of ALLOW, DENY."),
        ("hours = 40", "{hours: 52}", "line 8: This sample is that of the rule's case 1"),
        ("hours = 40", "{file: ../x.py}", "line 8: `../x.py` is outside"),
        ("kind: openai", "kind: opnai", "line 2: "),
        ("rules:", "judges: [{provider: nope}]\nrules:", "line 3: There is no provider `nope`."),
    ],
)
def test_bad_input_is_refused_with_its_line(command, path, fake, old, new, said):
    edit(path, old, new)
    assert f"rules.yaml, {said}" in command("rules", "test", path, status=2).err
    assert not fake.calls


def test_generated_cases_are_added_to_the_file_unreviewed(command, path, fake):
    before = path.read_text()
    fake.respond = lambda call: writes("hours = 40", "Ann: 60 hours\nin May")
    assert "added 1 of 2 cases" in command("rules", "generate", path, "--count", 2, status=3).err
    assert path.read_text().startswith(before)
    fake.respond = judge
    report = json.loads(command("rules", "test", path, "--json").out)
    assert [one["reviewed"] for one in report["results"]] == [True, True, False]
    assert "2 passing" in command("rules", "test", path, "--only-reviewed").out


def test_the_examples_run(command, tmp_path, fake):
    for example in (Path(__file__).parents[2] / "examples" / "rules").glob("*.yaml"):
        (tmp_path / example.name).write_text(
            example.read_text().replace("http://127.0.0.1:8080/v1", fake.url)
        )
    fake.respond = lambda call: (
        says("ALLOW", value=True) if "response_format" in call.body else Answer("Sorry.")
    )
    assert "3 passing, 3 failing." in command("rules", "test", tmp_path / "rules.yaml", status=1).out
    run = json.loads(command("run", tmp_path / "board.yaml", "--json").out)
    assert [score["passed"] for cell in run["cells"] for score in cell["scores"]] == [True] * 12


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("providers:", "```yaml\nproviders:", "Remove the Markdown fence"),
        ("name: overtime  # from the handbook", "name:\xa0overtime", "Line 4 has a no-break space"),
        ("test_cases", '"\\e[2Jcases"', "There is no key `\ufffd[2Jcases`"),
    ],
)
def test_a_pasted_file_is_refused_with_the_cause_and_no_terminal_code(command, path, old, new, said):
    edit(path, old, new)
    assert said in command("rules", "test", path, status=2).err


async def test_the_next_command_ends_a_killed_ones_run_and_records_its_verdicts(api, environment, fake, path):
    async def runs():
        found = await api.query("{ runs { nodes { status progress { done } } } }")
        return [(run["status"], run["progress"]["done"]) for run in found["runs"]["nodes"]]

    async def one_is_judged():
        return await runs() == [("RUNNING", 1)]

    fake.respond = lambda call: Answer("", hang=True) if "hours = 40" in call.prompt else judge(call)
    with started("rules", "test", path, environment=environment) as process:
        await eventually(one_is_judged)
        process.stop(signal.SIGKILL)
    fake.respond = lambda call: writes("hours = 70")
    arguments = ("rules", "generate", path, "--count", "1")
    assert (await asyncio.to_thread(proofboard, *arguments, environment=environment)).returncode == 0
    assert await runs() == [("COMPLETED", 1), ("CANCELLED", 1)]
    [rule] = (await api.query("{ rules { nodes { testCases { nodes { lastResult } } } } }"))["rules"]["nodes"]
    assert [case["lastResult"] for case in rule["testCases"]["nodes"]] == ["DENY", None, None]


@pytest.mark.parametrize("action", ["test", "generate"])
def test_a_local_model_is_fetched_before_the_run_starts(command, path, fake, monkeypatch, action):
    async def unreachable(client, route, model, on_progress):
        raise CallError("CONNECTION_FAILED", f"`{model}` could not be fetched.")

    monkeypatch.setattr(Client, "prepare", unreachable)
    edit(path, f"kind: openai, base_url: {fake.url}, default_model: small", "kind: local, default_model: a/b")
    assert "`a/b` could not be fetched." in command("rules", action, path, status=2).err


async def test_a_file_does_not_reverse_a_case_that_was_added_elsewhere(environment, path, api):
    async def test_file():
        return await asyncio.to_thread(proofboard, "rules", "test", path, environment=environment)

    await test_file()
    [rule] = (await api.query("{ rules { nodes { id } } }"))["rules"]["nodes"]
    case = {"name": "mine", "sampleInput": "hours = 60", "expectedVerdict": "DENY"}
    await api.mutate("createRuleTestCase", ruleId=rule["id"], **case)
    edit(path, "hours = 40", "hours = 60")
    refused = await test_file()
    assert refused.returncode == 2
    assert "line 8" in refused.stderr
    assert "`mine` has the same sample, and expects DENY" in refused.stderr
    assert (await cases_of(api, rule["id"]))[-1]["expectedVerdict"] == "DENY"
