"""The pacing of calls, on a simulated clock and with the default settings."""

import random
from itertools import pairwise

import pytest

from app.providers.wire.rate_limits import reported_limits
from tests.pacing.simulation import MAX_TOKENS, Simulation
from tests.support.accounts import Account, TokenBucket

FINE = (200, {})


def down(start, end, status=503, headers=None):
    return lambda row, usage, seconds: (status, headers or {}) if start <= seconds < end else FINE


@pytest.mark.parametrize("known_by", ["settings", "headers", "retry-after", "refusals"])
@pytest.mark.parametrize(
    ("unit", "per_minute", "bucket_seconds", "counts_max_tokens"),
    [
        ("requests", 120, 60, False),
        ("requests", 600, 2, False),
        ("tokens", 30_000, 60, False),
        ("tokens", 60_000, 60, True),
    ],
)
def test_a_run_keeps_close_to_an_accounts_limit(
    known_by, unit, per_minute, bucket_seconds, counts_max_tokens
):
    bucket = TokenBucket(per_minute, bucket_seconds)
    account = Account({unit: bucket}, known_by == "headers", known_by != "refusals")

    def respond(row, usage, seconds):
        output = MAX_TOKENS if counts_max_tokens else usage.output_tokens
        return account.ask(usage.input_tokens + output, seconds)

    limits = {f"{unit}_per_minute": per_minute} if known_by == "settings" else {}
    done = Simulation(respond).run(300, **limits)
    assert not done.errors
    assert account.refused < 0.05 * account.requests
    assert done.seconds <= 1.15 * account.least_seconds


@pytest.mark.parametrize("latency", [0.17, 0.25, 0.4])
def test_few_calls_are_under_way_when_quick_answers_first_meet_a_limit(latency):
    account = Account({"requests": TokenBucket(120)})
    done = Simulation(lambda row, usage, seconds: account.ask(1, seconds), latency, 0.05, error_seconds=0.1)
    done.run(240)
    assert not done.errors
    assert account.refused < 0.05 * account.requests
    assert done.seconds <= 1.15 * account.least_seconds


def test_a_limit_that_is_set_holds_where_the_provider_would_allow_more():
    done = Simulation().run(90, requests_per_minute=30)
    assert all(seconds >= 2 * (place - 30) for place, seconds in enumerate(done.sent, 1))
    assert done.seconds < 125


def test_a_call_that_is_larger_than_the_limit_is_still_made():
    assert not Simulation().run(3, tokens_per_minute=50).errors


def test_refusals_at_random_do_not_bring_a_run_to_a_crawl():
    chance = random.Random(1)
    done = Simulation(lambda *_: (429, {}) if chance.random() < 0.05 else FINE).run(400)
    assert not done.errors and done.seconds < 120


def test_a_limit_of_a_day_that_is_used_up_is_not_waited_for():
    spent = {"limit-requests": "50", "remaining-requests": "0", "reset-requests": "23h59m0s"}
    done = Simulation(lambda *_: (200, {f"x-ratelimit-{name}": spent[name] for name in spent})).run(20)
    assert len(done.errors) == 12 and all(error.refused for error in done.errors.values())


def test_concurrency_rises_unless_it_is_set_or_the_server_only_queues():
    assert Simulation().run(500).peak_open >= 64
    assert Simulation().run(100, concurrency_rises=False).peak_open == 8
    assert Simulation(servers=2).run(300).peak_open == 16


@pytest.mark.parametrize("status", [500, 502, 503, 529, 429])
@pytest.mark.parametrize("concurrency", [1, 8])
def test_an_outage_of_three_minutes_fails_nothing_and_is_probed_gently(status, concurrency):
    done = Simulation(down(2, 182, status)).run(60, concurrency=concurrency, concurrency_rises=False)
    assert not done.errors
    probes = [seconds for seconds in done.sent if 70 < seconds < 182]
    assert probes and all(later - earlier > 14 for earlier, later in pairwise(probes))
    assert any(182 <= seconds < 198 for seconds in done.sent)
    assert done.peak_open <= concurrency


def test_the_last_cell_of_a_run_waits_for_a_provider_that_is_unavailable():
    assert not Simulation(down(0.3, 180)).run(2, concurrency=1).errors


def test_an_outage_is_waited_for_up_to_the_stated_time():
    done = Simulation(down(2, 10_000)).run(60)
    assert 600 < done.seconds < 610
    assert all(error.refused and "waited 600 seconds" in error.message for error in done.errors.values())


@pytest.mark.parametrize("bad", [{0}, {29}, {28, 29}, {3, 9, 15, 21}, set(range(8, 20))])
def test_rows_that_always_fail_are_no_outage(bad):
    rows = [row for row in range(30) for _ in range(3)]
    done = Simulation(lambda row, *_: (500, {}) if row in bad else FINE).run(rows)
    assert done.errors.keys() == bad
    assert not any(error.refused for error in done.errors.values())
    assert done.seconds < (15 if len(bad) < 5 else 600)


def test_a_key_that_is_revoked_during_an_outage_ends_the_wait():
    done = Simulation(lambda row, usage, seconds: FINE if seconds < 1 else (503 if seconds < 60 else 401, {}))
    done.run(40)
    assert done.seconds < 80 and {error.code for error in done.errors.values()} == {"UNAUTHORIZED"}


def test_headers_are_read_in_both_vendors_forms():
    def read(form, **limits):
        parts = ("limit", "remaining", "reset")
        headers = {
            form.format(name=name.replace("_", "-"), part=part): value
            for name, values in limits.items()
            for part, value in zip(parts, values, strict=False)
        }
        return [limit[1:] for limit in reported_limits(headers)]

    openai, anthropic = "x-ratelimit-{part}-{name}", "anthropic-ratelimit-{name}-{part}"
    assert read(openai, requests=("600", "599", "100ms"), tokens=("60", "0")) == [
        ("requests", 600, 599, 10),
        ("tokens", 60, 0, 1),
    ]
    assert read(openai, requests=("14400", "14340", "6m0s")) == [("requests", 14400, 14340, 1 / 6)]
    reset = "2026-12-31T04:00:00Z"
    assert read(
        anthropic, tokens=("9", "9"), input_tokens=("120", "7", reset), output_tokens=("60", "5")
    ) == [
        ("input_tokens", 120, 7, 2),
        ("output_tokens", 60, 5, 1),
    ]
    for odd in [("-1", "-1"), ("0", "0"), ("nan", "1"), ("inf", "1"), ("60",), ("60", "many"), ("", "")]:
        assert read(openai, requests=odd) == []
