"""Every credential here is made up and given explicitly, and nothing leaves this machine."""

import json
import os
import socket

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.conftest import NO_CLOUD_LOOKUPS
from tests.support.fake_provider_caller import Caller
from tests.support.network import Authority, open_proxy, tls_front


@pytest.fixture(autouse=True)
def names(monkeypatch, tmp_path):
    """The only host names that resolve, each to loopback. A test may add some."""
    known = {"localhost", "127.0.0.1"}
    look_up, connect = socket.getaddrinfo, socket.socket.connect

    def resolve(host, port, *_, **__):
        if host not in known:
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return look_up("127.0.0.1", port, socket.AF_INET, socket.SOCK_STREAM)

    def connect_here(self, address):
        assert self.family == socket.AF_UNIX or address[0] == "127.0.0.1", address
        return connect(self, address)

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    monkeypatch.setattr(socket.socket, "connect", connect_here)
    for name in os.environ.keys() - NO_CLOUD_LOOKUPS.keys():
        if name.upper().startswith(("AWS_", "GOOGLE_", "AZURE_", "CLOUDSDK_")) or name.upper().endswith(
            "_PROXY"
        ):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("BOTO_CONFIG", str(tmp_path / "boto.cfg"))
    return known


@pytest.fixture
async def caller(fake, tmp_path):
    caller = Caller(fake, tmp_path)
    yield caller
    await caller.client.close()


@pytest.fixture(scope="session")
def account_key():
    return rsa.generate_private_key(65537, 2048)


@pytest.fixture
def service_account(account_key, fake):
    pem = account_key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    account = {
        "type": "service_account",
        "project_id": "own-project",
        "client_email": "evals@own-project.test",
        "private_key": pem.decode(),
        "token_uri": f"{fake.root}/token",
    }
    return json.dumps(account, indent=2)


@pytest.fixture(scope="session")
def authority(tmp_path_factory):
    return Authority(tmp_path_factory.mktemp("authority"))


@pytest.fixture
async def gateway(fake, authority):
    async with tls_front(fake, authority) as url:
        yield url


@pytest.fixture
async def proxy():
    async with open_proxy() as proxy:
        yield proxy
