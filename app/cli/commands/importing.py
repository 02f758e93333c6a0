"""`proofboard import`."""

import argparse
import os
import shlex
from pathlib import Path

from app.cli.code_flags import add_code_flags, add_promptfoo_flags
from app.cli.process import INCOMPLETE, Subparsers

_EXITS = """exit status:
  0  the board file is written
  2  bad input kept it from being written
  3  it is written, but without something that answers or scores depend on"""


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "import",
        help="write a board file from a promptfoo file",
        description="Write a board file that sends the same prompts, and gives the same results.",
        epilog=_EXITS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="promptfoo's configuration, in YAML or JSON")
    add("--output", metavar="FILE", type=Path, help="the board file (default: board.yaml, beside FILE)")
    add("--force", action="store_true", help="replace the board file if it exists")
    add("--rows", metavar="FILE", type=Path, help="take the tests from this file instead")
    add("--encoding", metavar="NAME", help="that of files that are not UTF-8, such as windows-1251")
    add_code_flags(parser)
    add_promptfoo_flags(parser)
    parser.set_defaults(handler=_handle)


def _handle(arguments: argparse.Namespace) -> int:
    from app.cli.promptfoo_files import PromptfooFile
    from app.cli.shared_keys import shared_keys
    from app.cli.terminal import say, say_guessed
    from app.core.errors import Invalid
    from app.core.settings import read_settings
    from app.exports.figures import counted, one_line
    from app.files.boards.document import load_document
    from app.files.boards.writer import as_yaml
    from app.files.promptfoo.notices import notice_lines
    from app.files.promptfoo.recognition import is_promptfoo, refuse_program

    settings, path = read_settings(os.environ), arguments.output or arguments.file.parent / "board.yaml"
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise Invalid("The board file is YAML, so its name must end in .yaml or .yml.")
    refuse_program(arguments.file)
    document = load_document(arguments.file, settings.limits, arguments.encoding, "--encoding")
    if not is_promptfoo(document):
        raise Invalid(
            f"{arguments.file.name} is no promptfoo file, which has `prompts`, `providers` and `tests`."
        )
    file = PromptfooFile(document, settings, arguments)
    board, conversion = file.board, file.conversion
    assert board.source
    say_guessed(board.source.guessed)
    if path.resolve() in {one.resolve() for one in board.source.paths}:
        raise Invalid(f"`{path}` is one of the files that were read. Give --output another name.")
    if board.code and path.parent.resolve() != arguments.file.parent.resolve():
        raise Invalid(
            f"The board runs code in the folder of {arguments.file.name}, so it must be written there."
        )
    shared = shared_keys(board.providers, settings.environment)
    needs, on_the_page = [], []
    for name, secret in (conversion.keys | conversion.variables).items():
        if shared.get(name) == secret.value:
            on_the_page.append(f"To run it on the web page, give the server {name}={secret.source}.")
        else:
            needs.append(f"Set {name} to {secret.source}.")
    imported = f"Imported from {arguments.file.name}."
    remarks = [imported, *needs, *on_the_page, *notice_lines(conversion.notices)]
    text = "".join(f"# {one_line(line)}\n" for line in remarks) + as_yaml(conversion.document.data)
    try:
        # A link that came with a stranger's folder must not lead the text elsewhere.
        if arguments.force:
            path.unlink(missing_ok=True)
        with path.open("x", encoding="utf-8") as written:
            written.write(text)
    except FileExistsError:
        raise Invalid(
            f"`{path}` exists, and is left as it is. Give --output another name, or add --force."
        ) from None
    except OSError as error:
        raise Invalid(f"`{path}` cannot be written: {error.strerror}.") from None
    say(f"Wrote {path}, with {counted(len(board.columns), 'column')} and {counted(len(board.cases), 'row')}.")
    for line in needs:
        say(line)
    say(f"Run it with: proofboard run {shlex.quote(str(path))}{' --allow-code' * bool(board.code)}")
    return 0 if conversion.is_whole else INCOMPLETE
