"""Whether a provider without a key may sign in to its cloud as this process.

Such a token opens far more than a model, so whoever can set a provider's URL must not be able to collect it.
"""

from app.access.models import DEFAULT_ORGANIZATION, Organization
from app.core.runtime import Runtime
from app.providers.models import Provider
from app.providers.values import same_address
from app.providers.wire.registry import route_kinds


def why_no_identity(runtime: Runtime, organization: Organization, provider: Provider, url: str) -> str | None:
    """None where it may. Unless the operator says, a command acts as its user, and a server as nobody."""
    settings, own_urls = runtime.settings, route_kinds()[provider.kind].cloud_urls
    allowed = settings.cloud_identity
    if allowed is None:
        allowed = (DEFAULT_ORGANIZATION,) if runtime.by_command else ()
    if organization.name not in allowed:
        return (
            "The provider has no key, and may use this machine's cloud identity only if its operator names "
            f"the organization `{organization.name}` in PROOFBOARD_CLOUD_IDENTITY."
        )
    if provider.ca_certificate:
        return (
            "The provider has no key, and with a certificate of its own it cannot use this machine's cloud "
            "identity. The operator can put that certificate in PROOFBOARD_CA_BUNDLE."
        )
    listed = any(same_address(url, one) for one in settings.cloud_identity_urls)
    if not (listed or (own_urls and own_urls.fullmatch(url))):
        return (
            "The provider has no key, and this machine's cloud identity goes only to the cloud's own "
            "addresses and to those in PROOFBOARD_CLOUD_IDENTITY_URLS."
        )
    return None
