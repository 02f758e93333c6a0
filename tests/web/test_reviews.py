"""From an unchecked judge to a corrected verdict, on the page."""

import re

from playwright.async_api import expect

from tests.support.dialogs import button, submit
from tests.support.fake_provider import Answer
from tests.support.judging import cases_of, make_rule
from tests.support.reviewing import judged_board, label_rows, start_review


async def test_a_review_corrects_the_verdict_and_tries_a_better_judge(page, api, fake, axe, visit):
    board = await judged_board(api, fake, 12, lambda _: False, lambda _: False)
    rule = await make_rule(api, name="truthful")
    await page.goto(f"/boards/{board['id']}")
    verdict = page.get_by_role("region", name="Verdict", exact=True)
    await expect(verdict).to_contain_text("Prompt 2 is better than Prompt 1")
    await expect(page.get_by_text("judge unchecked")).to_be_visible()

    await button(page, "Check the judge").click()
    await expect(page.get_by_text("Round 1: 0 of 12 rows")).to_be_visible()
    review = page.url.rpartition("/")[2]
    await label_rows(api, review, 11)
    await button(page, "Options").click()
    await page.get_by_role("menuitem", name="Import labels…").click()
    lines = "".join(f"{row + 1};{column};fail;Kim\n" for row in range(12) for column in "AB")
    file = {
        "name": "labels.csv",
        "mimeType": "text/csv",
        "buffer": f"Row;Column;Label;Author\n{lines}".encode(),
    }
    await page.get_by_label("File").set_input_files(file)
    await page.get_by_label("These rows were chosen at random").check()
    await submit(page, "Import")
    await expect(page.get_by_role("region", name="Corrected by people’s labels")).to_contain_text(
        "scores the same as Prompt 1"
    )
    await expect(page.get_by_role("region", name="The judge alone")).to_contain_text(
        "Prompt 2 is better than Prompt 1"
    )
    await expect(page.get_by_text("People agree with each other")).to_be_visible()
    await expect(page.get_by_text("I read wrong flowery 0.")).to_be_visible()
    await axe(page)

    await api.mutate("updateScorer", id=board["scorer"], config={"rubric": "Strictly: is it right?"})
    await button(page, "Score them again").click()
    await page.get_by_role("dialog").get_by_role("button", name="Score", exact=True).click()
    await expect(page.get_by_text("This is optimistic")).to_be_visible()
    await button(page, "Options").click()
    await page.get_by_role("menuitem", name="Invite a reviewer…").click()
    await page.get_by_label("Name").fill("Ann")
    await button(page, "Make the link").click()
    key = (await page.get_by_label("The link", exact=True).input_value()).partition("#key=")[2]
    phone = await visit(api.with_key(key), "/", viewport={"width": 390, "height": 800})
    await expect(phone.get_by_text("All 12 rows labelled")).to_be_visible()
    await expect(phone.get_by_text("Judge agrees")).to_have_count(0)

    await api.mutate("updateScorer", id=board["scorer"], config={"rubric": "Is it right, really?"})
    await page.goto(f"/boards/{board['id']}")
    await page.get_by_title("Estimate, budget and run options").click()
    await page.get_by_label("Budget in dollars").fill("5")
    await page.keyboard.press("Escape")
    await button(page, "Check the judge").click()
    async with page.expect_request(lambda sent: "scoreBoard" in (sent.post_data or "")) as scoring:
        await submit(page, "Score and review")
    assert float((await scoring.value).post_data_json["variables"]["input"]["budget"]["usd"]) == 5
    await page.get_by_role("link", name="Open the board").click()
    await expect(verdict).to_contain_text("Corrected by people’s labels: Prompt 2 scores the same")
    await expect(page.get_by_text(re.compile("agrees with people on 50% of 24 answers"))).to_be_visible()
    await expect(page.get_by_text("The judge alone: Prompt 2 is better")).to_be_visible()

    await page.get_by_text("wrong flowery 0", exact=True).click()
    await page.get_by_label("Note or comment").fill("Ask legal")
    await button(page, "Comment").click()
    await expect(button(page, "Delete the comment")).to_be_visible()
    await button(page, "Fail").click()
    await axe(page)
    await button(page, "Make a test case…").click()
    await page.get_by_role("dialog").get_by_label("Rule").select_option(label="truthful")
    await submit(page, "Add the case")
    assert await cases_of(api, rule, "sampleInput expectedVerdict") == [
        {"sampleInput": "wrong flowery 0", "expectedVerdict": "DENY"}
    ]


async def test_a_judge_that_failed_on_every_answer_is_not_said_to_agree(page, api, fake):
    board = await judged_board(api, fake, 3, lambda _: True, lambda _: True)
    review = await start_review(api, board)
    await label_rows(api, review, 3)
    await page.goto(f"/reviews/{review}")
    agree = page.get_by_text("They agree on every answer")
    await expect(agree).to_be_visible()

    fake.respond = lambda _: Answer(status=400)
    await api.mutate("updateScorer", id=board["scorer"], config={"rubric": "Is it true?"})
    await button(page, "Score them again").click()
    await page.get_by_role("dialog").get_by_role("button", name="Score", exact=True).click()
    await page.get_by_text("The later judge", exact=True).click()
    await expect(page.get_by_text("This judge has scored none of the labelled answers.")).to_be_visible()
    await expect(agree).to_have_count(0)
