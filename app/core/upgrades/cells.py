"""Taking a cell of version 0.1.0 apart into a cell, an answer, scores and calls.

A cell that reused or saved an answer held a copy of it, and the run that paid may have been pruned since.
So copies are recognised by a fingerprint, which the table `moved_answer` maps to their one answer.
Otherwise one answer could be reused as two independent repeats.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from app.core import jsontext
from app.core.jsontext import Json
from app.core.store import sql
from app.core.store.pages import microseconds

Record = dict[str, Any]

AT_A_TIME = 500

# The columns that keep their names and values.
_MEASURES = (
    "model, input_tokens, output_tokens, cached_tokens, reasoning_tokens, usage_estimated, cost_nanos,"
    " latency_ms, error_code"
)
_ANSWER = f"{_MEASURES}, output_digest, finish_reason, first_token_ms, error_message"
_TEXTS = "tool_calls, output, reasoning"
_SCORE = f"{_MEASURES}, scorer_id, scorer_version, outcome, value, passed, label, error_message, reasoning"
_CELL = (
    "id, run_id, ordinal, column_position, row_position, repeat, status, seq, turn, phase, lease_id,"
    " held_tokens, held_nanos, shown_on, board_column_id, board_row_id, prior_id"
)
_NEW_SOURCES = {"PRIOR": "REUSED", "KEPT": "CALL"}
# The phases ANSWERED and SCORING.
_WITH_JUDGES = (3, 4)


def moment(stored: datetime | str) -> datetime:
    """SQLite gives a time as text."""
    return datetime.fromisoformat(stored) if isinstance(stored, str) else stored


def id_range(run: Any, prefix: str) -> tuple[str, str]:
    """The ids of a run's rows or cells lie between these two, since they end in digits."""
    stem = f"{prefix}_{run['id'].removeprefix('run_')}_"
    return stem, f"{stem}a"


def _pick(record: Record, columns: str) -> Record:
    return {name: record.get(name) for name in columns.split(", ")}


def _part_id(prefix: str, cell: Record) -> str:
    """The ending keeps it apart from the ids that the engine gives, as it goes on with an unfinished run."""
    return f"{prefix}_{cell['id'].removeprefix('cell_')}_old"


class CellMover:
    """Moves the cells of one run. `addresses` has the stored URL of each provider and endpoint."""

    def __init__(self, run: Any, addresses: Mapping[str, str | None]) -> None:
        self._run = run
        self._addresses = addresses
        scorers: list[Record] = jsontext.load(run["scorers"])
        self._scorers = {(one["id"], one["version"]): one for one in scorers}
        self._listed_at = None if run["kept"] else microseconds(moment(run["created_at"]))
        self._new: dict[str, list[Record]] = defaultdict(list)

    async def move(self) -> int:
        """Inside a write: move the next few, and give their number."""
        self._new.clear()
        cells = await self._next_cells()
        copies = [cell["fingerprint"] for cell in cells if cell["source"] != "CALL"]
        moved = await sql.select_in("SELECT id, answer_id FROM moved_answer WHERE id IN ({})", copies)
        originals = dict(map(tuple, moved))
        scores = defaultdict(list)
        for score in await sql.select_in("SELECT * FROM score WHERE answer_id IN ({})", originals.values()):
            scores[score["answer_id"]].append(score)
        with_new_answers = []
        for cell in cells:
            cell["answer_id"] = originals.get(cell["fingerprint"])
            if cell["answer_id"] is None and cell["answered_at"] is not None:
                cell["answer_id"] = _part_id("ans", cell)
                with_new_answers.append(cell)
                await self._add_calls(cell)
            self._add_cell(cell)
            self._add_scores(cell, scores[cell["answer_id"]])
        await self._store_answers(with_new_answers)
        for table, records in self._new.items():
            await sql.insert_records(table, records)
        await sql.execute_many("DELETE FROM old_cell WHERE id = ?", [(cell["id"],) for cell in cells])
        return len(cells)

    async def _next_cells(self) -> list[Record]:
        """Without their texts, which may be megabytes each and so go from table to table."""
        source_id = "(SELECT source_id FROM {} WHERE run_id = c.run_id AND position = c.{})"
        rows = await sql.select(
            f"SELECT {_CELL}, {_ANSWER}, lane, source, request_digest, answered_at, scores,"
            f" trials IS NOT NULL AS has_trials, {source_id.format('run_row', 'row_position')} AS row_id,"
            f" {source_id.format('run_column', 'column_position')} AS column_id"
            f" FROM old_cell c WHERE id > ? AND id < ? ORDER BY id LIMIT {AT_A_TIME}",
            *id_range(self._run, "cell"),
        )
        cells = list(map(dict, rows))
        for cell in cells:
            copied = _pick(cell, f"column_id, row_id, repeat, status, request_digest, {_ANSWER}")
            answered = cell["answered_at"] is not None
            cell["fingerprint"] = jsontext.digest(jsontext.dump(copied)) if answered else None
            cell["scores"] = jsontext.load(cell["scores"]) or []
        return cells

    async def _store_answers(self, cells: Sequence[Record]) -> None:
        run, answers = self._run, []
        of_board = run["board_id"] or run["kept"]
        for cell in cells:
            # A recorded column's answer has no request, and a target's is never reused.
            reusable = of_board and cell["status"] == "DONE" and not cell["has_trials"]
            reuse_key = (cell["request_digest"] or cell["output_digest"]) if reusable else None
            answers.append((cell["answer_id"], run["organization_id"], reuse_key, cell["id"]))
        size = " + ".join(f"COALESCE(LENGTH({text}), 0)" for text in (*_TEXTS.split(", "), "trials"))
        await sql.execute_many(
            f"INSERT INTO answer (id, organization_id, reuse_key, created_at, has_trials, size, {_ANSWER},"
            f" {_TEXTS}) SELECT CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT), answered_at,"
            f" trials IS NOT NULL, {size}, {_ANSWER}, {_TEXTS} FROM old_cell WHERE id = ?",
            answers,
        )
        if of_board:
            originals = [{"id": cell["fingerprint"], "answer_id": cell["answer_id"]} for cell in cells]
            await sql.insert_records("moved_answer", originals, replacing=True)

    def _add_cell(self, cell: Record) -> None:
        new = _pick(cell, f"{_CELL}, answer_id, error_code, error_message")
        new |= {"source": _NEW_SOURCES.get(cell["source"], cell["source"]), "route_id": cell["lane"]}
        if cell["answer_id"]:
            new["error_code"] = new["error_message"] = None
        if cell["phase"] in _WITH_JUDGES:
            awaited = (self._scorer(old).get("lane") for old in cell["scores"] if "pending" in old)
            new["route_id"] = next(filter(None, awaited), "")
        self._new["cell"].append(new)

    async def _add_calls(self, cell: Record) -> None:
        """Those that gave its answer."""
        if cell["has_trials"]:
            [(trials,)] = await sql.select("SELECT trials FROM old_cell WHERE id = ?", cell["id"])
            for position, trial in enumerate(jsontext.load(trials)):
                call = trial | {"position": position, "name": trial["condition"]}
                call["finish_reason"] = None if trial["output"] is None else "STOP"
                self._add_call(cell, "TARGET", f"_call{position + 1}" if position else "", call)
        # A call that was refused has no usage, and no model but the one that was asked for.
        elif cell["input_tokens"] is not None or cell["status"] == "FAILED":
            call = _pick(cell, f"{_MEASURES}, finish_reason")
            call["model"] = call["model"] or await self._model_asked_for(cell)
            if call["model"]:
                self._add_call(cell, "CELL", "", call)

    async def _model_asked_for(self, cell: Record) -> Json:
        [(variant,)] = await sql.select(
            "SELECT variant FROM run_column WHERE run_id = ? AND position = ?",
            cell["run_id"],
            cell["column_position"],
        )
        return jsontext.load(variant)["config"].get("model")

    def _add_call(self, cell: Record, source: str, id_ending: str, call: Record) -> None:
        # The run of a cell that holds a copy did not make its call, and so does not list it.
        listed = source != "CELL" or cell["source"] == "CALL"
        self._new["call"].append(
            _pick(call, f"{_MEASURES}, finish_reason, score_id, name, output, error_message")
            | {
                "id": cell["id"].replace("cell_", "trace_", 1) + id_ending,
                "organization_id": self._run["organization_id"],
                "board_id": self._run["board_id"],
                "cell_id": cell["id"],
                "answer_id": cell["answer_id"],
                "source": source,
                "position": call.get("position", 0),
                "final": source != "TARGET",
                "created_at": cell["answered_at"],
                "listed_at": self._listed_at if listed else None,
            }
        )

    def _scorer(self, old: Record) -> Record:
        """Empty for a score that was carried over from another run."""
        return self._scorers.get((old["scorer_id"], old["scorer_version"]), {})

    def _add_scores(self, cell: Record, stored: Sequence[Any]) -> None:
        """`stored` has the scores that its answer has already."""
        for position, old in enumerate(cell["scores"]):
            score = _pick(old, _SCORE) | {"reuse_key": old.get("digest"), "pending": "pending" in old}
            equal = (one["id"] for one in stored if all(one[name] == score[name] for name in score))
            # A score that is yet to be judged belongs to one cell.
            due = score["pending"] and cell["phase"] in _WITH_JUDGES
            score_id = (None if due else next(equal, None)) or self._add_score(cell, position, score)
            self._new["cell_score"].append(
                {
                    "cell_id": cell["id"],
                    "position": position,
                    "score_id": score_id,
                    "scorer_name": old["scorer_name"],
                }
            )

    def _add_score(self, cell: Record, position: int, score: Record) -> str:
        score_id, scorer = f"{_part_id('score', cell)}_{position:02d}", self._scorer(score)
        # An address from the environment is not known here. Without a judge's key, a score holds for any.
        address = score["reuse_key"] and self._addresses.get(scorer.get("lane", ""))
        self._new["score"].append(
            score
            | {
                "id": score_id,
                "answer_id": cell["answer_id"],
                "created_at": cell["answered_at"],
                "source": "JUDGE" if scorer.get("lane") or score["reuse_key"] else "CHECK",
                "unreadable": False,
                "judge_key": jsontext.digest(scorer["lane"], scorer["model"], address) if address else None,
            }
        )
        if score["input_tokens"] is not None:
            embedded = scorer["kind"] == "similarity" if scorer else not score["output_tokens"]
            source = "JUDGE" if score["model"] and not embedded else "SCORER"
            self._add_call(cell, source, f"_{position}", _pick(score, _MEASURES) | {"score_id": score_id})
        return score_id
