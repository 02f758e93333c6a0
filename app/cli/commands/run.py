"""`proofboard run`."""

import argparse
import os
from pathlib import Path

from app.cli.code_flags import add_code_flags, add_promptfoo_flags
from app.cli.process import Subparsers, pause_gc, resume_gc
from app.cli.row_numbers import add_row_flag

_EXITS = """exit status:
  0  every cell is done and scored, or was left out by an early stop,
     or --only-failures found no failure
  1  a --require condition is not met
  2  bad input kept it from starting
  3  it is incomplete: a cell or a score failed, the budget ran out, it was cancelled,
     or part of a promptfoo file was not honoured"""


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "run",
        help="run a board file and print the comparison",
        description="Run a board file. Running it again pays only for what has changed or is missing.",
        epilog=_EXITS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add(
        "file",
        metavar="FILE",
        type=Path,
        help="a board file, such as `proofboard init` writes, or a promptfoo file",
    )
    add("--json", action="store_true", help="print the run, with every cell, as one JSON object")
    add("--rerun", action="store_true", help="call the models again even where an answer could be reused")
    add("--rescore", action="store_true", help="reuse the answers, but ask the judges again")
    add("--rows", metavar="FILE", type=Path, help="take the rows from this file instead")
    add("--encoding", metavar="NAME", help="that of files that are not UTF-8, such as windows-1251")
    add("--sample", metavar="N", type=int, help="run only N rows, chosen at random")
    add("--only-failures", action="store_true", help="run only the rows that failed last; gives no verdict")
    add_row_flag(parser, "run only these rows, with no verdict")
    add("--seed", metavar="S", type=int, default=0, help="picks the sample and the rows' order (default: 0)")
    add(
        "--require",
        metavar="CONDITION",
        action="append",
        default=[],
        help="exit with 1 unless it holds, such as 'B.exact>=0.9', 'B better', 'B not-worse' or "
        "'B not-worse in every slice'; repeatable",
    )
    add(
        "--output",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="write a report as .html, or the results as .csv, .xlsx, .jsonl, .json, .xml (JUnit) or .md; "
        "repeatable",
    )
    add("--estimate", action="store_true", help="print the likely and the worst-case cost, and run nothing")
    add("--label", metavar="NAME", help="label the run, such as `main`, and keep it in the board's history")
    add(
        "--against",
        metavar="RUN",
        help="put an earlier run's answers in front, as column A: a label, a run's id, or a file of --output",
    )
    add(
        "--server",
        metavar="URL",
        default=os.environ.get("PROOFBOARD_SERVER"),
        help="run it there, with the key in PROOFBOARD_API_KEY (default: PROOFBOARD_SERVER)",
    )
    add("--watch", action="store_true", help="run again whenever the file, or one that it names, is saved")
    add_code_flags(parser)
    add_promptfoo_flags(parser)
    # How `proofboard.run` starts the command: see `app.cli.python_runs`.
    add("--python-api", metavar="FOLDER", type=Path, help=argparse.SUPPRESS)
    parser.set_defaults(handler=_handle)


def _handle(arguments: argparse.Namespace) -> int:
    pause_gc()
    import asyncio

    from app.cli.file_runs import FileRun
    from app.cli.python_runs import run_for_python
    from app.cli.terminal import say
    from app.cli.watching import watch
    from app.core.errors import Refusal
    from app.core.settings import read_settings
    from app.submissions.picking import NO_FAILURES

    resume_gc()
    if arguments.python_api:
        return asyncio.run(run_for_python(arguments))
    settings = read_settings(os.environ)
    if arguments.watch:
        return watch(settings, arguments)
    try:
        return asyncio.run(FileRun(settings, arguments).run())
    except Refusal as refusal:
        if refusal.code != NO_FAILURES:
            raise
        say(refusal.message)
        return 0
