"""A promptfoo file, as `proofboard run` and `proofboard import` read it."""

import argparse
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from app.cli.code import hosting
from app.cli.terminal import say
from app.core.errors import Invalid, NotFound
from app.core.settings import Settings
from app.exports.figures import one_line
from app.exports.overview import Note
from app.files.boards.document import Document
from app.files.boards.reader import read_board
from app.files.promptfoo.conversion import convert
from app.files.promptfoo.environment import Consent, Environment, exported
from app.files.promptfoo.files import Files
from app.files.promptfoo.notices import notice_lines
from app.scorers.checks.scripts import LANGUAGES
from app.submissions.reports import Report
from proofboard.functions.definitions import scripts_name
from proofboard.functions.host import Host


class PromptfooFile:
    """Making one lists what is not honoured. `on_file` is as a `Folder`'s."""

    def __init__(
        self,
        document: Document,
        settings: Settings,
        arguments: argparse.Namespace,
        on_file: Callable[[Path], None] | None = None,
    ) -> None:
        self._settings, self._arguments, path, limits = settings, arguments, arguments.file, settings.limits
        python = arguments.python and str(Path(shutil.which(arguments.python) or arguments.python).absolute())
        consent = Consent(arguments.allow_code, tuple(arguments.allow_env), python)
        readable = list(map(Path, arguments.allow_read))
        files = Files(path.parent, limits, arguments.encoding, on_file=on_file, readable=readable)
        self.conversion = convert(document, files, Environment(settings.environment, consent), arguments.rows)
        for line in notice_lines(self.conversion.notices):
            say(line)
        board = read_board(self.conversion.document, path, limits, None, arguments.encoding, on_file)
        assert board.source
        guessed = [path.name] * document.guessed_encoding + files.guessed
        source = replace(board.source, paths=[*board.source.paths, *files.located], guessed=guessed)
        self.board = replace(board, source=source)

    def settings_with_keys(self) -> Settings:
        keys = {name: secret.value for name, secret in self.conversion.keys.items()}
        return replace(self._settings, environment={**self._settings.environment, **keys})

    def usual_variable(self, key_variable: str) -> str:
        """The one that promptfoo reads in place of a PROOFBOARD_KEY_ variable, if there is one."""
        secret = self.conversion.keys.get(key_variable)
        return secret.source[1:] if secret and secret.source.startswith("$") else key_variable

    def with_notices(self, report: Report) -> Report:
        """A run is incomplete without something that its answers or scores depend on."""
        notes = [
            Note(one_line(line))
            for line in notice_lines(one for one in self.conversion.notices if not one.harmless)
        ]
        overview = replace(report.overview, notes=[*report.overview.notes, *notes])
        return replace(report, overview=overview, complete=report.complete and not notes)

    @contextmanager
    def hosting(self) -> Iterator[Host | None]:
        if self.conversion.code and not self._arguments.allow_code:
            columns = {column.name for column in self.board.columns}
            others = [f"`{one.origin[:200]}`" for one in self.board.code if one.name not in columns]
            raise Invalid(
                f"{self._arguments.file.name} runs code, or calls an address with your environment: "
                f"{', '.join([*self.conversion.code, *others])}. If you trust it, add --allow-code.",
                code="CODE_NOT_ALLOWED",
            )
        variables = {name: secret.value for name, secret in self.conversion.variables.items()}
        with (
            exported(variables if self._arguments.allow_code else {}),
            hosting(self.board, self._arguments) as host,
            self._naming_unset_keys(),
        ):
            self._warn_of_paying_again()
            yield host

    def _warn_of_paying_again(self) -> None:
        scripts = set(map(scripts_name, LANGUAGES))
        changing = [one for one in self.board.code if one.name in scripts and one.version is None]
        if changing and self.board.scorers[0].config.keys() & {"judges", "models"}:
            say(
                "An assertion's code can read more than the output, so every run scores again and pays the "
                "judges again. To reuse their scores, import the file and give `assertions` a `version`."
            )

    @contextmanager
    def _naming_unset_keys(self) -> Iterator[None]:
        """The run is still tried, since the store may have a provider of that name."""
        if unset := [] if self._arguments.server else self.conversion.unset_keys:
            has_file = any((folder / ".env").is_file() for folder in (self._arguments.file.parent, Path()))
            advice = " No .env file is read: export its variables." * has_file
            say(f"{self._arguments.file.name} needs a key that is not set: {', '.join(unset)}.{advice}")
        try:
            yield
        except NotFound as refusal:
            if unset and refusal.field[-1:] == ("provider",):
                raise Invalid(f"Set {' and '.join(unset)}.", code=refusal.code) from None
            raise
