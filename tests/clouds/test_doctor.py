import asyncio
import json
import socket
from decimal import Decimal

import pytest

from app.cli.entry import build_parser
from app.core.errors import Invalid
from app.spend.models import LedgerEntry
from tests.support.board_files import Command, write_board
from tests.support.fake_provider import Answer
from tests.support.network import GATEWAY
from tests.support.running import make_lab

CHECK = "check { ok model cause message remedy latencyMs cost }"


async def check(api, fake, name="lab", **fields):
    return (await api.mutate("checkProvider", CHECK, id=await make_lab(api, fake, name, **fields)))["check"]


@pytest.fixture
def closed_port():
    """Ours, and not listening."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


async def test_one_tiny_call_is_made_and_recorded_as_spend(api, fake):
    result = await check(api, fake)
    [call], [entry] = fake.calls, await LedgerEntry.all()
    assert (result["ok"], result["model"], call.body["max_tokens"]) == (True, "small", 16)
    assert (
        Decimal(result["cost"]) * 10**9
        == entry.billed_nanos
        == (call.input_tokens + 2 * call.output_tokens) * 1_000
    )


async def test_without_a_default_a_cheap_chat_model_is_tried(api, fake):
    fake.models = ["big", "dear-mini", "free-mini-tts", "lesser-mini", "text-embedding-small"]
    prices = {"dear-mini": {"input": 2, "output": 2}, "lesser-mini": {"input": 1, "output": 1}}
    assert (await check(api, fake, defaultModel=None, prices=prices))["model"] == "lesser-mini"
    only = await check(api, fake, "embeds", defaultModel=None, enabledModels=["text-embedding-small"])
    assert only["ok"] and fake.calls[-1].kind == "embeddings"


async def test_a_model_that_reasons_past_the_tiny_limit_was_reached(api, fake):
    said = "Could not finish the message because max_tokens or model output limit was reached."
    fake.respond = lambda _: Answer(said, status=400)
    assert (await check(api, fake))["ok"]


async def test_each_failure_has_its_cause_and_remedy(api, fake, gateway, names, closed_port):
    names.add(GATEWAY)
    failures = [
        (
            Answer("Bad key sk-of-the-lab", status=401),
            {"apiKey": "sk-of-the-lab"},
            "KEY",
            "Edit the provider",
        ),
        (Answer("The model does not exist", status=404), {"defaultModel": "smal"}, "MODEL", "Name a model"),
        (
            Answer("Denied by a firewall", status=403),
            {"kind": "azure", "apiKey": "k" * 9},
            "KEY",
            "OpenAI User",
        ),
        (None, {"baseUrl": fake.url.replace("http", "https")}, "ADDRESS", "`http://`"),
        (Answer(status=429, headers={"Retry-After": "60"}), {}, "QUOTA", "try again later"),
        (Answer("insufficient_quota", status=429), {}, "QUOTA", "Add credit"),
        (Answer("Not Found", status=404), {}, "ADDRESS", "base URL"),
        (Answer(body="<html>Sign in</html>"), {}, "ADDRESS", "base URL"),
        (Answer(status=302), {}, "ADDRESS", "base URL"),
        (Answer(status=500), {}, "OTHER", "Try again"),
        (None, {"baseUrl": f"http://127.0.0.1:{closed_port}"}, "ADDRESS", "the server runs"),
        (None, {"baseUrl": "https://misspelt.test"}, "ADDRESS", "HTTPS_PROXY"),
        (None, {"baseUrl": gateway}, "CERTIFICATE", "PROOFBOARD_CA_BUNDLE"),
    ]
    for number, (answer, fields, cause, remedy) in enumerate(failures):
        fake.respond = lambda _, answer=answer: answer
        result = await check(api, fake, str(number), **fields)
        assert (result["ok"], result["cause"]) == (False, cause), result
        assert remedy in result["remedy"] and "sk-of-the-lab" not in result["message"]
    assert len(fake.calls) == 9
    refused = await check(await api.other_organization(), fake)
    assert refused["cause"] == "ADDRESS" and "allow private" in refused["remedy"]


def test_the_command_tries_a_files_models_and_names_a_proxy_that_is_down(
    environment, capsys, fake, tmp_path, closed_port
):
    command = Command(environment | {"HTTPS_PROXY": f"http://me:hunter2@127.0.0.1:{closed_port}"}, capsys)
    assert "There is no provider to try" in command("doctor").stderr
    lab = {"kind": "openai", "base_url": fake.url, "default_model": "small"}
    columns = [{"prompt": "{{input}}", **named} for named in ({}, {"model": "small"}, {"provider": "far"})]
    scorers = [{"kind": "judge", "rubric": "Polite?", "model": "large"}]
    providers = {"lab": lab, "far": lab | {"base_url": f"https://{GATEWAY}/v1"}}
    board = write_board(tmp_path, fake, providers=providers, columns=columns, scorers=scorers)
    done = command("doctor", board, "--json")
    assert [(one["provider"], one["model"], one["cause"]) for one in done.json] == [
        ("lab", "small", None),
        ("far", "small", "PROXY"),
        ("lab", "large", None),
    ]
    assert done.status == 1 and "failed  far (small): proxy" in done.stderr and "NO_PROXY" in done.stderr
    assert "hunter2" not in done.stderr + done.stdout
    assert command("doctor", board, "--provider", "lab", "--model", "other").status == 0
    assert [call.model for call in fake.calls] == ["small", "large", "other"]


async def test_the_command_asks_a_server(api, fake, capsys, monkeypatch):
    await make_lab(api, fake)
    monkeypatch.setenv("PROOFBOARD_API_KEY", api.key)
    arguments = build_parser().parse_args(["doctor", "--server", api.url, "--json"])
    assert await asyncio.to_thread(arguments.handler, arguments) == 0
    [result] = json.loads(capsys.readouterr().out)
    assert (result["provider"], result["ok"], len(fake.calls)) == ("lab", True, 1)
    monkeypatch.setenv("PROOFBOARD_API_KEY", (await api.as_role("editor")).key)
    with pytest.raises(Invalid, match=r"provider\.manage"):
        await asyncio.to_thread(arguments.handler, arguments)
