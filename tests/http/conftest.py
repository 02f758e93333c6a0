import pytest

from tests.support.toy_schema import STATIONS, serving_toy


@pytest.fixture
async def toy(runtime):
    async with serving_toy(runtime) as api:
        yield api


@pytest.fixture
def station(runtime):
    yield STATIONS[runtime]
    del STATIONS[runtime]
