"""Every connection here is to a server of the test's own."""

from base64 import b64encode

import pytest
from yarl import URL

from app.core.errors import Invalid
from app.core.limits import Limits
from app.core.network import read_network
from app.providers.wire import guard
from app.providers.wire.client import Client
from app.providers.wire.messages import Cause, EndpointRequest
from app.providers.wire.registry import is_vendor_host
from tests.support.fake_provider_caller import KEY
from tests.support.network import GATEWAY, Authority

PASSWORD = "pass@word-of-the-proxy"
BASIC = b64encode(f"me:{PASSWORD}".encode()).decode()


@pytest.fixture
def through(caller, proxy, authority, tmp_path):
    """Gives the caller a proxy that wants a password, and the company's authority."""

    def set_up(**variables):
        url = str(URL(proxy.url).with_user("me").with_password(PASSWORD))
        usual = {"HTTPS_PROXY": url, "http_proxy": url, "PROOFBOARD_CA_BUNDLE": str(authority.path)}
        caller.client = Client(tmp_path, Limits(), read_network(usual | variables))
        return caller

    return set_up


def plain(fake):
    return fake.url.replace("127.0.0.1", GATEWAY)


async def test_https_goes_through_a_tunnel_that_is_reused(through, proxy, gateway, fake):
    caller = through()
    assert [(await caller.call(base_url=gateway)).text for _ in range(2)] == ["Hello", "Hello"]
    assert proxy.targets == [URL(gateway).authority]
    assert BASIC in proxy.heads[0] and KEY not in proxy.heads[0]
    assert "Proxy-Authorization" not in fake.calls[0].headers


async def test_plain_http_goes_to_the_address_that_was_checked(through, proxy, fake, names):
    names.add(GATEWAY)
    url = fake.endpoint_url.replace("127.0.0.1", GATEWAY)
    assert (
        await through().call(kind="endpoint", request=EndpointRequest(["Hi"], "reply"), base_url=url)
    ).text == "Hi"
    assert proxy.targets == [fake.endpoint_url] and BASIC in proxy.heads[0]
    assert fake.calls[0].headers["Host"] == URL(url).authority


async def test_no_proxy_and_this_machine_are_reached_directly(through, proxy, gateway, names):
    names.add(GATEWAY)
    caller = through(NO_PROXY="other.example, .test")
    assert (await caller.call(base_url=gateway)).text == (await caller.call()).text == "Hello"
    assert not proxy.heads


@pytest.mark.parametrize(
    ("no_proxy", "url", "direct"),
    [
        ("*", "https://a.example", True),
        ("A.example", "https://api.a.example.", True),
        ("*.a.example", "https://api.a.example", True),
        ("a.example", "https://nota.example", False),
        ("a.example:8443", "https://a.example:8443", True),
        ("a.example:8443", "https://a.example", False),
        ("192.0.2.0/24", "https://192.0.2.7", True),
        ("192.0.2.0/24", "https://198.51.100.7", False),
        ("[2001:db8::1]", "https://[2001:db8::1]", True),
        ("", "https://localhost", True),
        ("", "http://a.example", True),
    ],
)
def test_which_urls_need_the_proxy(no_proxy, url, direct):
    network = read_network({"HTTPS_PROXY": "proxy.example:3128", "NO_PROXY": no_proxy})
    assert (network.proxy_for(URL(url)) is None) == direct


@pytest.mark.parametrize("checks", ["false", "true"])
async def test_a_private_address_is_refused_behind_the_proxy_too(
    through, proxy, gateway, fake, names, checks
):
    names.add(GATEWAY)
    caller = through(PROOFBOARD_PROXY_CHECKS_ADDRESSES=checks)
    assert (await caller.call(base_url=gateway)).text == "Hello"
    for url in (gateway, plain(fake), fake.url):
        assert (await caller.call(base_url=url, allow_private=False)).error.code == "ADDRESS_REFUSED"
    assert len(proxy.heads) == len(fake.calls) == 1


async def test_the_proxy_is_given_no_name_that_it_could_resolve_to_a_private_address(
    through, proxy, gateway, fake, names, monkeypatch
):
    names.add(GATEWAY)
    monkeypatch.setattr(guard, "why_refused", lambda *_, **__: None)  # Loopback stands for a public address.
    assert (await through().call(base_url=gateway, allow_private=False)).text == "Hello"
    assert proxy.targets == [f"127.0.0.1:{URL(gateway).port}"]
    assert fake.calls[0].headers["Host"] == URL(gateway).authority


async def test_a_name_that_only_the_proxy_knows_needs_the_operators_word(through, proxy, gateway, fake):
    routes = [{"base_url": gateway, "allow_private": False}, {"base_url": plain(fake)}]
    caller = through()
    for route in routes:
        assert "PROOFBOARD_PROXY_CHECKS_ADDRESSES" in (await caller.call(**route)).error.message
    assert not proxy.heads
    await caller.client.close()
    caller = through(PROOFBOARD_PROXY_CHECKS_ADDRESSES="true")
    assert [(await caller.call(**route)).text for route in routes] == ["Hello", "Hello"]


def test_only_a_kinds_own_host_is_a_vendors():
    assert is_vendor_host("openai", None, "api.openai.com")
    assert is_vendor_host("bedrock", "eu-west-1", "bedrock-runtime.eu-west-1.amazonaws.com")
    assert not any(is_vendor_host(kind, None, GATEWAY) for kind in ("openai", "azure", "endpoint"))


@pytest.mark.parametrize(
    ("status", "said", "retryable"),
    [
        (407, "refused its user name", False),
        (403, "refused to connect", False),
        (502, "failed to connect", True),
    ],
)
async def test_a_proxys_refusal_is_told_from_a_providers(through, proxy, gateway, status, said, retryable):
    proxy.refusal = status
    failure = (await through().call(base_url=gateway)).error
    assert (failure.cause, failure.retryable, failure.refused) == (Cause.PROXY, retryable, not retryable)
    assert said in failure.message and PASSWORD not in failure.message


async def test_a_proxy_that_quotes_the_request_shows_no_secret(through, proxy, fake, names):
    names.add(GATEWAY)
    proxy.refusal = 503
    message = (await through().call(base_url=plain(fake))).error.message
    assert "Basic [redacted]" in message and BASIC not in message and KEY not in message


@pytest.mark.parametrize(
    "url", ["socks5://me:hunter2@proxy.test:1080", "http://me:hunter2/@proxy.test", "http://"]
)
async def test_an_unusable_proxy_is_named_without_its_password_and_never_passed_by(
    through, gateway, fake, url
):
    failure = (await through(HTTPS_PROXY=url).call(base_url=gateway)).error
    assert failure.cause is Cause.PROXY and "HTTPS_PROXY is not of the form" in failure.message
    assert "hunter2" not in failure.message and not fake.calls


async def test_a_providers_authority_vouches_for_that_provider_alone(
    caller, gateway, authority, names, tmp_path
):
    names.update({GATEWAY, "other.test"})
    assert (await caller.call(base_url=gateway, ca_certificate=authority.pem)).text == "Hello"
    for url, certificate in [
        (gateway, None),
        (gateway, Authority(tmp_path, "Another CA").pem),
        (gateway.replace(GATEWAY, "other.test"), authority.pem),
    ]:
        failure = (await caller.call(base_url=url, ca_certificate=certificate)).error
        assert (failure.cause, failure.refused, failure.retryable) == (Cause.CERTIFICATE, True, False)
    assert "mismatch" in failure.message


def test_a_bundle_that_cannot_be_read_stops_the_start(tmp_path):
    (tmp_path / "notes.pem").write_text("notes")
    for name, said in [("notes.pem", "no certificate"), ("absent.pem", "No such file")]:
        with pytest.raises(Invalid, match=f"PROOFBOARD_CA_BUNDLE.*{said}"):
            read_network({"PROOFBOARD_CA_BUNDLE": str(tmp_path / name)})
