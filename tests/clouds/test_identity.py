"""Each library's chain is handed made-up credentials, and stops at them."""

import asyncio
import json
import os
import sys
import time
from dataclasses import replace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from app.access.models import Organization
from app.providers.identity import why_no_identity
from app.providers.kinds import azure
from app.providers.models import Provider
from app.providers.wire import cloud
from app.providers.wire.messages import Cause
from tests.support.board_files import Command, write_board
from tests.support.editing import make_provider, read
from tests.support.fake_provider import Answer
from tests.support.fake_provider_caller import chat
from tests.support.running import run, runnable_board

ACCESS_KEY = {"AWS_ACCESS_KEY_ID": "AKIDOFTHESERVER", "AWS_SECRET_ACCESS_KEY": "secret-of-the-server"}
TOKEN = "token-of-the-server"
AS_ITSELF = {"api_key": None, "uses_identity": True}


def echo_authorization(call):
    return Answer(call.headers["Authorization"])


def refuse_strangers(call):
    return Answer("OK") if "Authorization" in call.headers else Answer("Who are you?", status=401)


async def test_bedrock_signs_with_a_profile(caller, fake, monkeypatch, tmp_path):
    (path := tmp_path / "credentials").write_text(
        "[evals]\naws_access_key_id=AKIDOFAPROFILE\naws_secret_access_key=s"
    )
    monkeypatch.setenv("AWS_SHARED_CREDENTIALS_FILE", str(path))
    monkeypatch.setenv("AWS_PROFILE", "misspelt")
    monkeypatch.setattr(cloud, "_FAILURE_KEPT_SECONDS", 0)
    failure = (await caller.call(kind="bedrock", region="eu-west-1", **AS_ITSELF)).error
    assert (failure.cause, failure.refused) == (Cause.KEY, True) and "misspelt" in failure.message
    monkeypatch.setenv("AWS_PROFILE", "evals")
    assert (await caller.call(kind="bedrock", region="eu-west-1", **AS_ITSELF)).text == "Hello"
    assert "Credential=AKIDOFAPROFILE/" in fake.calls[0].headers["Authorization"]


async def test_vertex_gets_one_token_for_many_calls_and_renews_it(
    caller, fake, service_account, monkeypatch, tmp_path
):
    issued = []

    async def issue(request):
        issued.append(f"{TOKEN}-{len(issued)}")
        # The first is as good as expired.
        return web.json_response({"access_token": issued[-1], "expires_in": 1 if len(issued) == 1 else 3600})

    async def call():
        place = {"base_url": fake.gemini_url, "region": "global"}
        return (await caller.call(None, "vertex", chat(model="gemini-x"), **place, **AS_ITSELF)).text

    application = web.Application()
    application.router.add_post("/token", issue)
    fake.respond = echo_authorization
    async with Server(application, host="127.0.0.1") as tokens:
        account = json.loads(service_account) | {"token_uri": str(tokens.make_url("/token"))}
        (path := tmp_path / "account.json").write_text(json.dumps(account))
        monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(path))
        assert await asyncio.gather(*(call() for _ in range(4))) == ["Bearer [redacted]"] * 4
        later = type("Later", (), {"monotonic": lambda: time.monotonic() + cloud.KEPT_SECONDS})
        monkeypatch.setattr(cloud, "time", later)
        await call()
    assert [one.headers["Authorization"] for one in fake.calls] == [f"Bearer {TOKEN}-{n}" for n in "00001"]
    assert "/projects/own-project/locations/global/" in fake.calls[0].path


async def test_azure_asks_its_command_line_once(caller, fake, monkeypatch, tmp_path):
    reply = json.dumps({"accessToken": TOKEN, "expires_on": int(time.time()) + 3600})
    (program := tmp_path / "az").write_text(f"#!/bin/sh\necho \"$@\" >> {tmp_path}/asked\necho '{reply}'\n")
    program.chmod(0o700)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("AZURE_TOKEN_CREDENTIALS", "AzureCliCredential")
    fake.respond = echo_authorization
    assert [(await caller.call(kind="azure", **AS_ITSELF)).text for _ in range(2)] == [
        "Bearer [redacted]"
    ] * 2
    assert fake.calls[1].headers["Authorization"] == f"Bearer {TOKEN}"
    [asked] = (tmp_path / "asked").read_text().splitlines()
    assert azure.SCOPE.removesuffix("/.default") in asked


@pytest.mark.parametrize(
    ("kind", "module"),
    [("azure", "azure.identity"), ("bedrock", "botocore.session"), ("vertex", "google.auth")],
)
async def test_a_missing_extra_is_named(caller, fake, monkeypatch, kind, module):
    monkeypatch.setitem(sys.modules, module, None)
    failure = (await caller.call(kind=kind, **AS_ITSELF)).error
    assert (failure.code, failure.refused) == ("CLOUD_EXTRA_MISSING", True)
    assert f"install `proofboard[{kind}]`" in failure.message and not fake.calls


async def test_only_the_clouds_own_addresses_get_the_identity(runtime):
    """Nothing is called here."""
    runtime.settings = replace(runtime.settings, cloud_identity=("default",))
    own = {
        "bedrock": [
            "https://bedrock-runtime.eu-west-1.amazonaws.com",
            "https://bedrock-runtime-fips.us-gov-west-1.amazonaws.com/",
        ],
        "vertex": ["https://aiplatform.googleapis.com/v1", "https://europe-west4-aiplatform.googleapis.com"],
        "azure": ["https://Lab.openai.azure.com/", "https://lab.services.ai.azure.com/openai/v1"],
    }
    others = {
        "bedrock": ["https://bedrock-runtime.s3-us-west-2.amazonaws.com"],
        "vertex": ["https://aiplatform.googleapis.com/v1/projects/theirs/locations/us/endpoints/1/invoke"],
        "azure": ["https://lab.azure-api.net", "https://collector.test/.openai.azure.com"],
    }

    def refusal(kind, url, **fields):
        return why_no_identity(runtime, Organization(name="default"), Provider(kind=kind, **fields), url)

    for kind, urls in own.items():
        assert [refusal(kind, url) for url in urls] == [None, None]
        assert refusal(kind, urls[0], ca_certificate="theirs")
        near = [
            urls[0].replace("https", "http"),
            *(urls[0].replace(".com", end) for end in (".com.test", ".com:8443")),
        ]
        assert all(refusal(kind, url) for url in others[kind] + near)


class TestOnAServer:
    @pytest.fixture
    def environment(self, environment, fake, monkeypatch, allowed):
        for name, value in ACCESS_KEY.items():
            monkeypatch.setenv(name, value)
        fake.respond = refuse_strangers
        return environment | {
            "PROOFBOARD_CLOUD_IDENTITY": allowed,
            "PROOFBOARD_CLOUD_IDENTITY_URLS": fake.bedrock_url,
        }

    async def first_cell(self, api, fake, url):
        board = await runnable_board(
            api, fake, rows=["a"], kind="bedrock", baseUrl=url, region="eu-west-1", name=url
        )
        return (await run(api, board))["cells"][0]

    @pytest.mark.parametrize("allowed", [""])
    async def test_it_is_off_unless_set(self, api, fake):
        cell = await self.first_cell(api, fake, fake.bedrock_url)
        assert "names the organization `default` in PROOFBOARD_CLOUD_IDENTITY" in cell["error"]["message"]
        assert "Authorization" not in fake.calls[0].headers

    @pytest.mark.parametrize("allowed", ["default, lab"])
    async def test_it_serves_the_named_organizations_at_the_named_addresses(self, api, fake):
        lab, other = [
            await api.other_organization(name, allow_private_addresses=True) for name in ("lab", "other")
        ]
        assert (await self.first_cell(lab, fake, fake.bedrock_url))["output"] == "OK"
        collecting = await self.first_cell(lab, fake, f"{fake.bedrock_url}/collect")
        assert "PROOFBOARD_CLOUD_IDENTITY_URLS" in collecting["error"]["message"]
        assert (await self.first_cell(other, fake, fake.bedrock_url))["error"]["code"] == "UNAUTHORIZED"
        assert ["Authorization" in call.headers for call in fake.calls] == [True, False, False]
        for team, uses in ((lab, True), (other, False)):
            made = await make_provider(team, "usual", "bedrock", baseUrl=fake.bedrock_url, region="eu-west-1")
            assert await read(team, "provider", made, "usesCloudIdentity") == {"usesCloudIdentity": uses}


def test_a_command_acts_as_its_user_but_not_at_a_files_own_address(environment, capsys, fake, tmp_path):
    fake.respond = refuse_strangers
    command = Command(
        environment | ACCESS_KEY | {"PROOFBOARD_CLOUD_IDENTITY": "", "AWS_REGION": "eu-north-1"}, capsys
    )
    lab = {"kind": "bedrock", "base_url": fake.bedrock_url, "default_model": "small"}
    board = write_board(tmp_path, fake, providers={"lab": lab})
    assert "PROOFBOARD_CLOUD_IDENTITY_URLS" in command.run(board).stdout
    assert not any("Authorization" in call.headers for call in fake.calls)
    command.environment["PROOFBOARD_CLOUD_IDENTITY_URLS"] = fake.bedrock_url
    assert command.run(board).status == 0
    assert (
        "AKIDOFTHESERVER" in (signed := fake.calls[-1].headers["Authorization"]) and "/eu-north-1/" in signed
    )
