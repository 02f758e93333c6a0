"""promptfoo's `prompts`, in every form that a file can give them."""

import re
from dataclasses import dataclass, field, replace

from app.core.errors import Invalid
from app.files.promptfoo.entries import Entry, Unsupported
from app.files.promptfoo.files import DATA_SUFFIXES, SCHEME, is_reference, suffix_of
from app.files.promptfoo.reading import Reading, script_in
from app.files.promptfoo.tables import csv_records
from app.files.promptfoo.variables import compact
from proofboard.functions.definitions import Script

_ELSEWHERE = re.compile(r"exec:|(langfuse|portkey|helicone)://")
_FILE_NAME = re.compile(r"[^\s{}]+\.(txt|md|j2|jsonl?|ya?ml|csv|py|[cm]?[jt]s)(:[\w.]+)?")


@dataclass(frozen=True, slots=True)
class Prompt:
    """Filters match its `label` and `id`, and columns are named after its `title`.

    It is the template `raw`, or else what its `script` returns for a row.
    """

    entry: Entry
    raw: str = ""
    label: str = ""
    id: str = ""
    title: str = ""
    config: dict[str, Entry] = field(default_factory=dict)
    script: Script | None = None


def is_chosen(names: Entry, *own: str) -> bool:
    """Whether a filter, such as a provider's `prompts`, admits what has these labels and ids."""

    def fits(name: str, label: str) -> bool:
        return label.startswith(name[:-1]) if name.endswith("*") else f"{label}:".startswith(f"{name}:")

    return not names or any(fits(name.text(), label) for name in names.listed() for label in own if label)


def _csv_prompts(given: Prompt, name: str, reading: Reading) -> list[Prompt]:
    lines = [line for line in reading.files.text_of(name).split("\n") if line.strip()]
    if lines and "prompt" in re.split(r'[\s,;"]+', lines[0]) and re.search("[,;\t]", lines[0]):
        rows = [
            (one.get("prompt", "").strip(), one.get("label", "")) for _, one in csv_records(name, reading)
        ]
    else:
        rows = [(line, "") for line in lines[bool(lines) and lines[0].strip().lower() == "prompt" :]]
    return [
        replace(given, raw=raw, label=label.strip() or given.label, title=label.strip() or given.title)
        for raw, label in rows
        if raw
    ]


def _file_prompts(given: Prompt, name: str, reading: Reading) -> list[Prompt]:
    files, label = reading.files, given.label
    given = replace(given, title=given.title or name)
    if script_in(name):
        return [replace(given, label=label or name, script=reading.script(SCHEME + name))]
    text, suffix = files.text_of(name), suffix_of(name)
    if suffix == ".csv":
        return _csv_prompts(given, name, reading)
    if suffix == ".txt":
        separator = re.escape(reading.environment.setting("PROMPTFOO_PROMPT_SEPARATOR", "---"))
        raws = [raw.strip() for raw in re.split(rf"(?m)^[ \t]*+{separator}[ \t]*+$", text) if raw.strip()]
        return [replace(given, raw=raw, label=f"{label}: {name}: {raw}".removeprefix(": ")) for raw in raws]
    if suffix == ".jsonl":
        return [replace(given, raw=raw, label=label or name) for raw in text.split("\n") if raw.strip()]
    if suffix in DATA_SUFFIXES:
        text = _with_inclusions(name, text, reading)
    elif suffix not in (".md", ".j2"):
        raise Unsupported(
            name, given.entry, "A prompt's file is text, JSON, YAML, CSV, Python or JavaScript."
        )
    return [replace(given, raw=text, label=label or f"{name}: {text[:50]}")]


def _with_inclusions(name: str, text: str, reading: Reading) -> str:
    """A file that parses becomes JSON. Any other is a template that may parse once it is rendered."""
    try:
        value = reading.files.entry_of(name).value
    except Invalid:
        return text
    return compact(reading.files.included(value))


def _prompts(given: Prompt, reading: Reading) -> list[Prompt]:
    raw, files = reading.environment.filled(given.raw), reading.files
    name = raw.removeprefix(SCHEME)
    if "\n" not in raw and _ELSEWHERE.match(raw):
        raise Unsupported(raw, given.entry, "A prompt is not fetched, or taken from a program.")
    if not (
        is_reference(raw) or _FILE_NAME.fullmatch(raw) or (" " not in raw and "/" in raw and files.has(raw))
    ):
        return [replace(given, raw=raw, label=given.label or raw)]
    names = files.matching(name)
    prompts = []
    for one in names:
        title = f"{given.title}: {one}" if given.title and names[1:] else given.title
        prompts += _file_prompts(replace(given, title=title), one, reading)
    if not prompts:
        raise Invalid(f"There are no prompts in `{name[:200]}`.")
    return prompts


def _as_given(prompts: Entry) -> list[Prompt]:
    if isinstance(prompts.value, dict):
        return [Prompt(one, raw, one.text(), title=one.text()) for raw, one in prompts.fields().items()]
    given = []
    for entry in prompts.listed() or [prompts.holding("{{prompt}}")]:
        if not isinstance(entry.value, dict):
            given.append(Prompt(entry, entry.text()))
            continue
        label, name = entry["label"].text(), entry["id"].text()
        if not (raw := entry["raw"].text() or name):
            raise entry.refusal("A prompt needs `raw` or `id`.")
        title = label or (name if entry["raw"] else "")
        given.append(Prompt(entry, raw, label, name, title, entry["config"].fields()))
    return given


def read_prompts(entry: Entry, reading: Reading) -> list[Prompt]:
    prompts: list[Prompt] = []
    for given in _as_given(entry):
        try:
            with given.entry.placing():
                prompts += _prompts(given, reading)
        except Unsupported as fault:
            reading.leave_out(fault, "Its columns are")
    return [replace(one, title=one.title or f"prompt {number}") for number, one in enumerate(prompts, 1)]
