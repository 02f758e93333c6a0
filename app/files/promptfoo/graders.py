"""The models that grade and embed for assertions."""

from app.core.errors import Invalid
from app.core.jsontext import Json
from app.files.promptfoo.assertions import Grader
from app.files.promptfoo.connections import Connections
from app.files.promptfoo.entries import Entry, Unsupported
from app.files.promptfoo.parameters import model_settings
from app.files.promptfoo.providers import read_provider, written_providers
from app.files.promptfoo.reading import Reading
from app.files.promptfoo.variables import compact
from app.files.promptfoo.vendors import VENDORS, model_of

# promptfoo's own choices. The first vendor whose key is set is used. OpenAI's is called by the chat API,
# so that a server's or an imported board's `openai` provider can serve it.
_JUDGES = (
    "openai:chat:gpt-6-sol",
    "anthropic:claude-sonnet-5",
    "google:gemini-3.8-flash",
    "mistral:mistral-large-latest",
)
_EMBEDDERS = (
    "openai:embedding:text-embedding-3-large",
    "google:gemini-embedding-001",
    "mistral:mistral-embed",
)


class Graders:
    """`default` is the file's `commandLineOptions.grader`, or else says where the file is."""

    def __init__(self, default: Entry, connections: Connections, reading: Reading) -> None:
        self._default, self._connections, self._reading = default, connections, reading
        self._found: dict[tuple[str, bool], Grader] = {}

    def find(self, given: Json, embeds: bool) -> Grader:
        if (key := (compact(given), embeds)) not in self._found:
            try:
                self._found[key] = self._grader(given, embeds)
            except Unsupported as fault:
                raise Invalid(
                    f"Its grader cannot be used, because of `{fault.name[:80]}`: {fault.reason}"
                ) from None
        return self._found[key]

    def _usual(self, embeds: bool) -> str:
        environment, ids = self._reading.environment, _EMBEDDERS if embeds else _JUDGES
        having = (
            one for one in ids if any(map(environment.setting, VENDORS[one.partition(":")[0]].key_variables))
        )
        return next(having, ids[0])

    def _grader(self, given: Json, embeds: bool) -> Grader:
        entry = self._default.holding(
            given or (None if embeds else self._default.value) or self._usual(embeds)
        )
        if not (written := written_providers(entry, self._reading)):
            raise Invalid("Its grader's file names no provider.")
        provider = read_provider(written[0], self._reading)
        vendor, model = model_of(provider)
        params = {} if embeds else model_settings(provider, vendor, model, self._reading)["params"]
        return Grader(self._connections.name_for(provider, vendor, model), model, params)
