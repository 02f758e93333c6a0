"""`proofboard versions`, from its arguments to its text."""

import asyncio
from collections.abc import Sequence
from difflib import unified_diff
from pathlib import Path

from app.access.defaults import command_line_caller
from app.boards.file_sync import board_of_file, path_key
from app.cli.showing import board_name
from app.cli.transports import open_transport
from app.core.errors import Invalid, did_you_mean
from app.core.settings import Settings
from app.exports.figures import counted, one_line, printable
from proofboard.client.boards import Boards
from proofboard.client.history import ColumnVersion, ColumnVersions, VersionResult


async def print_versions(settings: Settings, path: Path, url: str | None, diff: Sequence[str] | None) -> None:
    async with open_transport(settings.environment, url) as transport:
        if url:
            board_id = await asyncio.to_thread(_on_server, Boards(transport), board_name(path, settings))
        elif board := await board_of_file(await command_line_caller(), path_key(path)):
            board_id = board.id
        else:
            raise Invalid(f"`{path}` has not been run in this store. For a server's runs, pass --server.")
        await asyncio.to_thread(_print, ColumnVersions(transport), board_id, diff)


def _on_server(boards: Boards, name: str) -> str:
    for board in boards.list(name):
        if board.from_file and board.name == name.strip():
            return board.id
    raise Invalid(f"The server has no board `{name[:200]}` that was run from a file.")


def _print(client: ColumnVersions, board_id: str, diff: Sequence[str] | None) -> None:
    versions = dict[str, ColumnVersion]()
    for version in client.list(board_id):
        # Where two would have the same name, the earlier goes by its id.
        name = f"{one_line(version.name)}@{version.number}"
        versions[version.id if name in versions else name] = version
    if diff:
        _print_changes(client, versions, diff)
        return
    if not versions:
        raise Invalid("No column of this board has been run yet.")
    width = max(map(len, versions))
    for name, version in versions.items():
        made = f"{version.created_at.astimezone():%Y-%m-%d %H:%M}"
        author = f", by {one_line(version.author_name)}" if version.author_name else ""
        print(f"{name:{width}}  {made}  {_scores(version.result)}{author}")


def _print_changes(client: ColumnVersions, versions: dict[str, ColumnVersion], names: Sequence[str]) -> None:
    for name in names:
        if name not in versions:
            raise Invalid(f"There is no version `{name[:200]}`.{did_you_mean(name, list(versions))}")
    changes = client.compare(*(versions[name].id for name in names))
    for change in changes:
        if change.before is None or change.after is None:
            print(f"`{change.setting}` differs, but this key may not read it.")
            continue
        # Not `splitlines`, which would hide a line break that was added at the end.
        old, new = (side.split("\n") if side else [] for side in (change.before, change.after))
        old_title, new_title = (f"{name} {change.setting}" for name in names)
        print(*map(printable, unified_diff(old, new, old_title, new_title, lineterm="")), sep="\n")
    if not changes:
        print("The two are the same.")


def _scores(result: VersionResult | None) -> str:
    if result is None:
        return "no results"
    means = [
        f"{one_line(one.scorer_name)} {one.mean:.3g} ({one.low:.3g} to {one.high:.3g})"
        for one in result.scores
        if one.mean is not None
    ]
    failed = [f"{result.failed:,} failed"] if result.failed else []
    commit = [f"commit {one_line(result.commit[:7])}"] if result.commit else []
    return ", ".join([counted(result.answers, "answer"), *failed, *means, *commit])
