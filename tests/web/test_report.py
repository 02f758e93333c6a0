import pytest
from playwright.async_api import expect

from tests.slices.test_slices import recorded
from tests.support.board_page import open_board
from tests.web.test_results_on_a_phone import PHONE


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_SNAPSHOT_ROWS": "5"}], indirect=True)
async def test_a_report_is_downloaded_and_read_on_a_phone_without_the_server(page, api, axe, tmp_path):
    rows = [("billing", "billing", "billing", None)] * 20 + [("security", "security", "x" * 300, None)] * 12
    board, done = await recorded(api, rows)

    async def download(button):
        async with page.expect_download() as started:
            await page.get_by_role("button", name=button, exact=True).click()
        await (await started.value).save_as(tmp_path / "report.html")
        return (tmp_path / "report.html").read_text()

    await page.goto(f"/runs/{done['id']}")
    assert done["id"] in await download("Report")
    await open_board(page, board)
    assert board["id"] in await download("Report")
    await page.get_by_role("button", name="Share").click()
    assert "2 columns × 32 rows" in await download("Download the report")

    await page.set_viewport_size(PHONE)
    await page.goto((tmp_path / "report.html").as_uri())
    await expect(page.locator("#verdict")).to_contain_text("worse on the class “security”")
    await expect(page.get_by_role("heading", name="Row 21")).to_be_visible()
    assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert await page.evaluate("performance.getEntriesByType('resource').length") == 0
    await axe(page)
