"""A stored board as a board file. It holds no key."""

import asyncio
from dataclasses import replace
from decimal import Decimal

from app.access.callers import Caller, Permission
from app.attachments.attachments import files_in
from app.boards.columns import columns_of
from app.boards.models import Board, Column, Row
from app.boards.scorers import board_scorers
from app.columns.config import ColumnConfig
from app.columns.conversations.settings import shown_user, tools_with
from app.columns.variants import column_kind
from app.core import jsontext
from app.core.errors import Refusal
from app.core.money import dollars_text
from app.core.names import unused_name
from app.core.runtime import Runtime
from app.files.boards.contents import BoardFile, FileBudget, FileColumn, FileProvider, FileScorer
from app.files.boards.writer import board_file_text
from app.providers.endpoints import endpoints_by_id
from app.providers.folders import shown_model
from app.providers.models import Origin, Provider
from app.providers.providers import header_names, shown_base_url
from app.providers.routes import find_provider
from app.providers.wire.registry import LOCAL
from app.rules.scoring import portable_reference
from app.runs.models import Run
from app.runs.states import RunKind
from app.scorers.checks.base import ModelCheck
from app.scorers.models import Scorer
from app.scorers.registry import KINDS
from app.scorers.scorers import PINNED

_ABOUT_KEYS = """\
# This file holds no key. The provider NAME reads its key from PROOFBOARD_KEY_NAME.
# To use a stored provider of the same name, with its stored key, delete its entry here.
"""


class _Describer:
    """Turns ids into names, and gathers the providers that the file must declare."""

    def __init__(self, runtime: Runtime, caller: Caller) -> None:
        self._runtime = runtime
        self._caller = caller
        self.providers: dict[str, FileProvider] = {}
        self._from_environment: set[str] = set()

    async def column(self, column: Column) -> FileColumn:
        config = ColumnConfig.load(column.config)
        described = FileColumn(
            column.name,
            messages=config.messages,
            params=config.params,
            tools=config.tools,
            response_format=config.response_format,
            extract=config.extract,
            output=config.output,
            target=config.target_id and await self._endpoint(config.target_id),
            options=config.options,
            template=config.template,
            attachments=config.attachments,
            tool_results=config.tool_results,
            max_steps=config.max_steps,
            turns=config.turns,
            user=shown_user(self._caller, config),
        )
        for tool, target_id in tools_with("target", config).items():
            described.tool_results[tool] = {"target": await self._endpoint(target_id)}
        if "provider_id" in column_kind(config.kind).fields:
            provider, model = await self._model(config.provider_id, config.model)
            described = replace(described, provider=provider, model=model)
        if config.user and (config.user.get("provider") or described.provider is None):
            provider, model = await self._model(config.user.get("provider"), config.user.get("model"))
            named = {key: value for key, value in (("provider", provider), ("model", model)) if value}
            described = replace(described, user=config.user | named)
        return replace(described, kind=None if config.kind == described.implied_kind else config.kind.lower())

    async def scorer(self, scorer: Scorer, taken: set[str]) -> FileScorer:
        config = jsontext.load(scorer.config) or {}
        config.pop(PINNED, None)
        brings_its_own = scorer.kind in self._runtime.hooks.complete_scorer and not config.get("provider")
        if issubclass(KINDS[scorer.kind], ModelCheck) and not brings_its_own:
            config["provider"], config["model"] = await self._model(
                config.get("provider"), config.get("model")
            )
        for other in (config.get("models") or {}).values():
            other["provider"], other["model"] = await self._model(other.get("provider"), other["model"])
        if config.get("endpoint"):
            config["endpoint"] = await self._endpoint(config["endpoint"])
        if scorer.kind == "rule":
            config["rule"] = await portable_reference(self._caller.organization_id, config["rule"])
        return FileScorer(unused_name(scorer.name, taken), scorer.kind, config)

    async def _endpoint(self, reference: str) -> str:
        found = await endpoints_by_id(self._runtime, self._caller, [reference])
        return found[reference].name if found else reference

    async def _model(self, reference: str | None, model: str | None) -> tuple[str | None, str | None]:
        try:
            provider = await find_provider(self._runtime, self._caller, reference)
        except Refusal:
            # Running the file then says that it is gone, where leaving it out would pick another.
            return reference, model and shown_model(self._caller, model)
        model = model and shown_model(self._caller, model, provider.kind)
        if provider.origin == Origin.ENVIRONMENT:
            self._from_environment.add(provider.name)
            return provider.name, model or provider.default_model
        if provider.id not in self.providers:
            self.providers[provider.id] = self._declared(provider)
        return self.providers[provider.id].name, model

    def _declared(self, provider: Provider) -> FileProvider:
        def shown(model: str) -> str:
            return shown_model(self._caller, model, provider.kind)

        taken = self._from_environment | {one.name for one in self.providers.values()}
        return FileProvider(
            unused_name(provider.name, taken),
            provider.kind,
            provider.base_url and shown_base_url(self._runtime, provider),
            provider.default_model and shown(provider.default_model),
            None if provider.concurrency_rises else provider.concurrency,
            {shown(model): price for model, price in (jsontext.load(provider.prices) or {}).items()} or None,
            provider.requests_per_minute,
            provider.tokens_per_minute,
            region=provider.region,
            project=provider.project,
            secret_headers=header_names(self._runtime, self._caller, provider) or None,
            ca_certificate=provider.ca_certificate,
        )


async def export_board_file(runtime: Runtime, caller: Caller, board: Board) -> str:
    """Repeats, budget, margin and early stopping are those of the board's latest run."""
    caller.require(Permission.GET, Permission.READ_BODY)
    describer, scorer_names = _Describer(runtime, caller), set[str]()
    columns = [await describer.column(column) for column in await columns_of(board.id)]
    scorers = [await describer.scorer(scorer, scorer_names) for scorer in await board_scorers(board.id)]
    rows = await Row.filter(board_id=board.id).order_by("position")
    run = await Run.filter(board_id=board.id, kind=RunKind.BOARD.value).order_by("-created_at").first()
    providers = list(describer.providers.values())
    files = await files_in(runtime, board.organization_id, [row.input for row in rows])

    def text() -> str:
        file = BoardFile(board.name, columns, [row.stored().case() for row in rows], providers, scorers)
        file = replace(file, description=board.description)
        file.files.update(files)
        file.slice_by.extend(board.slice_fields)
        return board_file_text(_with_options(file, run) if run else file)

    keyed = any(provider.kind != LOCAL for provider in providers)
    return (_ABOUT_KEYS if keyed else "") + await asyncio.to_thread(text)


def _with_options(file: BoardFile, run: Run) -> BoardFile:
    dollars = None if run.budget_nanos is None else Decimal(dollars_text(run.budget_nanos))
    return replace(
        file,
        repeats=run.repeats,
        budget=FileBudget(run.budget_tokens, dollars) if run.budget_tokens or dollars else None,
        stop_when_decided=run.stop_when_decided and len(file.columns) > 1 and bool(file.scorers),
        margin=run.margin,
    )
