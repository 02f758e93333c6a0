"""Conversations in board files, exports, snapshots and the Python API."""

import asyncio
import os
from pathlib import Path

import pytest
import yaml

import proofboard
from tests.support.agents import agent, agent_board, calling, results_in, said, steps_of, tool
from tests.support.board_files import Command, write_board
from tests.support.editing import fault, make_endpoint, make_scorer, prompt, read
from tests.support.evidence import make_dataset, make_suite
from tests.support.fake_provider import Answer
from tests.support.processes import process_environment, started
from tests.support.reviewing import dealt, start_review
from tests.support.running import ended, make_lab, run

EXAMPLE = Path(__file__).parents[2] / "examples" / "support-agent" / "board.yaml"
SETTINGS = "toolResults maxSteps turns user"


@pytest.fixture
def command(environment, capsys, fake):
    return Command(environment | {"OPENAI_API_KEY": "sk-of-the-test", "OPENAI_BASE_URL": fake.url}, capsys)


def refunding(call):
    results = results_in(call)
    return Answer(f"So: {results[-1]}") if results else calling(("refund", {"id": call.prompt}))


def test_a_files_python_tool_needs_consent_and_a_fault_is_named_by_its_line(command, fake, tmp_path):
    fake.respond = refunding
    (tmp_path / "tools.py").write_text(
        "def refund(arguments):\n    return 'refunded ' + arguments['id']\n"
        "def chat(messages):\n    return str(len(messages))\n"
    )
    results = {"refund": {"python": "tools.py:refund", "version": 1}}
    columns = [
        {"prompt": "{{input}}", "tools": [tool("refund", "id")], "tool_results": results},
        {"python": "tools.py:chat", "version": 1, "prompt": "{{input}}", "turns": [1.10]},
    ]
    board = write_board(tmp_path, fake, columns=columns, rows=["7"], scorers=[])
    assert "`tools.py:refund`" in command.run(board).stderr and not fake.calls
    done = command.run(board, "--allow-code", "--json")
    assert done.status == 0, done.stderr
    agents, functions = done.json["cells"]
    assert said(agents["steps"]) == [("MODEL", ""), ("TOOL", "refunded 7"), ("MODEL", "So: refunded 7")]
    assert agents["steps"][1]["call"] == {"name": "refund", "arguments": {"id": "7"}}
    assert agents["steps"][0]["usage"]["outputTokens"] == 1 and agents["steps"][0]["cost"]
    assert said(functions["steps"]) == [("USER", "7"), ("MODEL", "1"), ("USER", "1.1"), ("MODEL", "3")]
    (tmp_path / "first.json").write_text(done.stdout)
    earlier, *again = command.run(board, "--allow-code", "--json", "--against", tmp_path / "first.json").json[
        "cells"
    ]
    assert all(cell["reused"] for cell in again) and said(earlier["steps"]) == said(agents["steps"])

    for keys, words in [
        ("tool_results:\n      refund: {id: 7}", "line 5: A tool's result is a template"),
        ("tool_results:\n      refund: {python: tools.py}", "line 5: Name a file and a function"),
        ("model: small\n  - python: tools.py:chat", "`chat` reads `messages`, which only"),
        ("user:\n      promt: x", "line 5: "),
        ("user:\n      prompt: x\n      provider: gone", "line 6: There is no provider `gone`"),
    ]:
        (tmp_path / "bad.yaml").write_text(f"rows: [a]\ncolumns:\n  - prompt: x\n    {keys}\n")
        refused = command.run(tmp_path / "bad.yaml", "--allow-code")
        assert refused.status == 2 and words in refused.stderr


def test_the_python_api_takes_a_callable_as_a_tool(environment, fake, monkeypatch):
    fake.respond = refunding
    monkeypatch.setattr(os, "environ", process_environment(environment))
    column = {"prompt": "{{input}}", "tools": [tool("refund", "id")]}
    column["tool_results"] = {"refund": lambda id: {"refunded": id}}
    lab = {"kind": "openai", "base_url": fake.url, "default_model": "small"}
    result = proofboard.run("refunds", {"agent": column}, ["7"], providers={"lab": lab})
    [cell], [line] = result.to_dict()["cells"], result.to_pandas().to_dict("records")
    assert (line["steps"], line["finish_reason"]) == (cell["steps"], "STOP")
    assert said(cell["steps"])[1:] == [("TOOL", '{"refunded": "7"}'), ("MODEL", 'So: {"refunded": "7"}')]


async def test_an_export_names_what_a_board_has_by_id_and_a_fork_keeps_the_settings(api, fake):
    fake.respond = lambda call: (
        Answer("[END]") if call.kind == "endpoint" or "tools" not in call.body else refunding(call)
    )
    await make_endpoint(api, url=fake.endpoint_url)
    user = {"prompt": "Ask.", "provider": "lab", "model": "large", "max_turns": 3}
    column = agent({"refund": {"target": "app"}, "order": "1.10"}, maxSteps=4, turns=["More"], user=user)
    board = await agent_board(api, fake, column)
    await run(api, board)
    stored = await read(api, "board", board["id"], f"columns {{ {SETTINGS} }}")
    exported = await api.request("GET", f"/api/v1/boards/{board['id']}/board.yaml")
    [written] = yaml.safe_load(exported.text)["columns"]
    assert [written[key] for key in ("tool_results", "max_steps", "turns", "user")] == [
        column[key] for key in SETTINGS.split()
    ]
    snapshot = (await api.mutate("shareBoard", "snapshot { id payload }", boardId=board["id"]))["snapshot"]
    assert len(snapshot["payload"]["results"][0]["steps"]) == 7
    forked = await api.mutate(
        "forkSnapshot", f"board {{ columns {{ {SETTINGS} }} }}", snapshotId=snapshot["id"]
    )
    assert forked["board"]["columns"] == stored["columns"]


def test_the_support_agent_example(command, fake):
    def respond(call):
        if "tools" not in call.body:
            return Answer("[END]")
        results = results_in(call)
        return Answer(results[0]) if results else calling(("get_order", {"id": "1042"}))

    fake.respond = respond
    done = command.run(EXAMPLE, "--json")
    assert done.status == 0 and len(done.json["cells"]) == 12
    assert [step["kind"] for step in done.json["cells"][0]["steps"]] == [
        "USER",
        "MODEL",
        "TOOL",
        "MODEL",
        "USER",
    ]
    assert '"status": "lost' in done.json["cells"][0]["output"]


def test_a_tools_failure_is_in_the_summary_and_is_not_reused(command, fake, tmp_path):
    fake.respond = refunding
    (tmp_path / "tools.py").write_text("def refund(id):\n    return open(id + '.txt').read()\n")
    (tmp_path / "7.txt").write_text("paid")
    results = {"refund": {"python": "tools.py:refund", "version": 1}}
    column = {"prompt": "{{input}}", "tools": [tool("refund", "id")], "tool_results": results}
    board = write_board(tmp_path, fake, columns=[column], rows=["7", "8"], scorers=[])
    done = command.run(board, "--allow-code", "--json")
    assert done.status == 0 and "Got an error from a tool: 1 answer." in done.stderr
    assert done.json["summaries"][0]["withToolErrors"] == 1

    (tmp_path / "8.txt").write_text("paid")
    again = command.run(board, "--allow-code", "--json")
    assert [(cell["reused"], cell["output"]) for cell in again.json["cells"]] == [
        (True, "So: paid"),
        (False, "So: paid"),
    ]
    assert "from a tool" not in again.stderr


async def test_a_connected_tool_answers_and_is_reused_under_its_version(api, fake, environment, tmp_path):
    fake.respond = refunding
    (tmp_path / "tools.py").write_text("def refund(id):\n    return 'refunded ' + id\n")
    board = await agent_board(api, fake, agent({"refund": {"function": "refund"}}))
    environment = environment | {"PROOFBOARD_SERVER": api.url, "PROOFBOARD_API_KEY": api.key}
    for version, reused in [(1, False), (1, True), (2, False)]:
        line = ("connect", "tools.py:refund", "--tool", "--version", version)
        with started(*line, environment=environment, cwd=tmp_path) as connected:
            await asyncio.to_thread(connected.wait_for, "Connected the tool `refund`")
            [cell] = (await run(api, board))["cells"]
            assert (cell["output"], cell["reused"]) == ("So: refunded a", reused)
            await asyncio.to_thread(connected.stop)


async def test_a_suite_runs_agents_and_holds_their_users_to_its_limit(api, fake):
    fake.respond = refunding
    await make_lab(api, fake)
    dataset = await make_dataset(api, [("7", ["refund"]), ("8", ["order"])])
    version = await make_suite(api, dataset, [await make_scorer(api, "path", "trajectory")])
    wanted = {"suiteVersionId": version, "budget": {"tokens": 10**6}}
    variants = [agent({"refund": "paid {{arguments.id}}"})]
    begun = await api.mutate("runExperiment", "run { id }", variants=variants, **wanted)
    cells = (await ended(api, begun["run"]["id"]))["cells"]
    assert [cell["scores"][0]["passed"] for cell in cells] == [True, False]
    assert said(await steps_of(api, cells[0]))[1:] == [("TOOL", "paid 7"), ("MODEL", "So: paid 7")]

    variants = [prompt(user={"prompt": "Ask.", "params": {"max_tokens": 32_001}})]
    refusal = await fault(api, "runExperiment", variants=variants, **wanted)
    assert refusal == ("INVALID", "variants.0.user.params.max_tokens")


@pytest.mark.parametrize(("kind", "sees_steps"), [("goal_reached", True), ("relevance", False)])
async def test_people_who_check_a_judge_are_shown_what_it_read(api, fake, kind, sees_steps):
    fake.respond = lambda call: (
        refunding(call) if "tools" in call.body else Answer('{"reasoning": "Fine.", "value": true}')
    )
    board = await agent_board(api, fake, agent({"refund": "paid"}))
    scorer = await make_scorer(api, kind, kind)
    await api.mutate("setBoardScorers", boardId=board["id"], scorerIds=[scorer])
    review = await start_review(api, {"run": await run(api, board), "scorer": scorer})
    [item] = await dealt(api, review, 1)
    shown = item["answers"][0]["output"]
    assert f">\n{shown}\n</output" in fake.calls[-1].prompt and ('"tool":"refund"' in shown) is sees_steps
