"""GraphQL over HTTP: queries, mutations, pages, and subscriptions as server-sent events."""

import json
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from io import IOBase
from pathlib import Path
from typing import IO, Any, TypeVar
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from pydantic.alias_generators import to_camel, to_snake

from proofboard.client.records import Record, selection
from proofboard.errors import ProofboardError
from proofboard.rows import FilePath, as_json
from proofboard.servers import Server

Kind = TypeVar("Kind", bound=Record)

UNAVAILABLE = "UNAVAILABLE"
_PAGE = 200
_RATE_LIMITED_ATTEMPTS = 5


class _NoRedirects(HTTPRedirectHandler):
    """The key goes only to the server that it was given for."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class Transport:
    def __init__(self, server: Server, timeout: float) -> None:
        self._server, self._timeout = server, timeout
        is_local = urlsplit(server.url).hostname in ("localhost", "127.0.0.1", "::1")
        self._opener = build_opener(_NoRedirects, ProxyHandler({} if is_local else None))

    def request(self, document: str, variables: Mapping[str, Any]) -> dict[str, Any]:
        with self._post(document, variables, "application/json") as response:
            return self._data(response.read())

    def get(self, field: str, identifier: str, kind: type[Kind]) -> Kind:
        """The record of a query such as `board(id:)`."""
        argument, of_type = _looked_up_by(field)
        document = f"query($id: {of_type}) {{ {field}({argument}: $id) {selection(kind)} }}"
        data = self.request(document, {"id": identifier})
        return kind.model_validate(_found(data, field, identifier))

    def mutate(self, mutation: str, field: str, kind: type[Kind], /, **given: Any) -> Kind:
        """The payload's `field`. `given` is the input in snake case; what is None is left out."""
        return kind.model_validate(self.send(mutation, f"{field} {selection(kind)}", **given)[field])

    def send(self, mutation: str, fields: str = "", input_type: str = "", /, **given: Any) -> dict[str, Any]:
        """As `mutate`, but it gives the payload's `fields` as they come."""
        input_type = input_type or f"{mutation[0].upper()}{mutation[1:]}Input"
        payload = f"{{ {fields} userErrors {{ code message field }} }}"
        document = f"mutation($input: {input_type}!) {{ {mutation}(input: $input) {payload} }}"
        sent = {to_camel(name): value for name, value in given.items() if value is not None}
        data: dict[str, Any] = self.request(document, {"input": sent})[mutation]
        for error in data["userErrors"]:
            raise ProofboardError(error["message"], error["code"], error["field"] or ())
        return data

    def pages(
        self,
        field: str,
        kind: type[Kind],
        of: tuple[str, str] | None = None,
        size: int = _PAGE,
        /,
        **filters: tuple[str, Any],
    ) -> Iterator[Kind]:
        """The nodes of a connection. `of` is the query and the id of the record that has it, if one does.

        Each of `filters` is an argument's GraphQL type and its value.
        """
        used = {to_camel(name): typed for name, typed in filters.items() if typed[1] is not None}
        declared = "".join(f", ${name}: {graphql_type}" for name, (graphql_type, _) in used.items())
        arguments = "".join(f", {name}: ${name}" for name in used)
        variables = {name: value for name, (_, value) in used.items()}
        body = f"{field}(first: {size}, after: $after{arguments})"
        body += f" {{ nodes {selection(kind)} pageInfo {{ hasNextPage endCursor }} }}"
        if of:
            argument, of_type = _looked_up_by(of[0])
            declared, body = f"{declared}, $id: {of_type}", f"{of[0]}({argument}: $id) {{ {body} }}"
            variables["id"] = of[1]
        while True:
            data = self.request(f"query($after: String{declared}) {{ {body} }}", variables)
            page = (_found(data, *of) if of else data)[field]
            yield from map(kind.model_validate, page["nodes"])
            if not page["pageInfo"]["hasNextPage"]:
                return
            variables["after"] = page["pageInfo"]["endCursor"]

    def subscribe(self, document: str, variables: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
        """The `data` of each result. A stream that breaks off raises with the code UNAVAILABLE."""
        with self._post(document, variables, "text/event-stream") as response:
            for line in response:
                if line.strip() == b"event: complete":
                    return
                if line.startswith(b"data:") and line.endswith(b"\n"):
                    yield self._data(line[5:])
        raise ProofboardError(f"The connection to {self._server.url} was lost.", UNAVAILABLE)

    def exchange_file(self, path: str, body: bytes | None = None) -> bytes:
        """A REST route that takes or gives a file: a POST of `body`, or without one a GET."""
        with self._send(path, body, {"content-type": "application/octet-stream"}) as response:
            return response.read()

    def get_if_changed(self, path: str, etag: str | None, timeout: float) -> tuple[bytes, str | None] | None:
        """The body and its ETag, or None if that is still `etag`. It does not wait out a rate limit."""
        headers = {"authorization": f"Bearer {self._server.key}"} | ({"if-none-match": etag} if etag else {})
        request = Request(self._server.url + path, headers=headers)
        with self._reaching():
            try:
                with self._opener.open(request, timeout=min(timeout, self._timeout)) as response:
                    return response.read(), response.headers["etag"]
            except HTTPError as error:
                with error:
                    if error.code == HTTPStatus.NOT_MODIFIED:
                        return None
                    if error.code >= HTTPStatus.INTERNAL_SERVER_ERROR or error.code == 429:
                        message = f"{self._server.url} is away or busy (HTTP {error.code})."
                        raise ProofboardError(message, UNAVAILABLE) from None
                    self._data(error.read(), error.code)
                    raise

    def save_file(self, path: str, target: FilePath) -> None:
        """A refusal leaves `target` as it was."""
        content = self.exchange_file(path)
        try:
            Path(target).write_bytes(content)
        except OSError as error:
            raise ProofboardError(f"The file `{target}` cannot be written: {error.strerror}.") from None

    def send_file(self, path: str, size: int, content: IO[bytes]) -> bytes:
        """A POST that reads `content` as it sends."""
        headers = {"content-type": "application/octet-stream", "content-length": str(size)}
        with self._send(path, content, headers) as response:
            return response.read()

    def delete(self, path: str) -> None:
        with self._send(path, None, {}, "DELETE"):
            pass

    def _post(
        self, document: str, variables: Mapping[str, Any], accept: str
    ) -> AbstractContextManager[HTTPResponse]:
        body = as_json({"query": document, "variables": variables}, "The request").encode()
        return self._send("/graphql", body, {"content-type": "application/json", "accept": accept})

    @contextmanager
    def _send(
        self, path: str, body: bytes | IO[bytes] | None, headers: dict[str, str], method: str | None = None
    ) -> Iterator[HTTPResponse]:
        headers = headers | {"authorization": f"Bearer {self._server.key}"}
        request = Request(self._server.url + path, body, headers, method=method)
        with self._reaching(), self._open(request) as response:
            yield response

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except (OSError, HTTPException) as error:
            reason = getattr(error, "reason", error)
            raise ProofboardError(f"{self._server.url} cannot be reached: {reason}.", UNAVAILABLE) from None

    def _open(self, request: Request, attempt: int = 1) -> HTTPResponse:
        try:
            response: HTTPResponse = self._opener.open(request, timeout=self._timeout)
        except HTTPError as error:
            with error:
                pause = error.headers.get("retry-after", "")
                if not (error.code == 429 and pause.isdecimal() and attempt < _RATE_LIMITED_ATTEMPTS):
                    self._data(error.read(), error.code)
                    raise
            time.sleep(min(int(pause), 60))
            if isinstance(request.data, IOBase):
                request.data.seek(0)
            return self._open(request, attempt + 1)
        return response

    def _data(self, body: bytes, status: int = 200) -> dict[str, Any]:
        """A proxy's errors may be JSON too. A server's own always have a code, which is a word."""
        try:
            answer = json.loads(body)
            if (error := answer.get("error")) and isinstance(error["code"], str):
                raise ProofboardError(error["message"], error["code"])
            for error in answer.get("errors") or ():
                raise ProofboardError(error["message"], error["extensions"]["code"])
            return dict(answer["data"])
        except (ValueError, LookupError, TypeError, AttributeError):
            message = f"{self._server.url} did not answer as a Proofboard server does (HTTP {status})."
            raise ProofboardError(message, UNAVAILABLE) from None


def _looked_up_by(field: str) -> tuple[str, str]:
    """The argument by which a query finds its record, and that argument's type."""
    return ("name", "String!") if field == "namedPrompt" else ("id", "ID!")


def _found(data: Mapping[str, Any], field: str, identifier: str) -> Any:
    if data[field] is None:
        raise ProofboardError(f"There is no {to_snake(field).replace('_', ' ')} `{identifier}`.", "NOT_FOUND")
    return data[field]
