import pytest

from tests.support.deployment import Deployment


@pytest.fixture
def deployment(environment):
    with Deployment(environment | {"PROOFBOARD_LIMIT_REQUESTS_PER_MINUTE": "0"}) as deployment:
        yield deployment
