"""The board's columns. A test with a provider or settings of its own gets columns of its own."""

from collections.abc import Sequence

from app.core.names import unused_name
from app.files.promptfoo.cases import Case
from app.files.promptfoo.columns import Pair
from app.files.promptfoo.entries import Entry, Unsupported
from app.files.promptfoo.prompts import Prompt, is_chosen
from app.files.promptfoo.providers import Provider, read_provider, written_providers
from app.files.promptfoo.reading import Reading
from app.files.promptfoo.variables import compact

# Any other of a test's `options` is a setting for its provider.
_OWN_OPTIONS = """prefix suffix transform postprocess transformVars provider rubricPrompt factuality repeat
runSerially disableVarExpansion disableDefaultAsserts disableConversationVar storeOutputAs"""


def _own_settings(case: Case) -> dict[str, Entry]:
    return {key: entry for key, entry in case.options.items() if key not in _OWN_OPTIONS.split()}


def _groups(cases: Sequence[Case]) -> list[list[Case]]:
    """Tests that agree about their own provider and settings. The largest group is first, as the baseline."""
    groups: dict[str, list[Case]] = {}
    for case in cases:
        settings = {key: one.value for key, one in sorted(_own_settings(case).items())}
        groups.setdefault(compact([case.key("provider").value, settings]), []).append(case)
    return sorted(groups.values(), key=len, reverse=True)


def _admits(case: Case, provider: Provider, prompt: Prompt) -> bool:
    """A test's own provider answers in place of any that its `providers` names."""
    ids = (provider.id, provider.own_id, provider.id.replace(":chat:", ":"))
    return is_chosen(case.key("prompts"), prompt.label, prompt.id) and (
        bool(case.key("provider")) or is_chosen(case.key("providers"), provider.label, *ids)
    )


def _pairs(providers: Entry, prompts: Sequence[Prompt], group: list[Case], reading: Reading) -> list[Pair]:
    pairs, settings = [], _own_settings(group[0])
    for entry in written_providers(group[0].key("provider") or providers, reading):
        provider = read_provider(entry, reading)
        names = provider.entry["prompts"]
        chosen = [prompt for prompt in prompts if is_chosen(names, prompt.label, prompt.id)]
        if names.value and prompts and not chosen:
            raise names.refusal("No prompt has any of these labels.")
        for prompt in chosen:
            if asked := frozenset(id(case) for case in group if _admits(case, provider, prompt)):
                pairs.append(Pair(provider, prompt, settings, asked))
            with entry.placing():
                reading.files.limits.check("columns", len(pairs), "pairs of a provider and a prompt")
    return pairs


def grid(providers: Entry, prompts: Sequence[Prompt], cases: Sequence[Case], reading: Reading) -> list[Pair]:
    """The columns, in promptfoo's order. Those for tests with a provider or settings of their own follow."""
    pairs: list[Pair] = []
    for group in _groups(cases):
        if len(pairs) >= (most := reading.files.limits.columns):
            break
        if len(pairs) + len(more := _pairs(providers, prompts, group, reading)) <= most:
            pairs += more
    return pairs


def without_column(case: Case, reading: Reading) -> Unsupported:
    """For a test that no column asks."""
    own = {key: case.key(key) for key in ("provider", "providers", "prompts") if case.key(key)}
    name, entry = next(iter((own | _own_settings(case)).items()), ("providers", case.entry))
    most = reading.files.limits.columns
    return Unsupported(name, entry, f"Its columns cannot be run, do not exist, or are over a board's {most}.")


def _title(provider: Provider) -> str:
    """Of an address only the host, since the rest may hold a secret."""
    is_address = provider.id.startswith(("http://", "https://"))
    return provider.label or (
        provider.id.split("/")[2].rpartition("@")[2].partition("?")[0] if is_address else provider.id
    )


def column_names(pairs: Sequence[Pair]) -> list[str]:
    """Each says what tells its column from the others."""
    providers = {(pair.provider.entry.place, pair.provider.entry.path) for pair in pairs}
    prompts = {id(pair.prompt) for pair in pairs}
    taken: set[str] = set()
    names = []
    for pair in pairs:
        parts = [_title(pair.provider)[:90]] * (len(providers) > 1 or len(prompts) == 1)
        parts += [pair.prompt.title[:90]] * (len(prompts) > 1)
        own, usual = ({key: one.value for key, one in of.settings.items()} for of in (pair, pairs[0]))
        differing = [key for key in own | usual if own.get(key) != usual.get(key)]
        name = " / ".join(parts) + f" (other {', '.join(differing)})" * bool(differing)
        names.append(unused_name(" ".join(name[:183].split()) or "column", taken))
    return names
