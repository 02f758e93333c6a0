"""The screen on which a review's rows are labelled."""

from playwright.async_api import expect

from tests.support.comparing import contest
from tests.support.editing import read
from tests.support.reviewing import is_right, judged_board, start_review
from tests.support.running import run

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}


def answers(page):
    return page.get_by_role("group", name="Answer ")


async def row_on(page):
    return await page.get_by_role("group", name="Input").inner_text()


async def label_row(page):
    """Truly, and as fast as keys can be pressed. Gives the row."""
    row = await row_on(page)
    await page.keyboard.type("".join("fp"[is_right(one)] for one in await answers(page).all_inner_texts()))
    return row


async def saved(page):
    await expect(page.locator(".save-status")).to_have_text("Saved")


async def labels_in(api, run_id):
    cells = await read(api, "run", run_id, "cells(first: 50) { nodes { output labels { value note } } }")
    return {cell["output"]: cell["labels"] for cell in cells["cells"]["nodes"]}


async def test_two_reviewers_lose_no_label_to_a_reload_or_a_lost_connection(api, fake, visit, axe):
    board = await judged_board(api, fake, 12, lambda row: row % 2, lambda row: row % 3)
    review = await start_review(api, board)
    page = await visit(await api.with_permissions("review.label"), f"/reviews/{review}/label")
    page.tolerated += ["ERR_INTERNET_DISCONNECTED", "ERR_FAILED"]
    page.on("dialog", lambda leaving: leaving.accept())
    await expect(page.get_by_text("Round 1: 0 of 12 rows")).to_be_visible()
    await expect(page.get_by_text("Is it right?")).to_be_visible()
    await expect(page.get_by_role("link", name="Results")).to_have_count(0)
    await axe(page)

    # A reload keeps the row, the label that it has, and a note that has no label yet.
    first, outputs = await row_on(page), await answers(page).all_inner_texts()
    await page.keyboard.type("pf"[is_right(outputs[0])] + "nfluent, unsure\n")
    await saved(page)
    await page.reload()
    await expect(page.get_by_label("Note on answer 2")).to_have_value("fluent, unsure")
    await expect(page.get_by_role("button", pressed=True)).to_have_count(1)
    await page.keyboard.press("u")
    await saved(page)
    assert not any((await labels_in(api, board["run"]["id"])).values())
    assert await label_row(page) == first
    await expect(page.get_by_text("Round 1: 1 of 12 rows")).to_be_visible()
    await page.keyboard.press("u")
    await expect(page.get_by_text("Round 1: 0 of 12 rows")).to_be_visible()
    assert await row_on(page) == first
    await page.keyboard.press("fp"[is_right(outputs[1])])
    await expect(page.get_by_text("Round 1: 1 of 12 rows")).to_be_visible()

    # The rows that were loaded ahead can be labelled without a connection.
    await page.context.set_offline(True)
    rows = [first, await label_row(page), await label_row(page)]
    await expect(page.get_by_text("The server cannot be reached")).to_be_visible()
    await page.context.set_offline(False)
    await expect(page.get_by_text("Round 1: 3 of 12 rows")).to_be_visible()
    await page.route("**/graphql", lambda route: route.abort())
    rows += [await label_row(page), await label_row(page)]
    await expect(page.locator(".save-status")).to_have_text("Not saved")
    await page.goto("about:blank")
    await page.unroute("**/graphql")
    await page.go_back()
    await expect(page.get_by_text("Round 1: 5 of 12 rows")).to_be_visible()

    phone = await visit(await api.with_permissions("review.label"), f"/reviews/{review}/label", **PHONE)
    for _ in range(2):
        rows.append(await row_on(phone))
        assert await phone.locator("main").evaluate("(main) => main.scrollWidth") == 390
        for place, output in enumerate(await answers(phone).all_inner_texts()):
            await phone.get_by_role("button", name="Pass" if is_right(output) else "Fail").nth(place).tap()
    await expect(phone.get_by_text("Others are labelling the remaining rows")).to_be_visible()
    rows += [await label_row(page) for _ in range(5)]
    for one in (page, phone):
        await expect(one.get_by_text("Every row is labelled")).to_be_visible()
        assert "labels" not in await one.evaluate("Object.keys(localStorage).join()")
    assert sorted(map(int, rows)) == list(range(12))
    assert await labels_in(api, board["run"]["id"]) == {
        output: [{"value": is_right(output), "note": "fluent, unsure" if output == outputs[1] else None}]
        for output in (cell["output"] for cell in board["run"]["cells"])
    }

    await phone.get_by_role("link", name="Give a second opinion").tap()
    assert await row_on(phone) == first
    await api.mutate("deleteReview", id=review)
    await phone.get_by_role("button", name="Pass").first.tap()
    await expect(phone.get_by_role("alert")).to_contain_text("A label is not saved.")
    await phone.get_by_role("button", name="Try again").tap()
    await expect(phone.get_by_text("There is no such review")).to_be_visible()


async def test_one_key_picks_the_better_answer_and_corrects_a_pairwise_verdict(api, fake, page, axe):
    board = await contest(api, fake, 3, lambda row: 1, lambda row: 2)
    done = await run(api, board)
    await page.goto(f"/boards/{board['id']}")
    await expect(page.get_by_text("Prompt 2 won 3 rows, lost 0 and tied 0.").first).to_be_visible()
    review = await start_review(api, {"scorer": board["scorers"][0]["id"]}, done)
    await page.goto(f"/reviews/{review}/label")
    await expect(page.get_by_text("Which reply helps more?")).to_be_visible()
    await axe(page)
    await page.keyboard.type("1u0")
    for _ in range(2):
        first = await answers(page).first.inner_text()
        await page.keyboard.press("1" if first.startswith("by 0") else "2")
    await expect(page.get_by_text("Every row is labelled")).to_be_visible()
    found = await read(
        api, "review", review, "agreement { n rate } summaries { comparisons { losses ties } }"
    )
    assert found["agreement"] == {"n": 3, "rate": 0}
    assert found["summaries"][1]["comparisons"] == [{"losses": 2, "ties": 1}]
