"""AWS's binary event streams, from bytes that may be cut anywhere."""

import struct
from zlib import crc32

from app.core import jsontext
from app.providers.wire.failures import bad_reply, too_large
from app.providers.wire.sse import EventSplitter

# A frame's length, its headers' length, and the checksum of those two.
_PRELUDE = struct.Struct(">III")
_CHECKSUM_BYTES = 4
# By a header's type. The others, text and bytes, state their length.
_VALUE_BYTES = {0: 0, 1: 0, 2: 1, 3: 2, 4: 4, 5: 8, 8: 8, 9: 16}


class FrameSplitter(EventSplitter):
    """Gives each frame as the JSON `{TYPE: PAYLOAD}`, be it an event or an exception."""

    def feed(self, chunk: bytes) -> list[str]:
        pending, events = self._partial, []
        pending += chunk
        while len(pending) >= _PRELUDE.size:
            length, headers_length, checksum = _PRELUDE.unpack_from(pending)
            payload_at, end = _PRELUDE.size + headers_length, length - _CHECKSUM_BYTES
            if crc32(pending[:8]) != checksum or payload_at > end:
                start = pending.decode(errors="replace")
                raise bad_reply("The answer is not an AWS event stream. Check the base URL.", start)
            if length > self._most_bytes:
                raise too_large()
            if len(pending) < length:
                break
            if crc32(pending[:end]) != int.from_bytes(pending[end:length]):
                raise bad_reply("An event of the answer was damaged on its way.")
            headers = _headers(pending[_PRELUDE.size : payload_at])
            payload = pending[payload_at:end].decode(errors="replace") or "{}"
            del pending[:length]
            if name := headers.get(":event-type") or headers.get(":exception-type"):
                events.append(f"{{{jsontext.dump(name)}:{payload}}}")
            else:
                error = {"code": headers.get(":error-code"), "message": headers.get(":error-message")}
                events.append(jsontext.dump({"error": error}))
        return events

    def finish(self) -> list[str]:
        """Part of a frame is no event."""
        return []


def _headers(data: bytearray) -> dict[str, str]:
    headers, at = {}, 0
    while at < len(data):
        type_at = at + 1 + data[at]
        name, size = data[at + 1 : type_at], _VALUE_BYTES.get(data[type_at])
        at = type_at + 1
        if size is None:
            size, at = int.from_bytes(data[at : at + 2]), at + 2
            headers[name.decode(errors="replace")] = data[at : at + size].decode(errors="replace")
        at += size
    return headers
