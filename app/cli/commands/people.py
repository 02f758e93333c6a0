"""`proofboard people`. Like `keys`, it works on the store itself."""

import argparse
import sys
from typing import TYPE_CHECKING

from app.cli.commands.keys import act_on_store
from app.cli.process import Subparsers

if TYPE_CHECKING:
    from app.access.callers import Caller
    from app.core.runtime import Runtime


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "people",
        help="invite, list and remove the people who sign in",
        description="Manage the people who sign in through OpenID Connect. This works on the store itself.",
    )
    parser.set_defaults(handler=act_on_store)
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    invite = actions.add_parser("invite", help="give a role to whoever signs in with an email address")
    invite.add_argument("email", metavar="EMAIL", help="the issuer must have verified it; no mail is sent")
    invite.add_argument("--role", required=True, help="viewer, editor, admin, dashboard or a custom role")
    invite.set_defaults(action=_invite)

    listing = actions.add_parser("list", help="list people and open invitations, latest first")
    listing.add_argument("--all", action="store_true", help="list removed people too")
    listing.set_defaults(action=_list)

    role = actions.add_parser("set-role", help="change a person's role")
    choice = role.add_mutually_exclusive_group(required=True)
    choice.add_argument("--role", help="it comes before the role of their groups")
    choice.add_argument("--from-groups", action="store_true", help="leave it to their groups again")
    role.set_defaults(action=_set_role)

    revoke = actions.add_parser("revoke", help="end a person's sign-ins; they may sign in again")
    revoke.set_defaults(action=_revoke)
    remove = actions.add_parser("remove", help="sign a person out and keep them out, or end an invitation")
    remove.set_defaults(action=_remove)
    restore = actions.add_parser("restore", help="let a removed person sign in again")
    restore.set_defaults(action=_restore)

    for action in (role, revoke, remove, restore):
        action.add_argument("person", metavar="PERSON", help="an id or an email address")
    for action in actions.choices.values():
        action.add_argument("--organization", default="default", help="its name or id (default: %(default)s)")


async def _invite(runtime: "Runtime", caller: "Caller", arguments: argparse.Namespace) -> None:
    from app.cli.terminal import say
    from app.people.invitations import create_invitation

    made = await create_invitation(runtime, caller, arguments.email, arguments.role)
    where = runtime.settings.public_url or "the server's address"
    say(f"Invited {made.email} as {made.role}, until {made.expires_at:%Y-%m-%d}. Send them {where}.")


async def _list(runtime: "Runtime", caller: "Caller", arguments: argparse.Namespace) -> None:
    from functools import partial

    from app.cli.terminal import Screen
    from app.core.store.pages import all_items
    from app.exports.figures import one_line
    from app.people.invitations import list_invitations
    from app.people.people import list_people

    rows = [("ID", "ROLE", "FROM", "STATE", "EMAIL", "NAME")]
    people = partial(list_people, runtime, caller, include_removed=arguments.all)
    for one in await all_items(people, runtime.limits):
        state = (
            f"removed {one.removed_at:%Y-%m-%d}"
            if one.removed_at
            else f"signed in {one.signed_in_at:%Y-%m-%d}"
        )
        source = "-" if not one.role else "admin" if one.given_role else "groups"
        rows.append((one.id, one.role or "-", source, state, one.email or "-", one.name))
    for invited in await all_items(partial(list_invitations, runtime, caller), runtime.limits):
        state = f"invited until {invited.expires_at:%Y-%m-%d}"
        rows.append((invited.id, invited.role, "admin", state, invited.email, "-"))
    Screen(sys.stdout).table([list(map(one_line, row)) for row in rows])


async def _set_role(runtime: "Runtime", caller: "Caller", arguments: argparse.Namespace) -> None:
    from app.people.people import id_of_person, set_role

    person = await set_role(runtime, caller, await id_of_person(caller, arguments.person), arguments.role)
    print(f"{person.id} now has {f'the role {person.role}' if person.role else 'no role'}.", file=sys.stderr)


async def _revoke(runtime: "Runtime", caller: "Caller", arguments: argparse.Namespace) -> None:
    from app.people.people import id_of_person, revoke_sign_ins

    person = await revoke_sign_ins(runtime, caller, await id_of_person(caller, arguments.person))
    print(f"Signed {person.id} out. To keep them out, use `remove`.", file=sys.stderr)


async def _remove(runtime: "Runtime", caller: "Caller", arguments: argparse.Namespace) -> None:
    from app.people.invitations import find_invitation, revoke_invitation
    from app.people.people import id_of_person, people_called, remove_person

    if invitation := await find_invitation(runtime, caller, arguments.person):
        await revoke_invitation(runtime, caller, invitation.id)
        print(f"Revoked {invitation.id}.", file=sys.stderr)
    if not invitation or await people_called(caller, arguments.person):
        person = await remove_person(runtime, caller, await id_of_person(caller, arguments.person))
        print(f"Removed {person.id}. Keys that they made still work.", file=sys.stderr)


async def _restore(runtime: "Runtime", caller: "Caller", arguments: argparse.Namespace) -> None:
    from app.people.people import id_of_person, restore_person

    person = await restore_person(runtime, caller, await id_of_person(caller, arguments.person))
    print(f"Restored {person.id}.", file=sys.stderr)
