"""What was compared: each column's model and prompt, and the scorers. Prompts and settings are bodies."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from app.access.callers import Caller
from app.columns.config import ColumnConfig
from app.columns.conversations.settings import shown_user
from app.columns.variants import Variant
from app.core import jsontext
from app.core.jsontext import Json
from app.exports.figures import one_line
from app.exports.report.plots import NAME_CHARACTERS, column_title
from app.exports.report.texts import excerpt
from app.providers.folders import shown_model
from app.runs.results.summaries import ColumnSummary
from app.scorers.frozen import FrozenScorer
from app.scorers.scorers import shown_config

_PROMPT_CHARACTERS = 6_000
_SETTING_CHARACTERS = 800
_MOST_MESSAGES = 12
_MOST_SETTINGS = 20
# Below this share of common words, nearly everything would be marked.
_LEAST_LIKENESS = 0.5


@dataclass(frozen=True, slots=True)
class Message:
    """Each of `pieces` is a text, and whether the baseline's message lacks it."""

    role: str
    pieces: list[tuple[str, bool]]


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    facts: list[str]
    messages: list[Message]
    settings: list[tuple[str, str]]


def _settings(settings: Mapping[str, Json]) -> list[tuple[str, str]]:
    given = [(name, value) for name, value in settings.items() if value not in (None, "", [], {})]
    if rest := given[_MOST_SETTINGS:]:
        given[_MOST_SETTINGS:] = [("…", f"[{len(rest):,} more]")]
    return [(one_line(name, NAME_CHARACTERS), excerpt(value, _SETTING_CHARACTERS)) for name, value in given]


def _prompt(config: ColumnConfig) -> list[tuple[str, str]]:
    """Each message's role and text."""
    messages = [
        (one["role"], excerpt(one.get("content") or one.get("tool_calls") or "", _PROMPT_CHARACTERS))
        for one in config.messages[:_MOST_MESSAGES]
    ]
    rest = len(config.messages) - len(messages)
    return [*messages, ("…", f"[{rest:,} more]")] if rest else messages


def _marked(text: str, baseline: str) -> list[tuple[str, bool]]:
    before, after = (re.findall(r"\w+|\W", one) for one in (baseline, text))
    matcher = SequenceMatcher(None, before, after)
    if matcher.ratio() < _LEAST_LIKENESS:
        return [(text, False)]
    changes = (one for one in matcher.get_opcodes() if one[0] != "delete")
    return [("".join(after[start:end]), change != "equal") for change, _, _, start, end in changes]


def column_cards(caller: Caller, summaries: Sequence[ColumnSummary]) -> list[Card]:
    variants = [Variant.load(one.column.variant) for one in summaries]
    baseline = next((_prompt(variants[at].config) for at, one in enumerate(summaries) if one.is_baseline), [])
    cards = []
    for summary, variant in zip(summaries, variants, strict=True):
        config, messages, settings = variant.config, [], []
        if caller.reads_bodies:
            for place, (role, text) in enumerate(_prompt(config)):
                messages.append(Message(role, _marked(text, baseline[place][1] if baseline[place:] else "")))
            names = "output tools response_format extract attachments tool_results max_steps turns"
            others = {name: getattr(config, name) for name in names.split()}
            settings = _settings(
                config.params | config.options | others | {"user": shown_user(caller, config)}
            )
        facts = [
            shown_model(caller, config.model) if config.model else variant.title,
            variant.provider_name,
            "the baseline" if summary.is_baseline and len(summaries) > 1 else None,
        ]
        shown = [one_line(fact, 2 * NAME_CHARACTERS) for fact in facts if fact]
        cards.append(Card(column_title(summary.column), shown, messages, settings))
    return cards


def scorer_cards(caller: Caller, scorers: Sequence[FrozenScorer]) -> list[Card]:
    cards = []
    for place, scorer in enumerate(scorers):
        config = shown_config(caller, jsontext.dump(scorer.config)) if caller.reads_bodies else {}
        facts = [
            scorer.kind,
            f"version {scorer.version}",
            scorer.model and one_line(shown_model(caller, scorer.model), 2 * NAME_CHARACTERS),
            "decides the verdict" if place == 0 else "",
        ]
        cards.append(
            Card(one_line(scorer.name, NAME_CHARACTERS), [*filter(None, facts)], [], _settings(config))
        )
    return cards
