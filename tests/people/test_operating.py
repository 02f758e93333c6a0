import asyncio
import os
from datetime import UTC, datetime

import pytest

from app.cli.entry import build_parser, main
from app.core.errors import Invalid, NotFound
from app.core.oidc_settings import GroupRole
from app.core.settings import read_settings
from app.people.issuer import identity_of
from proofboard import Client
from tests.support.editing import make_board, read
from tests.support.running import start

SETTINGS = {
    "PROOFBOARD_OIDC_ISSUER": "https://id.example.com/.well-known/openid-configuration",
    "PROOFBOARD_OIDC_CLIENT_ID": "proofboard",
    "PROOFBOARD_PUBLIC_URL": "https://Evals.example.com:443/",
}


def test_settings_are_read_as_people_write_them():
    roles = '/ml/leads = admin, "cn=lab,ou=groups=lab/viewer",\nteam=editor'
    oidc = read_settings(SETTINGS | {"PROOFBOARD_OIDC_ROLES": roles}).oidc
    assert (oidc.issuer, oidc.origin) == ("https://id.example.com", "https://evals.example.com")
    assert oidc.roles == (
        GroupRole("/ml/leads", "default", "admin"),
        GroupRole("cn=lab,ou=groups", "lab", "viewer"),
        GroupRole("team", "default", "editor"),
    )
    assert read_settings({}).oidc is None
    for name, value in [
        *(("PUBLIC_URL", ""), ("PUBLIC_URL", "evals.example.com"), ("OIDC_CLIENT_ID", "")),
        *(("OIDC_ISSUER", "http://id.example.com"), ("OIDC_ROLES", "admin"), ("SIGN_IN_HOURS", "1e9")),
    ]:
        with pytest.raises(Invalid, match=f"PROOFBOARD_{name}"):
            read_settings(SETTINGS | {f"PROOFBOARD_{name}": value})


def test_claims_are_read_in_each_issuers_shape():
    for name, claims in [
        ("hd", {"hd": "team"}),
        ("realm_access.roles", {"realm_access": {"roles": ["team", 7, {}]}}),
        ("https://example.com/roles", {"https://example.com/roles": ["team"]}),
        ("roles", {"roles": {"team": {"1": "example.com"}}}),
    ]:
        assert identity_of({"sub": "1"}, claims, name).groups == {"team"}
    assert identity_of({"sub": "1", "a": "text"}, {}, "a.b").groups == set()
    for said, verified in [(True, True), ("true", True), ("false", False), (None, False)]:
        assert identity_of({"sub": "1", "email": "a@b", "email_verified": said}, {}, "g").verified is verified
    assert not identity_of({"sub": "1", "email": "a@b"}, {"email_verified": True}, "g").verified


async def test_command_manages_people_by_address(runtime, admin, sign_in, capsys):
    async def command(line):
        arguments = build_parser().parse_args(["people", *line.split()])
        await arguments.action(runtime, admin, arguments)
        return [" ".join(row.split()[1:]) for row in capsys.readouterr().out.splitlines()[1:]]

    await command("invite ada@example.com --role editor")
    await command("invite bob@example.com --role viewer")
    ada = await sign_in("ada", name="Ada\x1b[2J")
    person, invited = await command("list")
    assert person.startswith("editor admin signed in") and "\x1b" not in person
    assert invited.startswith("viewer admin invited until")
    await command("set-role ADA@example.com --role viewer")
    assert await ada.role() == "viewer"
    await command(f"revoke {ada.id}")
    assert await ada.role() == "UNAUTHENTICATED"
    await command("remove ada@example.com")
    await command("remove bob@example.com")
    assert (len(await command("list")), len(await command("list --all"))) == (0, 1)
    await command("restore ada@example.com")
    assert (await sign_in("ada")).id == ada.id
    with pytest.raises(NotFound):
        await command("remove bob@example.com")


async def test_python_client_manages_people_and_shows_what_a_removed_one_left(api, sign_in):
    ada = await sign_in("ada", groups=["leads"])
    await ada.api.mutate("createApiKey", name="ci", role="editor")
    run_id = await start(ada.api, await make_board(api, inputs=["a"], columns=[{"output": "b"}]))

    def use(people, log):
        invitation = people.invite("bob@example.com", "viewer")
        assert list(people.invitations()) == [invitation]
        people.revoke_invitation(invitation.id)
        assert [people.set_role(ada.id, role).role for role in ("viewer", None)] == ["viewer", "admin"]
        people.revoke_sign_ins(ada.id)
        removed = people.remove(ada.id)
        assert (list(people.list()), list(people.list("ADA", include_removed=True))) == ([], [removed])
        assert people.restore(ada.id).removed_at is None
        people.remove(ada.id)
        [made] = log.list("key", actor="ada@example.com", until=datetime.now(UTC))
        assert (made.subject_name, made.changes[0].after) == ("ci", "editor")
        assert [entry.action.partition(".")[2] for entry in log.list(since=made.created_at)] == [
            *("removed", "restored", "removed", "signed_out", "updated", "updated"),
            *("revoked", "created", "created"),
        ]

    client = Client(api.url, api.key)
    await asyncio.to_thread(use, client.people, client.audit_log)
    keys = (await api.query("{ apiKeys { nodes { authorName } } }"))["apiKeys"]["nodes"]
    assert [key["authorName"] for key in keys] == ["Ada <ada@example.com>", "settings"]
    assert await read(api, "run", run_id, "authorName") == {"authorName": "Ada"}


def test_doctor_checks_the_issuer_and_the_roles(environment, monkeypatch, capsys):
    monkeypatch.setattr(os, "environ", environment)
    assert main(["doctor", "--sign-in"]) == 1
    ok, *failed = capsys.readouterr().out.splitlines()
    assert ok.startswith("ok")
    assert [line.split(" to the ")[1].split(",")[0] for line in failed] == [
        "organization `lab`",
        "role `edtor`",
    ]
    environment["PROOFBOARD_OIDC_ROLES"] = "team=editor"
    assert main(["doctor", "--sign-in"]) == 0
    environment["PROOFBOARD_OIDC_ISSUER"] += "/realm"
    assert main(["doctor", "--sign-in"]) == 1
    assert "it answered 404" in capsys.readouterr().out
