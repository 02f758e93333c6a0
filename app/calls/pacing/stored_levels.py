"""Keeping what is left of a provider's configured limits in the store, where all processes draw on it."""

import time

from app.calls.pacing.pace import Pace
from app.core import jsontext
from app.core.store import sql
from app.providers.wire.messages import Route


def is_limited(route: Route) -> bool:
    return bool(route.requests_per_minute or route.tokens_per_minute)


async def merge_levels(pace: Pace, route: Route) -> None:
    """Inside a write, under the provider's lock: deduct what this process took, and learn what is left."""
    if not is_limited(route):
        pace.configured(route, time.time())
        return
    rows = await sql.select("SELECT levels, counted_at FROM rate_level WHERE id = ?", route.id)
    now = time.time()
    stored, stored_at = (jsontext.load(rows[0][0]), rows[0][1]) if rows else ({}, now)
    buckets = pace.configured(route, now)
    changed = any(bucket.unstored for bucket in buckets.values())
    for unit, bucket in buckets.items():
        bucket.merge(stored.get(unit, bucket.size), stored_at, now)
    if changed:
        levels = jsontext.dump({unit: bucket.level for unit, bucket in buckets.items()})
        record = {"id": route.id, "levels": levels, "counted_at": now}
        await sql.insert_records("rate_level", [record], replacing=True)
