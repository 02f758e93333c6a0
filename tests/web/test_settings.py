from playwright.async_api import expect

from tests.support.fake_provider import Answer
from tests.support.running import run, runnable_board


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


async def test_the_first_screen_leads_to_a_provider_with_models_and_prices(page, api, fake, axe):
    await page.goto("/")
    await page.get_by_role("link", name="Add a provider").click()
    await expect(page.get_by_text("No provider yet")).to_be_visible()
    await axe(page)
    await button(page, "Add a provider").click()
    await page.get_by_label("Name").fill("lab")
    await page.get_by_label("Base URL").fill("not an address")
    await page.get_by_label("API key").fill("sk-of-the-lab")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("A URL cannot hold spaces")
    await axe(page)
    await page.get_by_label("Base URL").fill(fake.url)
    await page.keyboard.press("Enter")

    await page.get_by_label("Make small the default").check()
    await page.get_by_label("Enable large").uncheck()
    await page.get_by_label("Input price of small", exact=True).fill("0.05")
    await page.get_by_label("Output price of small").fill("2")
    await axe(page)
    await button(page, "Save").click()
    await expect(page.get_by_role("cell", name="small", exact=True)).to_be_visible()
    await expect(page.get_by_role("link", name="Start a board")).to_be_visible()
    await axe(page)

    await button(page, "Options of lab").click()
    await page.get_by_role("menuitem", name="Edit").click()
    await page.get_by_label("Calls at once").fill("3")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("cell", name="3", exact=True)).to_be_visible()
    [saved] = (await api.query("{ providers { hasKey prices models { name enabled } } }"))["providers"]
    assert saved["hasKey"]
    assert saved["prices"] == {"small": {"input": 0.05, "output": 2}}
    assert {"name": "large", "enabled": False} in saved["models"]
    assert "sk-of-the-lab" not in await page.content()


async def test_endpoints_and_tools_are_added_edited_and_deleted(page, api, fake, axe):
    await page.goto("/settings/endpoints")
    await expect(page.get_by_text("No endpoint yet")).to_be_visible()
    await axe(page)
    await button(page, "Add an endpoint").click()
    await page.get_by_label("Name").fill("shop")
    await page.get_by_label("URL").fill(fake.endpoint_url)
    await page.get_by_label("Secret headers").fill("Authorization: Bearer a:b")
    await page.get_by_role("textbox", name="Conditions").fill('{"german": {"locale": "de"}}')
    await axe(page)
    await button(page, "Add").click()
    await button(page, "Edit shop").click()
    await page.get_by_label("Price of a call").fill("0.25")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("cell", name="$0.25")).to_be_visible()
    await axe(page)
    assert (await api.query("{ endpoints { headerNames conditions { name values } } }"))["endpoints"] == [
        {"headerNames": ["Authorization"], "conditions": [{"name": "german", "values": {"locale": "de"}}]}
    ]

    await page.get_by_role("link", name="Tools").click()
    await button(page, "Add a tool").click()
    await button(page, "Add").click()
    await expect(page.get_by_role("cell", name="Gives the status of an order.")).to_be_visible()
    await axe(page)
    await button(page, "Delete look_up_order").click()
    await button(page, "Delete").click()
    await expect(page.get_by_text("No tool yet")).to_be_visible()
    await axe(page)


async def test_a_key_of_a_new_role_works_until_it_is_revoked(page, api, axe):
    await page.goto("/settings/keys")
    await button(page, "New role").click()
    await page.get_by_label("Name").fill("accountant")
    await page.get_by_label("spend.read").check()
    await axe(page)
    await button(page, "Make the role").click()
    await button(page, "New key").click()
    await page.get_by_role("textbox", name="Name").fill("finance")
    await page.get_by_role("combobox", name="Role").select_option("accountant")
    await button(page, "Make the key").click()
    holder = api.with_key(await page.get_by_label("The key", exact=True).input_value())
    await axe(page)
    await page.keyboard.press("Escape")
    assert "spend.read" in (await holder.query("{ viewer { permissions } }"))["viewer"]["permissions"]
    await axe(page)

    await button(page, "Revoke finance").click()
    await button(page, "Revoke").click()
    await expect(button(page, "Revoke finance")).to_have_count(0)
    assert await holder.error_codes("{ viewer { role } }") == ["UNAUTHENTICATED"]

    await page.get_by_role("link", name="Audit log").click()
    changes = page.get_by_role("table", name="Changes")
    await expect(changes).to_contain_text("Key revoked")
    await axe(page)
    await page.get_by_label("Kind").select_option("Role")
    await expect(changes).not_to_contain_text("Key revoked")
    await expect(changes).to_contain_text("Role created")


async def test_spend_is_shown_and_saving_the_policy_leaves_the_credit_alone(page, api, fake, axe):
    await api.mutate("updateOrganization", credit="5")
    await page.goto("/settings/spend")
    await expect(page.get_by_text("No calls in this period")).to_be_visible()
    await axe(page)
    await page.get_by_role("link", name="Organization").click()
    await expect(page.get_by_label("Credit left")).to_have_value("5")
    await run(api, await runnable_board(api, fake))
    credit = "{ viewer { organization { credit } } }"
    left = await api.query(credit)
    await page.get_by_label("Capture policy").select_option("METADATA_ONLY")
    await button(page, "Save").click()
    await expect(page.get_by_text("Saved.")).to_be_visible()
    await axe(page)
    assert await api.query(credit) == left != {"viewer": {"organization": {"credit": "5"}}}
    assert "METADATA_ONLY" in str(await api.query("{ viewer { organization { capturePolicy } } }"))

    await page.get_by_role("link", name="Spend").click()
    await button(page, "Board").click()
    await expect(page.get_by_role("row", name="Triage").get_by_role("cell").nth(1)).to_have_text("2")
    await axe(page)


async def test_a_viewer_can_change_no_setting(api, fake, visit, axe):
    await runnable_board(api, fake)
    page = await visit(await api.as_role("viewer"), "/settings", color_scheme="dark")
    for tab, names in {
        "Providers": ["Add a provider", "Models and prices"],
        "Endpoints": ["Add an endpoint"],
        "Tools": ["Add a tool"],
        "Keys and roles": ["New key", "New role"],
        "Organization": ["Save"],
    }.items():
        await page.get_by_role("link", name=tab).click()
        for name in names:
            await expect(button(page, name)).to_be_disabled()
    await axe(page)


async def test_a_clouds_provider_is_added_behind_a_gateway_and_tested(page, api, fake, axe):
    fake.respond = lambda call: Answer("OK", status=200 if call.headers["X-Gateway-Key"] == "right" else 401)
    await page.goto("/settings/providers")
    await button(page, "Add a provider").first.click()
    await page.get_by_label("Kind").select_option("bedrock")
    await page.get_by_label("Region").fill("eu-west-1")
    await page.get_by_label("Base URL").fill(fake.bedrock_url)
    await page.get_by_label("API key").fill("key-of-the-lab")
    await page.get_by_text("Behind a gateway").click()
    await page.get_by_label("Secret headers").fill("X-Gateway-Key: wrong")
    await axe(page)
    await button(page, "Add and choose models").click()
    await button(page.get_by_role("dialog", name="Models of"), "Cancel").click()

    async def open_test():
        await button(page, "Test").click()
        await page.get_by_label("Model", exact=True).fill("small")

    await open_test()
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("Check its extra headers too.")
    await axe(page)
    await page.keyboard.press("Escape")
    await button(page, "Options of bedrock").click()
    await page.get_by_role("menuitem", name="Edit…").click()
    await page.get_by_label("Secret headers").fill("X-Gateway-Key: right")
    await button(page, "Save").click()
    await open_test()
    await button(page, "Make the call").click()
    await expect(page.get_by_role("dialog")).to_contain_text("small answered in")
    assert fake.calls[-1].headers["Authorization"] == "Bearer key-of-the-lab"
