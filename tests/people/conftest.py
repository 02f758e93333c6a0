import pytest

from tests.support.issuer import PUBLIC_URL, Browser, account, register


@pytest.fixture
def environment(environment, issuer):
    return register(issuer, PUBLIC_URL) | environment


@pytest.fixture
def sign_in(api):
    """In a new browser."""
    return lambda sub, **claims: Browser(api).sign_in(account(sub, **claims))
