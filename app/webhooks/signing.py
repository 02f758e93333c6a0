"""Secrets and signatures, by the Standard Webhooks specification.

A webhook's secrets are stored as a sealed JSON list of `[secret, time at which it stops signing]`. The
present secret comes first, and has no such time.
"""

import base64
import hmac
import secrets
from datetime import timedelta

from app.core import jsontext
from app.core.runtime import Runtime
from app.webhooks.models import Webhook

_PREFIX = "whsec_"
# How long a replaced secret goes on signing, so that a receiver can change over without missing an event.
_OVERLAP = timedelta(hours=24)
_MOST_REPLACED = 4


def _signing_secrets(runtime: Runtime, webhook: Webhook) -> list[tuple[str, float | None]]:
    now = runtime.now().timestamp()
    stored = jsontext.load(runtime.vault.unseal(webhook.sealed_secrets)) if webhook.sealed_secrets else []
    return [(secret, until) for secret, until in stored if until is None or until > now]


def give_new_secret(runtime: Runtime, webhook: Webhook) -> str:
    """The caller saves the webhook."""
    secret = _PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()
    end = (runtime.now() + _OVERLAP).timestamp()
    replaced = [(old, until or end) for old, until in _signing_secrets(runtime, webhook)[:_MOST_REPLACED]]
    webhook.sealed_secrets = runtime.vault.seal(jsontext.dump([(secret, None), *replaced]))
    return secret


def signed_headers(runtime: Runtime, webhook: Webhook, message_id: str, body: bytes) -> dict[str, str]:
    timestamp = str(int(runtime.now().timestamp()))
    content = f"{message_id}.{timestamp}.".encode() + body
    keys = (
        base64.b64decode(secret.removeprefix(_PREFIX)) for secret, _ in _signing_secrets(runtime, webhook)
    )
    signatures = (base64.b64encode(hmac.digest(key, content, "sha256")).decode() for key in keys)
    return {
        "webhook-id": message_id,
        "webhook-timestamp": timestamp,
        "webhook-signature": " ".join(f"v1,{signature}" for signature in signatures),
    }
