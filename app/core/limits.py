"""Every size, nesting and rate limit. The field `rows` is the setting `PROOFBOARD_LIMIT_ROWS`."""

import sys
from dataclasses import dataclass, fields

from app.core.errors import LimitExceeded

MEGABYTE = 1024 * 1024


@dataclass(frozen=True, slots=True)
class Limits:
    columns: int = 26
    rows: int = 50_000
    scorers: int = 50
    splits: int = 100
    slice_fields: int = 10
    repeats: int = 20
    run_cells: int = 300_000
    name_characters: int = 200
    messages: int = 1_000
    message_characters: int = 200_000
    steps: int = 100
    turns: int = 100
    tool_calls: int = 100
    conversation_bytes: int = 8 * MEGABYTE
    config_bytes: int = 16 * MEGABYTE
    row_bytes: int = MEGABYTE
    acceptable_answers: int = 1_000
    attachments: int = 20
    attachment_bytes: int = 20 * MEGABYTE
    attachment_days: int = 7
    output_bytes: int = 4 * MEGABYTE
    max_tokens: int = 128_000
    concurrency: int = 1_024
    target_conditions: int = 10
    functions: int = 200
    webhooks: int = 20
    delivery_days: int = 30
    request_bytes: int = 16 * MEGABYTE
    row_file_bytes: int = 256 * MEGABYTE
    scanned_rows: int = 2_000_000
    import_bytes: int = 64 * MEGABYTE
    upload_bytes: int = 2_048 * MEGABYTE
    nesting: int = 64
    query_depth: int = 15
    query_tokens: int = 10_000
    query_cost: int = 300_000
    page_size: int = 1_000
    page_characters: int = 4_000_000
    response_characters: int = 32_000_000
    subscriptions: int = 2_000
    requests_per_minute: int = 6_000
    sign_in_attempts_per_minute: int = 300
    sign_ins: int = 20
    invitations: int = 1_000
    invitation_days: int = 30
    snapshot_columns: int = 26
    snapshot_rows: int = 1_000
    snapshot_bytes: int = 10 * MEGABYTE
    snapshots: int = 1_000
    snapshot_days: int = 180
    traces: int = 100_000
    trace_bytes: int = 8 * MEGABYTE
    imported_traces: int = 100_000
    imported_trace_days: int = 30
    batch_bytes: int = 64 * MEGABYTE
    batch_spans: int = 20_000
    spans_per_minute: int = 600_000
    draft_days: int = 30
    draft_runs: int = 20
    trash_days: int = 30
    trash_rows: int = 200_000
    rule_test_cases: int = 1_000
    generated_cases: int = 50
    labels: int = 50_000
    note_characters: int = 10_000
    comments: int = 200
    prompt_labels: int = 50

    def check(self, name: str, amount: int, what: str) -> None:
        """Refuse `amount` if it is over the limit `name`; `what` is the plural that it counts."""
        limit: int = getattr(self, name)
        if amount > limit:
            raise LimitExceeded(
                f"{amount:,} {what} is over the limit of {limit:,} (PROOFBOARD_LIMIT_{name.upper()})."
            )


# For what is stored already. It met the limits of its day, and lowering one must not lock it away.
NO_LIMITS = Limits(**{limit.name: sys.maxsize for limit in fields(Limits)})
