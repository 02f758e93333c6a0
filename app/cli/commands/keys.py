"""`proofboard keys`. Whoever can open the store needs no key to manage them."""

import argparse
import os
import sys
from typing import TYPE_CHECKING

from app.cli.process import DEFAULT_HOST, DEFAULT_PORT, Subparsers

if TYPE_CHECKING:
    from app.access.callers import Caller
    from app.access.models import ApiKey
    from app.core.runtime import Runtime


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "keys",
        help="create, list and revoke API keys",
        description="Manage API keys. This works on the store itself, whether or not a server is running.",
    )
    parser.set_defaults(handler=act_on_store, organization="default")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    create = actions.add_parser("create", help="make a key and print its secret, which is shown only once")
    create.add_argument("name", metavar="NAME", help="who or what will hold it")
    create.add_argument(
        "--role",
        required=True,
        help="viewer, editor, admin, dashboard, trace:sender, prompt:reader or a custom role",
    )
    create.add_argument(
        "--permissions",
        metavar="LIST",
        help="first make ROLE as a custom role with these, such as playground.get,dataset.read_body",
    )
    create.set_defaults(action=_create)

    listing = actions.add_parser("list", help="list the keys that work, latest first")
    listing.add_argument("--all", action="store_true", help="list revoked keys too")
    listing.set_defaults(action=_list)

    revoke = actions.add_parser("revoke", help="end a key and its open subscriptions")
    revoke.add_argument("key", metavar="KEY", help="its id, or its name if no other key has that")
    revoke.set_defaults(action=_revoke)

    for action in (create, listing, revoke):
        action.add_argument("--organization", default="default", help="its name or id (default: %(default)s)")

    link = actions.add_parser("link", help="make a key for the server's admin and print its sign-in link")
    link.add_argument(
        "--url",
        help=f"the server's address (default: PROOFBOARD_PUBLIC_URL, or http://{DEFAULT_HOST}:{DEFAULT_PORT})",
    )
    link.set_defaults(action=_link)

    team = actions.add_parser("create-organization", help="make an organization and print its admin's key")
    team.add_argument("name", metavar="NAME", help="unique on the server")
    team.set_defaults(action=_create_organization)


def act_on_store(arguments: argparse.Namespace) -> None:
    """Runs `arguments.action` as the admin of `arguments.organization`."""
    import asyncio
    from dataclasses import replace

    from app.access.defaults import command_line_caller
    from app.access.organizations import fetch_organization
    from app.core.settings import read_settings
    from app.main import Work, open_runtime

    async def act() -> None:
        async with open_runtime(read_settings(os.environ), Work.NONE) as runtime:
            caller = await command_line_caller()
            organization = await fetch_organization(runtime, caller, arguments.organization)
            await arguments.action(runtime, replace(caller, organization_id=organization.id), arguments)

    asyncio.run(act())


async def _create(runtime: "Runtime", caller: "Caller", arguments: argparse.Namespace) -> None:
    from app.access.keys import IssuedKey, create_key
    from app.access.roles import create_role, find_role
    from app.core.store.writes import write

    async def create() -> IssuedKey:
        if arguments.permissions is not None:
            permissions = arguments.permissions.replace(",", " ").split()
            role = await find_role(caller.organization_id, arguments.role)
            # The same command can be given again. A role with other permissions is refused, not changed.
            if role is None or role.permissions != set(permissions):
                await create_role(runtime, caller, arguments.role, permissions)
        return await create_key(runtime, caller, arguments.name, arguments.role)

    issued = await write(caller.organization_id, create)
    print(
        f"Made {issued.key.id} with the role {issued.key.role}. Its secret is shown only once:",
        file=sys.stderr,
    )
    print(issued.secret)


async def _keys(runtime: "Runtime", caller: "Caller", *, include_revoked: bool) -> "list[ApiKey]":
    from functools import partial

    from app.access.keys import list_keys
    from app.core.store.pages import all_items

    return await all_items(
        partial(list_keys, runtime, caller, include_revoked=include_revoked), runtime.limits
    )


async def _list(runtime: "Runtime", caller: "Caller", arguments: argparse.Namespace) -> None:
    rows = [("ID", "ROLE", "CREATED", "REVOKED", "NAME")]
    for key in await _keys(runtime, caller, include_revoked=arguments.all):
        role = "server admin" if key.server_admin else key.role
        revoked = f"{key.revoked_at:%Y-%m-%d}" if key.revoked_at else "-"
        name = key.name if key.name.isprintable() else repr(key.name)
        rows.append((key.id, role, f"{key.created_at:%Y-%m-%d}", revoked, name))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


async def _revoke(runtime: "Runtime", caller: "Caller", arguments: argparse.Namespace) -> None:
    from app.access.keys import revoke_key
    from app.core.errors import Conflict

    named = [
        key.id for key in await _keys(runtime, caller, include_revoked=False) if key.name == arguments.key
    ]
    if len(named) > 1:
        raise Conflict(f"Several keys are named `{arguments.key}`. Give an id: {', '.join(named)}.")
    key = await revoke_key(runtime, caller, named[0] if named else arguments.key)
    print(f"Revoked {key.id}.", file=sys.stderr)


async def _link(runtime: "Runtime", caller: "Caller", arguments: argparse.Namespace) -> None:
    from app.access.server_admin import create_admin_key, sign_in_link

    address = arguments.url or runtime.settings.public_url or f"http://{DEFAULT_HOST}:{DEFAULT_PORT}"
    print(sign_in_link(address, await create_admin_key(runtime, caller)))


async def _create_organization(runtime: "Runtime", caller: "Caller", arguments: argparse.Namespace) -> None:
    from app.access.organizations import create_organization

    organization, secret = await create_organization(runtime, caller, arguments.name)
    print(f"Made {organization.id}. Its first admin's key is shown only once:", file=sys.stderr)
    print(secret)
