import errno
import gzip

import aiohttp
import pytest
from pydantic import BaseModel, ConfigDict
from yarl import URL

from app.access.organizations import create_organization
from app.core import errors
from app.core.store import sql
from app.core.store.writes import StoreUnavailable
from app.http import application, page
from app.http.rest import route
from tests.support.api import eventually
from tests.support.toy_schema import serving_toy

FRIEND = "https://dashboard.example"


class Greeting(BaseModel):
    model_config = ConfigDict(extra="forbid")
    name: str = "world"
    counts: list[int] = []


FAILURES = {
    400: errors.Invalid("no"),
    402: errors.CreditExhausted("no"),
    403: errors.Forbidden("no"),
    404: errors.NotFound("rule", "r"),
    409: errors.Conflict("no", code="RUN_IN_PROGRESS"),
    413: errors.LimitExceeded("no"),
    500: KeyError("private"),
    502: errors.CallFailed("no"),
    503: StoreUnavailable("The database could not be written: disk is full"),
}


async def greet(call):
    return {"hello": (await call.body(Greeting)).name}


async def fail(call):
    raise FAILURES[int(call.path("status"))]


async def forget(call):
    return None


@pytest.fixture
async def rest(runtime, monkeypatch):
    routes = [
        route("POST", "/api/{org}/greetings", greet, status=201),
        route("DELETE", "/api/{org}/greetings", forget),
        route("GET", "/api/v1/failures/{status}", fail),
    ]
    monkeypatch.setattr(application, "rest_routes", lambda: routes)
    async with serving_toy(runtime) as api:
        yield api


@pytest.fixture
def static(tmp_path, monkeypatch):
    monkeypatch.setattr(page, "STATIC_FOLDER", tmp_path / "static")
    return tmp_path / "static"


async def test_route_takes_the_keys_organization_by_name_or_id(rest, admin):
    for org in ("default", admin.organization_id):
        reply = await rest.request("POST", f"/api/{org}/greetings", {"name": "you"})
        assert (reply.status, reply.json) == (201, {"hello": "you"})
    assert (await rest.request("POST", "/api/default/greetings")).json == {"hello": "world"}
    assert (await rest.request("DELETE", "/api/default/greetings")).status == 204


async def test_another_organization_is_like_one_that_does_not_exist(rest, runtime, admin):
    before = await rest.request("POST", "/api/lab/greetings")
    await create_organization(runtime, admin, "lab")
    after = await rest.request("POST", "/api/lab/greetings")
    assert (before.status, before.json) == (after.status, after.json)
    assert after.status == 404


async def test_routes_and_graphql_need_a_key(rest):
    for key in (None, "wrong"):
        reply = await rest.with_key(key).request("POST", "/api/default/greetings")
        assert (reply.status, reply.json["error"]["code"]) == (401, "UNAUTHENTICATED")
        reply = await rest.with_key(key).request("POST", "/graphql", {"query": "{ __typename }"})
        assert (reply.status, reply.json["errors"][0]["extensions"]["code"]) == (401, "UNAUTHENTICATED")
        assert reply.headers["www-authenticate"] == "Bearer"


async def test_each_failure_has_its_status_and_code(rest, caplog):
    for status, failure in FAILURES.items():
        reply = await rest.request("GET", f"/api/v1/failures/{status}")
        assert (reply.status, reply.json["error"]["code"]) == (status, getattr(failure, "code", "INTERNAL"))
        assert "private" not in reply.text + caplog.text


async def test_bad_body_is_refused_with_its_place_and_without_its_value(rest):
    for body, message in [
        ({"counts": [1, "sk-secret"]}, "`counts.1`: Input should be a valid integer"),
        ({"nmae": "sk-secret"}, "Did you mean `name`?"),
        (["sk-secret"], "must be a JSON object"),
    ]:
        reply = await rest.request("POST", "/api/default/greetings", body)
        assert reply.status == 400
        assert message in reply.json["error"]["message"]
        assert "sk-secret" not in reply.text


async def test_unknown_api_address_or_method_is_a_json_error(rest):
    reply = await rest.request("GET", "/api/v1/nothing")
    assert (reply.status, reply.json["error"]["code"]) == (404, "NOT_FOUND")
    reply = await rest.request("PUT", "/api/default/greetings")
    assert (reply.status, reply.headers["allow"]) == (405, "DELETE, POST")


async def test_health_needs_no_key_and_follows_the_database(toy, monkeypatch):
    assert (await toy.with_key(None).request("GET", "/healthz")).status == 200

    async def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    async def is_unhealthy():
        return (await toy.with_key(None).request("GET", "/healthz")).status == 503

    monkeypatch.setattr(sql, "insert_records", full)
    await eventually(is_unhealthy)


async def test_page_says_how_to_build_it_and_is_served_once_it_is(static, toy):
    browser = toy.with_key(None)
    assert "make web" in (await browser.request("GET", "/")).text
    (static / "assets").mkdir(parents=True)
    (static / "index.html").write_text("<title>page</title>")
    (static / "assets/main-1a2b.js").write_text("0")

    for address in ("/", "/boards/board_abc", "/s/snap_abc?x=1"):
        reply = await browser.request("GET", address)
        assert (reply.status, reply.text) == (200, "<title>page</title>")
        assert reply.headers["cache-control"] == "no-cache"
        assert "default-src 'self'" in reply.headers["content-security-policy"]
    asset = await browser.request("GET", "/assets/main-1a2b.js")
    assert "immutable" in asset.headers["cache-control"]
    assert asset.headers["x-content-type-options"] == "nosniff"
    (static / "assets/main-1a2b.js.gz").write_bytes(gzip.compress(b"0"))
    for accepted, encoding in (("gzip, br", "gzip"), ("identity", None)):
        reply = await browser.request("GET", "/assets/main-1a2b.js", headers={"accept-encoding": accepted})
        assert (reply.text, reply.headers.get("content-encoding")) == ("0", encoding)
        assert "javascript" in reply.headers["content-type"] and "immutable" in reply.headers["cache-control"]
    for address in ("/assets/gone", "/favicon.ico", "/a%00b"):
        assert (await browser.request("GET", address)).status == 404


async def test_page_serves_nothing_outside_its_folder(static, toy):
    static.mkdir()
    (static.parent / "beside.txt").write_text("private")
    for path in ("/../beside.txt", "/assets/..%2f..%2fbeside.txt"):
        async with toy.session.get(URL(toy.url + path, encoded=True)) as response:
            assert response.status == 404


@pytest.mark.parametrize("environment", [{"PROOFBOARD_ALLOWED_ORIGINS": f"{FRIEND}/"}], indirect=True)
async def test_only_the_own_and_the_listed_origins_are_let_in(toy):
    for origin, allowed in [(FRIEND, True), ("https://other.example", False), ("null", False)]:
        asking = {"origin": origin, "access-control-request-method": "POST"}
        asking["access-control-request-headers"] = "authorization, content-type"
        preflight = await toy.with_key(None).request("OPTIONS", "/graphql", headers=asking)
        reply = await toy.request("POST", "/graphql", {"query": "{ __typename }"}, headers={"origin": origin})
        for each in (preflight, reply):
            assert each.headers.get("access-control-allow-origin") == (origin if allowed else None)
    for origin in (FRIEND, toy.url):
        await toy.websocket(origin=origin)
    for origin in ("https://other.example", f"{toy.url}1", "null"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await toy.websocket(origin=origin)
