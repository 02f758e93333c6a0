from dataclasses import replace
from datetime import timedelta

import aiohttp
import pytest

from app.core.settings import read_settings
from app.http.application import rest_routes
from app.http.sign_in import return_path
from tests.support.api import SubscriptionError
from tests.support.issuer import PUBLIC_URL, Browser, account, register
from tests.support.server import serving

ADA = account("ada", groups=["other", "team"])
COOKIE = "__Host-proofboard-sign-in"
ELSEWHERE = "https://other.proofboard.test"


def move_clock(runtime, **by):
    later = runtime.now() + timedelta(**by)
    runtime.now = lambda: later


async def watch(browser, board):
    document = "subscription($id: ID!) { boardFrames(boardId: $id, knownVersion: -1) { __typename } }"
    frames = browser.api.subscribe(document, id=board)
    await anext(frames)
    return frames


async def ending(frames):
    with pytest.raises(SubscriptionError) as failure:
        async for _ in frames:
            pass
    return failure.value.codes


async def test_person_returns_to_the_page_asked_for_and_is_the_author_of_their_edits(api, runtime):
    ada = Browser(api)
    back = await ada.at_issuer(ADA, **{"return": "/boards/b?row=2"})
    # Another server, which has seen nothing of this attempt, finishes it.
    async with serving(replace(runtime, feeds={})) as other:
        ada.server = other.with_key(None)
        await ada.come_back(back)
    mine = replace(ada.api, url=api.url, session=api.session)

    assert ada.landed == f"{PUBLIC_URL}/boards/b?row=2"
    cookie = ada.cookies[COOKIE]
    assert (cookie["httponly"], cookie["secure"], cookie["samesite"]) == (True, True, "lax")
    assert (cookie["max-age"], cookie["path"], cookie["domain"]) == ("43200", "/", "")
    assert [name for name, one in ada.cookies.items() if one.value] == [COOKIE]
    viewer = (await mine.query("{ viewer { keyId name role serverAdmin person { email } } }"))["viewer"]
    person = {"email": "ada@example.com"}
    assert viewer == {
        "keyId": ada.id,
        "name": "Ada",
        "role": "editor",
        "serverAdmin": False,
        "person": person,
    }
    assert (await mine.mutate("createBoard", "board { authorId }", name="B"))["board"]["authorId"] == ada.id
    assert (await api.query("{ viewer { person { id } } }"))["viewer"]["person"] is None


async def test_attempt_works_once_in_the_browser_that_began_it_and_only_as_it_began(api, runtime):
    ada = Browser(api)
    back = await ada.at_issuer(ADA)
    copy = Browser(api)
    copy.cookies.load(ada.cookie)
    assert "began elsewhere" in (await Browser(api).come_back(back)).refusal
    # A second tab's attempt does not spoil the first.
    await ada.at_issuer(ADA)
    assert (await ada.come_back(back)).id
    assert "invalid_grant" in (await copy.come_back(back)).refusal

    for changed, cause in [({"nonce": "another"}, "nonce"), ({"code_challenge": "c" * 43}, "invalid_grant")]:
        browser = await Browser(api).sign_in(ADA, changed)
        assert (browser.id, cause in browser.refusal) == (None, True), browser.refusal
    declined = await Browser(api).sign_in({"error": "access_denied", "error_description": "Not assigned."})
    assert declined.refusal == "Acme did not sign you in: Not assigned."
    assert (await declined.request("GET", "/auth/status")).json["refusal"] is None

    assert (await Browser(api).sign_in(ADA, **{"return": "@other.test"})).landed == f"{PUBLIC_URL}/"
    for asked in ("//other.test", "/\\other.test", "https://other.test", "/\r\nx: y", "/#key=k"):
        assert return_path(asked) == "/"

    slow = Browser(api)
    back = await slow.at_issuer(ADA)
    move_clock(runtime, minutes=16)
    assert "took too long" in (await slow.come_back(back)).refusal


@pytest.mark.parametrize("environment", [{"PROOFBOARD_ALLOWED_ORIGINS": f"*,{ELSEWHERE}"}], indirect=True)
async def test_cookie_counts_only_on_requests_of_the_servers_own_page(api, sign_in):
    ada = await sign_in("ada", groups=["leads"])
    own, anonymous = ada.api.headers, api.with_key(None)
    cookie, person = {"cookie": own["cookie"]}, {"x-proofboard-person": ada.id}
    places = [("GET", "/graphql?query={viewer{role}}"), ("POST", "/graphql")]
    places += [(min(route.methods), route.path_format) for route in rest_routes()]
    for headers, status in [
        (cookie, 401),
        (cookie | {"origin": PUBLIC_URL}, 401),
        (own | {"x-proofboard-person": "person_other"}, 401),
        (own | {"origin": ELSEWHERE}, 403),
        (own | {"origin": "null"}, 403),
        (cookie | person | {"sec-fetch-site": "same-site"}, 403),
    ]:
        replies = [await anonymous.request(*place, headers=headers) for place in places]
        assert {reply.status for reply in replies} == {status}, headers
        assert not any("access-control-allow-credentials" in reply.headers for reply in replies)
    from_page = cookie | person | {"sec-fetch-site": "same-origin"}
    assert (await anonymous.request(*places[0], headers=from_page)).status == 200
    assert (await anonymous.request("GET", "/metrics", headers=own)).status == 401

    for origin, payload in [({"origin": ELSEWHERE}, person), ({}, person), ({"origin": PUBLIC_URL}, {})]:
        socket = await anonymous.websocket(acknowledged=False, headers=cookie | origin)
        await socket.send_json({"type": "connection_init", "payload": payload})
        message = await socket.receive()
        assert (message.type, message.data) == (aiohttp.WSMsgType.CLOSE, 4403)

    assert (await ada.request("GET", "/auth/status", origin=ELSEWHERE)).json["personId"] is None
    assert (await ada.request("POST", "/auth/sign-out", origin=ELSEWHERE)).status == 403
    assert (await ada.request("GET", "/auth/sign-out")).status == 405
    assert await ada.role() == "admin"


@pytest.mark.set_ups("embedded", "scaled")
async def test_every_way_to_end_a_sign_in_ends_its_subscriptions_too(api, runtime, sign_in):
    board = (await api.mutate("createBoard", "board { id }", name="B"))["board"]["id"]
    laptop, phone, bob, cy, di = [
        await sign_in(sub, groups=["team"]) for sub in ("ada", "ada", "bob", "cy", "di")
    ]
    frames = {one: await watch(one, board) for one in (laptop, phone, bob, cy, di)}

    assert (await laptop.request("POST", "/auth/sign-out", origin=PUBLIC_URL)).status == 204
    assert (await ending(frames[laptop]), await laptop.role()) == (["UNAUTHENTICATED"], "UNAUTHENTICATED")
    await api.mutate("renameBoard", id=board, name="Still watched")
    assert await anext(frames[phone])

    await api.mutate("revokeSignIns", id=phone.id)
    await api.mutate("removePerson", id=bob.id)
    await api.mutate("setPersonRole", id=cy.id, role="viewer")
    assert [await ending(frames[one]) for one in (phone, bob)] == [["UNAUTHENTICATED"]] * 2
    assert (await ending(frames[cy]), await cy.role()) == (["FORBIDDEN"], "viewer")
    assert "was removed" in (await sign_in("bob", groups=["leads"])).refusal
    await api.mutate("restorePerson", id=bob.id)
    assert await bob.role() == "UNAUTHENTICATED"
    assert (await sign_in("bob", groups=["team"])).id == bob.id
    found = await api.query('{ people(search: "BOB@") { totalCount nodes { id signInCount } } }')
    assert found["people"] == {"totalCount": 1, "nodes": [{"id": bob.id, "signInCount": 1}]}

    move_clock(runtime, hours=11)
    assert await di.role() == "editor"
    move_clock(runtime, hours=1)
    assert (await ending(frames[di]), await di.role()) == (["UNAUTHENTICATED"], "UNAUTHENTICATED")


@pytest.mark.parametrize(
    "environment", [{"PROOFBOARD_LIMIT_SIGN_IN_ATTEMPTS_PER_MINUTE": "3"}], indirect=True
)
async def test_issuer_is_asked_only_so_often_and_those_signed_in_go_on(api, runtime):
    move_clock(runtime)
    # Reading the issuer's configuration counts too.
    ada, bob = await Browser(api).sign_in(ADA), Browser(api)
    back, refusals = await bob.at_issuer(ADA), []
    for _ in range(2):
        copy = Browser(api)
        copy.cookies.load(bob.cookie)
        refusals.append((await copy.come_back(back.replace("code=", "code=wrong"))).refusal)
    assert "invalid_grant" in refusals[0]
    assert "limit of 3 sign in attempts a minute" in refusals[1] and "in 20 s" in refusals[1]
    assert await ada.role() == "editor"
    move_clock(runtime, seconds=20)
    assert (await bob.come_back(back)).id == ada.id


async def test_other_clients_and_failing_issuers(runtime, environment, issuer, api, sign_in):
    def configured(**changes):
        return replace(runtime, settings=read_settings(environment | changes), feeds={})

    ada = await sign_in("ada", groups=["team"])
    async with (
        serving(configured(**register(issuer, PUBLIC_URL, token_endpoint_auth_method="none"))) as public,
        serving(configured(PROOFBOARD_OIDC_CLIENT_SECRET="wrong-secret")) as wrong,
        serving(configured(PROOFBOARD_OIDC_ISSUER=f"{issuer}/realm")) as moved,
    ):
        assert (await Browser(public).sign_in(ADA)).id == ada.id
        refusal = (await Browser(wrong).sign_in(ADA)).refusal
        assert "invalid_client" in refusal and "wrong-secret" not in refusal
        assert "it answered 404" in (await Browser(moved).come_back("/auth/sign-in")).refusal
        assert await replace(ada.api, url=moved.url).error_codes("{ viewer { role } }") == ["UNAUTHENTICATED"]
        assert await moved.query("{ viewer { role } }")
