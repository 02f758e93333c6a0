"""A row of the board while it is made, and what its prompts come to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from app.core.errors import Invalid, did_you_mean
from app.core.jsontext import Json
from app.files.promptfoo.cases import Case
from app.files.promptfoo.entries import Unsupported
from app.files.promptfoo.messages import rendered
from app.files.promptfoo.nunjucks import VARIABLE
from app.files.promptfoo.prompts import Prompt
from app.files.promptfoo.providers import Provider
from app.files.promptfoo.reading import Reading
from app.files.promptfoo.variables import compact

_RUN_VARIABLE = re.compile(r"\{[{%][^{}]*?\b(_conversation|__repeatIndex|__evalId|__evalStepId)\b")


@dataclass(eq=False, slots=True)
class Row:
    """`rendered` joins its input, and `metadata` the test's own, for columns that no template can serve."""

    case: Case
    variables: dict[str, Json]
    rendered: dict[str, Json] = field(default_factory=dict)
    metadata: dict[str, Json] = field(default_factory=dict)
    fault: Unsupported | None = None

    @property
    def output(self) -> str | None:
        """Its `providerOutput`."""
        given = self.case.key("providerOutput").value
        return None if given in (None, "") else given if isinstance(given, str) else compact(given)

    def template(self, prompt: Prompt) -> str:
        return self.case.option("prefix").text() + prompt.raw + self.case.option("suffix").text()


def _computed(prompt: Prompt, provider: Provider, rows: Sequence[Row], reading: Reading) -> list[str]:
    assert prompt.script
    about = {"id": provider.id, "label": provider.label or None}
    config = {key: entry.value for key, entry in prompt.config.items()}
    calls = [{"context": {"vars": row.variables, "provider": about, "config": config}} for row in rows]
    sources = []
    for result in reading.call(prompt.entry, prompt.script, calls):
        if isinstance(result, dict) and result.get("config"):
            raise Unsupported(prompt.title, prompt.entry, "A column's settings are the same for every row.")
        result = result.get("prompt", result) if isinstance(result, dict) else result
        if result is None:
            raise prompt.entry.refusal(f"`{prompt.label[:200]}` returned no prompt.")
        sources.append(result if isinstance(result, str) else compact(result))
    return sources


def _note_unset_variables(prompt: Prompt, rows: Sequence[Row], reading: Reading) -> None:
    """promptfoo says nothing of a misspelt name. A template with statements may set its own variables."""
    known = {name for row in rows for name in row.variables}
    for name in () if "{%" in prompt.raw else VARIABLE.findall(prompt.raw):
        if name not in known:
            reason = f"No test has this variable, so it is empty, as in promptfoo.{did_you_mean(name, known)}"
            reading.note(name, prompt.entry, reason, harmless=True)


def prompt_texts(
    prompt: Prompt, provider: Provider, rows: Sequence[Row], reading: Reading
) -> dict[Row, str | Invalid]:
    """What promptfoo gives the provider for each row, or why it cannot."""
    if found := _RUN_VARIABLE.search(prompt.raw):
        raise Unsupported(
            found[1], prompt.entry, "A row's prompt does not depend on the run or on other rows."
        )
    _note_unset_variables(prompt, rows, reading)
    sources = (
        _computed(prompt, provider, rows, reading)
        if prompt.script
        else [row.template(prompt) for row in rows]
    )
    texts: dict[Row, str | Invalid] = {}
    size, limits = 0, reading.files.limits
    for row, source in zip(rows, sources, strict=True):
        try:
            texts[row] = text = rendered(source, row.variables, reading.environment, limits)
        except Invalid as refusal:
            texts[row] = refusal
        else:
            limits.check("row_file_bytes", size := size + len(text), "characters of rendered prompts")
    return texts
