"""promptfoo's `providers`, as they are written."""

from dataclasses import dataclass, field

from app.files.promptfoo.entries import Entry
from app.files.promptfoo.files import DATA_SUFFIXES, SCHEME, is_reference, suffix_of
from app.files.promptfoo.reading import Reading

_KEYS = {"id", "label", "config", "prompts", "transform", "delay", "env", "inputs"}


@dataclass(frozen=True, slots=True)
class Provider:
    """`id` says what is called. Filters also match `own_id`, and `entry` has its other keys."""

    entry: Entry
    id: str
    own_id: str = ""
    label: str = ""
    config: dict[str, Entry] = field(default_factory=dict)

    def setting(self, name: str) -> Entry:
        return self.config.get(name, self.entry.holding(None))


def read_provider(entry: Entry, reading: Reading) -> Provider:
    """One of `ID`, `{id: ID, …}` and `{ID: {…}}`."""
    if not isinstance(entry.value, dict):
        name, entry = entry.text(), entry.holding({})
    elif len(entry.value) == 1 and (name := next(iter(entry.value))) not in _KEYS:
        entry = entry[name]
    else:
        name = entry["id"].text()
    if not name.strip():
        raise entry.refusal("A provider needs an `id`, such as `openai:gpt-4.1-mini`.")
    config = reading.files.loaded(entry["config"])
    with entry.placing():
        # An HTTP provider's address is filled in when it is called, so that no secret in it is stored.
        is_address = name.startswith(("http://", "https://"))
        name = name if is_address else reading.environment.filled(name)
        label = reading.environment.filled(entry["label"].text())
    settings = {key: one for key, one in config[0].fields().items() if one} if config else {}
    return Provider(entry, name, entry["id"].text(), label, settings)


def written_providers(entry: Entry, reading: Reading) -> list[Entry]:
    """With those of the YAML and JSON files that are named among them."""
    written = []
    for one in entry.listed():
        if is_reference(one.value) and suffix_of(one.value) in DATA_SUFFIXES:
            written += reading.files.loaded(one)
        elif isinstance(one.value, dict) and suffix_of(name := one["id"].text()) in DATA_SUFFIXES:
            own = {key: value for key, value in one.value.items() if key != "id"}
            loaded = reading.files.loaded(one["id"]) if name.startswith(SCHEME) else [one]
            written += [item.holding({**item.value, **own}) if item["id"] else item for item in loaded]
        else:
            written.append(one)
    return written
