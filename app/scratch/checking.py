"""Trying a provider with one tiny call, and saying what to put right if that fails."""

import asyncio
import math
import re
import time
from dataclasses import dataclass

from app.access.callers import Caller, Permission, fetch
from app.calls.scratch import scratch_calls
from app.core import jsontext
from app.core.errors import within
from app.core.runtime import Runtime
from app.providers.folders import real_model, shown_model
from app.providers.models import Origin, Provider
from app.providers.routes import choose_model, default_model_of, file_key_variable, load_routes
from app.providers.values import clean_model
from app.providers.wire.messages import CallError, Cause, ChatRequest, EmbeddingRequest, Request, Route, Usage
from app.providers.wire.prices import price_for
from app.providers.wire.registry import route_kinds
from app.spend.ledger import CallPurpose

CHECK_SECONDS = 30
PROMPT = "Say OK."
# The least that OpenAI's Responses API takes. An answer that is cut off shows as much as a whole one.
MAX_TOKENS = 16

_SMALL = re.compile(r"(?<![a-z])(mini|nano|micro|lite|flash|haiku|small)")
_NO_CHAT = re.compile("embed|rerank|moderation|image|tts|audio|transcribe|realtime|live|search|codex|guard")
_ABOUT_MODEL = re.compile(r"model|deployment|endpoint with", re.IGNORECASE)
# OpenAI's answer where a model reasons, or calls a tool, past the limit. So the model was reached.
_CUT_OFF = "max_tokens or model output limit was reached"
_CAUSES = {
    "UNAUTHORIZED": Cause.KEY,
    "QUOTA_EXHAUSTED": Cause.QUOTA,
    "CREDIT_EXHAUSTED": Cause.QUOTA,
    "RATE_LIMITED": Cause.QUOTA,
    "NO_MODEL": Cause.MODEL,
    "ADDRESS_REFUSED": Cause.ADDRESS,
    "CONNECTION_FAILED": Cause.ADDRESS,
    "BAD_REPLY": Cause.ADDRESS,
    "LOCAL_EXTRA_MISSING": Cause.EXTRA,
    "CLOUD_EXTRA_MISSING": Cause.EXTRA,
}
_REMEDIES = {
    Cause.MODEL: "Name a model that this account can call, and make it the provider's default.",
    Cause.ADDRESS: "Check the base URL and its path, which often ends in `/v1`, and that the server runs. "
    "If this network needs a proxy, set HTTPS_PROXY.",
    Cause.PROXY: "Check HTTPS_PROXY and HTTP_PROXY, and have the proxy allow this host. "
    "To reach the host directly, add it to NO_PROXY.",
    Cause.CERTIFICATE: "If your company signs this host's certificate, or its proxy inspects TLS, name its "
    "authority's PEM file in PROOFBOARD_CA_BUNDLE, or give it to the provider as its certificate. "
    "Otherwise check the host's name in the base URL.",
    Cause.QUOTA: "Add credit or raise the account's limit, or try again later.",
    Cause.EXTRA: "Install that extra wherever Proofboard's server and workers run.",
    Cause.OTHER: "Try again. If it goes on, look at the provider's status, or try another model.",
}


@dataclass(frozen=True, slots=True)
class Check:
    """Without a `cause`, the provider answered. `model` is None where none could be chosen."""

    model: str | None
    cause: Cause | None = None
    message: str | None = None
    remedy: str | None = None
    latency_ms: int | None = None
    cost_nanos: int | None = None


async def check_provider(runtime: Runtime, caller: Caller, provider_id: str, model: str | None) -> Check:
    """Without a `model`, it tries the default one, or else a cheap one of those enabled or listed."""
    caller.require(Permission.MANAGE_PROVIDERS, Permission.UPDATE)
    provider = await fetch(caller, Provider, provider_id, "provider", "id")
    route = (await load_routes(runtime, caller.organization_id, [provider.id]))[provider.id]
    with within("model"):
        model = clean_model(model)
    try:
        model = model or default_model_of(provider) or await _cheap_model(runtime, provider, route)
        chosen = choose_model(
            caller, provider, real_model(model, jsontext.load(provider.enabled_models) or ())
        )
        model = shown_model(caller, chosen, provider.kind)
        await runtime.wire.prepare(route, chosen)
        return Check(model, None, None, None, *await _call(runtime, caller, route, chosen))
    except CallError as error:
        cause = _cause_of(error, model)
        message = error.message if caller.reads_bodies else error.code
        return Check(model, cause, message, _remedy(cause, error, provider, route))


async def _call(runtime: Runtime, caller: Caller, route: Route, model: str) -> tuple[int, int | None]:
    """Its latency and its cost."""
    request: Request = ChatRequest(model, [{"role": "user", "content": PROMPT}], {"max_tokens": MAX_TOKENS})
    if "embed" in model.lower():
        request = EmbeddingRequest(model, [PROMPT])
    async with scratch_calls(runtime, caller, [route.id]) as sequence:
        call = sequence.add(route.id, request, CallPurpose.MODEL)
        call.retries = call.waits_out_limits = False
        began = time.monotonic()
        try:
            # A little longer than a connection may take, whose failure says more.
            await asyncio.wait_for(call.make(), CHECK_SECONDS + 5)
        except TimeoutError:
            message = (
                f"No answer came within {CHECK_SECONDS} s. The provider is busy, or limits this account."
            )
            raise CallError("TIMEOUT", message) from None
        if call.error and _CUT_OFF not in call.error.message:
            raise call.error
        return round((time.monotonic() - began) * 1_000), call.receipt.billed_nanos if call.receipt else None


async def _cheap_model(runtime: Runtime, provider: Provider, route: Route) -> str:
    """A vendor lists models of every sort, so those whose names say that they are small go first."""

    def rank(model: str) -> tuple[bool, bool, float]:
        price = price_for(route, model)
        nanos = price.cost_nanos(Usage(1_000, 1_000)) if price else math.inf
        return bool(_NO_CHAT.search(model)), not _SMALL.search(model), nanos or math.inf

    models: list[str] = jsontext.load(provider.enabled_models) or await runtime.wire.list_models(route)
    if not models:
        raise CallError("NO_MODEL", "The provider has no default model, and lists none.")
    return min(models, key=rank)


def _cause_of(error: CallError, model: str | None) -> Cause:
    if error.cause:
        return error.cause
    # A wrong path gets a 404 too. A listing that works, or a word about the model, tells the two apart.
    about_model = model and (_ABOUT_MODEL.search(error.message) or "The provider lists" in error.message)
    if error.code == "MODEL_NOT_FOUND":
        return Cause.MODEL if about_model else Cause.ADDRESS
    if error.code == "BAD_REQUEST" and about_model:
        return Cause.MODEL
    if error.code == "PROVIDER_ERROR" and error.refused:  # A redirect.
        return Cause.ADDRESS
    return _CAUSES.get(error.code, Cause.OTHER)


def _remedy(cause: Cause, error: CallError, provider: Provider, route: Route) -> str:
    if error.code == "ADDRESS_REFUSED":
        return "Give the provider an address that may be called. The server's admin can allow private ones."
    if "WRONG_VERSION_NUMBER" in error.message and cause is Cause.ADDRESS:
        return "That port does not speak TLS. Check the port, or begin the base URL with `http://`."
    if cause is not Cause.KEY:
        return _REMEDIES[cause]
    if provider.origin == Origin.STORED:
        give = "Edit the provider, and enter"
    elif provider.origin == Origin.FILE:
        give = f"Set {file_key_variable(provider.name)} to"
    else:
        give = f"Set {route_kinds()[provider.kind].key_variable} to"
    remedy = f"{give} a key that is valid for this address and model."
    if route.uses_identity:
        remedy = f"Sign in to the cloud on this machine, as someone who may call the model. Or: {remedy}"
    elif route.headers:
        remedy += " Check its extra headers too."
    if error.message.startswith("The server answered 403"):
        return (
            f"Valid credentials also need {route_kinds()[provider.kind].access}. If they have that: {remedy}"
        )
    return remedy
