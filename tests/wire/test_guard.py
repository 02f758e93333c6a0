"""Nothing here connects to anything, but for the test's own fake provider."""

import pytest

from app.core.errors import Invalid
from app.providers.wire.guard import check_url, why_refused
from app.providers.wire.messages import CallError
from app.providers.wire.transport import GuardedResolver

NEVER = [
    *(
        "169.254.169.254",
        "fe80::1",
        "fe80::1%eth0",
        "::ffff:169.254.169.254",
        "::ffff:a9fe:a9fe",
        "::a9fe:a9fe",
    ),
    *("64:ff9b::a9fe:a9fe", "2002:a9fe:a9fe::1", "fd00:ec2::254", "100.100.100.200", "168.63.129.16"),
    *("224.0.0.1", "ff02::1", "255.255.255.255", "2852039166", "0251.0376.0251.0376", "127.1"),
]
PRIVATE = [
    *("127.0.0.1", "::1", "0.0.0.0", "::", "10.1.2.3", "172.16.0.1", "192.168.1.1", "100.64.0.1", "fc00::1"),
    *("fec0::1", "::ffff:127.0.0.1", "64:ff9b::7f00:1", "2002:a00:1::1"),
]
PUBLIC = ["8.8.8.8", "2001:4860:4860::8888", "::ffff:8.8.8.8", "64:ff9b::808:808"]


class StubResolver:
    def __init__(self, *addresses):
        self.found = [{"host": address} for address in addresses]

    async def resolve(self, host, port, family):
        return self.found


@pytest.mark.parametrize("address", NEVER + PRIVATE + PUBLIC)
def test_an_address_is_allowed_by_its_kind(address):
    assert (why_refused(address, allow_private=False) is None) == (address in PUBLIC)
    assert (why_refused(address, allow_private=True) is None) == (address not in NEVER)


async def test_a_name_leads_only_to_its_allowed_addresses():
    resolver = GuardedResolver(StubResolver("10.0.0.1", "8.8.8.8", "fe80::1"), allow_private=False)
    assert await resolver.resolve("mixed.example") == [{"host": "8.8.8.8"}]


async def test_a_name_with_no_allowed_address_is_refused():
    with pytest.raises(CallError, match="link-local") as refusal:
        await GuardedResolver(StubResolver("169.254.169.254"), allow_private=True).resolve("inside.example")
    assert (refusal.value.code, refusal.value.refused) == ("ADDRESS_REFUSED", True)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
async def test_loopback_needs_leave_even_after_another_route_has_connected(caller, fake, host):
    url = fake.url.replace("127.0.0.1", host)
    assert (await caller.call(base_url=url)).text == "Hello"
    assert (await caller.call(base_url=url, allow_private=False)).error.code == "ADDRESS_REFUSED"
    assert len(fake.calls) == 1


@pytest.mark.parametrize(
    "url",
    [
        *(
            "",
            "api.example/v1",
            "file:///etc/hosts",
            "ftp://api.example",
            "http://",
            "http://[::1",
            "http://a:port",
        ),
        *("https://me:hunter2@api.example", "http://a.example\\@b.example", "http://a.example/\r\nX: 1"),
        *(
            "http://169.254.169.254/",
            "http://[fe80::1]/",
            "http://2852039166/",
            "http://a.example/" + "x" * 2_000,
        ),
    ],
    ids=lambda url: url[:40],
)
def test_a_bad_url_is_refused_without_being_quoted(url):
    with pytest.raises(Invalid) as refusal:
        check_url(url)
    assert "hunter2" not in refusal.value.message


def test_usual_urls_can_be_saved():
    for url in ("https://api.example/v1?api-version=1", "http://localhost:11434/v1", "HTTP://[::1]:8000"):
        assert check_url(url) is None


async def test_a_base_url_that_was_never_saved_is_checked_when_called(caller, fake, kind):
    failure = (await caller.call(kind=kind, base_url=fake.url.removeprefix("http://"))).error
    assert (failure.code, failure.refused, failure.billable) == ("ADDRESS_REFUSED", True, False)
    assert "must start with http" in failure.message
