import re
import threading

from playwright.async_api import expect

from tests.support.api import eventually
from tests.support.board_page import cell, open_board, run_button
from tests.support.editing import make_board, make_endpoint, prompt, read
from tests.support.fake_provider import Answer
from tests.support.running import ended, run, runnable_board, start


class Line:
    """Stands between a page and the server's WebSocket, and can be cut."""

    def __init__(self):
        self.up, self.sockets = True, []

    async def connect(self, socket):
        if self.up:
            self.sockets += [socket, socket.connect_to_server()]
        else:
            await socket.close(code=1001)

    async def cut(self):
        self.up = False
        while self.sockets:
            await self.sockets.pop().close(code=1001)


async def test_a_lost_connection_mends_in_mid_sentence_and_after_the_end(page, api, fake):
    gates = {"a": threading.Event(), "b": threading.Event()}
    fake.respond = lambda call: Answer("one two three", gate=gates[call.prompt], gate_after=2)
    board, line = await runnable_board(api, fake), Line()
    await page.route_web_socket("**/graphql", line.connect)
    await open_board(page, board)
    run_id = await start(api, board)
    await expect(cell(page, 2, "A")).to_have_text("one two")

    await line.cut()
    await expect(page.get_by_text("Reconnecting…")).to_be_visible()
    gates["a"].set()
    line.up = True
    await expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    await expect(cell(page, 1, "A")).to_have_text("one two three")
    await expect(cell(page, 2, "A")).to_have_text("one two")

    await line.cut()
    gates["b"].set()
    await ended(api, run_id)
    line.up = True
    await expect(cell(page, 2, "A")).to_have_text("one two three")
    await expect(run_button(page)).to_be_enabled()


async def test_a_runs_own_page_resumes_without_being_sent_its_cells_again(page, api, fake):
    gate, line, received = threading.Event(), Line(), []
    fake.respond = lambda call: Answer(f"said {call.prompt}", gate=gate if call.prompt == "b" else None)
    board = await runnable_board(api, fake)
    await page.route_web_socket("**/graphql", line.connect)
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: received.append(text)))
    await page.goto(f"/experiments/runs/{await start(api, board)}")
    await eventually(lambda: '"settled":true' in str(received).replace(" ", ""))
    await expect(page.get_by_text("said a")).to_be_visible()

    await line.cut()
    await expect(page.get_by_text("Reconnecting…")).to_be_visible()
    received.clear()
    line.up = True
    await eventually(lambda: "runFrames" in str(received))
    gate.set()
    await expect(page.get_by_text("said b")).to_be_visible()
    assert "said a" not in str(received)


async def test_cancelling_gives_the_earlier_answers_back(page, api, fake):
    board = await runnable_board(api, fake, concurrency=1)
    await run(api, board)
    fake.respond = lambda call: Answer("anew", hang=True)
    await open_board(page, board)
    await page.get_by_role("button", name="Options of column A").click()
    await page.get_by_role("menuitem", name="Run it afresh").click()
    await expect(cell(page, 1, "A")).to_have_text("anew")
    await expect(cell(page, 2, "A")).to_have_text("Queued")
    await page.get_by_role("button", name="Cancel").click()
    await expect(page.get_by_text("The run was cancelled. 0 of 2 cells finished")).to_be_visible()
    await expect(cell(page, 1, "A")).to_have_text("a")
    await expect(cell(page, 2, "A")).to_have_text("b")


async def test_a_failed_cell_says_why_and_an_edit_makes_cells_stale(page, api, fake, axe):
    markup = "<img src=x onerror=alert(1)> **bold**"
    fake.respond = lambda call: Answer("No such luck", status=400) if call.prompt == "b" else Answer(markup)
    board = await runnable_board(api, fake)
    await open_board(page, board)
    await run_button(page).click()
    await expect(cell(page, 1, "A")).to_have_text(markup)
    await expect(cell(page, 2, "A")).to_contain_text("No such luck")
    await expect(page.get_by_text("1 cell failed.")).to_be_visible()
    await page.get_by_role("button", name="Only failures").click()
    await expect(cell(page, 1, "number")).to_have_text("2")
    await page.get_by_role("button", name="Only failures").click()

    await api.mutate("updateColumn", id=board["columns"][0]["id"], column=prompt("Say {{input}}"))
    await expect(cell(page, 1, "A")).to_contain_text("Stale")
    await axe(page)
    await cell(page, 1, "A").hover()
    await cell(page, 1, "A").get_by_role("button", name="Run this cell").click()
    await expect(cell(page, 1, "A")).to_have_text(markup)
    await expect(cell(page, 2, "A")).to_contain_text("Stale")


async def test_the_run_options_outlast_a_reload_and_reach_the_run(page, api, fake, axe):
    board = await runnable_board(api, fake, scorers=["exact"], rows=[("a", "a")], params={"max_tokens": 9})
    await open_board(page, board)
    await page.get_by_role("button", name="No budget").click()
    await page.get_by_label("Budget in dollars").fill("0.25")
    await page.get_by_label("Repeats").fill("3")
    await page.get_by_label("Margin in points").fill("5")
    await expect(page.get_by_role("table", name="Estimate").get_by_role("cell").nth(1)).to_have_text("3")
    await axe(page)
    await page.reload()
    await expect(page.get_by_role("button", name="Budget $0.25 · ×3")).to_be_visible()
    await run_button(page).click()
    await expect(cell(page, 1, "A")).to_contain_text("3/3")
    latest = (await read(api, "board", board["id"], "latestRun { repeats margin budget { usd } }"))[
        "latestRun"
    ]
    assert (latest["repeats"], latest["margin"], float(latest["budget"]["usd"])) == (3, 0.05, 0.25)


async def test_a_spent_budget_is_named(page, api, fake):
    fake.respond = lambda call: Answer("word " * 400)
    await open_board(page, await runnable_board(api, fake, rows="abcdefgh", params={"max_tokens": 500}))
    await page.get_by_role("button", name="No budget").click()
    await page.get_by_label("Budget in tokens").fill("1500")
    await page.keyboard.press("Control+Enter")
    notice = page.get_by_text("The budget ran out.")
    await expect(notice).to_be_visible()
    assert 0 < len(fake.calls) < 8
    await expect(notice).to_contain_text(f"{len(fake.calls)} of 8 cells finished")


async def test_a_board_that_cannot_run_says_why(page, api, fake):
    await open_board(page, await runnable_board(api, fake, prompts=["{{missing}}"]))
    await expect(page.get_by_text(re.compile("The board cannot run yet.*missing"))).to_be_visible()


async def test_a_cell_opens_to_its_reasoning_tools_and_judge(page, api, fake, axe):
    def respond(call):
        if call.prompt == "a":
            tools = [{"name": "look_up", "arguments": {"city": "Lyon"}}]
            return Answer("Paris", reasoning="Maybe Lyon", tool_calls=tools)
        return Answer('{"reasoning": "It names a city.", "value": true}')

    fake.respond = respond
    board = await runnable_board(api, fake, rows=["a"], scorers=[("judge", {"rubric": "Names a city"})])
    await run(api, board)
    await open_board(page, board)
    await cell(page, 1, "A").click()
    for part in ("Maybe Lyon", "look_up", '"city": "Lyon"', "It names a city.", "2 reasoning"):
        await expect(page.get_by_role("complementary")).to_contain_text(part)
    await axe(page)


async def test_a_target_cell_opens_to_its_trials(page, api, fake):
    target = await make_endpoint(api, url=fake.endpoint_url, replyPath="reply")
    board = await make_board(api, inputs=["hello"], columns=[{"targetId": target}])
    await open_board(page, board)
    await cell(page, 1, "A").click()
    await page.get_by_role("complementary").get_by_role("button", name="Run cell").click()
    trials = page.locator("section", has=page.get_by_role("heading", name="Trials"))
    await expect(trials.get_by_text("hello")).to_have_count(3)


async def test_an_edited_scorer_scores_the_present_outputs_without_a_call(page, api, fake):
    board = await runnable_board(api, fake, rows=["a"], scorers=[("regex", {"pattern": "b"})])
    await run(api, board)
    await open_board(page, board)
    await expect(cell(page, 1, "A")).to_contain_text("not passed")
    await page.get_by_role("button", name="Scorers").click()
    await page.get_by_role("button", name="Edit regex").click()
    await page.get_by_label("Pattern").fill("a")
    await page.get_by_role("button", name="Save", exact=True).click()
    await expect(cell(page, 1, "A")).to_have_text("a")
    await page.get_by_role("button", name="Score the present outputs").click()
    await expect(cell(page, 1, "A")).to_contain_text("regex passed")
    assert len(fake.calls) == 1


async def test_outputs_of_a_megabyte_load_as_previews_and_open_in_full(page, api, fake):
    text = "lorem ipsum " * 87_381 + "Fin."
    fake.respond = lambda call: Answer([text])
    board = await runnable_board(api, fake, rows=[f"row {number}" for number in range(200)])
    await ended(api, await start(api, board))
    await open_board(page, board)
    await page.get_by_role("grid").press("Control+End")
    await expect(cell(page, 200, "A")).to_contain_text("lorem ipsum")
    answers = "performance.getEntriesByName(`${origin}/graphql`).map((answer) => answer.decodedBodySize)"
    assert 0 < sum(await page.evaluate(answers)) < len(text)

    await cell(page, 200, "A").click()
    await page.get_by_role("button", name="Show all 1,048,576 characters").click()
    assert await page.get_by_role("complementary").locator(".block").first.text_content() == text


async def test_an_outage_is_shown_until_the_provider_is_back(page, api, fake):
    back = threading.Event()
    fake.respond = lambda call: Answer(
        call.prompt, status=200 if back.is_set() or call.prompt == "a" else 503
    )
    await open_board(page, await runnable_board(api, fake, concurrency=1))
    await run_button(page).click()
    notice = page.get_by_role("status").filter(has_text="which answers 503. The run goes on once it answers")
    await expect(notice).to_be_visible()
    await expect(page.get_by_text("1 of 2, waiting for lab")).to_be_visible()
    back.set()
    await expect(cell(page, 2, "A")).to_have_text("b")
    await expect(notice).to_have_count(0)
