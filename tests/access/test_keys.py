from pathlib import Path

import pytest

from app.access.models import ApiKey
from app.core.ids import new_id
from app.core.store.writes import write
from app.scorers.models import Scorer

VIEWER = "{ viewer { keyId role permissions serverAdmin organization { name } } }"
KEYS = "query($all: Boolean! = false) { apiKeys(includeRevoked: $all) { nodes { name revokedAt } } }"
READS = ["playground.get", "playground.list", "spend.read"]


async def viewer_of(api):
    return (await api.query(VIEWER))["viewer"]


async def forbidden(api, mutation, **input):
    answer = await api.raw_mutation(mutation, **input)
    return [error["extensions"]["code"] for error in answer.get("errors", [])] == ["FORBIDDEN"]


async def test_built_in_roles_hold_what_the_manual_says(api):
    roles = {
        role["name"]: role["permissions"]
        for role in (await api.query("{ roles { name permissions } }"))["roles"]
    }
    assert roles["dashboard"] == READS
    manual = (Path(__file__).parents[2] / "docs/security.md").read_text()
    rows = [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in manual.splitlines()]
    header = next(row for row in rows if row[:1] == ["Permission"])
    for name, permissions in roles.items():
        marked = [row[0] for row in rows if len(row) == len(header) and row[header.index(name)] == "yes"]
        assert sorted(marked) == permissions
        assert (await viewer_of(await api.as_role(name)))["permissions"] == permissions


async def test_key_works_until_it_is_revoked_and_only_its_hash_is_stored(api):
    made = await api.mutate("createApiKey", "secret apiKey { id }", name=" ci ", role="editor")
    ci = api.with_key(made["secret"])
    assert (await viewer_of(ci))["keyId"] == made["apiKey"]["id"]
    stored = str(await ApiKey.all().values())
    assert made["secret"] not in stored and api.key not in stored

    await api.mutate("revokeApiKey", id=made["apiKey"]["id"])
    await api.mutate("revokeApiKey", id=made["apiKey"]["id"])
    assert await ci.error_codes(VIEWER) == ["UNAUTHENTICATED"]
    assert [key["name"] for key in (await api.query(KEYS))["apiKeys"]["nodes"]] == ["PROOFBOARD_ADMIN_KEY"]
    revoked = (await api.query(KEYS, all=True))["apiKeys"]["nodes"][0]
    assert revoked["name"] == "ci" and revoked["revokedAt"]


async def test_bad_names_are_refused_with_their_place(api):
    await api.mutate("createRole", name="ci", permissions=[])
    for mutation, input, code, field, words in [
        ("createApiKey", {"name": " ", "role": "viewer"}, "INVALID", ["name"], "empty"),
        ("createApiKey", {"name": "a", "role": "Viewer"}, "INVALID", ["role"], "`viewer`?"),
        ("createApiKey", {"name": "a", "role": "\x00\ud800"}, "INVALID", ["role"], "prompt:reader, ci"),
        ("createRole", {"name": "Admin", "permissions": []}, "INVALID", ["name"], "lower-case"),
        ("createRole", {"name": "admin", "permissions": []}, "CONFLICT", ["name"], "already"),
        ("createRole", {"name": "ci", "permissions": []}, "CONFLICT", ["name"], "already"),
        (
            "updateRole",
            {"name": "ci", "permissions": ["spend"]},
            "INVALID",
            ["permissions", "0"],
            "spend.read",
        ),
        ("updateRole", {"name": "viewer", "permissions": []}, "INVALID", ["name"], "built in"),
        ("deleteRole", {"name": "gone"}, "NOT_FOUND", ["name"], "gone"),
    ]:
        [error] = await api.refused(mutation, **input)
        assert (error["code"], error["field"]) == (code, field)
        assert words in error["message"]


async def test_managing_keys_needs_its_permission(api):
    editor = await api.as_role("editor")
    assert await editor.error_codes(KEYS) == ["FORBIDDEN"]
    assert await forbidden(editor, "createApiKey", name="a", role="viewer")
    assert await forbidden(editor, "revokeApiKey", id=(await viewer_of(editor))["keyId"])
    assert await forbidden(editor, "createRole", name="a", permissions=[])


async def test_key_grants_changes_and_revokes_only_what_it_holds(api):
    manager = await api.with_permissions("key.manage", *READS)
    await api.mutate("createRole", name="reader", permissions=["dataset.read_body"])
    stronger, own_role = await api.as_role("viewer"), (await viewer_of(manager))["role"]

    assert await forbidden(manager, "createApiKey", name="a", role="viewer")
    assert await forbidden(manager, "createApiKey", name="a", role="reader")
    assert await forbidden(manager, "createRole", name="more", permissions=["dataset.read_body"])
    assert await forbidden(manager, "updateRole", name=own_role, permissions=["dataset.read_body"])
    assert await forbidden(manager, "updateRole", name="reader", permissions=[])
    assert await forbidden(manager, "deleteRole", name="reader")
    assert await forbidden(manager, "revokeApiKey", id=(await viewer_of(stronger))["keyId"])
    weaker = await manager.as_role("dashboard")
    await manager.mutate("revokeApiKey", id=(await viewer_of(weaker))["keyId"])


async def test_key_cannot_hand_out_a_role_name_that_opens_what_is_closed_to_it(api, admin):
    everything = await api.with_permissions(*(await viewer_of(api))["permissions"])
    await api.mutate("createRole", name="research", permissions=[])
    await everything.as_role("research")
    restricted = {"name": "judge", "kind": "exact", "roles": '["research", "not-yet-made"]', "version": 1}
    restricted |= {"config": "{}", "higher_is_better": True, "organization_id": admin.organization_id}
    await write("test", lambda: Scorer.create(id=new_id("scorer"), **restricted))

    assert await forbidden(everything, "createApiKey", name="a", role="research")
    assert await forbidden(everything, "createApiKey", name="a", role="admin")
    assert await forbidden(everything, "updateRole", name="research", permissions=["playground.update"])
    assert await forbidden(everything, "createRole", name="not-yet-made", permissions=[])
    await everything.as_role("editor")
    await api.as_role("research")


async def test_role_applies_to_its_keys_at_once_and_outlasts_them(api):
    await api.mutate("createRole", name="ci", permissions=READS)
    ci = await api.as_role("ci")
    await api.mutate("updateRole", name="ci", permissions=["playground.get"])
    assert (await viewer_of(ci))["permissions"] == ["playground.get"]
    assert (await api.refused("deleteRole", name="ci"))[0]["code"] == "CONFLICT"
    await api.mutate("revokeApiKey", id=(await viewer_of(ci))["keyId"])
    await api.mutate("deleteRole", name="ci")
    await api.refused("createApiKey", name="a", role="ci")


async def test_keys_and_roles_of_another_organization_do_not_exist(api):
    await api.mutate("createRole", name="ci", permissions=[])
    key_id, other = (await viewer_of(await api.as_role("ci")))["keyId"], await api.other_organization()
    assert (await other.refused("revokeApiKey", id=key_id))[0]["code"] == "NOT_FOUND"
    assert (await other.refused("deleteRole", name="ci"))[0]["code"] == "NOT_FOUND"
    await other.refused("createApiKey", name="a", role="ci")
    assert [key["name"] for key in (await other.query(KEYS))["apiKeys"]["nodes"]] == ["first admin"]


async def test_server_admins_key_is_beyond_an_organizations_admin(api):
    own_id, second = (await viewer_of(api))["keyId"], await api.as_role("admin")
    assert (await viewer_of(second))["serverAdmin"] is False
    assert await forbidden(second, "revokeApiKey", id=own_id)
    assert "change that setting" in (await api.refused("revokeApiKey", id=own_id))[0]["message"]


@pytest.mark.parametrize("scheme", ["bearer", "Bearer "])
async def test_scheme_may_be_written_loosely(api, scheme):
    headers = {"authorization": f"{scheme} {api.key}"}
    assert (await api.request("GET", "/graphql?query={__typename}", headers=headers)).status == 200
