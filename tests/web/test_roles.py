"""Each screen offers just what a role can do."""

import re

import pytest
from playwright.async_api import expect

from tests.support.dialogs import button
from tests.support.pages import go, screens_of
from tests.support.world import build_world, respond

READ = ("playground.get", "playground.list", "dataset.read_body")
CREATE, UPDATE, DELETE = "playground.create", "playground.update", "playground.delete"
# By a role's only permission: how the names start of the screens that it tries, beside a board and the spend.
VISITS = {
    "playground.get": ("",),
    "playground.list": ("rules", "settings/providers"),
    CREATE: ("rules", "datasets"),
    "spend.read": ("settings/organization",),
    "key.manage": ("settings/keys",),
    "provider.manage": ("settings/providers",),
    "endpoint.manage": ("settings/endpoints",),
    "organization.manage": ("settings/organization",),
}
# By screen: its buttons, each with what it needs beside READ.
BUTTONS = {
    "datasets": {"New dataset": {CREATE}, "Open in playground": {CREATE, UPDATE}},
    "dataset": {"Add a row": {UPDATE}, "Save a version": {UPDATE}, "Export": set()},
    "suite": {"New version": {UPDATE}, "Run an experiment": {"experiment.run"}},
    "rule": {
        "Add a case": {CREATE},
        "Generate cases": {CREATE, UPDATE},
        "Run tests": {UPDATE},
        "Delete long": {DELETE},
    },
    "settings/scorers": {"Edit kind": {UPDATE}, "Delete kind": {DELETE}},
    "settings/providers": {"Add a provider": {"provider.manage"}},
    "settings/endpoints": {"Edit app": {"endpoint.manage"}},
    "settings/keys": {"Edit auditor": {"key.manage"}},
}


@pytest.fixture
async def screens(api, fake):
    fake.respond = respond
    return screens_of(await build_world(api, fake))


async def test_no_role_meets_an_error_or_a_button_that_is_then_refused(api, visit, screens):
    await api.mutate("createRole", name="narrow", permissions=[])
    page = await visit(await api.as_role("narrow"))

    async def become(*permissions):
        await api.mutate("updateRole", name="narrow", permissions=permissions)
        await page.goto("/")
        await expect(page.get_by_role("heading", level=1)).to_be_attached()

    starts = {}
    for permission, addresses in VISITS.items():
        await become(permission)
        starts[permission] = page.url.removeprefix(api.url)
        opened = set()
        for name in [name for name in screens if name.startswith((*addresses, "board", "settings/spend"))]:
            text = await go(page, screens[name])
            assert not await page.get_by_role("alert").count(), (permission, name, text)
            if "This page is not open to your role" not in text:
                opened.add(name)
        assert ("board" in opened) == (permission == "playground.get")
        assert ("settings/spend" in opened) == (permission == "spend.read")
        assert "rules" not in opened
        entries = await page.get_by_role("navigation", name="Main").locator("> .button").all_inner_texts()
        assert entries == ["Settings"], permission
    assert starts["spend.read"] == "/settings/spend"
    assert starts["key.manage"] == "/settings/keys"
    assert starts["organization.manage"] == "/settings/organization"

    await become("organization.manage")
    await page.get_by_label("Markup").fill("5")
    await button(page, "Save").click()
    await expect(page.get_by_text(re.compile("^Saved"))).to_be_visible()
    saved = await api.query("{ viewer { organization { markupPercent credit } } }")
    assert saved["viewer"]["organization"]["markupPercent"] == 5
    assert saved["viewer"]["organization"]["credit"] is not None

    for permission in {one for buttons in BUTTONS.values() for needs in buttons.values() for one in needs}:
        await become(*READ, permission)
        for name, buttons in BUTTONS.items():
            # One role visits every screen, to see the buttons that it lacks disabled.
            if permission != DELETE and not any(permission in needs for needs in buttons.values()):
                continue
            await go(page, screens[name])
            for label, needs in buttons.items():
                assert await button(page, label).is_enabled() == (needs <= {permission}), (permission, label)
