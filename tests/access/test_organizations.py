import asyncio

SETTINGS = "organization { credit markupPercent capturePolicy allowPrivateAddresses }"
ALL = "{ organizations { totalCount nodes { id name } } }"


def codes(answer):
    return [error["extensions"]["code"] for error in answer["errors"]]


async def update(api, **changes):
    return (await api.mutate("updateOrganization", SETTINGS, **changes))["organization"]


async def test_only_the_servers_admin_creates_and_lists_organizations(api):
    lab = await api.other_organization("lab")
    assert await lab.query("{ viewer { role serverAdmin organization { name } } }") == {
        "viewer": {"role": "admin", "serverAdmin": False, "organization": {"name": "lab"}}
    }
    assert [each["name"] for each in (await api.query(ALL))["organizations"]["nodes"]] == ["default", "lab"]
    for admin in (lab, await api.as_role("admin")):
        assert await admin.error_codes(ALL) == ["FORBIDDEN"]
        assert codes(await admin.raw_mutation("createOrganization", name="mine")) == ["FORBIDDEN"]
    for name, code in [("lab", "CONFLICT"), ("a/b", "INVALID"), ("", "INVALID")]:
        assert (await api.refused("createOrganization", name=name))[0]["code"] == code


async def test_only_the_servers_admin_allows_private_addresses_or_changes_another_organization(api):
    lab = await api.other_organization("lab")
    default_id, lab_id = (each["id"] for each in (await api.query(ALL))["organizations"]["nodes"])
    assert (await update(api))["allowPrivateAddresses"] is True
    assert (await update(lab))["allowPrivateAddresses"] is False
    assert codes(await lab.raw_mutation("updateOrganization", allowPrivateAddresses=True)) == ["FORBIDDEN"]
    assert (await lab.refused("updateOrganization", id=default_id, credit="1"))[0]["code"] == "NOT_FOUND"
    await update(api, id=lab_id, allowPrivateAddresses=True)
    assert (await update(lab))["allowPrivateAddresses"] is True


async def test_credit_is_set_added_to_and_lifted(api):
    assert (await api.refused("updateOrganization", addCredit="1"))[0]["code"] == "CONFLICT"
    assert await update(api, credit="10.50", markupPercent=12.35, capturePolicy="METADATA_ONLY") == {
        "credit": "10.5",
        "markupPercent": 12.35,
        "capturePolicy": "METADATA_ONLY",
        "allowPrivateAddresses": True,
    }
    await asyncio.gather(*(update(api, addCredit="0.1") for _ in range(5)))
    assert (await update(api))["credit"] == "11"
    lifted = await update(api, credit=None, markupPercent=None)
    assert (lifted["credit"], lifted["markupPercent"]) == (None, 12.35)


async def test_bad_amount_is_refused_and_changes_nothing(api):
    before = await update(api, credit="5")
    for changes, field in [
        ({"markupPercent": -1}, "markupPercent"),
        ({"markupPercent": 0.001}, "markupPercent"),
        ({"markupPercent": 5, "credit": "-1"}, "credit"),
        ({"credit": "NaN"}, "credit"),
        ({"credit": "1", "addCredit": "1"}, "addCredit"),
        ({"addCredit": "1000000000"}, "addCredit"),
    ]:
        assert (await api.refused("updateOrganization", **changes))[0]["field"] == [field]
    assert await update(api) == before


async def test_money_is_read_and_changed_only_with_its_permissions(api):
    money = "{ viewer { organization { name credit markupPercent } } }"
    await update(api, credit="5")
    assert (await (await api.as_role("dashboard")).query(money))["viewer"]["organization"]["credit"] == "5"
    answer = await (await api.with_permissions("playground.get")).raw(money)
    assert answer["data"]["viewer"]["organization"] == {
        "name": "default",
        "credit": None,
        "markupPercent": None,
    }
    assert codes(answer) == ["FORBIDDEN"] * 2
    editor = await api.as_role("editor")
    assert codes(await editor.raw_mutation("updateOrganization", credit="9")) == ["FORBIDDEN"]
