"""A tab that was opened before the server was upgraded."""

from playwright.async_api import expect


async def test_a_page_whose_file_is_gone_offers_a_reload_that_opens_it(page):
    await page.goto("/trash")
    await page.route("**/assets/SettingsPage-*.js", lambda route: route.fulfill(status=404), times=1)
    page.tolerated += ["404", "dynamically imported module"]
    await page.get_by_role("link", name="Settings").click()
    await expect(page.get_by_text("Proofboard has been upgraded")).to_be_visible()
    await page.get_by_role("button", name="Reload").click()
    await expect(page.get_by_role("link", name="Providers")).to_be_visible()
