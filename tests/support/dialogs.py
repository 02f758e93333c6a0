"""Short ways to a page's buttons and dialogs."""

from playwright.async_api import expect


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


async def submit(page, name):
    """Presses a dialog's button, and waits for the dialog to close."""
    await button(page.get_by_role("dialog"), name).click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
