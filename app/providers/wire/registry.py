"""The provider kinds. Each is a module of `app.providers.kinds`, named after it, that has a `KIND`."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

LOCAL = "local"
ENDPOINT = "endpoint"
# It has no module here: `app.main` gives the client its adapter, which needs the bus.
FUNCTION = "function"
_KINDS = "app.providers.kinds"


@dataclass(frozen=True, slots=True)
class Kind:
    """`adapter` is a subclass of `Adapter`, `vendor` the kind's own price list, `rank` its place in lists.

    Setting `key_variable` or `url_variable` gives the organization `default` a provider of this kind.
    `media_types` are those that it takes as attachments.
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


@cache
def route_kinds() -> dict[str, Kind]:
    """Imported on first use."""
    names = [module.name for module in pkgutil.iter_modules(import_module(_KINDS).__path__)]
    kinds = {name: import_module(f"{_KINDS}.{name}").KIND for name in names}
    return dict(sorted(kinds.items(), key=lambda named: named[1].rank))


def provider_kinds() -> dict[str, Kind]:
    return {name: kind for name, kind in route_kinds().items() if name != ENDPOINT}


def vendor_key_variables() -> dict[str, str]:
    return {name: kind.key_variable for name, kind in route_kinds().items() if kind.key_variable}
