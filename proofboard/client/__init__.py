"""A client of a server's GraphQL API. Each area is a module, and an attribute of `Client`."""

from typing import Any

from proofboard.client.attachments import Attachments
from proofboard.client.audit import AuditLog
from proofboard.client.boards import Boards
from proofboard.client.datasets import Datasets
from proofboard.client.history import ColumnVersions, Trash
from proofboard.client.named_prompts import NamedPrompts
from proofboard.client.people import People
from proofboard.client.prompt_cache import PromptCache
from proofboard.client.prompts import Prompts
from proofboard.client.providers import Providers
from proofboard.client.published import Prompt
from proofboard.client.reviews import Reviews
from proofboard.client.runs import Runs
from proofboard.client.scorers import Scorers
from proofboard.client.traces import Traces
from proofboard.client.transport import Transport
from proofboard.client.webhooks import Webhooks
from proofboard.errors import ProofboardError
from proofboard.rows import FilePath
from proofboard.servers import Server


class Client:
    """PROOFBOARD_SERVER and PROOFBOARD_API_KEY stand in for what is left out. `timeout` is in seconds.

    A list is read a page at a time, as it is iterated. Whatever is refused raises `ProofboardError`.
    Threads may share a client, and it holds nothing that needs closing. `prompt` keeps its copies in
    `cache_dir`, or else in the user's cache folder.
    """

    def __init__(
        self,
        server: str | None = None,
        key: str | None = None,
        *,
        timeout: float = 120,
        cache_dir: FilePath | None = None,
    ) -> None:
        named = Server.named(server, key)
        self._transport = transport = Transport(named, timeout)
        self._prompt_cache = PromptCache(transport, named, cache_dir)
        self.attachments = Attachments(transport)
        self.audit_log = AuditLog(transport)
        self.boards = Boards(transport)
        self.column_versions = ColumnVersions(transport)
        self.datasets = Datasets(transport)
        self.named_prompts = NamedPrompts(transport)
        self.people = People(transport)
        self.prompts = Prompts(transport)
        self.providers = Providers(transport)
        self.reviews = Reviews(transport)
        self.runs = Runs(transport)
        self.scorers = Scorers(transport)
        self.traces = Traces(transport)
        self.trash = Trash(transport)
        self.webhooks = Webhooks(transport)

    def prompt(
        self, name: str, label: str | None = None, *, version: int | None = None, max_age: float = 30
    ) -> Prompt:
        """A named prompt, by `label` or `version`; without either, production's. Call it for every request.

        The server is asked at most once in `max_age` seconds. While it is away, this gives the last good
        copy, also after a restart. A refused key or a missing prompt raises, and deletes the copy.
        """
        if label is not None and version is not None:
            raise ProofboardError("Give `label` or `version`, not both.")
        wanted = next(one for one in (version, label, "production") if one is not None)
        return self._prompt_cache.get(name, wanted, max_age)

    def graphql(self, document: str, /, **variables: Any) -> dict[str, Any]:
        """The `data` of any query or mutation."""
        return self._transport.request(document, variables)
