from playwright.async_api import expect

from tests.slices.test_slices import recorded
from tests.support.board_page import cell, open_board
from tests.web.test_results_on_a_phone import MISPLACED, PHONE


async def test_a_lost_class_is_named_drawn_and_leads_to_its_rows(page, api, axe):
    rows = [("billing", "login" if n < 12 else "billing", "billing", {"plan": "free"}) for n in range(30)]
    rows += [("security", "security", "billing", {"plan": "paid"})] * 10
    board, done = await recorded(api, rows)
    await open_board(page, board)
    verdict = page.get_by_role("region", name="Verdict")
    await expect(verdict).to_contain_text("Worse in part")
    await expect(verdict).to_contain_text("But new is worse on the class “security”")

    await page.get_by_role("button", name="Slices").click()
    await expect(page.get_by_role("figure", name="Mistakes that changed most")).to_contain_text(
        "security answered as billing0 → 10"
    )
    await expect(page.get_by_role("table", name="Confusion matrix of new")).to_contain_text("security0%–10")
    await page.get_by_role("button", name="plan", exact=True).click()
    await expect(verdict).to_contain_text("plan “paid”")
    await page.get_by_role("button", name="paid 10 rows 100% → 0%").click()
    await expect(cell(page, 1, "number")).to_have_text("31")
    await axe(page)
    await page.get_by_role("button", name="plan: paid").click()
    await expect(cell(page, 1, "number")).to_have_text("1")

    await page.set_viewport_size(PHONE)
    await page.goto(f"/runs/{done['id']}")
    await page.get_by_role("button", name="Slices").click()
    await page.get_by_role("button", name="plan", exact=True).click()
    await page.get_by_role("button", name="paid 10 rows").click()
    await expect(page.get_by_role("table", name="Results").get_by_role("row")).to_have_count(11)
    assert await page.evaluate(MISPLACED, ".slice-plot > button > *, .breakdown-choices button") == []
