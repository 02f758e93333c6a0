"""The last good copy of each prompt that an application has asked for, in memory and on disk."""

import hashlib
import json
import logging
import os
import shutil
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, urlencode

from proofboard.client.published import Prompt
from proofboard.client.transport import UNAVAILABLE, Transport
from proofboard.errors import ProofboardError
from proofboard.rows import FilePath
from proofboard.servers import Server

_log = logging.getLogger("proofboard")

_TIMEOUT_SECONDS = 5
# How long a call that has a copy waits for a check, which then goes on without it.
_PATIENCE_SECONDS = 0.25
# The server's own word. Any other failure, such as a proxy's page or a rate limit, means that it is away.
_KEY_REFUSED = ("UNAUTHENTICATED", "FORBIDDEN")
_REFUSED = (*_KEY_REFUSED, "NOT_FOUND", "INVALID")


@dataclass(slots=True)
class _Entry:
    """`result` is the copy, or why there is none. `checked_at` is when its last check began."""

    result: Prompt | ProofboardError | None = None
    etag: str | None = None
    checked_at: float | None = None
    checking: threading.Thread = field(default_factory=threading.Thread)


class PromptCache:
    def __init__(self, transport: Transport, server: Server, folder: FilePath | None) -> None:
        self._transport, self._server, self._root = transport, server, folder
        self._entries: dict[tuple[str, str | int], _Entry] = {}
        self._lock = threading.Lock()

    def get(self, name: str, wanted: str | int, max_age: float) -> Prompt:
        """`wanted` is a label or a version's number."""
        entry = self._entries.get((name, wanted)) or self._entries.setdefault((name, wanted), _Entry())
        held, checked_at = entry.result, entry.checked_at
        if isinstance(held, Prompt) and checked_at is not None and time.monotonic() - checked_at < max_age:
            return held
        with self._lock:
            # After a fork the thread counts as ended, so the new process starts its own.
            starts = not entry.checking.is_alive()
            if starts:
                entry.checked_at = time.monotonic()
                entry.checking = threading.Thread(target=self._check, args=(name, wanted, entry), daemon=True)
                entry.checking.start()
        if not (isinstance(held, Prompt) and max_age):
            # An answer that trickles in could outlast the socket's own time limit.
            entry.checking.join(2 * _TIMEOUT_SECONDS)
        elif starts:
            entry.checking.join(_PATIENCE_SECONDS)
        result = entry.result or self._stored(name, wanted)[0] or self._silence()
        if isinstance(result, ProofboardError):
            raise ProofboardError(str(result), result.code)
        return result

    def _silence(self) -> ProofboardError:
        return ProofboardError(f"{self._server.url} did not answer with a prompt.", UNAVAILABLE)

    def _check(self, name: str, wanted: str | int, entry: _Entry) -> None:
        held, etag = (entry.result, entry.etag) if isinstance(entry.result, Prompt) else (None, None)
        # A refusal stands until the server takes it back, even if the copy on disk could not be deleted.
        was_refused = isinstance(entry.result, ProofboardError) and entry.result.code in _REFUSED
        if not (held or was_refused):
            held, etag = self._stored(name, wanted)
        try:
            entry.result, entry.etag = self._fetch(name, wanted, held, etag)
        except ProofboardError as error:
            if error.code in _REFUSED:
                self._forget(name, wanted, error)
            elif held:
                _log.warning("Using the last good copy of %s, version %d. %s", name, held.version, error)
                entry.result, entry.etag = held.model_copy(update={"stale": True}), etag
            elif not was_refused:
                entry.result = error

    def _fetch(
        self, name: str, wanted: str | int, held: Prompt | None, etag: str | None
    ) -> tuple[Prompt, str | None]:
        query = urlencode({"version" if isinstance(wanted, int) else "label": wanted}, errors="replace")
        path = f"/api/v1/prompts/{quote(name, safe='', errors='replace')}?{query}"
        changed = self._transport.get_if_changed(path, etag, _TIMEOUT_SECONDS)
        if changed is None and held:
            return held.model_copy(update={"stale": False}), etag
        body, etag = changed or (b"", None)
        try:
            prompt = Prompt.model_validate(json.loads(body))
        except ValueError:
            raise self._silence() from None
        self._store(self._file(name, wanted), f"{etag or ''}\n".encode() + body)
        return prompt, etag

    def _forget(self, name: str, wanted: str | int, refusal: ProofboardError) -> None:
        file = self._file(name, wanted)
        if refusal.code in _KEY_REFUSED:
            shutil.rmtree(file.parent, ignore_errors=True)
            for entry in list(self._entries.values()):
                entry.result = refusal
        else:
            with suppress(OSError):
                file.unlink()
            self._entries[name, wanted].result = refusal

    def _file(self, name: str, wanted: str | int) -> Path:
        """Each key has a folder of its own, since two organizations may have prompts of one name."""
        from platformdirs import user_cache_path

        root = user_cache_path("proofboard") / "prompts" if self._root is None else Path(self._root)
        return root / _digest(self._server.url, self._server.key) / _digest(name, wanted)

    def _stored(self, name: str, wanted: str | int) -> tuple[Prompt | None, str | None]:
        try:
            etag, _, body = self._file(name, wanted).read_bytes().partition(b"\n")
            return Prompt.model_validate(json.loads(body) | {"stale": True}), etag.decode("ascii") or None
        except (OSError, ValueError, TypeError):
            return None, None

    def _store(self, file: Path, content: bytes) -> None:
        """Whole or not at all, since several processes may share the folder. Only its owner can read it."""
        try:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:
                draft.write(content)
                draft.flush()
                os.fsync(draft.fileno())
            Path(draft.name).replace(file)
        except OSError as error:
            _log.warning("A prompt's copy will not outlast this process. Pass another `cache_dir`: %s", error)


def _digest(*parts: str | int) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]
