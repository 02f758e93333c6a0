import pytest

import app.providers.kinds
from app.providers.wire.registry import route_kinds
from tests.support.running import run, runnable_board

ACME = """
from app.providers.kinds.openai import OpenAI
from app.providers.wire.registry import Kind

KIND = Kind(OpenAI, "{url}", default_model="acme-1")
"""


@pytest.fixture
def acme(tmp_path, monkeypatch, fake):
    (folder := tmp_path / "kinds").mkdir()
    (folder / "acme.py").write_text(ACME.format(url=fake.url))
    monkeypatch.setattr(app.providers.kinds, "__path__", [*app.providers.kinds.__path__, str(folder)])
    route_kinds.cache_clear()
    yield
    route_kinds.cache_clear()


async def test_a_provider_kind_is_one_file(acme, api, fake):
    listed = (await api.query("{ providerKinds { kind } }"))["providerKinds"]
    assert [one["kind"] for one in listed] == [
        *("openai", "anthropic", "gemini", "responses"),
        *("azure", "bedrock", "vertex", "acme", "local"),
    ]
    ran = await run(api, await runnable_board(api, fake, kind="acme", baseUrl=None, defaultModel=None))
    assert [cell["output"] for cell in ran["cells"]] == ["a", "b"]
    assert {call.model for call in fake.calls} == {"acme-1"}
