"""Which of the places that a judge names are really in the sample."""

import re
from collections import defaultdict

from app.core.jsontext import Json
from app.scorers.checks.asking import text_field
from app.scorers.checks.rules.terms import Location

_MOST_LOCATIONS = 100
_HEADER = re.compile(
    r"^--- (?P<old>[^\t\n]+).*\n\+\+\+ (?P<new>[^\t\n]+).*\n(?=@@ )"
    r"|^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@",
    re.MULTILINE,
)


def _bare(path: str) -> str:
    return re.sub(r"^[ab.]/", "", path.strip().strip('"'))


def _hunks(code: str) -> dict[str, list[range]]:
    """The lines that a unified diff shows of each file; nothing for a snippet."""
    files: dict[str, list[range]] = defaultdict(list)
    path = ""
    for header in _HEADER.finditer(code):
        if header["new"]:
            path = _bare(header["old"] if header["new"].strip() == "/dev/null" else header["new"])
            continue
        old_start, old_count, start, count = (int(number or 1) for number in header.groups()[2:])
        # A hunk that only removes lines has no place in the new file.
        files[path].append(range(start, start + count) if count else range(old_start, old_start + old_count))
    return dict(files)


def _file(named: str, files: dict[str, list[range]]) -> str | None:
    for path in (named, _bare(named), ""):
        if path in files:
            return path
    near = [path for path in files if not named or path.endswith(f"/{named}")]
    return near[0] if len(near) == 1 else None


def locations_within(claimed: Json, code: str | None) -> tuple[Location, ...]:
    if not code or not code.strip() or not isinstance(claimed, list):
        return ()
    files = _hunks(code) or {"": [range(1, code.removesuffix("\n").count("\n") + 2)]}
    kept = []
    for place in claimed[:_MOST_LOCATIONS]:
        if not isinstance(place, dict):
            continue
        named, start = text_field(place, "file_path"), place.get("start_line")
        end = start if place.get("end_line") is None else place["end_line"]
        path = _file(named, files)
        if path is None or type(start) is not int or type(end) is not int or start > end:
            continue
        if all(any(line in hunk for hunk in files[path]) for line in (start, end)):
            kept.append(Location(path or named, start, end))
    return tuple(dict.fromkeys(kept))
