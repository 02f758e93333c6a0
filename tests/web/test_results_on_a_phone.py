from playwright.async_api import expect

from tests.support.board_page import cell, open_board
from tests.support.running import quiz, run

PHONE = {"width": 390, "height": 664}
# The controls that stick out of the screen, or lie on another.
MISPLACED = """(selector) => {
    const boxes = [...document.querySelectorAll(selector)]
        .map((one) => [one.ariaLabel ?? one.textContent, one.getBoundingClientRect()])
        .filter(([, box]) => box.width);
    const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const misplaced = (box) =>
        box.left < 0 || box.right > innerWidth ||
        boxes.some(([, other]) => other !== box && overlap(box, other));
    return boxes.filter(([, box]) => misplaced(box)).map(([name]) => name);
}"""


async def test_the_navigation_a_board_and_its_snapshot_fit_a_phone(api, fake, visit):
    board = await quiz(api, fake, 12, lambda row: row < 2, lambda row: True)
    await api.mutate("renameBoard", id=board["id"], name="Triage of the support tickets of last quarter")
    await run(api, board)
    page = await visit(api, viewport=PHONE)
    await open_board(page, board)
    await expect(page.get_by_role("region", name="Verdict")).to_contain_text("Last run paid")
    controls = ".top-bar :is(a, button), .toolbar :is(button, input), .verdict-bar > *"
    assert await page.evaluate(MISPLACED, controls) == []
    await page.get_by_title("Estimate, budget and run options").click()
    await expect(page.get_by_label("Budget in tokens")).to_be_in_viewport(ratio=1)
    await page.keyboard.press("Escape")
    await page.get_by_role("button", name="Plots").click()
    await cell(page, 3, "B").click()
    await expect(page.get_by_role("complementary")).to_be_in_viewport(ratio=1)

    shared = await api.mutate("shareBoard", "snapshot { url }", boardId=board["id"])
    await page.goto(shared["snapshot"]["url"])
    assert (await page.get_by_role("heading", level=1).bounding_box())["height"] < 90
    assert await page.evaluate(MISPLACED, ".page-head :is(h1, button), .interval-plot > div > *") == []
    await page.get_by_role("row").last.get_by_role("button").last.click()
    await expect(page.get_by_role("complementary")).to_be_in_viewport(ratio=1)
