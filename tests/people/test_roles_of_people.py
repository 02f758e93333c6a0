import asyncio
from datetime import timedelta

import pytest

from app.audit.models import AuditEntry
from tests.support.issuer import Browser, account


async def test_invitation_needs_a_verified_address_is_used_once_and_comes_before_groups(
    api, runtime, sign_in
):
    assert (await sign_in("eve", groups=["other"])).refusal == (
        "eve@example.com is not invited, and is in no group that has a role here. "
        "Ask an admin of Proofboard to invite this address."
    )
    assert "`edtor`, which does not exist" in (await sign_in("eve", groups=["typo"])).refusal
    await api.mutate("createInvitation", email=" Kim@Example.com ", role="viewer")
    assert "has verified" in (await sign_in("eve", email="kim@example.com", email_verified=False)).refusal
    assert (await sign_in("eve", email="\N{KELVIN SIGN}im@example.com")).id is None
    assert (await api.query("{ people { totalCount } }"))["people"]["totalCount"] == 0

    kim, again = await asyncio.gather(
        *(sign_in("kim", email="KIM@example.com", groups=["leads"]) for _ in "12")
    )
    assert (kim.id, await kim.role()) == (again.id, "viewer")
    assert (await sign_in("eve", email="kim@example.com")).id is None
    assert (await sign_in("kim", email="married@example.com", groups=["team", "leads"])).id == kim.id

    await api.mutate("setPersonRole", id=kim.id, role=None)
    assert await kim.role() == "admin"
    await kim.api.mutate("createInvitation", email="late@example.com", role="editor")
    assert "in no group" in (await sign_in("kim", groups=[])).refusal
    assert await kim.role() == "UNAUTHENTICATED"

    entries = await AuditEntry.filter(subject_name__contains="@").order_by("created_at")
    assert [(one.action, one.actor_name) for one in entries] == [
        ("invitation.created", "PROOFBOARD_ADMIN_KEY"),
        ("person.joined", "Kim <kim@example.com>"),
        ("person.updated", "PROOFBOARD_ADMIN_KEY"),
        ("invitation.created", "Kim <married@example.com>"),
        ("person.updated", "Kim <kim@example.com>"),
    ]

    await api.mutate("removePerson", id=kim.id)
    assert "was removed" in (await sign_in("kim", email="late@example.com")).refusal
    await api.mutate("createInvitation", email="kim@example.com", role="dashboard")
    assert await (await sign_in("kim")).role() == "dashboard"
    later = runtime.now() + timedelta(days=30)
    runtime.now = lambda: later
    assert "not invited" in (await sign_in("late")).refusal


async def test_another_organizations_invitation_takes_nobody_away_from_their_own(api, sign_in):
    lab = await api.other_organization("lab")
    await lab.mutate("createInvitation", email="ada@example.com", role="admin")
    where = "{ viewer { role organization { name } otherOrganizationNames } }"
    claims = account("ada", groups=["team"])

    ada = await Browser(api).sign_in(claims)
    at_home = {"role": "editor", "organization": {"name": "default"}, "otherOrganizationNames": ["lab"]}
    assert (await ada.api.query(where))["viewer"] == at_home
    before = ada.api
    await ada.sign_in(claims, organization="lab")
    away = {"role": "admin", "organization": {"name": "lab"}, "otherOrganizationNames": ["default"]}
    assert (await ada.api.query(where))["viewer"] == away
    assert await before.error_codes(where) == ["UNAUTHENTICATED"]
    assert (await sign_in("ada", groups=["team"])).id == ada.id
    assert await (await sign_in("bob", groups=["lab-team"])).role() == "viewer"
    assert (await Browser(api).sign_in(account("cy", groups=["team"]), organization="lab")).id is None


@pytest.mark.parametrize(
    "environment", [{"PROOFBOARD_LIMIT_SIGN_INS": "2", "PROOFBOARD_LIMIT_INVITATIONS": "1"}], indirect=True
)
async def test_managing_people_stays_within_ones_own_role_and_the_limits(api, sign_in):
    first, second, lead = [await sign_in("lead", groups=["leads"]) for _ in range(3)]
    assert [await one.role() for one in (first, second, lead)] == ["UNAUTHENTICATED", "admin", "admin"]
    await api.mutate("createRole", name="guest", permissions=["playground.get"])
    narrow = await api.with_permissions("key.manage", "playground.get")

    async def forbidden(mutation, **input):
        return (await narrow.raw_mutation(mutation, **input))["errors"][0]["extensions"][
            "code"
        ] == "FORBIDDEN"

    async def refusal(who, mutation, **input):
        return (await who.refused(mutation, **input))[0]["message"]

    assert await forbidden("createInvitation", email="me@example.com", role="admin")
    assert await forbidden("setPersonRole", id=lead.id, role="guest")
    for mutation in ("removePerson", "restorePerson", "revokeSignIns"):
        assert await forbidden(mutation, id=lead.id)
    assert "yourself" in await refusal(lead.api, "removePerson", id=lead.id)
    for email, cause in [
        ("lead@example.com", "here already"),
        ("a@b, c@d", "one email"),
        ("a\0@b", "one email"),
    ]:
        assert cause in await refusal(api, "createInvitation", email=email, role="guest")
    await narrow.mutate("createInvitation", email="gus@example.com", role="guest")
    assert "limit of 1" in await refusal(api, "createInvitation", email="more@example.com", role="guest")
    assert "is invited" in await refusal(api, "deleteRole", name="guest")

    gus = await sign_in("gus", groups=["leads"])
    assert "Gus has the role" in await refusal(api, "deleteRole", name="guest")
    # That would make him an admin.
    assert await forbidden("setPersonRole", id=gus.id, role=None)
