"""Images and PDFs for rows."""

import json
from pathlib import Path
from urllib.parse import quote

from proofboard.client.transport import Transport
from proofboard.errors import ProofboardError
from proofboard.rows import FilePath

_PATH = "/api/v1/attachments"


class Attachments:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def upload(self, file: FilePath | bytes, name: str = "") -> str:
        """The reference to put in a row's field. The same bytes are stored only once."""
        if not isinstance(file, bytes):
            try:
                name, file = name or Path(file).name, Path(file).read_bytes()
            except OSError as error:
                raise ProofboardError(
                    f"The file `{error.filename}` cannot be read: {error.strerror}."
                ) from None
        return str(
            json.loads(self._transport.exchange_file(f"{_PATH}?name={quote(name)}", file))["reference"]
        )

    def download(self, reference: str) -> bytes:
        key = reference.removeprefix("attachment:").partition("/")[0]
        return self._transport.exchange_file(f"{_PATH}/{quote(key)}")
