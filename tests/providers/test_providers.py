import json

import pytest

from app.providers.declared import ensure_environment_providers
from app.providers.models import Provider
from app.providers.routes import load_routes
from tests.support.editing import (
    fault,
    forbidden,
    make_board,
    make_provider,
    make_scorer,
    prompt,
    read,
    read_board,
)

FIELDS = "id name origin baseUrl hasKey defaultModel concurrency prices isDefault models { name enabled }"
URL = "https://lab.example/v1"
VENDOR = {"OPENAI_API_KEY": "sk-vendor", "OPENAI_BASE_URL": URL, "GEMINI_API_KEY": "gm-vendor"}


@pytest.fixture
def route(runtime, admin):
    async def route(provider_id):
        found = (await load_routes(runtime, admin.organization_id, [provider_id]))[provider_id]
        return found.base_url, found.api_key

    return route


async def listed(api, selection=FIELDS):
    return (await api.query(f"{{ providers {{ {selection} }} }}"))["providers"]


async def test_a_key_is_stored_encrypted_and_never_shown(api, route):
    provider = await make_provider(api, baseUrl=URL, apiKey=" sk-secret\n")
    assert await route(provider) == (URL, "sk-secret")
    [shown] = await listed(api)
    assert (shown["hasKey"], shown["concurrency"]) == (True, 8)
    assert "sk-secret" not in json.dumps(shown) + str(await Provider.all().values())


async def test_a_key_stays_only_with_its_own_url_and_kind(api, route):
    for number, (changes, expected) in enumerate(
        [
            ({"name": "renamed", "baseUrl": URL, "kind": "openai", "concurrency": 2}, (URL, "old")),
            ({"baseUrl": f"{URL}/"}, (f"{URL}/", "old")),
            ({"baseUrl": "https://LAB.example:443/v1"}, ("https://LAB.example:443/v1", "old")),
            ({"baseUrl": "http://lab.example/v1"}, ("http://lab.example/v1", None)),
            ({"baseUrl": f"{URL}/x"}, (f"{URL}/x", None)),
            ({"baseUrl": None}, ("https://api.openai.com/v1", None)),
            ({"kind": "anthropic"}, (URL, None)),
            ({"baseUrl": f"{URL}/x", "apiKey": "new"}, (f"{URL}/x", "new")),
            ({"apiKey": None}, (URL, None)),
        ]
    ):
        provider = await make_provider(api, f"lab {number}", baseUrl=URL, apiKey="old")
        await api.mutate("updateProvider", id=provider, **changes)
        assert await route(provider) == expected, changes


async def test_a_wrong_provider_is_refused_with_its_field_and_no_secret(api):
    await make_provider(api, "taken")
    for fields, expected in [
        ({"name": "taken"}, ("CONFLICT", "name")),
        ({"kind": "opnai"}, ("INVALID", "kind")),
        ({"baseUrl": "https://user:SECRET@lab.example"}, ("INVALID", "baseUrl")),
        ({"kind": "local", "baseUrl": URL}, ("INVALID", "baseUrl")),
        ({"apiKey": "SECRET\r\nX-Other: 1"}, ("INVALID", "apiKey")),
        ({"concurrency": 0}, ("INVALID", "concurrency")),
        ({"concurrency": 5000}, ("LIMIT_EXCEEDED", "concurrency")),
        ({"prices": {"small": {"input": -1, "output": 1}}}, ("INVALID", "prices.small.input")),
        (
            {"prices": {"my_model": {"input": 1, "output": 1, "cached_input": -1}}},
            ("INVALID", "prices.my_model.cached_input"),
        ),
        ({"enabledModels": [" "]}, ("INVALID", "enabledModels")),
        ({"roles": ["editor", "editr"]}, ("INVALID", "roles.1")),
    ]:
        [error] = await api.refused("createProvider", **{"name": "lab", "kind": "openai", **fields})
        assert (error["code"], ".".join(error["field"])) == expected
        assert "SECRET" not in error["message"]
    assert await listed(api, "name") == [{"name": "taken"}]


async def test_the_default_is_the_picked_provider_else_the_first(api):
    providers = [await make_provider(api, name) for name in "abc"]

    async def default():
        return [each["name"] for each in await listed(api) if each["isDefault"]]

    assert await default() == ["a"]
    await api.mutate("setDefaultProvider", id=providers[2])
    assert await default() == ["c"]
    await api.mutate("deleteProvider", id=providers[2])
    assert await default() == ["a"]


async def test_an_admin_lists_the_vendors_models_and_enables_some(api, fake):
    provider = await make_provider(api, baseUrl=fake.url)
    await api.mutate("refreshProviderModels", id=provider)
    await api.mutate("updateProvider", id=provider, enabledModels=["small"])
    assert (await listed(api))[0]["models"] == [
        {"name": "large", "enabled": False},
        {"name": "small", "enabled": True},
    ]
    await api.mutate("updateProvider", id=provider, baseUrl=URL, enabledModels=None)
    assert (await listed(api))[0]["models"] == []


async def test_a_listing_that_fails_says_why(api, fake):
    stranger = await api.other_organization()
    provider = await make_provider(stranger, baseUrl=fake.url)
    assert await fault(stranger, "refreshProviderModels", id=provider) == ("ADDRESS_REFUSED", "")


async def test_only_its_own_admins_manage_a_provider(api):
    provider = await make_provider(api)
    editor, stranger = await api.as_role("editor"), await api.other_organization()
    assert await forbidden(editor, "createProvider", name="x", kind="openai")
    for name in ("updateProvider", "deleteProvider", "setDefaultProvider", "refreshProviderModels"):
        assert await forbidden(editor, name, id=provider)
        assert await fault(stranger, name, id=provider) == ("NOT_FOUND", "id")
    assert (await listed(stranger), await read(stranger, "provider", provider, "id")) == ([], None)
    columns = [prompt(providerId=provider)]
    assert await fault(stranger, "createBoard", name="x", columns=columns) == (
        "NOT_FOUND",
        "columns.0.providerId",
    )


async def test_a_restricted_provider_serves_only_its_roles(api):
    provider = await make_provider(api, roles=[])
    editor = await api.as_role("editor")
    assert await listed(editor, "usable") == [{"usable": False}]
    assert await forbidden(editor, "createBoard", name="x", columns=[prompt(providerId=provider)])
    await api.mutate("updateProvider", id=provider, roles=["editor"])
    await make_board(editor, columns=[prompt(providerId=provider)])


async def test_only_the_servers_admin_names_local_models(api):
    admin = await api.as_role("admin")
    assert await forbidden(admin, "createProvider", name="own", kind="local")
    assert {"kind": "local"} not in (await admin.query("{ providerKinds { kind } }"))["providerKinds"]
    local, remote = await make_provider(api, "own", "local"), await make_provider(api)
    assert await forbidden(admin, "updateProvider", id=remote, kind="local")
    for changes in ({"defaultModel": "/srv/x"}, {"enabledModels": ["/srv/x"]}, {"kind": "openai"}):
        assert await forbidden(admin, "updateProvider", id=local, **changes)
    assert await forbidden(admin, "createBoard", name="x", columns=[prompt(providerId=local, model="/srv/x")])


async def test_others_see_and_use_a_local_folder_by_an_alias(api):
    folder = "/srv/private/tuned"
    prices = {folder: {"input": 0, "output": 0}}
    local = await make_provider(api, "own", "local", defaultModel=folder, prices=prices)
    admin = await api.as_role("admin")
    [shown] = await listed(admin)
    alias = shown["defaultModel"]
    await admin.mutate(
        "updateProvider", id=local, defaultModel=alias, prices=shown["prices"], enabledModels=[alias]
    )
    judge = await make_scorer(admin, "judge", "judge", config={"rubric": "Polite.", "model": alias})
    board = await make_board(admin, columns=[prompt(providerId=local, model=alias)], scorerIds=[judge])
    selection = f"columns {{ model provider {{ {FIELDS} }} }} scorers {{ config }}"
    assert "tuned" in alias
    assert "/srv" not in json.dumps(await read_board(admin, board, selection))
    assert json.dumps(await read_board(api, board, selection)).count(folder) == 5
    await make_provider(api)
    await admin.mutate("updateColumn", id=board["columns"][0]["id"], column={"providerId": "lab"})
    assert (await read_board(admin, board))["columns"][0]["model"] is None


@pytest.mark.parametrize("environment", [VENDOR], indirect=True)
async def test_the_vendors_variables_give_providers_whose_keys_are_not_stored(api, runtime, route):
    for _ in range(2):
        await ensure_environment_providers(runtime)
    shown = await listed(api)
    assert [(each["name"], each["origin"], each["hasKey"]) for each in shown] == [
        ("openai", "ENVIRONMENT", True),
        ("gemini", "ENVIRONMENT", True),
    ]
    await api.mutate("updateProvider", id=shown[0]["id"], name="work", baseUrl=URL, concurrency=2)
    assert await route(shown[0]["id"]) == (URL, "sk-vendor")
    assert await Provider.all().values_list("sealed_key", "base_url") == [(None, None)] * 2


@pytest.mark.parametrize("environment", [VENDOR], indirect=True)
@pytest.mark.parametrize(
    "changes", [{"baseUrl": "https://else.example"}, {"baseUrl": None}, {"kind": "gemini"}]
)
async def test_an_environment_key_does_not_follow_a_changed_provider(api, runtime, route, changes):
    await ensure_environment_providers(runtime)
    provider = (await listed(api))[0]["id"]
    await api.mutate("updateProvider", id=provider, **changes)
    await ensure_environment_providers(runtime)
    assert (await route(provider))[1] is None
    assert await listed(api, "origin") == [{"origin": "STORED"}, {"origin": "ENVIRONMENT"}]


@pytest.mark.parametrize("environment", [VENDOR], indirect=True)
async def test_a_provider_whose_variable_is_unset_gives_up_its_name(api, runtime):
    await ensure_environment_providers(runtime)
    del runtime.settings.environment["GEMINI_API_KEY"]
    await make_provider(api, "gemini", "gemini")
    runtime.settings.environment["GEMINI_API_KEY"] = "back"
    assert [each["name"] for each in await listed(api)] == ["openai", "gemini (environment)", "gemini"]


@pytest.mark.parametrize("environment", [{"OPENAI_BASE_URL": "https://me:pw@lab.example"}], indirect=True)
async def test_a_password_in_the_environments_url_is_not_shown(api, runtime):
    await ensure_environment_providers(runtime)
    assert await listed(api, "baseUrl") == [{"baseUrl": None}]


async def test_concurrency_rises_until_it_is_set_and_limits_per_minute_are_kept(api):
    provider = await make_provider(api, baseUrl=URL, requestsPerMinute=500)
    fields = "concurrency concurrencyRises requestsPerMinute tokensPerMinute"
    for changes, expected in [
        ({}, [8, True, 500, None]),
        ({"concurrency": 8, "tokensPerMinute": 30_000}, [8, False, 500, 30_000]),
        ({"concurrency": None, "requestsPerMinute": None}, [8, True, None, 30_000]),
        ({"concurrency": 32, "concurrencyRises": True}, [32, True, None, 30_000]),
    ]:
        await api.mutate("updateProvider", id=provider, **changes)
        assert list((await read(api, "provider", provider, fields)).values()) == expected
    assert (await fault(api, "updateProvider", id=provider, tokensPerMinute=0))[1].endswith("tokensPerMinute")
