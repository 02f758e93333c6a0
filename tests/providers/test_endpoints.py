from app.providers.models import Endpoint
from app.providers.routes import load_routes
from tests.support.editing import fault, forbidden, make_endpoint

HEADERS = [{"name": "Authorization", "value": "Bearer SECRET"}]
LISTING = (
    "{ endpoints(purpose: TARGET) { url headerNames callPrice body replyPath conditions { name values } } }"
)


async def test_a_target_is_shown_without_its_secrets_and_to_each_role_its_part(api):
    fields = {
        "callPrice": "0.002",
        "body": {"q": "{{input}}", "tier": "{{tier}}"},
        "replyPath": "reply.text",
        "conditions": [{"name": "gold", "values": {"tier": "gold"}}],
    }
    await make_endpoint(api, headers=HEADERS, **fields)
    await make_endpoint(api, purpose="SCORER")
    whole = {"url": "https://app.example/ask", "headerNames": ["Authorization"], **fields}
    of_editor = {**whole, "url": None, "headerNames": None}
    of_dashboard = {**of_editor, "body": None, "conditions": [{"name": "gold", "values": None}]}
    for role, expected in (("admin", whole), ("editor", of_editor), ("dashboard", of_dashboard)):
        assert await (await api.as_role(role)).query(LISTING) == {"endpoints": [expected]}
    assert "SECRET" not in str(await Endpoint.all().values())


async def test_headers_stay_only_with_their_own_url(api, runtime, admin):
    endpoint = await make_endpoint(api, headers=HEADERS)
    for changes, expected in [
        ({"name": "renamed", "url": "https://app.example/ask"}, {"Authorization": "Bearer SECRET"}),
        ({"url": "https://elsewhere.example"}, {}),
        ({"url": "https://app.example", "headers": [{"name": "X-Key", "value": "new"}]}, {"X-Key": "new"}),
        ({"headers": None}, {}),
    ]:
        await api.mutate("updateEndpoint", id=endpoint, **changes)
        assert (await load_routes(runtime, admin.organization_id, [endpoint]))[endpoint].headers == expected


async def test_a_wrong_endpoint_is_refused_with_its_field(api):
    await make_endpoint(api, "taken")
    for fields, expected in [
        ({"name": "taken"}, ("CONFLICT", "name")),
        ({"url": "ftp://app.example"}, ("INVALID", "url")),
        ({"headers": [{"name": "X-Key: 1", "value": "x"}]}, ("INVALID", "headers.0.name")),
        ({"headers": [{"name": "Host", "value": "x"}]}, ("INVALID", "headers.0.name")),
        ({"headers": [*HEADERS, {"name": "authorization", "value": "x"}]}, ("INVALID", "headers.1.name")),
        ({"headers": [{"name": "X-Key", "value": "a\r\nb"}]}, ("INVALID", "headers.0.value")),
        ({"callPrice": "-1"}, ("INVALID", "callPrice")),
        ({"body": '{"q": "{{input}}"}'}, ("INVALID", "body")),
        ({"conditions": [{"name": "a"}, {"name": "a"}]}, ("INVALID", "conditions.1.name")),
        ({"conditions": [{"name": "a", "values": []}]}, ("INVALID", "conditions.0.values")),
        ({"conditions": [{"name": str(n)} for n in range(11)]}, ("LIMIT_EXCEEDED", "conditions")),
        ({"purpose": "SCORER", "replyPath": "a"}, ("INVALID", "replyPath")),
    ]:
        given = {"name": "app", "purpose": "TARGET", "url": "https://app.example", **fields}
        assert await fault(api, "createEndpoint", **given) == expected


async def test_only_its_own_admins_manage_an_endpoint(api):
    endpoint = await make_endpoint(api)
    editor, stranger = await api.as_role("editor"), await api.other_organization()
    assert await forbidden(editor, "createEndpoint", name="x", purpose="SCORER", url="https://app.example")
    for name in ("updateEndpoint", "deleteEndpoint"):
        assert await forbidden(editor, name, id=endpoint)
        assert await fault(stranger, name, id=endpoint) == ("NOT_FOUND", "id")
    assert await api.mutate("deleteEndpoint", "deletedId", id=endpoint) == {"deletedId": endpoint}
    assert await api.query(LISTING) == {"endpoints": []}


async def test_the_library_holds_well_formed_tools_under_distinct_names(api):
    definition = {"type": "function", "function": {"name": "look_up"}}
    await (await api.as_role("editor")).mutate("createTool", definition=definition)
    assert await fault(api, "createTool", definition=definition) == ("CONFLICT", "definition.function.name")
    spaced = {"type": "function", "function": {"name": "look up"}}
    assert await fault(api, "createTool", definition=spaced) == ("INVALID", "definition.function.name")
    listing = "{ tools { nodes { name definition } } }"
    assert (await api.query(listing))["tools"]["nodes"] == [{"name": "look_up", "definition": definition}]
    assert (await (await api.other_organization()).query(listing))["tools"]["nodes"] == []
