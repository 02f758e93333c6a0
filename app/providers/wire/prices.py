"""What a call costs: from the provider's own table, else from the vendor's list."""

import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from decimal import Decimal, InvalidOperation
from functools import lru_cache
from typing import TYPE_CHECKING

from app.core.errors import Invalid, LimitExceeded, did_you_mean, within
from app.core.jsontext import Json
from app.core.money import MOST_DOLLARS, NANOS_PER_DOLLAR, to_nanos
from app.providers.wire.messages import Route, Usage
from app.providers.wire.registry import ENDPOINT, FUNCTION, LOCAL, route_kinds

if TYPE_CHECKING:
    from genai_prices.types import ModelInfo, ModelPrice

MOST_PRICED_MODELS = 1_000
PRICE_NAMES = ("input", "output", "cached_input", "cache_write")
# The variant of a request that asks for a tier or region at no more than the usual price.
STANDARD = "standard"

_MILLION = 1_000_000
# List prices change on dates, and some with the time of day.
_LIST_PRICE_SECONDS = 1_800
_RELEASE = re.compile(r"-(\d{4}-?\d\d-?\d\d|latest)$")
_OPEN_WEIGHTS = re.compile("gpt-oss|gemma")
_ANY_MODEL_NAME = "azure"
# The variants of a price, each with the entries of the price list that give it, the best first.
_VARIANTS = {
    "flex": ({"service_tier": "flex"}, {"processing": "batch"}),
    "priority": ({"service_tier": "priority"}, {"service_tier": "fast"}),
    "ultrafast": ({"service_tier": "ultrafast"},),
    "us": (),
}
# By seller, the multiples of the usual price where the list has no entry. OpenAI's is its highest listed one.
_UNLISTED = {
    "openai": {"priority": Decimal("2.5")},
    "azure": {"priority": Decimal("2.5")},
    "google": {"flex": Decimal("0.5"), "priority": Decimal("1.8")},
    "anthropic": {"us": Decimal("1.1")},
}


@dataclass(frozen=True, slots=True)
class Rates:
    """Nanos for a million tokens, in a call whose input is at least `from_input_tokens`."""

    input: int
    output: int
    cached_input: int
    cache_write: int
    from_input_tokens: int = 0


@dataclass(frozen=True, slots=True)
class Price:
    """`tiers` ascend. The last that a call's input reaches prices all of that call's tokens.

    `variants` are the prices at other service tiers and in other regions.
    """

    tiers: tuple[Rates, ...] = (Rates(0, 0, 0, 0),)
    call_nanos: int = 0
    variants: Mapping[str, "Price"] = field(default_factory=dict)

    def cost_nanos(self, usage: Usage) -> int:
        if variant := self.variants.get(usage.price_variant or ""):
            return variant.cost_nanos(usage)
        rates = next(tier for tier in reversed(self.tiers) if usage.input_tokens >= tier.from_input_tokens)
        cached = min(usage.cached_tokens, usage.input_tokens)
        written = min(usage.cache_write_tokens, usage.input_tokens - cached)
        return self._total(
            (usage.input_tokens - cached - written) * rates.input
            + cached * rates.cached_input
            + written * rates.cache_write
            + usage.output_tokens * rates.output
        )

    def worst_nanos(self, usage: Usage) -> int:
        """The most that a call costs if it stays within these input and output tokens.

        The vendor's own settings may pick any variant, and only the reply tells, unless `STANDARD` is asked.
        """
        if not self.variants or usage.price_variant == STANDARD:
            return self._worst_nanos(usage)
        return max(price._worst_nanos(usage) for price in (self, *self.variants.values()))

    def _worst_nanos(self, usage: Usage) -> int:
        return self._total(
            max(
                usage.input_tokens * max(rates.input, rates.cached_input, rates.cache_write)
                + usage.output_tokens * rates.output
                for rates in self.tiers
                if usage.input_tokens >= rates.from_input_tokens
            )
        )

    def _total(self, millionths_of_nanos: int) -> int:
        return self.call_nanos - (-millionths_of_nanos // _MILLION)


FREE = Price()


def price_for(route: Route, model: str | None) -> Price | None:
    """None where the price is unknown, which is not the same as free."""
    if route.kind == ENDPOINT:
        return None if route.call_price_nanos is None else Price(call_nanos=route.call_price_nanos)
    if own := route.prices.get(model or ""):
        return _own_price(*(own.get(name) for name in PRICE_NAMES))
    if route.kind in (LOCAL, FUNCTION):
        return FREE
    kind = route_kinds().get(route.kind)
    if not kind or not model:
        return None
    # A cloud's model is the cloud's also behind a gateway or a private endpoint.
    url = (kind.usual_url(route.region) if kind.regions else None) or route.base_url or kind.default_base_url
    factor = kind.regions.price_factor(route.region, model) if kind.regions else None
    return _list_price(url or "", model, factor, time.time() // _LIST_PRICE_SECONDS)


def cost_nanos(price: Price | None, usage: Usage) -> int | None:
    if usage.reported_cost_nanos is not None:
        return usage.reported_cost_nanos
    return price.cost_nanos(usage) if price else None


def price_variant(served: Json) -> str | None:
    """From a reply's service tier or region."""
    name = "priority" if served == "fast" else str(served).lower().removeprefix("on_demand_")
    return name if name in _VARIANTS else None


def reported_cost_nanos(usage: Json) -> int | None:
    """From a gateway's `usage.cost`, which OpenRouter and LiteLLM send."""
    amounts = [usage.get("cost")]
    if usage.get("is_byok"):
        # On the customer's own key at the vendor, `cost` is only OpenRouter's fee.
        amounts.append((usage.get("cost_details") or {}).get("upstream_inference_cost"))
    if all(type(dollars) in (int, float) and 0 <= dollars <= MOST_DOLLARS for dollars in amounts):
        return round(float(sum(amounts)) * NANOS_PER_DOLLAR)
    return None


def header_cost_nanos(headers: Mapping[str, str]) -> int | None:
    """From LiteLLM's header. A zero is no cost: the header goes out before a stream has been counted."""
    try:
        return reported_cost_nanos({"cost": float(headers["x-litellm-response-cost"])}) or None
    except (KeyError, ValueError):
        return None


def with_cost(usage: Usage, header_nanos: int | None) -> Usage:
    """A cost in the usage itself was counted later than the header's, and so stays."""
    known = header_nanos is None or usage.reported_cost_nanos is not None
    return usage if known else replace(usage, reported_cost_nanos=header_nanos)


def check_prices(table: Json) -> None:
    """Refuse anything but `{model: {input, output, cached_input?, cache_write?}}`."""
    if not isinstance(table, Mapping):
        raise Invalid("Prices must map each model to its `input` and `output` dollars per million tokens.")
    if len(table) > MOST_PRICED_MODELS:
        raise LimitExceeded(f"A price table may have at most {MOST_PRICED_MODELS:,} models.")
    for model, entry in table.items():
        with within(model, place=f"The price of `{str(model)[:80]}`"):
            if not isinstance(model, str):
                raise Invalid("A model's name must be text: put it in quotes.")
            if not isinstance(entry, Mapping):
                raise Invalid("Give `input` and `output`, in dollars per million tokens.")
            for name in entry:
                if name not in PRICE_NAMES:
                    hint = did_you_mean(str(name), PRICE_NAMES) or f" There are: {', '.join(PRICE_NAMES)}."
                    raise Invalid(f"There is no price `{str(name)[:80]}`.{hint}", field=[name])
            for name in PRICE_NAMES:
                with within(name, place=f"`{name}`"):
                    if entry.get(name) is not None:
                        _nanos(entry[name])
                    elif name in ("input", "output"):
                        raise Invalid("It is required, in dollars per million tokens.")


def _nanos(dollars: Json) -> int:
    try:
        return to_nanos(Decimal(str(dollars)))
    except InvalidOperation:
        raise Invalid(f"Expected a number of dollars, not `{str(dollars)[:40]}`.") from None


def _rates(fresh: Json, output: Json, cached: Json, written: Json, from_input_tokens: int = 0) -> Rates:
    cached, written = (fresh if rate is None else rate for rate in (cached, written))
    return Rates(_nanos(fresh), _nanos(output or 0), _nanos(cached), _nanos(written), from_input_tokens)


@lru_cache(maxsize=1024)
def _own_price(fresh: Json, output: Json, cached: Json, written: Json) -> Price:
    return Price((_rates(fresh, output, cached, written),))


@lru_cache(maxsize=1024)
def _list_price(base_url: str, model: str, factor: Decimal | None, _period: float) -> Price | None:
    seller, listed = _listed_model(base_url, model.lower().removeprefix("models/"))
    now = datetime.now(UTC)
    if not listed or not (usual := _from_list(listed.get_prices(now))):
        return None
    variants = {name: _times(usual, times) for name, times in _UNLISTED.get(seller, {}).items()}
    entries = [variant.when for variant in listed.price_variants or ()]
    for name, contexts in _VARIANTS.items():
        if context := next((one for one in contexts if one in entries), None):
            variants[name] = _from_list(listed.get_prices(now, context)) or usual
    if factor:
        usual, variants = _times(usual, factor), {name: _times(one, factor) for name, one in variants.items()}
    return replace(usual, variants=variants)


def _times(price: Price, factor: Decimal) -> Price:
    tiers = (
        replace(rates, **{name: int(getattr(rates, name) * factor) for name in PRICE_NAMES})
        for rates in price.tiers
    )
    return replace(price, tiers=tuple(tiers))


def _listed_model(base_url: str, model: str) -> "tuple[str, ModelInfo | None]":
    """With the id of its seller."""
    from genai_prices.data import providers

    seller = next((one for one in providers if re.match(one.api_pattern, base_url)), None)
    if seller and seller.id != _ANY_MODEL_NAME:
        return seller.id, seller.find_model(model, all_providers=providers)
    # On Azure or an unknown server a model has whatever name its owner chose. Only the exact name of
    # a model that nobody else can host shows that the server is a gateway to that vendor.
    if not seller and _OPEN_WEIGHTS.search(model):
        return "", None
    vendors = {kind.vendor for kind in route_kinds().values()}
    for vendor in [seller] if seller else [one for one in providers if one.id in vendors]:
        found = vendor.find_model(model, all_providers=providers)
        if found and _RELEASE.sub("", found.id) == _RELEASE.sub("", model):
            return vendor.id, found
    return "", None


def _from_list(listed: "ModelPrice") -> Price | None:
    from genai_prices.types import TieredPrices

    prices = (listed.input_mtok, listed.output_mtok, listed.cache_read_mtok, listed.cache_write_mtok)
    if listed.input_mtok is None:
        # An entry with no price at all is a free model. Any other is priced by something else than tokens.
        return None if any(vars(listed).values()) else FREE

    def at(price: Decimal | TieredPrices | None, input_tokens: int) -> Decimal | None:
        if not isinstance(price, TieredPrices):
            return price
        return next((tier.price for tier in reversed(price.tiers) if input_tokens > tier.start), price.base)

    starts = {tier.start + 1 for price in prices if isinstance(price, TieredPrices) for tier in price.tiers}
    tiers = []
    for start in sorted({0, *starts}):
        fresh, output, cached, written = (at(price, start) for price in prices)
        tiers.append(_rates(fresh, output, cached, written, start))
    return Price(tuple(tiers), to_nanos((at(listed.requests_kcount, 0) or Decimal(0)) / 1_000))
