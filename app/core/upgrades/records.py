"""Moving the records of version 0.1.0 into the baseline's tables.

It is plain SQL, with digests of its own, since the models and the features move on and these tables do not.
"""

import hashlib
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from app.core import jsontext
from app.core.progress import records_progress
from app.core.store import sql
from app.core.store.pages import microseconds
from app.core.store.writes import write
from app.core.upgrades.cells import AT_A_TIME, CellMover, id_range, moment


async def move_records() -> None:
    counts = (f"(SELECT COUNT(*) FROM {table})" for table in ("recorded_trace", "old_run_row", "old_cell"))
    [(total,)] = await sql.select(f"SELECT {' + '.join(counts)}")
    providers = {one["id"]: one["base_url"] for one in await sql.select("SELECT id, base_url FROM provider")}
    endpoints = {one["id"]: one for one in await sql.select("SELECT * FROM endpoint")}
    addresses = providers | {name: one["url"] for name, one in endpoints.items()}
    with records_progress("Upgrading", total, hidden=total <= AT_A_TIME) as progress:

        async def move_all(move_some: Callable[[], Awaitable[int]]) -> None:
            moved = AT_A_TIME
            while moved == AT_A_TIME:
                moved = await write("upgrade", move_some)
                progress.update(moved)

        await move_all(_move_recorded_traces)
        # In order of time, so that an answer is there before the cells that reuse it.
        for (run_id,) in await sql.select("SELECT id FROM run ORDER BY created_at"):
            [run] = await sql.select("SELECT * FROM run WHERE id = ?", run_id)
            await move_all(partial(_move_rows, run))
            await move_all(CellMover(run, addresses).move)
            await write("upgrade", partial(_resolve_columns, run, providers, endpoints))
            if run["ended_at"] is None:
                await write("upgrade", partial(_point_at_priors, run))
            if run["kept"]:
                await _renew_digests(run)


async def extend_key_managers() -> None:
    """A key grants only what it holds, so a role that could make editors gains what they have."""
    verbs = ("get", "list", "create", "update", "delete")
    could = {
        "key.manage",
        "experiment.run",
        "spend.read",
        "dataset.read_body",
        *(f"playground.{verb}" for verb in verbs),
    }
    for role_id, stored in await sql.select("SELECT id, permissions FROM custom_role"):
        if could <= (held := set(jsontext.load(stored))):
            extended = jsontext.dump(sorted(held | {"review.label", "prompt.publish"}))
            await sql.execute("UPDATE custom_role SET permissions = ? WHERE id = ?", extended, role_id)


async def _move_recorded_traces() -> int:
    traces = await sql.select("SELECT id, created_at FROM recorded_trace ORDER BY id LIMIT ?", AT_A_TIME)
    times = {trace_id: moment(created_at) for trace_id, created_at in traces}
    same = "organization_id, name, provider, model, input_tokens, output_tokens, cost_nanos, latency_ms"
    await sql.execute_many(
        f"INSERT INTO call (id, {same}, finish_reason, source, final, position, error_code, request,"
        f" created_at, listed_at) SELECT t.id, {same}, finish_reason, 'RECORDED', FALSE, number,"
        " CASE WHEN failed THEN 'CALL_FAILED' END, content, CAST(? AS DOUBLE PRECISION), CAST(? AS BIGINT)"
        " FROM recorded_trace t LEFT JOIN trace_text x ON x.id = t.id WHERE t.id = ?",
        [(time.timestamp(), microseconds(time), trace_id) for trace_id, time in times.items()],
    )
    await sql.execute_many("DELETE FROM recorded_trace WHERE id = ?", [(trace_id,) for trace_id in times])
    return len(traces)


async def _move_rows(run: Any) -> int:
    first_ids = f"SELECT id FROM old_run_row WHERE id > ? AND id < ? ORDER BY id LIMIT {AT_A_TIME}"
    some, ends = f"FROM old_run_row WHERE id IN ({first_ids})", id_range(run, "rrow")
    text_id = "CAST(? AS TEXT) || digest"
    texts, same = "input, expected_output, metadata", "id, run_id, position, source_id, source_index, digest"
    for statement in (
        f"INSERT INTO row_text (id, {texts}) SELECT {text_id}, {texts} {some} ON CONFLICT (id) DO NOTHING",
        f"INSERT INTO run_row (text_id, {same}) SELECT {text_id}, {same} {some}",
    ):
        await sql.execute(statement, run["organization_id"], *ends)
    return await sql.execute(f"DELETE {some}", *ends)


async def _resolve_columns(run: Any, providers: Mapping[str, str], endpoints: Mapping[str, Any]) -> None:
    """Note the model or the target that each column meant, so that a change of it makes its cells stale."""
    for name, variant in await sql.select("SELECT id, variant FROM run_column WHERE run_id = ?", run["id"]):
        config = jsontext.load(variant)["config"]
        if target := endpoints.get(config.get("target_id")):
            meant = [target["url"], target["body"], target["reply_path"], target["conditions"]]
        elif config.get("provider_id") in providers:
            meant = [config["provider_id"], config["model"], providers[config["provider_id"]]]
        else:
            continue
        await sql.execute("UPDATE run_column SET resolution = ? WHERE id = ?", jsontext.digest(*meant), name)


async def _point_at_priors(run: Any) -> None:
    """Give cells the answers that they are yet to reuse, and say whose row and column are unedited."""
    await sql.execute(
        "UPDATE cell SET answer_id = (SELECT answer_id FROM cell p WHERE p.id = cell.prior_id)"
        " WHERE run_id = ? AND source = 'REUSED' AND status = 'QUEUED'",
        run["id"],
    )
    digests = (
        "(SELECT r.digest || k.digest FROM run_row r JOIN run_column k ON k.run_id = r.run_id"
        " WHERE r.run_id = {0}.run_id AND r.position = {0}.row_position AND k.position = {0}.column_position)"
    )
    await sql.execute(
        "UPDATE cell SET prior_is_current = TRUE WHERE run_id = ? AND"
        f" {digests.format('cell')} = (SELECT {digests.format('p')} FROM cell p WHERE p.id = cell.prior_id)",
        run["id"],
    )


async def _renew_digests(run: Any) -> None:
    """Of the experiments in a kept run, so that saving the same results again finds them."""
    digests = {}
    for position, source_id, digest in await sql.select(
        "SELECT position, source_id, digest FROM run_column WHERE run_id = ?", run["id"]
    ):
        score_ids: dict[tuple[Any, ...], list[str]] = defaultdict(list)
        for *cell, score_id in await sql.select(
            "SELECT c.id, r.digest, c.repeat, c.status, c.answer_id, l.score_id FROM cell c"
            " JOIN run_row r ON r.run_id = c.run_id AND r.position = c.row_position"
            " LEFT JOIN cell_score l ON l.cell_id = c.id WHERE c.run_id = ? AND c.column_position = ?"
            " ORDER BY c.ordinal, l.position",
            run["id"],
            position,
        ):
            score_ids[tuple(cell)] += [score_id] if score_id else []
        hashed = hashlib.sha256(repr((source_id, digest, run["margin"], bool(run["anytime"]))).encode())
        for (_, *result), ids in score_ids.items():
            hashed.update(repr((*result, ids)).encode())
        digests[position] = hashed.hexdigest()[:32]
    statement = (
        "UPDATE experiment SET results_digest = ?, baseline_digest = ? WHERE run_id = ? AND position = ?"
    )
    changes = [
        (digest, None if position == run["baseline"] else digests[run["baseline"]], run["id"], position)
        for position, digest in digests.items()
    ]
    await write("upgrade", partial(sql.execute_many, statement, changes))
