"""What every step of reading one promptfoo file shares."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from app.core.errors import Invalid
from app.core.jsontext import Json
from app.files.boards.code import locate_code
from app.files.promptfoo.entries import Entry, Unsupported
from app.files.promptfoo.environment import Environment, exported
from app.files.promptfoo.files import SCHEME, Files, is_reference
from app.files.promptfoo.notices import Notice
from proofboard.functions.definitions import FunctionError, Script

_SCRIPT = re.compile(r"(.+\.(?:py|[cm]?[jt]s))(?::([\w.]+))?")


@dataclass(frozen=True, slots=True)
class Secret:
    """The value of a variable that the board needs, and where a user finds it."""

    value: str = field(repr=False)
    source: str


def script_in(reference: str) -> tuple[str, str | None] | None:
    """The file and the function of a name such as `file://prompts.py:short`."""
    found = _SCRIPT.fullmatch(reference.removeprefix(SCHEME))
    return found and (found[1], found[2])


@dataclass(slots=True)
class Reading:
    """`keys` are for the providers, and `variables` for the processes of the file's code, both by name.

    `code` describes each provider that runs only with --allow-code. `unset_keys` names the user's
    variables that a vendor needs, and that are empty.
    """

    files: Files
    environment: Environment
    notices: dict[Notice, None] = field(default_factory=dict)
    keys: dict[str, Secret] = field(default_factory=dict)
    variables: dict[str, Secret] = field(default_factory=dict)
    code: list[str] = field(default_factory=list)
    unset_keys: list[str] = field(default_factory=list)

    def note(self, name: str, entry: Entry, reason: str, *, harmless: bool = False) -> None:
        self.notices[Notice(name, entry.place, reason, harmless)] = None

    def leave_out(self, fault: Unsupported, what: str) -> None:
        self.note(fault.name, fault.entry, f"{fault.reason} {what} left out.")

    def script(self, code: str, usual: str | None = None) -> Script:
        """Inline JavaScript, or a function in a file. `usual` names a Python function, if nothing does."""
        if not (is_reference(code) and (named := script_in(code))):
            return Script("javascript", code)
        file, function = named
        locate_code(file, self.files)
        if not file.endswith(".py"):
            return Script("javascript", file=f"{file}:{function}" if function else file)
        if not (function or usual):
            raise Invalid(f"Name the function, as in `file://{file[:200]}:NAME`.")
        return Script("python", file=f"{file}:{function or usual}")

    def call(self, entry: Entry, script: Script, calls: Sequence[dict[str, Json]]) -> list[Json]:
        """What the user's code returns for each set of arguments."""
        from proofboard.functions.scripts import ScriptRunner

        consent, named = self.environment.consent, f"`{(script.file or script.code or '')[:80]}`"
        if not consent.code:
            raise entry.refusal(
                f"{named} is code that must run to read the file. If you trust it, add --allow-code.",
                "CODE_NOT_ALLOWED",
            )
        own = {name: self.environment.get(name) or "" for name in self.environment.own}
        try:
            with exported(own), ScriptRunner(script, self.files.path.absolute(), consent.python) as runner:
                return [runner.call(**arguments) for arguments in calls]
        except FunctionError as error:
            raise entry.refusal(f"{named} failed. {error.message}", "FUNCTION_FAILED") from None
