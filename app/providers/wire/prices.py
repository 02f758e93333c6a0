"""What a call costs: from the provider's own table, else from the vendor's list."""

import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal, InvalidOperation
from functools import lru_cache
from typing import TYPE_CHECKING

from app.core.errors import Invalid, LimitExceeded, did_you_mean, within
from app.core.jsontext import Json
from app.core.money import to_nanos
from app.providers.wire.messages import Route, Usage
from app.providers.wire.registry import ENDPOINT, FUNCTION, LOCAL, route_kinds

if TYPE_CHECKING:
    from genai_prices.types import ModelInfo, ModelPrice

MOST_PRICED_MODELS = 1_000
PRICE_NAMES = ("input", "output", "cached_input", "cache_write")

_MILLION = 1_000_000
# List prices change on dates, and some with the time of day.
_LIST_PRICE_SECONDS = 1_800
_RELEASE = re.compile(r"-(\d{4}-?\d\d-?\d\d|latest)$")
_OPEN_WEIGHTS = re.compile("gpt-oss|gemma")
_ANY_MODEL_NAME = "azure"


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
    """`tiers` ascend. The last that a call's input reaches prices all of that call's tokens."""

    tiers: tuple[Rates, ...] = (Rates(0, 0, 0, 0),)
    call_nanos: int = 0

    def cost_nanos(self, usage: Usage) -> int:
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
        """The most that a call costs if it stays within these input and output tokens."""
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
    return _list_price(
        route.base_url or kind.default_base_url or "", model, time.time() // _LIST_PRICE_SECONDS
    )


def cost_nanos(price: Price | None, usage: Usage) -> int | None:
    if usage.reported_cost_nanos is not None:
        return usage.reported_cost_nanos
    return price.cost_nanos(usage) if price else None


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
def _list_price(base_url: str, model: str, _period: float) -> Price | None:
    listed = _listed_model(base_url, model.lower().removeprefix("models/"))
    return _from_list(listed.get_prices(datetime.now(UTC))) if listed else None


def _listed_model(base_url: str, model: str) -> "ModelInfo | None":
    from genai_prices.data import providers

    seller = next((one for one in providers if re.match(one.api_pattern, base_url)), None)
    if seller and seller.id != _ANY_MODEL_NAME:
        return seller.find_model(model, all_providers=providers)
    # On Azure or an unknown server a model has whatever name its owner chose. Only the exact name of
    # a model that nobody else can host shows that the server is a gateway to that vendor.
    if not seller and _OPEN_WEIGHTS.search(model):
        return None
    vendors = {kind.vendor for kind in route_kinds().values()}
    for vendor in [seller] if seller else [one for one in providers if one.id in vendors]:
        found = vendor.find_model(model, all_providers=providers)
        if found and _RELEASE.sub("", found.id) == _RELEASE.sub("", model):
            return found
    return None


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
