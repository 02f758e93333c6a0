"""The SQL that finds and deletes calls. It leaves their texts out, which may be megabytes each."""

from collections.abc import AsyncIterator, Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from app.core.jsontext import storable
from app.core.store import search, sql
from app.runs.answers.queries import usage_of
from app.runs.results.queries import CellQuery
from app.traces.views import Trace, TraceFilter, TraceSource

_CALLS = (
    "SELECT id, source, created_at, listed_at, cell_id, answer_id, score_id, position, name, provider, model,"
    " input_tokens, output_tokens, cached_tokens, reasoning_tokens, usage_estimated, cost_nanos, latency_ms,"
    " finish_reason, error_code, service, cell_id IS NOT NULL OR request IS NOT NULL AS captured FROM call"
)
_LISTED = "organization_id = ? AND source = ? AND (listed_at, id) < (?, ?)"
_LATEST_FIRST = "ORDER BY listed_at DESC, id DESC"
# A place in the list is a call's `listed_at` and id.
TOP, _BOTTOM = (2**62, ""), (-1, "")
# SQLite reads one statement at a time, so a search in one statement would hold up every other request.
_CALLS_AT_A_TIME = 1_000
# Where the texts of a run's call are kept.
_TEXTS = (
    "cell c JOIN run u ON u.id = c.run_id"
    " JOIN run_column k ON k.run_id = c.run_id AND k.position = c.column_position"
    " JOIN run_row r ON r.run_id = c.run_id AND r.position = c.row_position"
    " JOIN row_text t ON t.id = r.text_id JOIN answer a ON a.id = call.answer_id"
    " LEFT JOIN score s ON s.id = call.score_id"
)


def trace_of(call: Any) -> Trace:
    """As yet without its cell."""
    return Trace(
        call["id"],
        TraceSource(call["source"]),
        datetime.fromtimestamp(call["created_at"], UTC),
        call["name"],
        call["provider"],
        call["model"],
        usage_of(call),
        call["cost_nanos"],
        call["latency_ms"],
        call["finish_reason"],
        call["error_code"],
        bool(call["captured"]),
        call["id"],
        call["position"],
        call["service"],
    )


async def reported_trace(organization_id: str, trace_id: str) -> Trace | None:
    found = await sql.select(
        f"{_CALLS} WHERE id = ? AND organization_id || '' = ?"
        f" AND source || '' IN ('{TraceSource.RECORDED}', '{TraceSource.IMPORTED}')",
        trace_id,
        organization_id,
    )
    return trace_of(found[0]) if found else None


def own_cells(organization_id: str, ids: Sequence[str]) -> CellQuery:
    owned = "(SELECT organization_id FROM run WHERE id = cell.run_id) = ?"
    statement = f"SELECT id FROM cell WHERE id IN ({sql.marks(ids)}) AND {owned}"
    return CellQuery(statement, [*ids, organization_id])


async def stored_ids(call_ids: Collection[str]) -> set[str]:
    return {row[0] for row in await sql.select_in("SELECT id FROM call WHERE id IN ({})", call_ids)}


async def delete_import(organization_id: str, trace_id: str) -> None:
    """Inside a write under `imports_lock`."""
    await _delete_imports(organization_id, "?", trace_id)


async def delete_oldest_imports(organization_id: str, most: int, before: int = TOP[0]) -> int:
    """Inside a write under `imports_lock`. `before` is a `listed_at`. Gives how many it deleted."""
    oldest = (
        "SELECT id FROM call WHERE organization_id = ? AND source = ? AND listed_at < ?"
        " ORDER BY listed_at, id LIMIT ?"
    )
    source = TraceSource.IMPORTED.value
    return await _delete_imports(organization_id, oldest, organization_id, source, before, most)


async def _delete_imports(organization_id: str, ids: str, *values: object) -> int:
    deleted = await sql.execute(f"DELETE FROM call WHERE id IN ({ids})", *values)
    await sql.execute("UPDATE span_counts SET kept = kept - ? WHERE id = ?", deleted, organization_id)
    return deleted


async def call_sizes(call_ids: Collection[str]) -> dict[str, int]:
    """The characters of the texts that are stored with these calls themselves."""
    statement = (
        "SELECT id, COALESCE(LENGTH(request), 0) + COALESCE(LENGTH(output), 0) FROM call WHERE id IN ({})"
    )
    return dict(await sql.select_in(statement, call_ids))


async def calls_of_answers(answer_ids: Collection[str]) -> list[tuple[str, str | None, Trace]]:
    """Their chat calls in order, each with the id of its answer and of its score."""
    calls = await sql.select_in(
        f"{_CALLS} WHERE source IN ('{TraceSource.CELL}', '{TraceSource.JUDGE}') AND answer_id IN ({{}})"
        " ORDER BY position",
        answer_ids,
    )
    return [(call["answer_id"], call["score_id"], trace_of(call)) for call in calls]


async def listed_models(organization_id: str) -> list[str]:
    found = await sql.select(
        "SELECT DISTINCT model FROM call WHERE organization_id = ? AND model IS NOT NULL"
        f" AND listed_at IS NOT NULL AND source IN ({sql.marks(list(TraceSource))})",
        organization_id,
        *(source.value for source in TraceSource),
    )
    return [model for (model,) in found]


async def listed_services(organization_id: str) -> list[str]:
    found = await sql.select(
        "SELECT DISTINCT service FROM call WHERE organization_id = ? AND source = ? AND service IS NOT NULL",
        organization_id,
        TraceSource.IMPORTED.value,
    )
    return [service for (service,) in found]


def _places_of_words(source: TraceSource) -> list[str]:
    """Conditions that take one pattern each. None reads a model's name, which may be a server's folder."""
    if source.is_reported:
        return [search.in_json("call.request")]
    places = [search.in_json("t.input"), search.in_text("call.output"), search.in_text("call.error_message")]
    if source is TraceSource.CELL:
        places.append(search.in_json("k.variant", "$.config.messages"))
        reply = [search.in_text(f"a.{name}") for name in ("output", "reasoning", "error_message")]
        reply.append(search.in_json("a.tool_calls"))
    else:
        judge = search.item_with_id("u.scorers", "s.scorer_id")
        places += [search.in_json(judge, f"$.config.{path}") for path in ("rubric", "statement")]
        places.append(search.in_text("a.output"))
        reply = [search.in_text("s.reasoning"), search.in_text("s.error_message")]
    # Only the last call of an answer or a score has its reply there, and only a later one its own request.
    return [
        *places,
        *(f"call.final AND {one}" for one in reply),
        search.in_json("call.request", "$.messages"),
    ]


@dataclass(frozen=True, slots=True)
class Listing:
    """The calls of one source that pass a filter. `models` are the stored names of its `model`."""

    organization_id: str
    source: TraceSource
    wanted: TraceFilter
    models: Sequence[str]

    async def latest(self, before: tuple[int, str], most: int) -> list[Any]:
        calls = list[Any]()
        async for which, values in self._stretches(before):
            calls += await sql.select(
                f"{_CALLS} WHERE {which} {_LATEST_FIRST} LIMIT ?", *values, most - len(calls)
            )
            if len(calls) == most:
                break
        return calls

    async def count(self) -> int:
        total = 0
        async for which, values in self._stretches(TOP):
            total += (await sql.select(f"SELECT COUNT(*) FROM call WHERE {which}", *values))[0][0]
        return total

    async def _stretches(self, before: tuple[int, str]) -> AsyncIterator[tuple[str, list[object]]]:
        """The filter and its values, for one stretch of the list after another."""
        conditions = self._conditions()
        which = " AND ".join([_LISTED, "(listed_at, id) >= (?, ?)", *(text for text, _ in conditions)])
        values = [value for _, some in conditions for value in some]
        while before != _BOTTOM:
            listed = [self.organization_id, self.source.value, *before]
            last = await sql.select(
                f"SELECT listed_at, id FROM call WHERE {_LISTED} {_LATEST_FIRST} LIMIT 1 OFFSET ?",
                *listed,
                _CALLS_AT_A_TIME - 1,
            )
            before = tuple(last[0]) if last else _BOTTOM
            yield which, [*listed, *before, *values]

    def _conditions(self) -> list[tuple[str, Sequence[object]]]:
        wanted, conditions = self.wanted, list[tuple[str, Sequence[object]]]()
        if wanted.failed is not None:
            conditions.append(("error_code IS NOT NULL" if wanted.failed else "error_code IS NULL", []))
        if wanted.model is not None:
            conditions.append((f"model IN ({sql.marks(self.models)})", self.models))
        if wanted.service is not None:
            conditions.append(("service = ?", [storable(wanted.service)]))
        if wanted.board_id is not None:
            conditions.append(("board_id = ?", [storable(wanted.board_id)]))
        for sign, moment in ((">=", wanted.since), ("<", wanted.until)):
            if moment:
                # Half a microsecond earlier, since a trace shows its time rounded to one.
                seconds = moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() - 5e-7
                conditions.append((f"created_at {sign} ?", [seconds]))
        if words := storable(wanted.search or "").split():
            conditions.append(self._holds(words))
        return conditions

    def _holds(self, words: list[str]) -> tuple[str, list[str]]:
        """Word by word, since a sentence of a prompt may be part template and part row."""
        places = _places_of_words(self.source)
        patterns = [search.patterns(word) for word in dict.fromkeys(words)]
        holds = " AND ".join(f"({' OR '.join(places * len(of_word))})" for of_word in patterns)
        if not self.source.is_reported:
            # With OFFSET, PostgreSQL looks up each call's own texts, and does not search all that are stored.
            holds = f"EXISTS (SELECT 1 FROM {_TEXTS} WHERE c.id = call.cell_id AND {holds} LIMIT 1 OFFSET 0)"
        return holds, [pattern for of_word in patterns for pattern in of_word for _ in places]
