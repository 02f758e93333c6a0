"""Ids are unique across types: a prefix for the type, then random letters and digits."""

import base64
import re
import secrets

_ID = re.compile(r"[a-z]+_[a-z2-7]{16}\w*")


def new_id(prefix: str) -> str:
    return f"{prefix}_{base64.b32encode(secrets.token_bytes(10)).decode().lower()}"


def is_id(text: str) -> bool:
    """Whether it starts like one of `new_id`'s. Records that are made together add a number to that."""
    return _ID.fullmatch(text) is not None
