"""The provider kinds. Each is a module of `app.providers.kinds`, named after it, that has a `KIND`."""

import pkgutil
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

LOCAL = "local"
ENDPOINT = "endpoint"
# It has no module here: `app.main` gives the client its adapter, which needs the bus.
FUNCTION = "function"
_KINDS = "app.providers.kinds"


@dataclass(frozen=True, slots=True)
class Regions:
    """Of a cloud whose `url` depends on a region. The first of `variables` that is set beats `default`.

    Between the two comes the region that `configured` finds in the cloud's own files, given the environment.
    `price_factor` gives the multiple of a model's list price that a region charges, or None for that price.
    """

    form: re.Pattern[str]
    url: Callable[[str], str]
    variables: tuple[str, ...]
    example: str
    default: str | None = None
    price_factor: Callable[[str | None, str], Decimal | None] = lambda region, model: None
    configured: Callable[[Mapping[str, str]], str | None] = lambda environment: None


@dataclass(frozen=True, slots=True)
class Kind:
    """`adapter` is a subclass of `Adapter`, `vendor` the kind's own price list, `rank` its place in lists.

    Setting `key_variable` or `url_variable` gives the organization `default` a provider of this kind.
    `media_types` are those that it takes as attachments. `needs_url` says what to give where there is no
    default. `cloud_urls` are the base URLs at which only the cloud itself sees a request's credentials.
    `access` says what valid credentials need besides, to call a model.
    """

    adapter: Callable[..., Any]
    default_base_url: str | None = None
    default_model: str | None = None
    vendor: str | None = None
    key_variable: str | None = None
    url_variable: str | None = None
    rank: int = 50
    media_types: tuple[str, ...] = ()
    takes_pdf_links: bool = False
    takes_tools: bool = True
    needs_url: str | None = None
    regions: Regions | None = None
    has_projects: bool = False
    cloud_urls: re.Pattern[str] | None = None
    access: str = "access to this model, from this network"

    def usual_url(self, region: str | None) -> str | None:
        return self.regions.url(region) if self.regions and region else self.default_base_url


@cache
def route_kinds() -> dict[str, Kind]:
    """Imported on first use."""
    names = [module.name for module in pkgutil.iter_modules(import_module(_KINDS).__path__)]
    kinds = {name: import_module(f"{_KINDS}.{name}").KIND for name in names}
    return dict(sorted(kinds.items(), key=lambda named: named[1].rank))


def provider_kinds() -> dict[str, Kind]:
    return {name: kind for name, kind in route_kinds().items() if name != ENDPOINT}


def is_vendor_host(kind: str, region: str | None, host: str) -> bool:
    """Whether the kind itself names this host, so that no user decides where the name leads."""
    return host == urlsplit(route_kinds()[kind].usual_url(region) or "").hostname


def vendor_key_variables() -> dict[str, str]:
    return {name: kind.key_variable for name, kind in route_kinds().items() if kind.key_variable}
