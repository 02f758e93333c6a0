from tests.support.processes import serve

VIEWER = "{ viewer { role serverAdmin organization { name } } }"


async def test_admin_key_administers_the_server_and_the_default_organization(api):
    assert await api.query(VIEWER) == {
        "viewer": {"role": "admin", "serverAdmin": True, "organization": {"name": "default"}}
    }


async def test_new_organization_has_an_admin_who_does_not_administer_the_server(api):
    other = await api.other_organization("lab")
    assert [data async for data in other.subscribe(VIEWER)] == [
        {"viewer": {"role": "admin", "serverAdmin": False, "organization": {"name": "lab"}}}
    ]


async def test_real_server_answers(environment):
    with serve(environment) as server:
        async with server.api() as api:
            assert (await (await api.as_role("viewer")).query(VIEWER))["viewer"]["role"] == "viewer"
        assert server.stop() == 0
