"""A local model may be a folder of the server's. Only the server's admin sees its path; others an alias."""

from collections.abc import Iterable
from pathlib import PureWindowsPath

from app.access.callers import Caller
from app.core import jsontext
from app.providers.wire.registry import LOCAL

ALIAS_PREFIX = "folder:"


def _alias(model: str) -> str:
    # The Windows flavour reads both kinds of separator.
    path = PureWindowsPath(model)
    if not (path.anchor or model.startswith(("~", "."))):
        return model
    return f"{ALIAS_PREFIX}{path.name}-{jsontext.digest(model)[:6]}"


def shown_model(caller: Caller, model: str, kind: str = LOCAL) -> str:
    """`kind` is its provider's. Leave it out where that is not known, and any path is hidden."""
    return _alias(model) if kind == LOCAL and not caller.server_admin else model


def real_model(shown: str, candidates: Iterable[str | None]) -> str:
    """The one of `candidates` whose alias a client sent back, or else the name as it is."""
    return next((model for model in candidates if model and _alias(model) == shown), shown)
