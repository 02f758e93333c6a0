"""Nothing that was typed, and no working key, is lost unasked."""

from playwright.async_api import expect

from tests.support.dialogs import button, submit
from tests.support.editing import make_board, make_endpoint, make_scorer, prompt
from tests.support.evidence import make_dataset, make_suite
from tests.support.fake_provider import Answer
from tests.support.pages import navigate
from tests.support.running import make_lab


async def test_a_dialog_asks_before_it_loses_text_and_sends_a_schema_in_order(page, api, fake, axe):
    await make_lab(api, fake)
    fake.respond = lambda call: Answer('{"reasoning": "So.", "answer": "a"}')
    properties = {"reasoning": {"type": "string"}, "answer": {"type": "string"}}
    schema = {"name": "reply", "schema": {"type": "object", "properties": properties}}
    await make_board(api, columns=[prompt(responseFormat={"type": "json_schema", "json_schema": schema})])
    await make_suite(api, await make_dataset(api, [("a", "a")]), [await make_scorer(api)], tokenBudget=10**6)
    await page.goto("/suites")
    await page.get_by_role("link", name="Release").click()
    dialog = page.get_by_role("dialog")
    await button(page, "Run an experiment").click()
    await expect(dialog).to_be_visible()
    await page.keyboard.press("Escape")
    await expect(dialog).to_have_count(0)

    await button(page, "Run an experiment").click()
    name = dialog.get_by_label("Name", exact=True)
    await name.fill("Long in the typing")
    for _ in range(2):
        await page.keyboard.press("Escape")
        await expect(dialog).to_contain_text("Discard what you entered?")
        await page.keyboard.press("Escape")
        await expect(button(dialog, "Run")).to_be_visible()
    await button(dialog, "Close").click()
    await axe(page)
    await button(dialog, "Keep editing").click()
    await page.go_back()
    await expect(page.get_by_text("Frozen rows and checks")).to_be_attached()
    await expect(name).to_have_value("Long in the typing")

    await button(page, "Use a board's prompts").click()
    await page.get_by_role("menuitem", name="Triage").click()
    await submit(page, "Run")
    await expect(page.get_by_text('"reasoning": "So."')).to_be_visible()
    [call] = fake.calls
    assert list(call.body["response_format"]["json_schema"]["schema"]["properties"]) == list(properties)

    await navigate(page, "Rules")
    await button(page, "New rule").click()
    await page.get_by_label("Statement").fill("On second thoughts")
    await page.keyboard.press("Escape")
    await submit(page, "Discard")


async def test_a_revoked_link_and_an_added_slash_leave_the_working_keys(page, api, fake):
    made = await api.mutate("createApiKey", "secret apiKey { id }", name="old", role="viewer")
    await api.mutate("revokeApiKey", id=made["apiKey"]["id"])
    await make_lab(api, fake, apiKey="sk-lab")
    await make_endpoint(api, url=fake.endpoint_url, headers=[{"name": "X-Key", "value": "secret"}])
    page.tolerated.append("401")
    # The first loads the page, and the second changes only the part after `#`.
    for _ in range(2):
        await page.goto(f"/settings/providers#key={made['secret']}")
        await expect(page.get_by_role("alert")).to_contain_text("you are signed in as before")
        await button(page, "Dismiss").click()
    assert made["secret"] not in page.url

    await button(page, "Options of lab").click()
    await page.get_by_role("menuitem", name="Edit").click()
    await page.get_by_label("Base URL").fill(f"{fake.url}/elsewhere")
    await button(page, "Save").click()
    await expect(page.get_by_label("API key")).to_be_focused()
    await page.get_by_label("Base URL").fill(f"{fake.url}/")
    await submit(page, "Save")
    await page.get_by_role("link", name="Endpoints").click()
    await button(page, "Edit app").click()
    await page.get_by_label("URL").fill(f"{fake.endpoint_url}/")
    await submit(page, "Save")
    assert await api.query("{ providers { baseUrl hasKey } endpoints { url headerNames } }") == {
        "providers": [{"baseUrl": f"{fake.url}/", "hasKey": True}],
        "endpoints": [{"url": f"{fake.endpoint_url}/", "headerNames": ["X-Key"]}],
    }

    await page.goto(f"/settings/endpoints#key={(await api.as_role('viewer')).key}")
    await expect(button(page, "Edit app")).to_be_disabled()
