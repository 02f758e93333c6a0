"""The JSON bodies of requests and of whole answers."""

import json

from app.core import jsontext
from app.core.jsontext import Json
from app.providers.wire.failures import bad_reply


def encode(body: Json) -> bytes:
    return jsontext.dump(body).encode()


def parse(reply: str) -> Json:
    try:
        return json.loads(reply)
    except (ValueError, RecursionError):
        raise bad_reply("The answer is not JSON.", reply) from None
