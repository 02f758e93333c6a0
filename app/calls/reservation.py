"""The funds that have been reserved for some calls, and what those calls came to."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from app.calls.surcharges import NO_SURCHARGE, Surcharge
from app.core.money import with_markup
from app.providers.wire.messages import Usage
from app.providers.wire.prices import Price
from app.spend.ledger import Receipt


@dataclass(frozen=True, slots=True)
class Amount:
    """Tokens, and billed nanos."""

    tokens: int = 0
    nanos: int = 0

    def __add__(self, other: "Amount") -> "Amount":
        return Amount(self.tokens + other.tokens, self.nanos + other.nanos)

    def __sub__(self, other: "Amount") -> "Amount":
        """What is left, which is never less than nothing."""
        return Amount(max(0, self.tokens - other.tokens), max(0, self.nanos - other.nanos))

    def __bool__(self) -> bool:
        return bool(self.tokens or self.nanos)


NOTHING = Amount()


def at_worst(
    bound: Usage, price: Price | None, markup_basis_points: int, surcharge: Surcharge = NO_SURCHARGE
) -> Amount:
    """The most that a call within `bound` can come to."""
    nanos = with_markup(surcharge.raised(price.worst_nanos(bound) if price else 0), markup_basis_points)
    return Amount(bound.input_tokens + bound.output_tokens, nanos)


@dataclass(slots=True)
class Reservation:
    """Serves one call at a time. `spare` is a part of `held` that is kept back for the judges.

    `top_up` commits a further reservation, or raises `CallError`. It is None where nothing is capped.
    """

    markup_basis_points: int
    top_up: Callable[[Amount], Awaitable[None]] | None
    held: Amount = NOTHING
    spare: Amount = NOTHING
    used: Amount = NOTHING
    receipts: list[Receipt] = field(default_factory=list)
    # The worst case of the attempt under way, at the price that is known by now.
    open_worst: Callable[[], Amount] | None = None

    @property
    def uncovered(self) -> Amount:
        """What it may cost beyond `held`, since its attempt began before the price was seen to be higher."""
        return self.used + self.spare + (self.open_worst() if self.open_worst else NOTHING) - self.held

    async def cover(self, worst: Amount) -> None:
        """Return once a committed reservation covers an attempt that comes to `worst`."""
        if self.top_up and (short := self.used + self.spare + worst - self.held):
            await self.top_up(short)
