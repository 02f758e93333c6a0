import json
from datetime import timedelta

import pytest
from playwright.async_api import expect

from tests.support.board_page import all_saved, cell
from tests.support.editing import make_board, rows_of
from tests.support.issuer import account, register
from tests.support.pages import navigate
from tests.support.server import serving
from tests.support.services import free_port


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def environment(environment, issuer, port):
    """To a browser `localhost` is another site than the issuer's `127.0.0.1`, so `SameSite` applies."""
    return environment | register(issuer, f"http://localhost:{port}")


@pytest.fixture
async def api(runtime, port):
    async with serving(runtime, port=port) as api:
        yield api


async def answer_issuer(page, claims):
    await page.get_by_label("Claims").fill(json.dumps(claims))
    await page.get_by_role("button", name="Continue").click()


async def test_person_signs_in_outlasts_the_end_of_it_manages_people_and_signs_out(api, runtime, visit, axe):
    board = await make_board(api, columns=[{"output": "{{input}}"}], rows=[{"input": "one"}])
    address = f"{runtime.settings.public_url}/boards/{board['id']}"
    page = await visit(api.with_key(None), address)
    page.tolerated.append("401")

    async def sign_in_again(place):
        async with page.context.expect_page() as opened:
            await place.get_by_role("button", name="Sign in again").click()
        tab = await opened.value
        await expect(tab.get_by_role("heading", name="You are signed in")).to_be_visible()
        await tab.close()

    await page.get_by_role("button", name="Sign in with Acme").click()
    await answer_issuer(page, account("eve"))
    await expect(page.get_by_role("alert")).to_contain_text("eve@example.com is not invited")
    await axe(page)
    # The issuer would want a second form before it changes accounts.
    await page.context.clear_cookies(domain="127.0.0.1")
    await page.get_by_role("button", name="Use another account").click()
    await answer_issuer(page, account("ada", groups=["leads"]))
    await expect(cell(page, 1, "input")).to_have_text("one")
    assert (page.url, await page.evaluate("document.cookie")) == (address, "")

    await cell(page, 1, "expected").click()
    await page.keyboard.type("typed ")
    later = runtime.now() + timedelta(hours=13)
    runtime.now = lambda: later
    notice = page.get_by_role("region", name="Sign-in")
    await expect(notice).to_contain_text("Your sign-in has ended.")
    await page.keyboard.type("and kept\n")
    await sign_in_again(notice)
    await expect(notice).to_be_hidden()
    await all_saved(page)
    assert (await rows_of(api, board))[0]["expectedOutput"] == "typed and kept"
    await api.mutate("addRows", boardId=board["id"], rows=[{"input": "live again"}])
    await expect(cell(page, 2, "input")).to_have_text("live again")

    await navigate(page, "Settings")
    await page.get_by_role("link", name="People").click()
    await expect(page.get_by_role("row", name="ada@example.com")).to_contain_text("admin from groups")
    await page.get_by_role("button", name="Invite").click()
    await page.get_by_label("Email address").fill("bob@example.com")
    [ada] = (await api.query("{ people { nodes { id } } }"))["people"]["nodes"]
    await api.mutate("revokeSignIns", id=ada["id"])
    await page.keyboard.press("Enter")
    await sign_in_again(page.get_by_role("dialog", name="Sign in to go on"))
    await expect(page.get_by_role("row", name="bob@example.com")).to_contain_text("viewer")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await axe(page)

    await page.get_by_title("Theme and sign-out").filter(has_text="Ada").click()
    await page.get_by_role("menuitem", name="Sign out").click()
    await expect(page.get_by_role("button", name="Sign in with Acme")).to_be_visible()
    assert (await api.query("{ people { nodes { signInCount } } }"))["people"]["nodes"] == [
        {"signInCount": 0}
    ]
