import pytest
from playwright.async_api import expect

from tests.support.editing import read
from tests.support.pages import navigate
from tests.support.running import run, runnable_board

MARKUP = "<img src=x onerror=alert(1)> **bold**"


@pytest.fixture
async def board(api, fake):
    rows = [(MARKUP, MARKUP)] + [(f"Where is order {number}?",) * 2 for number in range(59)]
    board = await runnable_board(api, fake, ["Say {{input}}", "{{input}}", "{{input}}!"], rows, ["exact"])
    await run(api, board)
    return board


async def test_a_shared_board_is_read_after_it_is_gone_and_forked(page, api, board, visit, axe):
    await page.goto("/snapshots")
    await expect(page.get_by_text("Nothing is shared yet")).to_be_visible()
    await axe(page)
    await page.goto(f"/boards/{board['id']}")
    await page.get_by_role("button", name="Share").click()
    await page.get_by_role("button", name="Make the link").click()
    link = await page.get_by_role("textbox", name="Link").input_value()
    await axe(page)
    await page.get_by_role("link", name="Open it").click()
    await api.mutate("deleteBoard", id=board["id"])

    viewer = await visit(await api.as_role("viewer"), link, color_scheme="dark")
    await expect(viewer.get_by_role("region", name="Verdict")).to_contain_text("is better than")
    await expect(viewer.get_by_role("button", name="Fork into a board")).to_be_disabled()
    await viewer.get_by_role("button", name=f"{MARKUP}!").press("Enter")
    await expect(viewer.get_by_role("complementary")).to_contain_text(f"{MARKUP}!")
    await expect(viewer.locator("main img")).to_have_count(0)
    await axe(viewer)

    await axe(page)
    await page.get_by_role("button", name="Next").click()
    await expect(page.get_by_text("Say Where is order 58?")).to_be_visible()
    await page.get_by_role("button", name="Fork into a board").click()
    await expect(page.get_by_label("Board name")).to_have_value("Triage fork")

    await navigate(page, "Snapshots")
    await expect(page.get_by_role("link", name="Triage")).to_be_visible()
    await axe(page)
    await page.get_by_role("button", name="Delete Triage").click()
    await page.get_by_role("button", name="Delete", exact=True).click()
    await expect(page.get_by_text("Nothing is shared yet")).to_be_visible()
    await viewer.reload()
    await expect(viewer.get_by_text("There is no such snapshot")).to_be_visible()


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_SNAPSHOT_ROWS": "5"}], indirect=True)
async def test_a_board_over_the_limit_is_narrowed(page, api, board, axe):
    await page.goto(f"/boards/{board['id']}")
    await page.get_by_role("button", name="Share").click()
    await expect(page.get_by_text("A snapshot holds at most 5 rows")).to_be_visible()
    await page.get_by_label("From row").fill("3")
    await page.get_by_label("C: Prompt 3").uncheck()
    await axe(page)
    await page.get_by_role("button", name="Make the link").click()
    await page.get_by_role("link", name="Open it").click()
    await expect(page.get_by_text("over all 60 rows of the board")).to_be_visible()
    await axe(page)

    payload = (await read(api, "snapshot", page.url.rpartition("/")[2], "payload"))["payload"]
    assert [row["index"] for row in payload["rows"]] == [2, 3, 4]
    assert [column["letter"] for column in payload["columns"]] == ["A", "B"]


async def test_a_posted_payload_opens_for_those_who_may_read_it(page, api, visit, axe):
    payload = {
        "columns": [{"provider_id": "gone", "messages": []}],
        "rows": [{"input": "private"}],
        "results": 1,
    }
    url = (await api.request("POST", "/api/default/playground/snapshots", {"payload": payload})).json["url"]
    await page.goto(url)
    await expect(page.get_by_text("private")).to_be_visible()
    await axe(page)
    dashboard = await visit(await api.as_role("dashboard"), url)
    await expect(dashboard.get_by_text("Your role cannot see its contents")).to_be_visible()
    await axe(dashboard)
