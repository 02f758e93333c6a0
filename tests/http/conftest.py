import pytest

from tests.support.toy_schema import Station, serving_toy


@pytest.fixture
async def toy(runtime):
    async with serving_toy(runtime) as api:
        yield api


@pytest.fixture
def station(runtime):
    return runtime.part(Station)
