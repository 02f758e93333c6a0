import pytest

from tests.support.fake_provider import FakeProvider
from tests.support.fake_provider_caller import Caller


@pytest.fixture
def fake():
    with FakeProvider() as provider:
        yield provider


@pytest.fixture
async def caller(fake, tmp_path):
    caller = Caller(fake, tmp_path)
    yield caller
    await caller.client.close()


@pytest.fixture(params=["openai", "responses", "anthropic", "gemini"])
def kind(request):
    return request.param
