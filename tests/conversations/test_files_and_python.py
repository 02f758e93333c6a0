"""Conversations in board files, exports, snapshots and the Python API."""

import os
from pathlib import Path

import pytest
import yaml

import proofboard
from tests.support.agents import agent, agent_board, calling, results_in, said, tool
from tests.support.board_files import Command, write_board
from tests.support.editing import make_endpoint, read
from tests.support.fake_provider import Answer
from tests.support.processes import process_environment
from tests.support.running import run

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
    [cell] = proofboard.run("refunds", {"agent": column}, ["7"], providers={"lab": lab}).to_dict()["cells"]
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
