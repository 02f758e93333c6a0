"""Rows with scorers of their own bring the `checks` scorer to their board."""

from collections.abc import Iterable
from dataclasses import replace

from app.access.callers import Caller, Permission
from app.boards.models import Board
from app.boards.scorers import board_scorers, edit_scorer, link_scorers
from app.core import jsontext
from app.core.cases import Case
from app.core.runtime import Runtime
from app.scorers.kinds.row_checks import RowChecks, has_judge
from app.scorers.scorers import create_scorer

# Like a board file's scorers, one with this in place of a path stays out of the organization's list.
_SCOPE = "rows:"


async def offer_checks(runtime: Runtime, caller: Caller, board: Board, cases: Iterable[Case]) -> None:
    """Inside the edit that gave the board these rows, or gave them other scorers."""
    having = [case for case in cases if case.scorers]
    if not having:
        return
    judges, chosen = any(map(has_judge, having)), await board_scorers(board.id)
    present = next((scorer for scorer in chosen if scorer.kind == RowChecks.kind), None)
    # The scorer is a part of this edit, whichever of the two permissions the edit took.
    editor = replace(caller, permissions=caller.permissions | {Permission.CREATE, Permission.UPDATE})
    if present is None:
        runtime.limits.check("scorers", len(chosen) + 1, "scorers on a board, with `checks`")
        fields = {"name": RowChecks.kind, "kind": RowChecks.kind, "config": {"judges": judges}}
        made = await create_scorer(runtime, editor, fields, _SCOPE)
        await link_scorers(board.id, [scorer.id for scorer in (*chosen, made)])
    elif (
        judges and present.file_path == _SCOPE and not (config := jsontext.load(present.config)).get("judges")
    ):
        await edit_scorer(runtime, editor, present.id, {"config": config | {"judges": True}})
        await board.refresh_from_db(["version"])
