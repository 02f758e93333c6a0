"""`proofboard audit`. Like `keys`, it works on the store itself."""

import argparse
import os
from datetime import datetime
from typing import TYPE_CHECKING

from app.cli.process import Subparsers

if TYPE_CHECKING:
    from app.audit.models import AuditEntry


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "audit",
        help="show who changed providers, keys, roles and credit",
        description="Print the audit log, latest first. Times are in UTC unless they name a zone.",
    )
    parser.add_argument("--action", help="a whole one, such as key.revoked, or a kind, such as key")
    parser.add_argument("--actor", help="who made the change: a key's id, or words of a name")
    parser.add_argument("--subject", help="what was changed: its id, or words of its name")
    parser.add_argument(
        "--since", type=time, help="from this time on, such as 2026-05-01 or 2026-05-01T09:30"
    )
    parser.add_argument("--until", type=time, help="before this time")
    parser.add_argument("--all", action="store_true", help="every entry, not only the latest 50")
    parser.add_argument("--json", action="store_true", help="a JSON object on each line")
    parser.add_argument("--organization", default="default", help="its name or id (default: %(default)s)")
    parser.set_defaults(handler=_handle)


def time(text: str) -> datetime:
    """Its name is in argparse's refusal."""
    return datetime.fromisoformat(text)


def _handle(arguments: argparse.Namespace) -> None:
    import asyncio

    asyncio.run(_print_log(arguments))


async def _print_log(arguments: argparse.Namespace) -> None:
    from dataclasses import replace

    from app.access.audit_log import AuditFilter, list_entries
    from app.access.defaults import command_line_caller
    from app.access.organizations import fetch_organization
    from app.cli.terminal import say
    from app.core.settings import read_settings
    from app.main import Work, open_runtime

    only = AuditFilter(arguments.action, arguments.actor, arguments.subject, arguments.since, arguments.until)
    async with open_runtime(read_settings(os.environ), Work.NONE) as runtime:
        caller = await command_line_caller()
        organization = await fetch_organization(runtime, caller, arguments.organization)
        caller, after = replace(caller, organization_id=organization.id), None
        while True:
            page = await list_entries(runtime, caller, only, min(50, runtime.limits.page_size), after)
            for entry in page.items:
                print(_as_json(entry) if arguments.json else _as_text(entry))
            if not (page.has_next and arguments.all):
                break
            after = page.end_cursor
    if page.has_next:
        say("There are earlier entries. Add --all to see them.")
    elif not page.items:
        say("There is no such entry.")


def _as_json(entry: "AuditEntry") -> str:
    import json

    names = ("id", "source", "actor_id", "actor_name", "action", "subject_id", "subject_name")
    fields = {name: getattr(entry, name) for name in names}
    return json.dumps(
        {"created_at": entry.created_at.isoformat(), **fields, "changes": json.loads(entry.changes)}
    )


def _as_text(entry: "AuditEntry") -> str:
    from app.core import jsontext
    from app.exports.figures import one_line

    who = f"{entry.actor_name} ({entry.actor_id})" if entry.actor_id else entry.actor_name
    lines = [one_line(f"{entry.created_at:%Y-%m-%d %H:%M:%S} {entry.action} {entry.subject_name}, by {who}")]
    for change in jsontext.load(entry.changes):
        old, new = (
            "none" if one is None else jsontext.as_text(one) for one in (change["before"], change["after"])
        )
        lines.append("    " + one_line(f"{change['field']}: {old} -> {new}"))
    return "\n".join(lines)
