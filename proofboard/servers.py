"""A team's server: its address, and the key for it."""

import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from proofboard.errors import ProofboardError


@dataclass(frozen=True, slots=True)
class Server:
    url: str
    key: str = field(repr=False)

    @staticmethod
    def named(url: str | None = None, key: str | None = None) -> "Server":
        """PROOFBOARD_SERVER and PROOFBOARD_API_KEY stand in for what is None."""
        url = (os.environ.get("PROOFBOARD_SERVER", "") if url is None else url).strip()
        key = (os.environ.get("PROOFBOARD_API_KEY", "") if key is None else key).strip()
        if not url:
            raise ProofboardError("No server is named. Pass its URL, or set PROOFBOARD_SERVER.")
        if not _is_plain_address(url):
            # It is not quoted, since a sign-in link has a key in it.
            raise ProofboardError("A server's URL is such as `https://proofboard.example.com`, with no key.")
        if not key:
            raise ProofboardError("A server needs a key. Set PROOFBOARD_API_KEY.", "UNAUTHENTICATED")
        if not (key.isascii() and key.isprintable()):
            raise ProofboardError("The key has a character that no key has.", "UNAUTHENTICATED")
        return Server(url.rstrip("/").removesuffix("/graphql"), key)


def _is_plain_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_host = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    extras = parts.username or parts.password or parts.query or parts.fragment
    return parts.scheme in ("http", "https") and has_host and not extras and " " not in url
