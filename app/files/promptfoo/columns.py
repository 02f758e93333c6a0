"""The board's column for one provider and one prompt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from app.core.errors import Invalid
from app.core.jsontext import Json
from app.files.promptfoo.cases import Case
from app.files.promptfoo.code_providers import CodeProvider, code_provider
from app.files.promptfoo.connections import Connections
from app.files.promptfoo.entries import Entry, Unsupported
from app.files.promptfoo.messages import Messages, chat_messages, column_template, without_images
from app.files.promptfoo.parameters import model_settings
from app.files.promptfoo.prompts import Prompt
from app.files.promptfoo.providers import Provider
from app.files.promptfoo.reading import Reading
from app.files.promptfoo.rows import Row, prompt_texts
from app.files.promptfoo.variables import compact
from app.files.promptfoo.vendors import model_of
from proofboard.functions.definitions import RENDERED

# The key of a row's metadata that has its `providerOutput`.
GIVEN_OUTPUT = "provider_output"
# Stands in a cell whose test is for other columns. The scorers skip it.
NOT_ASKED = "(not asked: this test is for other providers or prompts)"
ECHO = "echo"

Sent = TypeVar("Sent")


@dataclass(frozen=True, slots=True)
class Pair:
    """`asked` has the `id` of each of its tests, and `settings` are what those add to the provider's."""

    provider: Provider
    prompt: Prompt
    settings: dict[str, Entry]
    asked: frozenset[int]

    def admits(self, case: Case) -> bool:
        return id(case) in self.asked

    def known_output(self, row: Row) -> str | None:
        """None where the provider is to be called."""
        return row.output if self.admits(row.case) else NOT_ASKED


def prompt_template(pair: Pair, column: dict[str, Json]) -> str | None:
    """Where scorers find the prompt of a column that asks no model."""
    if "python" in column:
        return f"{{{{{RENDERED}.{column['params']['rendered']}.prompt}}}}"
    return "{{output}}" if pair.provider.id == ECHO else None


class Columns:
    """Makes columns for `rows`. A row that only some of them cannot be asked about gets a `fault`."""

    def __init__(self, rows: Sequence[Row], connections: Connections, reading: Reading) -> None:
        self._rows, self._connections, self._reading = rows, connections, reading
        # Providers that share a prompt, a system message and their rows share its rendering.
        self._prompts: dict[tuple[int, str | None, tuple[Row, ...]], dict[str, Json]] = {}
        self._limits, self._size = reading.files.limits, 0

    def column(self, pair: Pair, key: str, *, only_echoes: bool) -> dict[str, Json]:
        """Without its name. Whatever it keeps in the rows goes under `key`."""
        if not self._asked(pair):
            return {"output": f"{{{{metadata.{self._known_outputs(pair, key)}}}}}"}
        if pair.provider.id == ECHO:
            return self._echo(pair, key, only_echoes)
        if code := code_provider(pair.provider, self._reading):
            return self._code(pair, key, code)
        return self._model(pair, key)

    def _asked(self, pair: Pair) -> list[Row]:
        return [row for row in self._rows if pair.known_output(row) is None]

    def _known_outputs(self, pair: Pair, key: str) -> str:
        """The key of the rows' metadata that has them."""
        if all(pair.admits(row.case) for row in self._rows):
            return GIVEN_OUTPUT
        for row in self._rows:
            if (output := pair.known_output(row)) is not None:
                self._keep(row.metadata, f"output_{key}", output)
        return f"output_{key}"

    def _sent(self, pair: Pair, convert: Callable[[str, Row], Sent]) -> dict[Row, Sent]:
        sent, faults = {}, {}
        for row, text in prompt_texts(pair.prompt, pair.provider, self._asked(pair), self._reading).items():
            try:
                if isinstance(text, Invalid):
                    raise text
                sent[row] = convert(text, row)
            except Invalid as refusal:
                faults[row] = refusal.message
        if not sent:
            raise Unsupported(pair.prompt.title, pair.prompt.entry, next(iter(faults.values())))
        for row, message in faults.items():
            row.fault = Unsupported(pair.prompt.title, row.case.entry, message)
        return sent

    def _keep(self, holder: dict[str, Json], key: str, value: Json) -> None:
        holder[key] = value
        self._size += len(compact(value))
        self._limits.check("row_file_bytes", self._size, "characters of rendered prompts")

    def _shared_template(self, pair: Pair) -> str | None:
        templates = {row.template(pair.prompt) for row in self._asked(pair)}
        return templates.pop() if len(templates) == 1 and not pair.prompt.script else None

    def _echo(self, pair: Pair, key: str, only_echoes: bool) -> dict[str, Json]:
        texts, raw = (
            self._sent(pair, lambda text, _: without_images(text)),
            self._shared_template(pair),
        )
        # The fields that a recorded column reads are hidden from the others, which need them.
        if only_echoes and raw and len(self._asked(pair)) == len(self._rows):
            wanted = [(row.variables, [{"role": "user", "content": text}]) for row, text in texts.items()]
            if column_template(raw, wanted, self._limits, plain=True):
                return {"output": raw}
        for row in self._rows:
            self._keep(row.metadata, f"echo_{key}", texts.get(row, pair.known_output(row)))
        return {"output": f"{{{{metadata.echo_{key}}}}}"}

    def _code(self, pair: Pair, key: str, code: CodeProvider) -> dict[str, Json]:
        given = self._sent(pair, lambda text, row: code.given(text, without_images(row.variables)))
        for row in self._rows:
            self._keep(row.rendered, key, given.get(row, {"output": pair.known_output(row)}))
        self._reading.code.append(f"`{pair.provider.id[:200]}` ({pair.provider.entry.place})")
        params = {"rendered": key, **code.keys["params"]}
        if code.request is None:
            config = {name: entry.value for name, entry in (pair.prompt.config | pair.settings).items()}
            params["prompt"] = {"raw": pair.prompt.raw, "label": pair.prompt.label, "config": config}
        return code.keys | {"params": params}

    def _model(self, pair: Pair, key: str) -> dict[str, Json]:
        provider = replace(pair.provider, config=pair.provider.config | pair.prompt.config | pair.settings)
        vendor, model = model_of(provider)
        settings = model_settings(provider, vendor, model, self._reading)
        system = settings.pop("system", None)

        asked = self._asked(pair)
        shared = id(pair if pair.prompt.script else pair.prompt), system, tuple(asked)
        if shared not in self._prompts:
            self._prompts[shared] = self._prompt_keys(pair, key, system)
        column: dict[str, Json] = {
            "provider": self._connections.name_for(pair.provider, vendor, model),
            "model": model,
        }
        if len(asked) < len(self._rows):
            column |= {"kind": "prefilled", "options": {"key": self._known_outputs(pair, key)}}
        return column | self._prompts[shared] | settings

    def _prompt_keys(self, pair: Pair, key: str, system: str | None) -> dict[str, Json]:
        def messages(text: str, row: Row) -> Messages:
            first = system and self._reading.environment.render(system, row.variables)
            return [{"role": "system", "content": first}] * bool(first) + chat_messages(text, self._limits)

        sent, raw = self._sent(pair, messages), self._shared_template(pair)
        wanted = [(row.variables, one) for row, one in sent.items()]
        if raw and (keys := column_template(raw, wanted, self._limits, system=system)):
            return keys
        for row, one in sent.items():
            self._keep(row.rendered, key, one)
        return {"messages": [{"from": f"{RENDERED}.{key}"}]}
