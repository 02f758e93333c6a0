"""Which providers and models `proofboard doctor` tries, here or on a server, and how it shows the results."""

import argparse
import asyncio
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict

from app.access.defaults import command_line_caller
from app.cli.local_models import load_local_models, local_models
from app.cli.promptfoo_files import PromptfooFile
from app.cli.terminal import FAINT, GREEN, RED, Screen
from app.core.errors import Invalid, Refusal, did_you_mean, within
from app.core.ids import new_id
from app.core.money import NANOS_PER_DOLLAR, dollars_text
from app.core.settings import Settings, read_settings
from app.exports.figures import duration, money, one_line
from app.files.boards.contents import BoardFile
from app.files.boards.document import load_document
from app.files.boards.reader import read_board_file
from app.files.promptfoo.recognition import is_promptfoo
from app.main import Work, open_runtime
from app.providers.declared import declare_providers
from app.providers.models import Provider
from app.providers.routes import default_model_of, find_provider, listed_providers
from app.providers.wire.proxies import parse_proxy
from app.providers.wire.registry import vendor_key_variables
from app.scorers.checks.base import ModelCheck
from app.scorers.kinds.row_checks import RowChecks
from app.scorers.registry import KINDS
from app.scratch.checking import Check, check_provider
from proofboard.client import Client
from proofboard.client.providers import ProviderCheck
from proofboard.errors import ProofboardError

FAILED = 1

_Show = Callable[[str, ProviderCheck], None]


def run_checks(arguments: argparse.Namespace) -> int:
    screen = Screen(sys.stderr if arguments.json else sys.stdout)
    results = []

    def show(name: str, check: ProviderCheck) -> None:
        results.append({"provider": name, **check.model_dump(mode="json")})
        _print_check(screen, name, check)

    if arguments.server:
        _check_there(arguments, show)
    else:
        settings = read_settings(os.environ)
        for line in _network_lines(settings):
            screen.sentence(line, FAINT)
        asyncio.run(_check_here(settings, arguments, show))
    if arguments.json:
        print(json.dumps(results, indent=2))
    return 0 if all(result["ok"] for result in results) else FAILED


def _check_there(arguments: argparse.Namespace, show: _Show) -> None:
    if arguments.file:
        raise Invalid("A server uses its own providers. Leave out the file, or pass `--server ''`.")
    try:
        client = Client(arguments.server)
        providers = list(client.providers.list())
        wanted = _wanted([one.name for one in providers], arguments.provider, "An admin can add one.")
        for provider in providers:
            if provider.name in wanted:
                show(provider.name, client.providers.check(provider.id, arguments.model))
    except ProofboardError as error:
        raise Invalid(str(error)) from None


async def _check_here(settings: Settings, arguments: argparse.Namespace, show: _Show) -> None:
    file = None
    if arguments.file and is_promptfoo(document := load_document(arguments.file, settings.limits, None)):
        converted = PromptfooFile(document, settings, arguments)
        file, settings = converted.board, converted.settings_with_keys()
    elif arguments.file:
        file = read_board_file(arguments.file, settings.limits)
    async with open_runtime(settings, Work.OWN) as runtime:
        caller = await command_line_caller()
        # Apart from those of the file's board, which may be running.
        scope = new_id("doctor")
        fields = {one.name: asdict(one) for one in file.providers} if file else {}
        try:
            ids = await declare_providers(runtime, caller, scope, fields)
        except Refusal as refusal:
            with within(place=file.place(refusal.field) if file else None):
                raise
        try:
            tried: list[tuple[Provider, str | None]] = []
            for name, model in _models_in(file) if file else ():
                reference = ids.get(name, name) if name else next(iter(ids.values()), None)
                tried.append((await find_provider(runtime, caller, reference), model))
            if not file:
                tried = [(one, None) for one in await listed_providers(runtime, caller.organization_id)]
            advice = f"Name a board file that has one, or set {' or '.join(vendor_key_variables().values())}."
            wanted = _wanted([one.name for one, _ in tried], arguments.provider, advice)
            distinct = {
                (one.id, arguments.model or model or default_model_of(one)): one.name
                for one, model in tried
                if one.name in wanted
            }
            for (provider_id, model), name in distinct.items():
                with suppress(Invalid):  # This shows a download's progress. The check reports its failure.
                    await load_local_models(
                        runtime, await local_models(runtime, caller, [(provider_id, model or "")])
                    )
                check = await check_provider(runtime, caller, provider_id, model)
                show(name, _as_a_server_gives(check))
        finally:
            await declare_providers(runtime, caller, scope, {})


def _as_a_server_gives(check: Check) -> ProviderCheck:
    cost = None if check.cost_nanos is None else dollars_text(check.cost_nanos)
    others = {"ok": check.cause is None, "latencyMs": check.latency_ms, "cost": cost}
    return ProviderCheck.model_validate(asdict(check) | others)


def _models_in(file: BoardFile) -> Iterator[tuple[str | None, str | None]]:
    """The provider and model of each column, simulated user and judge, as the file names them."""
    for column in file.columns:
        if column.messages:
            yield column.provider, column.model
        if isinstance(user := column.user, dict):
            own = user.get("provider")
            yield own or column.provider, user.get("model") or (None if own else column.model)
    for scorer in file.scorers:
        is_free = scorer.kind == RowChecks.kind and not scorer.config.get("judges")
        if scorer.kind in KINDS and issubclass(KINDS[scorer.kind], ModelCheck) and not is_free:
            yield scorer.config.get("provider"), scorer.config.get("model")


def _wanted(names: Sequence[str], only: str | None, advice: str) -> Sequence[str]:
    if not names:
        raise Invalid(f"There is no provider to try. {advice}")
    if only is not None and only not in names:
        there = did_you_mean(only, names) or f" There are: {', '.join(dict.fromkeys(names))}."
        raise Invalid(f"There is no provider `{only}`.{there}")
    return names if only is None else [only]


def _network_lines(settings: Settings) -> Iterator[str]:
    network = settings.network
    for scheme, given in network.proxies.items():
        proxy = parse_proxy(given)
        but = f", but not for {', '.join(network.direct)}" if network.direct else ""
        yield f"Proxy for {scheme}: {proxy.url if proxy else 'an unusable URL'}{but}."
    if network.ca_bundle:
        yield f"Also trusted: the certificates in {network.ca_bundle}."


def _print_check(screen: Screen, name: str, check: ProviderCheck) -> None:
    tried = one_line(f"{name} ({check.model})" if check.model else name)
    if check.ok:
        cost = "an unknown cost" if check.cost is None else money(int(check.cost * NANOS_PER_DOLLAR))
        screen.line(f"{screen.styled('ok', GREEN)}      {tried}: {duration(check.latency_ms or 0)}, {cost}")
    else:
        screen.line(f"{screen.styled('failed', RED)}  {tried}: {str(check.cause).lower()}")
        for text in (check.message, check.remedy):
            screen.sentence(f"  {one_line(text or '')}")
