"""`proofboard prompts`."""

import argparse
import os

from app.cli.process import Subparsers


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "prompts",
        help="publish named prompts and move their labels",
        description="Publish a run's column as a version of a named prompt, and move its labels.",
    )
    parser.set_defaults(handler=_handle)
    actions = parser.add_subparsers(title="actions", metavar="ACTION", dest="action", required=True)

    def add(name: str, help: str, *, named: bool = True) -> argparse.ArgumentParser:
        action = actions.add_parser(name, help=help)
        if named:
            action.add_argument("name", metavar="NAME", help="the prompt's name")
        action.add_argument(
            "--server",
            metavar="URL",
            default=os.environ.get("PROOFBOARD_SERVER"),
            help="ask it, with the key in PROOFBOARD_API_KEY (default: PROOFBOARD_SERVER)",
        )
        return action

    listing = add("list", "list the prompts, with their labels", named=False)
    versions = add("versions", "list a prompt's versions, with the evidence for each")
    history = add("history", "list the moves of a prompt's labels")
    publish = add("publish", "publish a column as a run ran it")
    publish.add_argument("--run", required=True, help="a run's id or label")
    publish.add_argument("--board", metavar="NAME", help="its name or id, if several boards have that label")
    publish.add_argument("--column", metavar="NAME", help="its name or letter, if the run has several")
    move = add("label", "put a label on a version")
    move.add_argument("label", metavar="LABEL", help="such as production")
    move.add_argument("version", metavar="VERSION", type=int, help="the version's number")
    back, remove = add("rollback", "undo a label's last move"), add("unlabel", "take a label off")
    back.add_argument("label", metavar="LABEL", nargs="?", default="production", help="(default: production)")
    remove.add_argument("label", metavar="LABEL", help="such as staging")
    add("delete", "delete a prompt that has no labels, with its versions")
    for action in (move, back, remove):
        action.add_argument(
            "--expect", metavar="N", type=int, help="refuse unless the label is on version N (0: on none)"
        )
    for action in (publish, move, back, remove):
        action.add_argument("--note", metavar="TEXT", help="what changed, or why")
    for action in (listing, versions, history, publish):
        action.add_argument("--json", action="store_true", help="print JSON")


def _handle(arguments: argparse.Namespace) -> None:
    import asyncio

    from app.cli.named_prompts import act

    asyncio.run(act(os.environ, arguments))
