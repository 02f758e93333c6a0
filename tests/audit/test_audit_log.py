import json
from dataclasses import replace
from datetime import datetime, timedelta, timezone

import pytest

from app.access.server_admin import ensure_admin_key
from app.cli.entry import main
from app.providers.declared import declare_providers
from tests.support.editing import fault, make_endpoint, make_provider, make_scorer

HIDDEN = "(hidden)"
ENTRIES = """query($after: String, $first: Int! = 100, $action: String, $actor: String, $subject: String,
    $since: DateTime, $until: DateTime) {
  auditEntries(after: $after, first: $first, action: $action, actor: $actor, subject: $subject,
      since: $since, until: $until) {
    nodes { id createdAt source actorId actorName action subjectId subjectName changes { name before after } }
    pageInfo { endCursor }
} }"""


async def log(api, **only):
    """Earliest first."""
    return (await api.query(ENTRIES, **only))["auditEntries"]["nodes"][::-1]


def changed(entry):
    return {change["name"]: (change["before"], change["after"]) for change in entry["changes"]}


def said(entries):
    return [f"{entry['action']} {entry['subjectName']}" for entry in entries]


async def test_each_change_is_recorded_with_its_author_and_without_its_secrets(api):
    made = await api.mutate("createApiKey", "secret apiKey { id }", name="Ada", role="admin")
    ada, key_id = api.with_key(made["secret"]), made["apiKey"]["id"]
    await make_provider(ada, "first")
    provider = await make_provider(ada, apiKey="s3cret-1", baseUrl="https://lab.example/v1?key=s3cret")
    for _ in range(2):
        await ada.mutate("updateProvider", id=provider, apiKey="s3cret-2", roles=["editor"])
        await ada.mutate("setDefaultProvider", id=provider)
    assert await fault(ada, "updateProvider", id=provider, name="first") == ("CONFLICT", "name")
    await ada.mutate("deleteProvider", id=provider)
    headers = [{"name": "Authorization", "value": "s3cret"}]
    endpoint = await make_endpoint(ada, url="https://a.example/s3cret", headers=headers, body={"q": "s3cret"})
    await ada.mutate("updateEndpoint", id=endpoint, url="https://b.example/s3cret")
    await ada.mutate("deleteEndpoint", id=endpoint)
    await ada.mutate("deleteScorer", id=await make_scorer(ada, roles=[]))
    await ada.mutate("createRole", name="ci", permissions=["playground.get"])
    await ada.mutate("updateRole", name="ci", permissions=["audit.read"])
    await ada.mutate("deleteRole", name="ci")
    await ada.mutate("updateOrganization", credit="10", markupPercent=2.5, capturePolicy="METADATA_ONLY")
    await ada.mutate("updateOrganization", addCredit="0.5")
    await ada.mutate("revokeApiKey", id=key_id)

    entries = await log(api, actor=key_id)
    assert {(entry["source"], entry["actorName"]) for entry in entries} == {("API", "Ada")}
    assert said(entries) == [
        "provider.created first",
        *(f"provider.{verb} lab" for verb in ("created", "updated", "made_default", "deleted")),
        *(f"endpoint.{verb} app" for verb in ("created", "updated", "deleted")),
        *("scorer.restricted exact", "scorer.deleted exact"),
        *(f"role.{verb} ci" for verb in ("created", "updated", "deleted")),
        *["organization.updated default"] * 2,
        "key.revoked Ada",
    ]
    assert [changed(entry) for entry in entries if entry["action"].endswith("updated")] == [
        {"api_key": (HIDDEN, HIDDEN), "roles": (None, ["editor"])},
        {"host": ("a.example", "b.example"), "url": (HIDDEN, HIDDEN), "headers": (HIDDEN, None)},
        {"permissions": (["playground.get"], ["audit.read"])},
        {"markup_percent": (0, 2.5), "credit": (None, "10"), "capture_policy": ("FULL", "METADATA_ONLY")},
        {"credit": ("10", "10.5")},
    ]
    whole = json.dumps(await log(api))
    assert "s3cret" not in whole and made["secret"] not in whole


@pytest.mark.set_ups("embedded", "scaled")
async def test_the_log_is_paged_and_filtered_within_its_organization(api):
    stranger = await api.other_organization()
    for name in ("Été", "two", "three"):
        provider = await make_provider(api, name)
    first, second, third = entries = await log(api, action="provider")

    page = (await api.query(ENTRIES, action="provider.created", first=2))["auditEntries"]
    assert await log(api, action="provider", after=page["pageInfo"]["endCursor"]) == [first]
    assert await log(api, subject="éTÉ") == [first] and await log(api, subject=provider) == [third]
    assert await log(api, actor="admin_key") == entries
    elsewhere = datetime.fromisoformat(second["createdAt"]).astimezone(timezone(timedelta(hours=9)))
    assert await log(api, since=elsewhere.isoformat(), until=third["createdAt"]) == [second]
    for nothing in (
        {"action": "prov"},
        {"action": "%\0"},
        {"actor": "\0"},
        {"until": "0001-01-01T00:00+09:00"},
    ):
        assert await log(api, **nothing) == []
    assert {entry["action"] for entry in await log(stranger)} == {*("organization.created", "key.created")}
    assert await log(stranger, subject=provider) == []


@pytest.mark.parametrize("environment", [{"OPENAI_API_KEY": "s3cret"}], indirect=True, ids=[""])
async def test_settings_and_board_files_are_recorded_when_they_change_something(api, runtime, admin):
    for url in ("https://a.example", "https://a.example", "https://b.example"):
        await declare_providers(runtime, admin, "board.yaml", {"mine": {"kind": "openai", "base_url": url}})
    await declare_providers(runtime, admin, "board.yaml", {})
    settings = runtime.settings
    for key in ("another-key-of-the-admin", settings.admin_key, settings.admin_key):
        runtime.settings = replace(settings, admin_key=key)
        await ensure_admin_key(runtime, admin)

    assert [(entry["source"], entry["action"]) for entry in await log(api)] == [
        *(("SETTINGS", action) for action in ("provider.created", "key.created")),
        *(("COMMAND", f"provider.{verb}") for verb in ("created", "updated", "deleted")),
        *(("SETTINGS", f"key.{verb}") for verb in ("revoked", "created", "revoked", "reinstated")),
    ]


def test_the_command_shows_what_the_keys_commands_did(environment, monkeypatch, capsys):
    def printed(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out

    with monkeypatch.context() as patch:
        patch.setattr("os.environ", environment)
        printed("keys", "create", "ci", "--role", "editor")
        printed("keys", "revoke", "ci")
        printed("keys", "link")
        text = printed("audit", "--subject", "ci", "--since", "2020-01-01")
        lines = printed("audit", "--json", "--all")
    assert [line[20:] if line[0] != " " else line for line in text.splitlines()] == [
        *("key.revoked ci, by command line", "    role: editor -> none"),
        *("key.created ci, by command line", "    role: none -> editor"),
    ]
    assert [json.loads(line)["subject_name"] for line in lines.splitlines()] == ["server admin", "ci", "ci"]
