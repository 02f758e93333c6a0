"""Checks of the values that providers and endpoints are saved with. No refusal quotes a secret."""

import json
import re
import ssl
from base64 import b64decode
from collections.abc import Sequence
from contextlib import suppress

from yarl import URL

from app.core import jsontext
from app.core.errors import Invalid, LimitExceeded, within
from app.core.limits import Limits
from app.providers.wire.guard import check_url
from app.providers.wire.registry import Regions

MOST_SECRET_CHARACTERS = 8_000
MOST_MODEL_CHARACTERS = 1_000
MOST_HEADERS = 50
MOST_CERTIFICATE_CHARACTERS = 100_000
MOST_PER_MINUTE = 2_000_000_000

_HEADER_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]{1,200}")
_PROJECT = re.compile(r"[a-z0-9][a-z0-9.:-]{0,99}")
_CERTIFICATE = re.compile(
    r"-----BEGIN CERTIFICATE-----([A-Za-z0-9+/=\s]+)-----END CERTIFICATE-----", re.ASCII
)
# These frame or route the request, and the last is how a retry is told from a new call.
_OWN_HEADERS = frozenset(
    ("host", "content-length", "transfer-encoding", "connection", "upgrade", "expect", "idempotency-key")
)


def clean_url(url: str) -> str:
    check_url(url.strip())
    return url.strip()


def same_address(one: str | None, other: str | None) -> bool:
    """A slash at the path's end, the host's letter case and a default port make no other address."""
    if not (one and other):
        return one == other
    try:
        first, second = (
            (url.scheme, url.host, url.port, url.raw_path.rstrip("/"), url.raw_query_string)
            for url in map(URL, (one, other))
        )
    except ValueError:
        return False
    return first == second


def clean_secret(secret: str, what: str) -> str:
    """Without the spaces and line break that copying brings along."""
    secret = secret.strip()
    if len(secret) > MOST_SECRET_CHARACTERS:
        raise LimitExceeded(f"{what} may have at most {MOST_SECRET_CHARACTERS:,} characters.")
    if not (secret.isascii() and secret.isprintable()):
        raise Invalid(f"{what} cannot hold line breaks, control characters or letters outside ASCII.")
    return secret


def clean_key(key: str) -> str:
    """A service account's key is a JSON file, which is kept on one line."""
    if key.lstrip().startswith("{") and len(key) <= MOST_SECRET_CHARACTERS:
        with suppress(ValueError, RecursionError):
            key = json.dumps(json.loads(key))
    return clean_secret(key, "A key")


def clean_region(region: str | None, regions: Regions) -> str | None:
    """It becomes part of a host's name, so nothing else may pass for one."""
    region = (region or "").strip().lower()
    if region and not (len(region) <= 40 and region.isascii() and regions.form.fullmatch(region)):
        raise Invalid(f"`{jsontext.storable(region[:80])}` is not a region, such as `{regions.example}`.")
    return region or None


def clean_project(project: str | None) -> str | None:
    project = (project or "").strip()
    if project and not _PROJECT.fullmatch(project):
        raise Invalid("Give the project's id or number, such as `my-project-123`, and not its name.")
    return project or None


def clean_certificates(text: object) -> str | None:
    """Only the certificates: a file may also hold comments, and even a private key."""
    text = str(text or "")
    if not text.strip():
        return None
    if len(text) > MOST_CERTIFICATE_CHARACTERS:
        raise LimitExceeded(f"Certificates may have at most {MOST_CERTIFICATE_CHARACTERS:,} characters.")
    try:
        found = "".join(ssl.DER_cert_to_PEM_cert(b64decode(body)) for body in _CERTIFICATE.findall(text))
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(cadata=found)
    except (ssl.SSLError, ValueError):
        raise Invalid("Give the certificate as PEM text, from `-----BEGIN CERTIFICATE-----` on.") from None
    return found


def clean_model(model: str | None) -> str | None:
    """None for an empty name."""
    model = (model or "").strip()
    if len(model) > MOST_MODEL_CHARACTERS:
        raise LimitExceeded(f"A model's name may have at most {MOST_MODEL_CHARACTERS:,} characters.")
    if not model.isprintable():
        raise Invalid("A model's name cannot hold line breaks or control characters.")
    return model or None


def clean_concurrency(concurrency: int, limits: Limits) -> int:
    with within("concurrency"):
        if concurrency < 1:
            raise Invalid(f"The concurrency must be at least 1, not {concurrency}.")
        limits.check("concurrency", concurrency, "calls at once")
    return concurrency


def clean_rate(per_minute: int | None) -> int | None:
    if per_minute is not None and not 1 <= per_minute <= MOST_PER_MINUTE:
        raise Invalid(
            f"A limit per minute is from 1 to {MOST_PER_MINUTE:,}, not {per_minute:,}. "
            "Leave it out to follow the provider's own signals."
        )
    return per_minute


def clean_headers(headers: Sequence[tuple[str, str]]) -> dict[str, str]:
    if len(headers) > MOST_HEADERS:
        raise LimitExceeded(f"There may be at most {MOST_HEADERS} headers.")
    cleaned: dict[str, str] = {}
    for place, (given_name, value) in enumerate(headers):
        name = given_name.strip()
        with within(place, "name"):
            if not _HEADER_NAME.fullmatch(name):
                raise Invalid("A header's name is letters, digits and hyphens, with no colon or space.")
            if name.lower() in _OWN_HEADERS:
                raise Invalid(f"The header `{name}` is set by Proofboard itself.")
            if name.lower() in map(str.lower, cleaned):
                raise Invalid(f"The header `{name}` is given twice.")
        with within(place, "value"):
            cleaned[name] = clean_secret(value, "A header's value")
    return cleaned
