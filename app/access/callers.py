"""Who is asking. Every service function takes the caller, and checks organization and permission."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from app.core import jsontext
from app.core.errors import Forbidden, Invalid, NotFound
from app.core.store.fields import ID_LENGTH, Owned

Thing = TypeVar("Thing", bound=Owned)


class Permission(StrEnum):
    GET = "playground.get"
    LIST = "playground.list"
    CREATE = "playground.create"
    # Also running and scoring, which spend money even where nothing is saved.
    UPDATE = "playground.update"
    DELETE = "playground.delete"
    RUN_EXPERIMENT = "experiment.run"
    READ_BODY = "dataset.read_body"
    # Also reading the rows and answers that a review deals.
    REVIEW = "review.label"
    SEND_TRACES = "trace.send"
    # What an application needs: the versions of named prompts, and nothing else.
    FETCH_PROMPTS = "prompt.fetch"
    # Also moving labels, which changes what applications send.
    PUBLISH_PROMPTS = "prompt.publish"
    READ_SPEND = "spend.read"
    MANAGE_PROVIDERS = "provider.manage"
    MANAGE_ENDPOINTS = "endpoint.manage"
    MANAGE_WEBHOOKS = "webhook.manage"
    CONNECT_FUNCTIONS = "function.connect"
    MANAGE_KEYS = "key.manage"
    MANAGE_ORGANIZATION = "organization.manage"
    READ_AUDIT = "audit.read"


@dataclass(frozen=True, slots=True)
class Caller:
    """`key_id` is the author of what the caller does: the id of a key, or of a person who has signed in.
    It is None on the command line, which holds the store and so needs no key. `name` is that author's.
    Use it, or `app.access.authors`, rather than looking `key_id` up among the keys.

    `sign_in_id` and `email` are set for a person alone.
    `host_id` names a host of the caller's own, whose functions come before the shared ones of their names.
    """

    organization_id: str
    role: str
    permissions: frozenset[Permission]
    key_id: str | None = None
    server_admin: bool = False
    host_id: str | None = None
    name: str = field(default="command line", compare=False)
    sign_in_id: str | None = field(default=None, compare=False)
    email: str | None = field(default=None, compare=False)

    @property
    def reads_bodies(self) -> bool:
        return Permission.READ_BODY in self.permissions

    def detail(self, code: str, message: str | None) -> str:
        """A problem's message, which may quote a provider or a row, and so is a body."""
        withheld = f"{code}. The details need the permission `{Permission.READ_BODY}`."
        return (message or code) if self.reads_bodies else withheld

    @contextmanager
    def checking_bodies(self) -> Iterator[None]:
        """Around a check of stored rows or prompts, whose refusal may quote them."""
        try:
            yield
        except Invalid as refusal:
            if self.reads_bodies:
                raise
            raise Invalid(
                self.detail(refusal.code, None), code=refusal.code, field=refusal.field[:1]
            ) from None

    def require(self, *permissions: Permission) -> None:
        for permission in permissions:
            if permission not in self.permissions:
                raise Forbidden(f"This needs the permission `{permission}`, which your role lacks.")

    def may_use(self, roles: str | None) -> bool:
        """`roles` is a provider's or scorer's stored JSON list of role names; None leaves it open to all."""
        return roles is None or self.role == "admin" or self.role in jsontext.load(roles)

    def require_use(self, roles: str | None, what: str) -> None:
        if not self.may_use(roles):
            raise Forbidden(f"The {what} is restricted to other roles than `{self.role}`.")


def may_be_id(text: str) -> bool:
    """Anything else would match nothing, and might be refused by the database."""
    return len(text) <= ID_LENGTH and text.isascii() and text.isidentifier()


async def find(caller: Caller, model: type[Thing], identifier: str) -> Thing | None:
    """By id, in the caller's organization alone."""
    if not may_be_id(identifier):
        return None
    return await model.get_or_none(id=identifier, organization_id=caller.organization_id)


async def fetch(caller: Caller, model: type[Thing], identifier: str, what: str, *field: str | int) -> Thing:
    """Like `find`, but a refusal that names `what` and the input's `field` takes the place of None."""
    found = await find(caller, model, identifier)
    if found is None:
        raise NotFound(what, jsontext.storable(identifier), field=field)
    return found


def loader_of(model: type[Thing]) -> Callable[[object, Caller, Sequence[str]], Awaitable[dict[str, Thing]]]:
    """A service function that gives, by id, those of some records that are the caller's organization's."""

    async def by_id(runtime: object, caller: Caller, ids: Sequence[str]) -> dict[str, Thing]:
        caller.require(Permission.GET)
        found = await model.filter(organization_id=caller.organization_id, id__in=list(ids))
        return {record.id: record for record in found}

    return by_id
