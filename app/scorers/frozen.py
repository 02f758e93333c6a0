"""A scorer as one run or one scratch call uses it: at one version, with its judge resolved."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from app.access.callers import Caller
from app.core import jsontext
from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.functions.offers import find_function
from app.providers.models import FunctionRole, Purpose
from app.providers.routes import choose_model, find_endpoint, find_provider
from app.scorers.checks.base import Check, PaidCheck
from app.scorers.models import Scorer
from app.scorers.registry import build
from app.spend.ledger import CallPurpose


@dataclass(frozen=True, slots=True)
class FrozenScorer:
    """`route_id` is the provider, endpoint or function that a paid check calls, and None for a free one."""

    id: str
    name: str
    version: int
    kind: str
    config: Json
    check: Check = field(compare=False)
    route_id: str | None = None
    model: str = ""

    @property
    def purpose(self) -> CallPurpose:
        """Of its calls."""
        calls_function = isinstance(self.check, PaidCheck) and self.check.calls == "function"
        return CallPurpose.FUNCTION if calls_function else CallPurpose.JUDGE

    def to_json(self) -> dict[str, Json]:
        stored = {name: getattr(self, name) for name in ("id", "name", "version", "kind", "config")}
        # `lane` is what version 0.1.0 called a route's id, in records that are still read.
        return stored | {"lane": self.route_id, "model": self.model}

    @classmethod
    def from_json(cls, stored: dict[str, Json]) -> "FrozenScorer":
        given = {name: value for name, value in stored.items() if name != "lane"}
        return cls(**given, check=build(stored["kind"], stored["config"]), route_id=stored.get("lane"))

    @classmethod
    def for_reading(cls, scorer: Scorer) -> "FrozenScorer":
        """Enough to summarise scores with. It is not resolved, so it cannot make any."""
        config = jsontext.load(scorer.config)
        return cls(scorer.id, scorer.name, scorer.version, scorer.kind, config, build(scorer.kind, config))


async def resolve_check(
    runtime: Runtime, caller: Caller, kind: str, config: Json
) -> tuple[Json, Check, str | None, str]:
    """The completed configuration, its check, route and model. Refuses what the caller may not call."""
    check = build(kind, config)
    if complete := runtime.hooks.complete_scorer.get(kind):
        config = await complete(caller.organization_id, config)
        check = build(kind, config)
    if not (isinstance(check, PaidCheck) and check.paid):
        return config, check, None, ""
    if check.calls == "endpoint":
        with within("endpoint"):
            return config, check, (await find_endpoint(caller, Purpose.SCORER, config["endpoint"])).id, ""
    if check.calls == "function":
        with within("function"):
            function = await find_function(caller, FunctionRole.SCORER, str(config["function"]))
        return config, check, function.id, ""
    with within("provider"):
        provider = await find_provider(runtime, caller, (config or {}).get("provider"))
    model = (config or {}).get("model")
    if check.calls == "embedding" and not model:
        if provider.kind != "local":
            raise Invalid("Name the provider's embedding model.", code="NO_MODEL", field=["model"])
        # The provider's default is a chat model; the local kind has an embedding model of its own.
        caller.require_use(provider.roles, f"provider `{provider.name}`")
        return config, check, provider.id, ""
    return config, check, provider.id, choose_model(caller, provider, model)


async def freeze_scorer(runtime: Runtime, caller: Caller, scorer: Scorer) -> FrozenScorer:
    """`scorer` need not be stored: a pinned version is an unsaved `Scorer` with that version's fields."""
    caller.require_use(scorer.roles, f"scorer `{scorer.name}`")
    with within(place=f"Scorer `{scorer.name}`"):
        resolved = await resolve_check(runtime, caller, scorer.kind, jsontext.load(scorer.config))
    return FrozenScorer(scorer.id, scorer.name, scorer.version, scorer.kind, *resolved)


async def freeze_scorers(runtime: Runtime, caller: Caller, scorers: Sequence[Scorer]) -> list[FrozenScorer]:
    frozen = []
    for index, scorer in enumerate(scorers):
        with within("scorers", index):
            frozen.append(await freeze_scorer(runtime, caller, scorer))
    return frozen


def load_scorers(stored: str) -> list[FrozenScorer]:
    """From the JSON list that a run or an experiment keeps."""
    return [FrozenScorer.from_json(one) for one in jsontext.load(stored)]


def any_pairwise(scorers: Sequence[FrozenScorer]) -> bool:
    return any(scorer.check.scale.pairwise for scorer in scorers)
