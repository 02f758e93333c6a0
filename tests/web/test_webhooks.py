import re

from playwright.async_api import expect
from standardwebhooks import Webhook as Verifier

from tests.support.dialogs import button, submit
from tests.support.fake_provider import Answer


async def test_a_webhook_from_its_first_failure_to_its_deletion(page, fake, axe):
    async def new_secret():
        secret = await page.get_by_label("The secret").input_value()
        await button(page.get_by_role("dialog", name="Copy the signing secret"), "Close").click()
        return secret

    fake.respond = lambda call: Answer(status=500)
    await page.goto("/settings/webhooks")
    await button(page, "Add a webhook").click()
    await page.get_by_label("Name", exact=True).fill("chat")
    await page.get_by_label("URL").fill(fake.endpoint_url)
    await page.get_by_label("run.ended").uncheck()
    await button(page, "Add").click()
    first = await new_secret()
    await expect(page.get_by_role("cell", name=re.compile("^run.decided, budget"))).to_be_visible()

    await page.get_by_role("link", name="chat").click()
    await button(page, "Send a test").click()
    await expect(page.get_by_text("The receiver answered 500.")).to_be_visible()
    await axe(page)
    await button(page, "Replace the secret").click()
    await button(page, "Replace").click()
    second = await new_secret()
    fake.respond = lambda call: Answer()
    await button(page, "Redeliver").click()
    await expect(page.get_by_text("Delivered", exact=True)).to_be_visible()
    for call, secret in zip(fake.calls, (first, second), strict=True):
        assert Verifier(secret).verify(call.raw[1], dict(call.headers))["type"] == "webhook.test"

    await page.get_by_role("link", name="All webhooks").click()
    await button(page, "Edit chat").click()
    await page.get_by_label("Turned on").uncheck()
    await page.get_by_label("run.ended").check()
    await submit(page, "Save")
    await expect(page.get_by_role("row", name=re.compile("^chat off .* run.ended"))).to_be_visible()
    await button(page, "Delete chat").click()
    await submit(page, "Delete")
    await expect(page.get_by_text("No webhook yet")).to_be_visible()
