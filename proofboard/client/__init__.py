"""A client of a server's GraphQL API. Each area is a module, and an attribute of `Client`."""

from typing import Any

from proofboard.client.attachments import Attachments
from proofboard.client.boards import Boards
from proofboard.client.datasets import Datasets
from proofboard.client.history import ColumnVersions, Trash
from proofboard.client.prompts import Prompts
from proofboard.client.providers import Providers
from proofboard.client.reviews import Reviews
from proofboard.client.runs import Runs
from proofboard.client.scorers import Scorers
from proofboard.client.traces import Traces
from proofboard.client.transport import Transport
from proofboard.servers import Server


class Client:
    """PROOFBOARD_SERVER and PROOFBOARD_API_KEY stand in for what is left out. `timeout` is in seconds.

    A list is read a page at a time, as it is iterated. Whatever is refused raises `ProofboardError`.
    Threads may share a client, and it holds nothing that needs closing.
    """

    def __init__(self, server: str | None = None, key: str | None = None, *, timeout: float = 120) -> None:
        self._transport = transport = Transport(Server.named(server, key), timeout)
        self.attachments = Attachments(transport)
        self.boards = Boards(transport)
        self.column_versions = ColumnVersions(transport)
        self.datasets = Datasets(transport)
        self.prompts = Prompts(transport)
        self.providers = Providers(transport)
        self.reviews = Reviews(transport)
        self.runs = Runs(transport)
        self.scorers = Scorers(transport)
        self.traces = Traces(transport)
        self.trash = Trash(transport)

    def graphql(self, document: str, /, **variables: Any) -> dict[str, Any]:
        """The `data` of any query or mutation."""
        return self._transport.request(document, variables)
