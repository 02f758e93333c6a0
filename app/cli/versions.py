"""`proofboard versions`, from its arguments to its text."""

from collections.abc import Sequence
from difflib import unified_diff
from pathlib import Path

from app.access.callers import Caller
from app.access.defaults import command_line_caller
from app.boards.file_sync import board_of_file, path_key
from app.core.errors import Invalid, did_you_mean
from app.core.runtime import Runtime
from app.core.settings import Settings
from app.exports.figures import counted, one_line, printable
from app.history.differences import compare_versions
from app.history.models import ColumnVersion
from app.history.results import Result, results_by_version
from app.history.versions import list_versions
from app.main import Work, open_runtime


async def print_versions(settings: Settings, path: Path, diff: Sequence[str] | None) -> None:
    async with open_runtime(settings, Work.NONE) as runtime:
        caller = await command_line_caller()
        versions = await _by_name(runtime, caller, path)
        if diff:
            before, after = (_named(versions, name).id for name in diff)
            changes = await compare_versions(runtime, caller, before, after)
            for change in changes:
                old, new = ((side or "").splitlines() for side in (change.before, change.after))
                old_title, new_title = (f"{name} {change.setting}" for name in diff)
                print(*map(printable, unified_diff(old, new, old_title, new_title, lineterm="")), sep="\n")
            if not changes:
                print("The two are the same.")
            return
        results = await results_by_version(runtime, caller, [one.id for one in versions.values()])
        width = max(map(len, versions))
        for name, version in versions.items():
            made = f"{version.created_at.astimezone():%Y-%m-%d %H:%M}"
            print(f"{name:{width}}  {made}  {_scores(results.get(version.id))}")


async def _by_name(runtime: Runtime, caller: Caller, path: Path) -> dict[str, ColumnVersion]:
    """The latest first. Where two would have the same name, the earlier goes by its id."""
    board, versions, after = await board_of_file(caller, path_key(path)), dict[str, ColumnVersion](), None
    while board:
        page = await list_versions(runtime, caller, board, runtime.limits.page_size, after)
        for version in page.items:
            name = f"{one_line(version.name)}@{version.number}"
            versions[version.id if name in versions else name] = version
        if not page.has_next:
            break
        after = page.end_cursor
    if not versions:
        raise Invalid(
            f"`{path}` has not been run in this store. A server shows its versions on the board's page."
        )
    return versions


def _named(versions: dict[str, ColumnVersion], name: str) -> ColumnVersion:
    if name not in versions:
        raise Invalid(f"There is no version `{name[:200]}`.{did_you_mean(name, list(versions))}")
    return versions[name]


def _scores(result: Result | None) -> str:
    if result is None:
        return "no results"
    means = [
        f"{one_line(one.scorer_name)} {one.mean:.3g} ({one.low:.3g} to {one.high:.3g})"
        for one in result.scores
        if one.mean is not None
    ]
    commit = [f"commit {one_line(result.commit[:7])}"] if result.commit else []
    return ", ".join([counted(result.answers, "answer"), *means, *commit])
