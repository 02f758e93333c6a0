"""Regions, headers and certificates, in GraphQL, board files and the Python API."""

import asyncio

import pytest
import yaml

import proofboard
from app.providers.models import Provider
from tests.support.board_files import Command, write_board
from tests.support.editing import make_provider, read
from tests.support.fake_provider import Answer
from tests.support.network import GATEWAY
from tests.support.running import run, runnable_board, shown

SECRET = "gateway-secret-0123456789"
HEADERS = [{"name": "X-Gateway-Key", "value": SECRET}]
FIELDS = "provider { baseUrl region hasKey headerNames }"


async def test_a_gateways_headers_are_sent_and_never_shown(api, fake, gateway, authority, names):
    names.add(GATEWAY)
    fake.respond = lambda call: Answer(f"Got {call.headers['X-Gateway-Key']}")
    pasted = f"# The company's\r\n{authority.pem}{authority.server_key}".replace("\n", "\r\n")
    board = await runnable_board(
        api, fake, rows=["a"], baseUrl=gateway, headers=HEADERS, caCertificate=pasted
    )
    assert (await run(api, board))["cells"][0]["output"] == "Got [redacted]"
    assert fake.calls[0].headers["X-Gateway-Key"] == SECRET
    stored = await Provider.get()
    assert SECRET not in stored.sealed_headers and stored.ca_certificate == authority.pem
    assert await read(await api.as_role("editor"), "provider", stored.id, "headerNames") == {
        "headerNames": None
    }
    exported = (await api.request("GET", f"/api/v1/boards/{board['id']}/board.yaml")).text
    lab = yaml.safe_load(exported)["providers"]["lab"]
    assert (lab["secret_headers"], lab["ca_certificate"]) == (["X-Gateway-Key"], authority.pem)
    assert SECRET not in exported


async def test_an_answer_outlasts_a_new_key_but_not_a_header_that_may_pick_another_model(api, fake):
    def headers(key, model):
        return [{"name": "X-Gateway-Key", "value": key}, {"name": "X-Route", "value": model}]

    board = await runnable_board(api, fake, rows=["a"], headers=headers("first", "cheap"))
    await run(api, board)
    for changed, is_same in [(headers("second", "cheap"), True), (headers("second", "dear"), False)]:
        await api.mutate("updateProvider", id=(await Provider.get()).id, headers=changed)
        assert (await shown(api, board))[0]["stale"] != is_same
        assert (await run(api, board))["cells"][0]["reused"] == is_same


async def test_secrets_follow_a_region_but_no_new_address_or_authority(api, authority):
    secrets = {"apiKey": "key-of-the-tests", "headers": HEADERS}
    provider = await make_provider(api, "aws", "bedrock", region=" EU-West-1 ", **secrets)

    async def update(**changes):
        return tuple(
            (await api.mutate("updateProvider", FIELDS, id=provider, **changes))["provider"].values()
        )

    def at(region):
        return f"https://bedrock-runtime.{region}.amazonaws.com", region

    kept, dropped = (True, ["X-Gateway-Key"]), (False, [])
    assert await update(apiKey="another-key") == (*at("eu-west-1"), *kept)
    assert await update(region="us-east-2", baseUrl=None) == (*at("us-east-2"), *kept)
    assert await update(baseUrl=at("ap-south-1")[0]) == (*at("ap-south-1"), *kept)
    assert (await update(caCertificate=authority.pem))[2:] == dropped
    assert (await update(caCertificate=authority.pem, **secrets))[2:] == kept
    assert (await update(caCertificate=None))[2:] == kept
    assert await update(baseUrl="https://gateway.test") == ("https://gateway.test", "ap-south-1", *dropped)
    assert await update(kind="vertex", baseUrl=None) == (
        "https://aiplatform.googleapis.com/v1",
        None,
        *dropped,
    )


async def test_bad_settings_are_refused_at_their_field(api, service_account):
    for kind, fields, field, said in [
        ("bedrock", {}, "region", "AWS_REGION"),
        ("bedrock", {"region": "collector.test/"}, "region", "not a region"),
        ("vertex", {"region": "eu-west-1"}, "region", "europe-west4"),
        ("vertex", {"project": "a/../b"}, "project", "project's id"),
        ("openai", {"region": "eu-west-1"}, "region", "has no region"),
        ("azure", {}, "baseUrl", "resource's endpoint"),
        ("openai", {"caCertificate": "/etc/ca.pem"}, "caCertificate", "PEM"),
        (
            "openai",
            {"caCertificate": "-----BEGIN CERTIFICATE-----AAAA-----END CERTIFICATE-----"},
            "caCertificate",
            "PEM",
        ),
        ("openai", {"headers": [{"name": "Host", "value": "a"}]}, "headers", "set by Proofboard"),
    ]:
        [error] = await api.refused("createProvider", name="p", kind=kind, **fields)
        assert field in error["field"] and said in error["message"]
    await make_provider(api, "a key of several lines", "vertex", apiKey=service_account)


@pytest.mark.parametrize(
    "environment",
    [
        {
            "AWS_BEARER_TOKEN_BEDROCK": "k",
            "AWS_REGION": "eu-west-1",
            "AZURE_OPENAI_ENDPOINT": "https://lab.test",
        }
    ],
    indirect=True,
)
async def test_the_clouds_usual_variables_give_providers(api):
    assert (await api.query("{ providers { name baseUrl hasKey } }"))["providers"] == [
        {"name": "azure", "baseUrl": "https://lab.test", "hasKey": False},
        {"name": "bedrock", "baseUrl": "https://bedrock-runtime.eu-west-1.amazonaws.com", "hasKey": True},
    ]


async def test_a_board_file_reaches_a_gateway(environment, capsys, fake, gateway, authority, names, tmp_path):
    names.add(GATEWAY)
    (tmp_path / "ca.pem").write_text(authority.pem)
    lab = {
        "kind": "openai",
        "base_url": gateway,
        "default_model": "small",
        "ca_certificate": {"file": "ca.pem"},
    }
    lab |= {"headers": {"X-Team": "search", "X-Cost-Centre": 42}, "secret_headers": ["X-Gateway-Key"]}
    board, command = write_board(tmp_path, fake, providers={"lab": lab}), Command(dict(environment), capsys)
    done = await asyncio.to_thread(command, "doctor", board)
    assert done.status == 2 and "PROOFBOARD_HEADER_LAB_X_GATEWAY_KEY, which is not set" in done.stderr
    assert "board.json, line" in done.stderr
    command.environment["PROOFBOARD_HEADER_LAB_X_GATEWAY_KEY"] = SECRET
    assert (await asyncio.to_thread(command, "doctor", board)).status == 0
    sent = fake.calls[0].headers
    assert (sent["X-Team"], sent["X-Cost-Centre"], sent["X-Gateway-Key"]) == ("search", "42", SECRET)


async def test_the_python_client_adds_and_tries_a_provider(api, fake):
    def journey():
        providers = proofboard.Client(api.url, api.key).providers
        made = providers.create(
            "bedrock", base_url=fake.bedrock_url, region="eu-west-1", headers={"X-Team": "a"}
        )
        assert (made.region, made.header_names, list(providers.list())) == ("eu-west-1", ["X-Team"], [made])
        assert providers.check(made.id).cause == "MODEL"
        assert providers.check(made.id, "small").ok and fake.calls[0].headers["X-Team"] == "a"
        assert providers.update(made.id, headers={}).header_names == providers.get(made.id).header_names == []
        providers.delete(made.id)
        assert not list(providers.list())

    await asyncio.to_thread(journey)
