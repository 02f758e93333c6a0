"""promptfoo lets each test bring a provider and settings of its own. On a board all rows share them."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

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


def provider_options(case: Case) -> dict[str, Entry]:
    return {key: entry for key, entry in case.options.items() if key not in _OWN_OPTIONS.split()}


def _keeping_usual(
    cases: Sequence[Case], of: Callable[[Case], dict[str, Entry]], reading: Reading
) -> list[Case]:
    """Those that agree with most others about what `of` gives."""
    keys: list[Hashable] = [
        compact({key: one.value for key, one in sorted(of(case).items())}) for case in cases
    ]
    usual = Counter(keys).most_common(1)[0][0]
    shared = of(cases[keys.index(usual)])
    for case, key in zip(cases, keys, strict=True):
        if key != usual:
            own = of(case)
            name = next(
                one
                for one in own | shared
                if one not in own or one not in shared or own[one].value != shared[one].value
            )
            fault = Unsupported(name, own.get(name, case.entry), "It differs from that of most other tests.")
            reading.leave_out(fault, "A column is the same for every row, so the test is")
    return [case for case, key in zip(cases, keys, strict=True) if key == usual]


def grid(
    providers: Entry, prompts: Sequence[Prompt], cases: Sequence[Case], reading: Reading
) -> tuple[list[Pair], list[Case]]:
    """The columns, in promptfoo's order, and the tests that agree about their provider and its settings."""

    def override(case: Case) -> dict[str, Entry]:
        return {"provider": case.keys["provider"]} if "provider" in case.keys else {}

    cases = _keeping_usual(_keeping_usual(cases, override, reading), provider_options, reading)
    pairs = []
    for entry in written_providers(cases[0].key("provider") or providers, reading):
        provider = read_provider(entry, reading)
        names = provider.entry["prompts"]
        chosen = [prompt for prompt in prompts if is_chosen(names, prompt.label, prompt.id)]
        if names.value and prompts and not chosen:
            raise names.refusal("No prompt has any of these labels.")
        pairs += [Pair(provider, prompt) for prompt in chosen]
        with entry.placing():
            reading.files.limits.check("columns", len(pairs), "pairs of a provider and a prompt")
    return [pair for pair in pairs if any(map(pair.admits, cases))], cases


def _title(provider: Provider) -> str:
    """Of an address only the host, since the rest may hold a secret."""
    is_address = provider.id.startswith(("http://", "https://"))
    return provider.label or (
        provider.id.split("/")[2].rpartition("@")[2].partition("?")[0] if is_address else provider.id
    )


def column_names(pairs: Sequence[Pair]) -> list[str]:
    """Each says what tells its column from the others."""
    providers, prompts = {id(pair.provider) for pair in pairs}, {id(pair.prompt) for pair in pairs}
    taken: set[str] = set()
    names = []
    for pair in pairs:
        parts = [_title(pair.provider)[:90]] * (len(providers) > 1 or len(prompts) == 1)
        parts += [pair.prompt.title[:90]] * (len(prompts) > 1)
        names.append(unused_name(" ".join(" / ".join(parts).split()) or "column", taken))
    return names
