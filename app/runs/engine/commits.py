"""One group commit of a shift: store what finished, reserve, lease what fits, and renew the lease."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from app.calls.leases import Lanes, Tenure
from app.calls.purse import Amount, Purse
from app.errors import Problem
from app.runs.engine.books import Books, Shortfall
from app.runs.engine.closing import problem_of, stop_for
from app.runs.engine.jobs import Job, Offer
from app.runs.engine.stages import Queue, StageWork
from app.runs.models import Cell, Run
from app.runs.states import RunStatus, StopReason
from app.store import sql

_CELLS_WITHOUT_CALLS = 200


@dataclass(frozen=True, slots=True, eq=False)
class TopUp:
    """A job's request for a further reservation, as before a retry."""

    job: Job
    amount: Amount
    answered: asyncio.Future[None]


@dataclass(frozen=True, slots=True)
class Agenda:
    """What a shift brings to a commit. `room` is the further calls that its process can open."""

    tenure: Tenure
    finished: Sequence[Job]
    working: Sequence[Job]
    top_ups: Sequence[TopUp]
    room: int
    takes_work: bool


@dataclass(slots=True)
class Minutes:
    """What a commit decided. A shift acts on it only once it is stored.

    `run` is None where the run is over or the lease is lost, and then nothing was stored.
    """

    tenure: Tenure
    run: Run | None = None
    lost: bool = False
    capped: bool = False
    # Other runs and scratch calls draw on the same funds.
    shares_credit: bool = False
    started: list[Job] = field(default_factory=list)
    answers: list[tuple[TopUp, Problem | None]] = field(default_factory=list)
    # Cells were skipped, so those of other columns may be funded now.
    stopped_some: bool = False
    # What kept it from starting more: the process's limit on calls, or that no more cells were waiting.
    lacks_room: bool = False
    lacks_cells: bool = False


async def commit(work: StageWork[Any], agenda: Agenda) -> Minutes:
    """Inside a write. It changes nothing in memory, so after a failure it can be made again."""
    runtime, minutes = work.script.runtime, Minutes(agenda.tenure)
    books = await Books.open(runtime, work.script.run.id)
    if books is None:
        return minutes
    lanes = await Lanes.read(runtime, agenda.tenure)
    if lanes.lost:
        minutes.lost = True
        return minutes
    run, skipped = books.run, books.run.skipped
    if agenda.finished:
        await work.record(books, agenda.finished)
    if books.credit_nanos == 0 and not run.ending and run.stop_reason != StopReason.CREDIT_EXHAUSTED:
        await stop_for(books, Shortfall(StopReason.CREDIT_EXHAUSTED, None, True))
    await _answer_top_ups(books, agenda, minutes)
    open_calls = Counter(lane for job in agenda.working for lane in job.lanes)
    wanted = Counter[str]()
    if agenda.takes_work and not run.ending and run.status != RunStatus.WAITING:
        run.status = RunStatus.RUNNING.value
        # A retry that waits for funds comes before new work.
        if len(minutes.answers) == len(agenda.top_ups):
            await work.prepare(books)
        await _lease_cells(work, books, lanes, agenda, minutes, open_calls, wanted)
    changed = await books.close()
    minutes.tenure = await lanes.save(
        {lane: (open_calls[lane], wanted[lane]) for lane in open_calls | wanted},
        served=bool(minutes.started),
        changed=changed or bool(agenda.finished or minutes.answers),
    )
    minutes.run, minutes.capped, minutes.stopped_some = run, books.capped, run.skipped > skipped
    minutes.shares_credit = books.credit_nanos is not None
    return minutes


async def _answer_top_ups(books: Books, agenda: Agenda, minutes: Minutes) -> None:
    # Once every job waits for funds, nothing of this shift's is going to settle: one has to give way.
    stuck = len(agenda.top_ups) == len(agenda.working)
    for request in agenda.top_ups:
        column = request.job.cell.column_position
        shortfall = await books.shortfall({column: request.amount})
        if shortfall is None:
            books.accounts[column].held += request.amount
            await sql.execute(
                "UPDATE cell SET held_tokens = held_tokens + ?, held_nanos = held_nanos + ? WHERE id = ?",
                *(request.amount.tokens, request.amount.nanos, request.job.cell.id),
            )
            minutes.answers.append((request, None))
        elif shortfall.final or (stuck and not minutes.answers and request is agenda.top_ups[-1]):
            minutes.answers.append((request, problem_of(shortfall)))


async def _lease_cells(
    work: StageWork[Any],
    books: Books,
    lanes: Lanes,
    agenda: Agenda,
    minutes: Minutes,
    open_calls: Counter[str],
    wanted: Counter[str],
) -> None:
    routes, room = work.script.routes, agenda.room
    taken: list[tuple[Offer, Queue]] = []
    # Where the process has little room, the lane with the fewest calls open comes first.
    for queue in sorted(work.queues(), key=lambda queue: open_calls[queue.lane]):
        # A deleted provider has no limit: its cells fail at once.
        limits = {lane: routes[lane].concurrency for lane in queue.slots if lane in routes}
        if limits:
            most = min(limit - open_calls[lane] for lane, limit in limits.items())
        else:
            most = _CELLS_WITHOUT_CALLS - sum(job.lanes == queue.slots for job in agenda.working)
        if most <= 0:
            continue
        offers = await _offers(work, queue, most)
        want = min(len(offers), room) if limits else len(offers)
        count = min(
            (lanes.allot(lane, limit, open_calls[lane], want) for lane, limit in limits.items()), default=want
        )
        taken += [(offer, queue) for offer in offers[:count]]
        for lane in limits:
            open_calls[lane] += count
            wanted[lane] = want - count
        room -= count if limits else 0
        minutes.lacks_room |= count == want < len(offers)
        minutes.lacks_cells |= count == len(offers) < most
    if taken:
        await work.mark_leased(books, agenda.tenure.id, [offer for offer, _ in taken])
        minutes.started = await _jobs(work, books, taken)
        await work.brief(minutes.started)


async def _offers(work: StageWork[Any], queue: Queue, most: int) -> list[Offer]:
    rows = await sql.select(
        f"SELECT {', '.join(Offer._fields)} FROM cell WHERE run_id = ? AND phase = {work.waiting_phase:d}"
        " AND lane = ? ORDER BY turn LIMIT ?",
        *(work.script.run.id, queue.lane, most),
    )
    return list(map(Offer._make, rows))


async def _jobs(work: StageWork[Any], books: Books, taken: Sequence[tuple[Offer, Queue]]) -> list[Job]:
    cases = await work.script.cases({offer.row_position for offer, _ in taken})
    read_ids = [cell_id for offer, _ in taken if (cell_id := work.reads(offer))]
    stored = {cell.id: cell for cell in await Cell.filter(id__in=read_ids)} if read_ids else {}
    return [
        work.job(
            offer,
            queue.slots,
            cases[offer.row_position],
            stored.get(work.reads(offer) or ""),
            Purse(books.markup_basis_points, None, Amount(offer.held_tokens, offer.held_nanos)),
        )
        for offer, queue in taken
    ]
