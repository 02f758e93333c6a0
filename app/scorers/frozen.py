"""A scorer as one run or one scratch call uses it: at one version, with its judge resolved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from app.access.callers import Caller
from app.core import jsontext
from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.functions.offers import find_function
from app.providers.models import FunctionRole, Purpose
from app.providers.routes import choose_model, find_endpoint, find_provider
from app.providers.wire.messages import EndpointRequest, FunctionRequest, Request
from app.scorers.checks.base import Check, PaidCheck
from app.scorers.models import Scorer
from app.scorers.registry import build
from app.spend.ledger import CallPurpose


@dataclass(frozen=True, slots=True)
class FrozenScorer:
    """`route_id` is the provider, endpoint or function that a paid check calls, and None for a free one.

    `others` has the route and model of each of the check's `others`. A cell holds a slot only at `route_id`.
    """

    id: str
    name: str
    version: int
    kind: str
    config: Json
    check: Check = field(compare=False)
    route_id: str | None = None
    model: str = ""
    others: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @property
    def called(self) -> list[tuple[str, str]]:
        """Each route that it calls, with the model there."""
        own = [(self.route_id, self.model)] if self.route_id else []
        return list(dict.fromkeys([*own, *((route_id, model) for route_id, model in self.others.values())]))

    @property
    def function_ids(self) -> set[str]:
        """Those of its routes that are functions."""
        if not (isinstance(self.check, PaidCheck) and self.route_id):
            return set()
        if self.check.calls == "function":
            return {self.route_id}
        return {self.others[name][0] for name, other in self.check.others.items() if "function" in other}

    def addressed(self, request: Request, via: str | None) -> tuple[str, Request, CallPurpose]:
        """The route of one of its calls, the request as that route gets it, and the call's purpose."""
        purpose = CallPurpose.FUNCTION if isinstance(request, FunctionRequest) else CallPurpose.JUDGE
        if via is None:
            return self.route_id or "", request, purpose
        route_id, model = self.others[via]
        return (
            route_id,
            request if isinstance(request, EndpointRequest) else replace(request, model=model),
            purpose,
        )

    def to_json(self) -> dict[str, Json]:
        stored = {name: getattr(self, name) for name in ("id", "name", "version", "kind", "config")}
        stored |= {"others": dict(self.others)} if self.others else {}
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
) -> tuple[Json, Check, str | None, str, dict[str, Sequence[str]]]:
    """The completed configuration, its check, route, model and others. Refuses what may not be called."""
    check = build(kind, config)
    if complete := runtime.hooks.complete_scorer.get(kind):
        config = await complete(caller.organization_id, config)
        check = build(kind, config)
    if not (isinstance(check, PaidCheck) and check.paid):
        return config, check, None, "", {}
    others: dict[str, Sequence[str]] = {}
    for name, other in check.others.items():
        with within(place=f"`{name}`"):
            others[name] = await _route(runtime, caller, "function" if "function" in other else "chat", other)
    if check.calls_its_own:
        named = {"function": getattr(check, "function", None), **(config or {})}
        route_id, model = await _route(runtime, caller, check.calls, named)
    else:
        route_id, model = next(iter(others.values()))
    return config, check, route_id, model, others


async def _route(runtime: Runtime, caller: Caller, calls: str, config: Mapping[str, Json]) -> tuple[str, str]:
    if calls == "endpoint":
        with within("endpoint"):
            return (await find_endpoint(caller, Purpose.SCORER, config["endpoint"])).id, ""
    if calls == "function":
        with within("function"):
            return (await find_function(caller, FunctionRole.SCORER, str(config["function"]))).id, ""
    with within("provider"):
        provider = await find_provider(runtime, caller, config.get("provider"))
    model = config.get("model")
    if calls == "embedding" and not model:
        if provider.kind != "local":
            raise Invalid("Name the provider's embedding model.", code="NO_MODEL", field=["model"])
        # The provider's default is a chat model; the local kind has an embedding model of its own.
        caller.require_use(provider.roles, f"provider `{provider.name}`")
        return provider.id, ""
    return provider.id, choose_model(caller, provider, model)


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
