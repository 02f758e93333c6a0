"""Where a provider's calls go: its URL, its cloud's region and project, and whom it trusts there."""

from collections.abc import Mapping

from yarl import URL

from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.providers.models import Origin, Provider
from app.providers.routes import base_url_of, region_of, usual_url_of
from app.providers.values import clean_certificates, clean_project, clean_region, clean_url
from app.providers.wire.registry import LOCAL, Kind, provider_kinds


def set_address(runtime: Runtime, provider: Provider, changes: Mapping[str, Json]) -> None:
    """Apply those of `base_url`, `region`, `project` and `ca_certificate` that are in `changes`."""
    kind = provider_kinds()[provider.kind]
    for name, is_taken in (("region", kind.regions), ("project", kind.has_projects)):
        if changes.get(name) and not is_taken:
            raise Invalid(f"A provider of the kind `{provider.kind}` has no {name}.", field=[name])
    with within("region"):
        region = changes.get("region", provider.region)
        provider.region = clean_region(region, kind.regions) if kind.regions else None
    with within("project"):
        project = changes.get("project", provider.project)
        provider.project = clean_project(project) if kind.has_projects else None
    if "ca_certificate" in changes:
        with within("ca_certificate"):
            provider.ca_certificate = clean_certificates(changes["ca_certificate"])
    if "base_url" in changes:
        with within("base_url"):
            url = (changes["base_url"] or "").strip()
            if url and provider.kind == LOCAL:
                raise Invalid("A local provider runs in the server's process, and has no URL.")
            if not changes.get("region"):
                provider.region = _region_in(url, kind) or provider.region
            # The vendor's own URL is not stored, or it would outlast a change of kind.
            provider.base_url = clean_url(url) if url and url != usual_url_of(runtime, provider) else None
    if kind.regions and not region_of(runtime, provider):
        hint = f"such as `{kind.regions.example}`, or set {kind.regions.variables[0]}"
        raise Invalid(f"Give a `region`, {hint}.", field=["region"])
    url = base_url_of(runtime, provider) if provider.origin == Origin.FILE else provider.base_url
    if kind.needs_url and not url:
        raise Invalid(f"Give the base URL: {kind.needs_url}.", field=["base_url"])


def _region_in(url: str, kind: Kind) -> str | None:
    if not (kind.regions and kind.cloud_urls and url.isascii() and kind.cloud_urls.fullmatch(url)):
        return None
    labels = (label.removesuffix("-aiplatform") for label in (URL(url).host or "").split("."))
    return next(filter(kind.regions.form.fullmatch, labels), kind.regions.default)
