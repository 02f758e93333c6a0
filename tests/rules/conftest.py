import pytest

from tests.support.judging import judge
from tests.support.running import make_lab


@pytest.fixture
async def lab(api, fake):
    fake.respond = judge
    return await make_lab(api, fake)
