"""A board's chosen scorers. Changing or deleting a scorer is an edit of every board that uses it."""

from collections.abc import Mapping, Sequence

from tortoise.functions import Count

from app.access.callers import Caller, Permission, fetch, may_be_id
from app.boards.edits import edit_board, record_edit
from app.boards.models import Board, BoardScorer
from app.core.errors import Invalid, within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.scorers.models import Scorer
from app.scorers.scorers import delete_scorer, scorers_by_id, update_scorer


async def scorers_by_board(
    runtime: Runtime, caller: Caller, board_ids: Sequence[str]
) -> dict[str, list[Scorer]]:
    links = await BoardScorer.filter(board_id__in=list(board_ids)).order_by("position")
    scorers = await scorers_by_id(runtime, caller, list({link.scorer_id for link in links}))
    found: dict[str, list[Scorer]] = {}
    for link in links:
        if link.scorer_id in scorers:
            found.setdefault(link.board_id, []).append(scorers[link.scorer_id])
    return found


async def board_counts(runtime: Runtime, caller: Caller, scorer_ids: Sequence[str]) -> dict[str, int]:
    """For scorers that the caller has fetched: how many boards use each."""
    caller.require(Permission.GET)
    links = BoardScorer.filter(scorer_id__in=list(scorer_ids), board__organization_id=caller.organization_id)
    links = links.annotate(boards=Count("id"))
    return {row[0]: row[1] for row in await links.group_by("scorer_id").values_list("scorer_id", "boards")}


@atomic
async def set_board_scorers(
    runtime: Runtime, caller: Caller, board_id: str, scorer_ids: Sequence[str], if_version: int | None = None
) -> Board:
    board = await edit_board(runtime, caller, board_id, if_version)
    await choose_scorers(runtime, caller, board, scorer_ids)
    return board


@atomic
async def edit_scorer(
    runtime: Runtime, caller: Caller, scorer_id: str, changes: Mapping[str, Json]
) -> Scorer:
    caller.require(Permission.UPDATE)
    before = await fetch(caller, Scorer, scorer_id, "scorer", "id")
    scorer = await update_scorer(runtime, caller, scorer_id, changes)
    if (scorer.name, scorer.version) != (before.name, before.version):
        await announce_scorer(runtime, caller, scorer.id)
    return scorer


async def announce_scorer(runtime: Runtime, caller: Caller, scorer_id: str) -> None:
    """Inside the write that changed it."""
    for board in await _boards_using(caller, scorer_id):
        await record_edit(runtime, caller, board)


@atomic
async def discard_scorer(runtime: Runtime, caller: Caller, scorer_id: str) -> str:
    boards = await _boards_using(caller, scorer_id) if may_be_id(scorer_id) else []
    await delete_scorer(runtime, caller, scorer_id)
    for board in boards:
        await link_scorers(board.id, await chosen_scorer_ids(board.id))
        await record_edit(runtime, caller, board)
    return scorer_id


async def choose_scorers(runtime: Runtime, caller: Caller, board: Board, scorer_ids: Sequence[str]) -> None:
    """A restricted scorer that the board already has may stay, whoever edits."""
    with within("scorer_ids"):
        runtime.limits.check("scorers", len(scorer_ids), "scorers on a board")
    present = await chosen_scorer_ids(board.id)
    for place, scorer_id in enumerate(scorer_ids):
        with within("scorer_ids", place):
            scorer = await fetch(caller, Scorer, scorer_id, "scorer")
            if scorer_id in scorer_ids[:place]:
                raise Invalid(f"The scorer `{scorer.name}` is listed twice.")
            if scorer_id not in present:
                caller.require_use(scorer.roles, f"scorer `{scorer.name}`")
    await link_scorers(board.id, scorer_ids)


async def board_scorers(board_id: str) -> list[Scorer]:
    chosen = await BoardScorer.filter(board_id=board_id).order_by("position").select_related("scorer")
    return [choice.scorer for choice in chosen]


async def chosen_scorer_ids(board_id: str) -> list[str]:
    return [link.scorer_id for link in await BoardScorer.filter(board_id=board_id).order_by("position")]


async def link_scorers(board_id: str, scorer_ids: Sequence[str]) -> None:
    await BoardScorer.filter(board_id=board_id).delete()
    await BoardScorer.bulk_create(
        BoardScorer(id=new_id("link"), board_id=board_id, scorer_id=scorer_id, position=place)
        for place, scorer_id in enumerate(scorer_ids)
    )


async def _boards_using(caller: Caller, scorer_id: str) -> list[Board]:
    board_ids = [link.board_id for link in await BoardScorer.filter(scorer_id=scorer_id)]
    return await Board.filter(organization_id=caller.organization_id, id__in=board_ids).order_by("updated_at")
