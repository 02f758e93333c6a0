"""What the page fetches, and when."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.support.dialogs import button, submit
from tests.support.evidence import make_dataset, rows_in
from tests.support.pages import navigate
from tests.support.running import runnable_board


def operation_of(request):
    return request.post_data_json["operationName"]


class Requests:
    """The names of the GraphQL operations that a page sends."""

    def __init__(self, page):
        self.page, self.names = page, []
        page.on("request", lambda sent: sent.method == "POST" and self.names.append(operation_of(sent)))

    async def take(self):
        """Those since the last call, sorted. The round trip lets a request that was due set out first."""
        await self.page.evaluate("fetch('/healthz').then((response) => response.text())")
        names, self.names = self.names, []
        return sorted(names)


async def hold_answers(page, operation):
    """The server answers at once, and the page hears of it when `release` is set."""
    answered, release = asyncio.Event(), asyncio.Event()

    async def hold(route):
        if operation_of(route.request) != operation:
            await route.fallback()
            return
        response = await route.fetch()
        answered.set()
        await release.wait()
        await route.fulfill(response=response)

    await page.route("**/graphql", hold)
    return answered, release


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def cell(page, name):
    return page.get_by_role("cell", name=name, exact=True)


async def leave(page):
    await navigate(page, "Rules")
    await expect(page.get_by_role("heading", name="Rules", exact=True)).to_be_visible()


async def add_row(page, text):
    await button(page, "Add a row").click()
    await page.get_by_label("Input", exact=True).fill(text)
    await submit(page, "Add")


async def test_a_mutation_fetches_what_it_changed_and_nothing_else(page, api):
    dataset_id = await make_dataset(api)
    requests = Requests(page)
    await page.goto(f"/datasets/{dataset_id}")
    await expect(page.get_by_text("No rows here")).to_be_visible()
    assert await requests.take() == ["CurrentRows", "DatasetInFull", "Viewer"]

    await add_row(page, "Hello")
    await expect(cell(page, "Hello")).to_be_visible()
    await expect(page.get_by_role("main")).to_contain_text("1 row")
    assert await requests.take() == ["AddDatasetRows", "CurrentRows", "DatasetInFull"]

    await button(page, "Options").click()
    await page.get_by_role("menuitem", name="Rename…").click()
    await page.get_by_label("Name", exact=True).fill("Support")
    await submit(page, "Rename")
    await expect(page.get_by_role("heading", name="Support")).to_be_visible()
    assert await requests.take() == ["DatasetInFull", "RenameDataset"]

    await page.get_by_label("Select row 1").check()
    await button(page, "Remove").click()
    await submit(page, "Remove")
    await expect(page.get_by_text("No rows here")).to_be_visible()
    await expect(page.get_by_role("main")).to_contain_text("0 rows")
    assert await requests.take() == ["CurrentRows", "DatasetInFull", "RemoveDatasetRows"]


async def test_an_edit_of_a_board_leaves_the_lists_beside_it_alone(page, api, fake):
    board = await runnable_board(api, fake)
    requests = Requests(page)
    await page.goto(f"/boards/{board['id']}")
    await page.get_by_title("Edit column A").click()
    await expect(page.get_by_role("textbox", name="Message 1")).to_be_visible()
    await page.wait_for_load_state("networkidle")
    lists = {"Viewer", "ModelChoices", "ToolList"}
    assert lists <= set(await requests.take())

    async with page.expect_response(lambda response: "EditColumn" in (response.request.post_data or "")):
        await page.get_by_role("textbox", name="Message 1").fill("Edited {{input}}")
    await expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert not lists & set(await requests.take())


async def test_a_mutation_that_overtakes_a_refetch_is_shown(page, api):
    await page.goto(f"/datasets/{await make_dataset(api, ['first'])}")
    await expect(cell(page, "first")).to_be_visible()
    answered, release = await hold_answers(page, "CurrentRows")
    await add_row(page, "second")
    await answered.wait()
    await add_row(page, "third")
    release.set()
    await expect(cell(page, "third")).to_be_visible()


async def test_a_failed_refetch_keeps_the_page_and_the_next_mutation_mends_it(page, api):
    await page.goto(f"/datasets/{await make_dataset(api, ['first'])}")
    await expect(cell(page, "first")).to_be_visible()
    page.tolerated.append("ERR_FAILED")
    await page.route(
        "**/graphql",
        lambda route: route.abort() if operation_of(route.request) == "CurrentRows" else route.continue_(),
    )
    async with page.expect_event("requestfailed"):
        await add_row(page, "second")
    await expect(cell(page, "first")).to_be_visible()
    await page.unroute("**/graphql")
    await add_row(page, "third")
    await expect(cell(page, "second")).to_be_visible()


async def test_coming_back_shows_the_cache_only_until_the_server_answers(page, api):
    dataset_id = await make_dataset(api, name="Old")
    await page.goto("/datasets")
    await expect(link(page, "Old")).to_be_visible()
    await leave(page)
    await api.mutate("renameDataset", id=dataset_id, name="New")
    answered, release = await hold_answers(page, "DatasetList")
    await page.go_back()
    await answered.wait()
    await expect(link(page, "Old")).to_be_visible()
    release.set()
    await expect(link(page, "New")).to_be_visible()

    await api.mutate("renameDataset", id=dataset_id, name="Newer")
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(link(page, "Newer")).to_be_visible()

    await leave(page)
    page.tolerated.append("ERR_FAILED")
    await page.route("**/graphql", lambda route: route.abort())
    await page.go_back()
    await expect(page.get_by_text("The server cannot be reached.")).to_be_visible()
    await expect(link(page, "Newer")).to_have_count(0)


async def test_coming_back_does_not_lead_to_a_board_that_someone_deleted(page, api):
    await api.mutate("createBoard", name="Kept")
    deleted = (await api.mutate("createBoard", "board { id }", name="Deleted"))["board"]
    await page.goto("/")
    await expect(page.get_by_label("Board name")).to_have_value("Deleted")
    await leave(page)
    await api.mutate("deleteBoard", id=deleted["id"])
    await link(page, "Proofboard").click()
    await expect(page.get_by_label("Board name")).to_have_value("Kept")


async def test_the_next_page_follows_a_role_that_someone_changed(api, visit):
    reading = ["playground.get", "playground.list"]
    await api.mutate("createRole", name="reader", permissions=reading)
    page = await visit(await api.as_role("reader"), "/rules")
    await expect(link(page, "Boards")).to_be_visible()
    await api.mutate(
        "updateRole", name="reader", permissions=[*reading, "playground.create", "dataset.read_body"]
    )
    await navigate(page, "Datasets")
    await expect(button(page, "New dataset")).to_be_enabled()


@pytest.mark.parametrize("way", ["signing out", "a sign-in link"])
async def test_another_key_is_never_shown_what_was_cached(page, api, way):
    await make_dataset(api, name="Private")
    other = await api.other_organization("Other")
    await page.goto("/datasets")
    await expect(link(page, "Private")).to_be_visible()
    await leave(page)
    if way == "signing out":
        await page.get_by_title("Theme and sign-out").click()
        await page.get_by_role("menuitem", name="Sign out").click()
        await page.get_by_label("API key").fill(other.key)
        await button(page, "Sign in").click()
    else:
        await page.evaluate("(key) => { location.hash = `key=${key}` }", other.key)
    await expect(page.get_by_title("Theme and sign-out")).to_contain_text("Other")

    answered, release = await hold_answers(page, "DatasetList")
    await navigate(page, "Datasets")
    await answered.wait()
    assert "Private" not in await page.content()
    release.set()
    await expect(page.get_by_text("No dataset yet")).to_be_visible()


async def test_a_rows_fields_and_a_schemas_properties_keep_their_order(page, api):
    dataset_id = await make_dataset(api, [{"question": "Why?", "context": "None"}])
    await page.goto(f"/datasets/{dataset_id}")
    await button(page, "Edit row 1").click()
    await page.get_by_label("question").fill("How?")
    await submit(page, "Save")
    [row] = await rows_in(api, dataset_id)
    assert list(row["input"].items()) == [("question", "How?"), ("context", "None")]

    properties = {"reasoning": {"type": "string"}, "answer": {"type": "string"}}
    function = {"name": "reply", "parameters": {"type": "object", "properties": properties}}
    await page.goto("/settings/tools")
    await button(page, "Add a tool").click()
    await page.get_by_label("Definition").fill(json.dumps({"type": "function", "function": function}))
    await submit(page, "Add")
    [tool] = (await api.query("{ tools { nodes { definition } } }"))["tools"]["nodes"]
    assert list(tool["definition"]["function"]["parameters"]["properties"]) == ["reasoning", "answer"]
