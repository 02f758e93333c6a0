"""Server-sent events, from bytes that may be cut anywhere."""

from app.providers.wire.failures import too_large

_IGNORED = (":", "event:", "id:", "retry:")


class EventSplitter:
    """Gives each event's data. Lines that are not SSE are kept: errors and unstreamed answers come so."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._partial = bytearray()
        self._after_cr = False
        # A byte order mark, which only the first line may have.
        self._mark = "\ufeff"
        self._data: list[str] = []
        self._stray: list[str] = []
        self._pending_bytes = 0
        self._stray_size = 0

    def feed(self, chunk: bytes) -> list[str]:
        if self._after_cr and chunk.startswith(b"\n"):
            chunk = chunk[1:]
        self._after_cr = chunk.endswith(b"\r")
        if b"\r" in chunk:
            chunk = chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        whole, newline, rest = chunk.rpartition(b"\n")
        events: list[str] = []
        if newline:
            self._read_lines(
                (self._partial + whole).decode(errors="replace").removeprefix(self._mark), events
            )
            self._mark = ""
            self._partial.clear()
        self._partial += rest
        if events or not self._data:
            self._pending_bytes = 0
        else:
            self._pending_bytes += len(chunk)
        if max(len(self._partial), self._pending_bytes, self._stray_size) > self._most_bytes:
            raise too_large()
        return events

    def finish(self) -> list[str]:
        """What was left when the body ended: an unterminated event, and the lines that were not SSE."""
        left = self.feed(b"\n\n") if self._partial or self._data else []
        return [*left, "\n".join(self._stray)] if self._stray else left

    def _read_lines(self, text: str, events: list[str]) -> None:
        data = self._data
        if not data and text.startswith("data: ") and text.endswith("\n"):
            # Most reads bring whole events of one line each, and those need no loop.
            simple = text[6:-1].split("\n\ndata: ")
            if text.count("\n") == 2 * len(simple) - 1:
                events += simple
                return
        for line in text.split("\n"):
            if not line:
                if data:
                    events.append("\n".join(data))
                    data.clear()
            elif line.startswith("data:"):
                data.append(line[5:].removeprefix(" "))
            elif line.startswith("error:"):
                data.append(f'{{"error":{line[6:]}}}')
            elif not line.startswith(_IGNORED):
                self._stray.append(line)
                self._stray_size += len(line)
