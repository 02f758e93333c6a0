"""Running a file on a server, through the routes of `app.http.routes.submissions`."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from io import BytesIO
from typing import TypeVar

import aiohttp
from pydantic import TypeAdapter, ValidationError

from app.cli.following import showing
from app.cli.process import ServerLost
from app.cli.terminal import say
from app.core.errors import Invalid, Refusal
from app.runs.planning.estimates import Estimate
from app.submissions.listing import Listing, Wanted
from app.submissions.reports import Report, RunProgress
from app.submissions.submission import Submission
from proofboard.errors import ProofboardError
from proofboard.functions.definitions import FunctionError
from proofboard.functions.host import AnyHost
from proofboard.functions.link import connect
from proofboard.servers import Server

Reply = TypeVar("Reply")

# Long enough for a server to restart, after which the run goes on by itself.
_PATIENCE_SECONDS = 60
_TIMEOUT = aiohttp.ClientTimeout(sock_connect=20, sock_read=300)


def server_at(url: str, environment: Mapping[str, str]) -> Server:
    try:
        return Server.named(url, environment.get("PROOFBOARD_API_KEY", ""))
    except ProofboardError as error:
        raise Invalid(str(error)) from None


def _session(server: Server) -> aiohttp.ClientSession:
    headers = {"authorization": f"Bearer {server.key}", "content-type": "application/json"}
    return aiohttp.ClientSession(headers=headers, timeout=_TIMEOUT, trust_env=True)


async def list_on_server(server: Server, wanted: Wanted) -> Listing:
    async with _session(server) as session:
        body = json.dumps(asdict(wanted)).encode()
        return await _Connection(session, server.url, ()).ask("POST", "runs/rows", Listing, body)


@asynccontextmanager
async def open_server(
    server: Server, submission: Submission, host: AnyHost | None
) -> AsyncIterator["ServerBackend"]:
    with ExitStack() as stack:
        if host:
            try:
                stack.enter_context(connect(host, server.url, server.key, say))
            except FunctionError as error:
                raise Invalid(error.message) from None
            submission = replace(submission, host_id=host.id)
        # A server calls providers of its own, so it is not sent what may be secrets.
        providers = [replace(one, headers=None) for one in submission.file.providers]
        submission = replace(submission, file=replace(submission.file, providers=providers))
        async with _session(server) as session:
            yield ServerBackend(session, server.url, submission.conditions, submission)


@dataclass(frozen=True, slots=True)
class _Connection:
    """The server checks `conditions` on whatever results it is asked for."""

    session: aiohttp.ClientSession
    url: str
    conditions: Sequence[str]

    async def ask(self, method: str, path: str, kind: type[Reply], body: bytes | None = None) -> Reply:
        async with self._request(method, path, body) as response:
            try:
                return TypeAdapter(kind).validate_json(await response.read())
            except ValidationError:
                raise Invalid(f"{self.url} does not answer as a Proofboard server of this version.") from None

    @asynccontextmanager
    async def _request(
        self, method: str, path: str, body: bytes | None = None
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        query = [("link", "true"), *(("require", text) for text in self.conditions)]
        url, data = f"{self.url}/api/v1/{path}", body and aiohttp.BytesIOPayload(BytesIO(body))
        try:
            async with self.session.request(
                method, url, params=query, data=data, allow_redirects=False
            ) as reply:
                if reply.status >= 300:
                    raise await self._failure(reply)
                yield reply
        except (aiohttp.ClientError, TimeoutError) as error:
            reason = str(error).rstrip(".") or "it took too long"
            raise ServerLost(f"The server at {self.url} cannot be reached: {reason}.") from None

    async def _failure(self, response: aiohttp.ClientResponse) -> Exception:
        try:
            error = json.loads(await response.read())["error"]
            code, message, field = str(error["code"]), str(error["message"]), list(error.get("field", ()))
        except (ValueError, LookupError, TypeError, AttributeError):
            moved = f" It points to {response.headers['location']}" if "location" in response.headers else ""
            code, message, field = "", f"{self.url} answered with HTTP {response.status}.{moved}", []
        if response.status == 429 or response.status >= 500:
            return ServerLost(message)
        if response.status == 401:
            message += " Check PROOFBOARD_API_KEY."
        if message.startswith("Nothing answers"):
            message = f"{self.url} takes no board files. Is that the server's address, and is it up to date?"
        return Refusal(message, code=code, field=field)


@dataclass(frozen=True, slots=True)
class ServerBackend(_Connection):
    submission: Submission

    async def missing_attachments(self, keys: list[str]) -> list[str]:
        body = json.dumps({"keys": keys}).encode()
        return (await self._post("attachments/missing", dict[str, list[str]], body))["keys"]

    async def upload(self, data: bytes) -> None:
        await self._post("attachments", dict[str, str], data)

    async def estimate(self) -> Estimate:
        return await self._submit("/estimate", Estimate)

    async def prepare(self) -> None:
        pass

    async def start(self) -> RunProgress:
        return await self._submit("", RunProgress)

    async def follow(self, run: RunProgress, stopping: asyncio.Event) -> None:
        path = f"/{run.id}"

        async def cancel() -> None:
            # Asking for the progress meets the same failure, and reports it.
            with suppress(ServerLost):
                await self._patiently("POST", f"{path}/cancel", RunProgress)

        with showing(run, stopping, cancel) as show:
            while not run.has_ended:
                show(run := await self._patiently("GET", f"{path}/progress", RunProgress, stopping))

    async def report(self, run_id: str) -> Report:
        return await self._patiently("GET", f"/{run_id}/report", Report)

    async def export(self, run_id: str, extension: str) -> AsyncIterator[bytes]:
        with self._after_start(run_id):
            async with self._request("GET", f"runs/{run_id}/results.{extension}") as response:
                async for chunk in response.content.iter_any():
                    yield chunk

    async def _submit(self, path: str, kind: type[Reply]) -> Reply:
        # `default` is for the dollars of a budget.
        body = json.dumps(asdict(self.submission), default=str).encode()
        try:
            return await self._post(f"runs{path}", kind, body)
        except Refusal as refusal:
            if refusal.code == "NOT_FOUND" and refusal.field[-1:] == ("provider",):
                refusal.message += " A server uses its own providers. An admin can add one of that name."
            raise

    async def _post(self, path: str, kind: type[Reply], body: bytes) -> Reply:
        """For a request before the run starts, when nothing has been spent."""
        try:
            return await self.ask("POST", path, kind, body)
        except ServerLost as lost:
            raise Invalid(str(lost)) from None

    async def _patiently(
        self, method: str, path: str, kind: type[Reply], stopping: asyncio.Event | None = None
    ) -> Reply:
        """For a request about the run, which is safe to repeat."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        with self._after_start(path.split("/")[1]):
            while True:
                try:
                    return await self.ask(method, f"runs{path}", kind)
                except ServerLost:
                    if time.monotonic() > deadline or (stopping and stopping.is_set()):
                        raise
                    await asyncio.sleep(1)

    @contextmanager
    def _after_start(self, run_id: str) -> Iterator[None]:
        """From then on no failure is bad input: the run may have spent money."""
        try:
            yield
        except (ServerLost, Refusal) as failure:
            raise ServerLost(f"{failure} The run is at {self.url}/runs/{run_id}") from None
