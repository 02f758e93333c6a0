"""The names of prompts and labels. They stand in URLs and commands, so they need no quoting."""

import re

from app.core.errors import Invalid, within
from app.core.jsontext import storable
from app.core.limits import Limits

PRODUCTION = "production"
# Always the newest version, so nobody can move it.
LATEST = "latest"

NAME = re.compile(r"[a-z0-9][a-z0-9_.-]{0,63}")
# It starts with a letter, so that `NAME@3` can only mean a version.
LABEL = re.compile(r"[a-z][a-z0-9_.-]{0,63}")
_FORM = "1 to 64 lower-case letters, digits, `_`, `.` and `-`"


def check_name(name: str) -> None:
    if not NAME.fullmatch(name):
        raise Invalid(f"A prompt's name is {_FORM}, such as `support-reply`.", field=["name"])


def check_label(label: str) -> None:
    if not LABEL.fullmatch(label):
        raise Invalid(f"A label is {_FORM}, with a letter first, such as `production`.", field=["label"])
    if label == LATEST:
        raise Invalid(f"`{LATEST}` always means the newest version, and cannot be moved.", field=["label"])


def version_number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise Invalid(f"A version is a number such as 3, not `{storable(text[:40])}`.")
    return int(text)


def read_reference(reference: str) -> tuple[str, str | int]:
    """`NAME@LABEL` or `NAME@NUMBER`, as the name and the label or number. `NAME` alone means production."""
    name, at, wanted = reference.strip().partition("@")
    return name, version_number(wanted) if wanted.isdecimal() else wanted if at else PRODUCTION


def clean_note(note: str | None, limits: Limits) -> str | None:
    with within("note"):
        limits.check("note_characters", len(note or ""), "characters in a note")
    return storable(note or "").strip() or None
