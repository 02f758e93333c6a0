"""Moving the records of version 0.1.0 into the baseline's tables. It uses no model, since those move on."""

import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import Any

from tqdm import tqdm

from app.core import jsontext
from app.core.jsontext import Json
from app.core.settings import Settings
from app.core.store import sql
from app.core.store.pages import microseconds
from app.core.store.writes import write

Record = dict[str, Any]

_AT_A_TIME = 500
_DEFAULT_URLS = {
    "openai": "https://api.openai.com/v1",
    "anthropic": "https://api.anthropic.com/v1",
    "gemini": "https://generativelanguage.googleapis.com/v1beta",
}
_MEASURES = (
    "model input_tokens output_tokens cached_tokens reasoning_tokens usage_estimated cost_nanos latency_ms"
    " error_code"
)
_ANSWER = (
    f"{_MEASURES} output_digest finish_reason first_token_ms error_message tool_calls output reasoning"
).split()
_SCORE = f"{_MEASURES} scorer_id scorer_version outcome value passed label error_message reasoning".split()
_CELL = [
    "id",
    "run_id",
    "ordinal",
    "column_position",
    "row_position",
    "repeat",
    "status",
    "seq",
    "turn",
    "phase",
    "lease_id",
    "held_tokens",
    "held_nanos",
    "shown_on",
    "board_column_id",
    "board_row_id",
    "prior_id",
]
_ALSO_READ = [
    "lane",
    "source",
    "request_digest",
    "output_digest",
    "answered_at",
    "finish_reason",
    "error_message",
    "scores",
]
_ANSWERED, _SCORING = 3, 4


def _moment(stored: datetime | str) -> datetime:
    return datetime.fromisoformat(stored) if isinstance(stored, str) else stored


def _call(**values: object) -> Record:
    others = (
        "listed_at board_id cell_id answer_id score_id finish_reason name provider error_message output"
        " request"
    )
    blank = dict.fromkeys(f"id organization_id source created_at position final {_MEASURES} {others}".split())
    return blank | values


async def move_records(settings: Settings) -> None:
    [(total,)] = await sql.select(
        "SELECT (SELECT COUNT(*) FROM old_cell) + (SELECT COUNT(*) FROM recorded_trace)"
    )
    providers = {
        one["id"]: one for one in await sql.select("SELECT id, kind, origin, base_url FROM provider")
    }
    addresses = dict(await sql.select("SELECT id, url FROM endpoint"))
    for name, kind, origin, url in providers.values():
        from_environment = (kind, origin) == ("openai", "ENVIRONMENT") and settings.environment.get(
            "OPENAI_BASE_URL"
        )
        addresses[name] = from_environment or url or _DEFAULT_URLS.get(kind)
    # A log gets a line now and then, and a terminal a bar.
    seconds = 0.1 if sys.stderr.isatty() else 2
    with tqdm(
        total=total, desc="Upgrading", unit=" records", mininterval=seconds, disable=total <= _AT_A_TIME
    ) as progress:
        while moved := await write("upgrade", _move_recorded_traces):
            progress.update(moved)
        # In order of time, so that a reused answer is there before the cell that points at it.
        for (run_id,) in await sql.select("SELECT id FROM run ORDER BY created_at"):
            [run] = await sql.select("SELECT * FROM run WHERE id = ?", run_id)
            while await write("upgrade", partial(_move_rows, run)) == _AT_A_TIME:
                pass
            moved = _AT_A_TIME
            while moved == _AT_A_TIME:
                progress.update(moved := await write("upgrade", _CellMover(run, addresses).move))
    await write("upgrade", partial(_finish, providers))


async def _move_recorded_traces() -> int:
    traces = await sql.select("SELECT * FROM recorded_trace ORDER BY id LIMIT ?", _AT_A_TIME)
    same = (
        "id organization_id name provider model input_tokens output_tokens cost_nanos latency_ms"
        " finish_reason"
    )
    calls = [
        _call(
            **{name: trace[name] for name in same.split()},
            source="RECORDED",
            created_at=_moment(trace["created_at"]).timestamp(),
            listed_at=microseconds(_moment(trace["created_at"])),
            position=trace["number"],
            final=False,
            error_code="CALL_FAILED" if trace["failed"] else None,
        )
        for trace in traces
    ]
    ids = [(trace["id"],) for trace in traces]
    await sql.insert_records("call", calls)
    await sql.execute_many(
        "UPDATE call SET request = (SELECT content FROM trace_text WHERE id = call.id) WHERE id = ?", ids
    )
    await sql.execute_many("DELETE FROM recorded_trace WHERE id = ?", ids)
    return len(ids)


def _ids_of(run: Any, prefix: str) -> tuple[str, str]:
    """The two ends of the ids that its rows or cells have."""
    stem = f"{prefix}_{run['id'].removeprefix('run_')}_"
    return stem, f"{stem}a"


async def _move_rows(run: Any) -> int:
    some = (
        "FROM old_run_row WHERE id IN (SELECT id FROM old_run_row WHERE id > ? AND id < ? ORDER BY id"
        f" LIMIT {_AT_A_TIME})"
    )
    text_id, ends = "CAST(? AS TEXT) || digest", _ids_of(run, "rrow")
    texts, same = "input, expected_output, metadata", "id, run_id, position, source_id, source_index, digest"
    for statement in (
        f"INSERT INTO row_text (id, {texts}) SELECT {text_id}, {texts} {some} ON CONFLICT (id) DO NOTHING",
        f"INSERT INTO run_row (text_id, {same}) SELECT {text_id}, {same} {some}",
    ):
        await sql.execute(statement, run["organization_id"], *ends)
    return await sql.execute(f"DELETE {some}", *ends)


class _CellMover:
    """Moves the next few cells of one run, with their answers, scores and calls."""

    def __init__(self, run: Any, addresses: Mapping[str, str | None]) -> None:
        self._run = run
        self._addresses = addresses
        self._scorers = {scorer["id"]: scorer for scorer in jsontext.load(run["scorers"])}
        self._records: dict[str, list[Record]] = {
            table: [] for table in ("cell", "score", "cell_score", "call")
        }
        self._new_answers: list[tuple[object, ...]] = []

    async def move(self) -> int:
        cells = await sql.select(
            f"SELECT {', '.join([*_CELL, *_ALSO_READ, *_MEASURES.split()])}, trials IS NOT NULL AS has_trials"
            " FROM old_cell WHERE id > ? AND id < ? ORDER BY id LIMIT ?",
            *_ids_of(self._run, "cell"),
            _AT_A_TIME,
        )
        prior_ids = [
            cell["prior_id"] for cell in cells if cell["source"] == "PRIOR" and cell["status"] == "DONE"
        ]
        reused = dict(
            map(tuple, await sql.select_in("SELECT id, answer_id FROM cell WHERE id IN ({})", prior_ids))
        )
        scores = defaultdict(list)
        for score in await sql.select_in("SELECT * FROM score WHERE answer_id IN ({})", set(reused.values())):
            scores[score["answer_id"]].append(score)
        for cell in cells:
            answer_id = (
                reused.get(cell["prior_id"])
                if (cell["source"], cell["status"]) == ("PRIOR", "DONE")
                else None
            )
            if answer_id is None and cell["answered_at"] is not None:
                answer_id = await self._add_answer(cell)
            self._add_cell(cell, answer_id, self._add_scores(cell, answer_id, scores[answer_id]))
        size = " + ".join(
            f"COALESCE(LENGTH({text}), 0)" for text in ("output", "reasoning", "tool_calls", "trials")
        )
        await sql.execute_many(
            "INSERT INTO answer (id, organization_id, reuse_key, created_at, has_trials, size,"
            f" {', '.join(_ANSWER)})"
            " SELECT CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT), answered_at, trials IS NOT NULL,"
            f" {size}, {', '.join(_ANSWER)} FROM old_cell WHERE id = ?",
            self._new_answers,
        )
        for table, records in self._records.items():
            await sql.insert_records(table, records)
        await sql.execute_many("DELETE FROM old_cell WHERE id = ?", [(cell["id"],) for cell in cells])
        return len(cells)

    def _new_id(self, prefix: str, cell: Any) -> str:
        """An unfinished run numbers as the engine does, which goes on with it."""
        run, number = self._run, cell["ordinal"]
        if run["ended_at"] is None:
            rank = cell["turn"] // run["repeats"]
            number = (rank * run["column_count"] + cell["column_position"]) * run["repeats"] + cell["repeat"]
        return f"{_ids_of(run, prefix)[0]}{number:08d}"

    def _add_call(
        self, cell: Any, answer_id: str, suffix: str, *, listed: bool, position: int = 0, **values: object
    ) -> None:
        run = self._run
        self._records["call"].append(
            _call(
                id=cell["id"].replace("cell_", "trace_", 1) + suffix,
                organization_id=run["organization_id"],
                created_at=cell["answered_at"],
                listed_at=microseconds(_moment(run["created_at"])) if listed and not run["kept"] else None,
                board_id=run["board_id"],
                cell_id=cell["id"],
                answer_id=answer_id,
                position=position,
                **values,
            )
        )

    async def _add_answer(self, cell: Any) -> str:
        answer_id, reuse_key = self._new_id("ans", cell), None
        if self._run["board_id"] and cell["status"] == "DONE":
            reuse_key = cell["output_digest"] if cell["source"] == "ROW" else cell["request_digest"]
        self._new_answers.append((answer_id, self._run["organization_id"], reuse_key, cell["id"]))
        if cell["has_trials"]:
            [(trials,)] = await sql.select("SELECT trials FROM old_cell WHERE id = ?", cell["id"])
            for position, trial in enumerate(jsontext.load(trials)):
                trial |= {
                    "name": trial.pop("condition"),
                    "finish_reason": None if trial["output"] is None else "STOP",
                }
                self._add_call(
                    cell,
                    answer_id,
                    f"_call{position + 1}" if position else "",
                    listed=False,
                    position=position,
                    source="TARGET",
                    final=False,
                    **trial,
                )
        elif cell["input_tokens"] is not None or (cell["status"], cell["source"]) == ("FAILED", "CALL"):
            measures = {name: cell[name] for name in (*_MEASURES.split(), "finish_reason")}
            measures["model"] = measures["model"] or await self._model_asked_for(cell)
            self._add_call(
                cell,
                answer_id,
                "",
                listed=cell["source"] == "CALL",
                source="CELL",
                final=True,
                **measures,
            )
        return answer_id

    async def _model_asked_for(self, cell: Any) -> str | None:
        column_id = f"{_ids_of(self._run, 'rcol')[0]}{cell['column_position']:08d}"
        [(variant,)] = await sql.select("SELECT variant FROM run_column WHERE id = ?", column_id)
        model: str | None = jsontext.load(variant)["config"].get("model")
        return model

    def _add_scores(self, cell: Any, answer_id: str | None, stored: Sequence[Any]) -> str:
        """Gives the route of a judge that the cell waits for, if any."""
        waits_for = ""
        for position, old in enumerate(jsontext.load(cell["scores"]) or ()):
            scorer = self._scorers.get(old["scorer_id"], {})
            score, route_id = self._score(old, scorer), scorer.get("lane")
            equal = (
                one["id"]
                for one in stored
                if not one["pending"] and all(one[key] == score[key] for key in _SCORE)
            )
            if (score_id := None if score["pending"] else next(equal, None)) is None:
                score_id = f"{self._new_id('score', cell)}_{position:02d}"
                self._records["score"].append(
                    score | {"id": score_id, "answer_id": answer_id, "created_at": cell["answered_at"]}
                )
                if score["input_tokens"] is not None:
                    source = "JUDGE" if score["model"] and scorer.get("kind") != "similarity" else "SCORER"
                    measures = {name: score[name] for name in _MEASURES.split()}
                    self._add_call(
                        cell,
                        answer_id or "",
                        f"_{position}",
                        listed=True,
                        source=source,
                        score_id=score_id,
                        final=True,
                        **measures,
                    )
            link = {
                "cell_id": cell["id"],
                "position": position,
                "score_id": score_id,
                "scorer_name": old["scorer_name"],
            }
            self._records["cell_score"].append(link)
            waits_for = waits_for or (score["pending"] and route_id) or ""
        return waits_for

    def _score(self, old: Json, scorer: Json) -> Record:
        route_id, paid = scorer.get("lane"), "digest" in old
        judge = (
            jsontext.digest(route_id, scorer["model"], self._addresses.get(route_id))
            if route_id and paid
            else None
        )
        return {name: old.get(name) for name in _SCORE} | {
            "source": "JUDGE" if route_id or paid else "CHECK",
            "unreadable": False,
            "pending": "pending" in old,
            "reuse_key": old.get("digest"),
            "judge_key": judge,
        }

    def _add_cell(self, cell: Any, answer_id: str | None, judge_route_id: str) -> None:
        self._records["cell"].append(
            {name: cell[name] for name in _CELL}
            | {name: None if answer_id else cell[name] for name in ("error_code", "error_message")}
            | {
                "source": {"PRIOR": "REUSED", "KEPT": "CALL"}.get(cell["source"], cell["source"]),
                "answer_id": answer_id,
                "route_id": judge_route_id if cell["phase"] in (_ANSWERED, _SCORING) else cell["lane"],
            }
        )


async def _finish(providers: Mapping[str, Any]) -> None:
    """Point unfinished cells at what they are to reuse, and note which model each column meant."""
    row_digest = "(SELECT digest FROM run_row WHERE run_id = {0}.run_id AND position = {0}.row_position)"
    await sql.execute(
        "UPDATE cell SET answer_id = (SELECT answer_id FROM cell p WHERE p.id = cell.prior_id),"
        " prior_is_current ="
        f" EXISTS (SELECT 1 FROM cell p WHERE p.id = cell.prior_id AND {row_digest.format('p')} ="
        f" {row_digest.format('cell')})"
        f" WHERE source = 'REUSED' AND phase < {_ANSWERED} AND run_id IN (SELECT id FROM run WHERE"
        " ended_at IS NULL)"
    )
    for (column_id,) in await sql.select("SELECT id FROM run_column WHERE source_id IS NOT NULL"):
        [(variant,)] = await sql.select("SELECT variant FROM run_column WHERE id = ?", column_id)
        config = jsontext.load(variant)["config"]
        if provider := providers.get(config.get("provider_id")):
            resolution = jsontext.digest(provider["id"], config["model"], provider["base_url"])
            await sql.execute("UPDATE run_column SET resolution = ? WHERE id = ?", resolution, column_id)
