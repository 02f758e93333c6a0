"""Reasoning that an open model writes into its answer, as a leading `<think>…</think>`."""

import re
from enum import Enum, auto

_OPEN, _CLOSE = "<think>", "</think>"
_MOST_LEADING_SPACE = 64
_TAG_OR_MENTION = re.compile(
    r"""
    ```.*?``` | `[^`\n]*` | (?<!\\)"(?>[^"\\\n]|\\.)*+"     # Code and quotations
    | (?<![^ '“‘(])</think>(?=[.,;:'”’)] | [ ][a-z] | \Z)  # A word of a sentence
    | (?P<tag></?think>)
    """,
    re.VERBOSE | re.DOTALL,
)


def split_unopened(text: str) -> tuple[str, str] | None:
    """The reasoning and the answer, where a chat template put the opening tag in the prompt."""
    if _CLOSE not in text:
        return None
    first = next((match for match in _TAG_OR_MENTION.finditer(text) if match["tag"]), None)
    if first is None or first[0] == _OPEN:
        return None
    return text[: first.start()], text[first.end() :].lstrip()


class _Place(Enum):
    START = auto()
    THINKING = auto()
    AFTER_THINKING = auto()


class ThinkTags:
    """Sorts pieces of text, cut anywhere, into the two lists. A tag later in the answer is just text."""

    def __init__(self, output: list[str], reasoning: list[str]) -> None:
        self._output = output
        self._reasoning = reasoning
        self._place: _Place | None = _Place.START
        self._held = ""

    def feed(self, text: str) -> None:
        if self._place is None:
            self._output.append(text)
            return
        text, self._held = self._held + text, ""
        if self._place is _Place.START:
            start = text.lstrip()
            if start.startswith(_OPEN):
                self._place, text = _Place.THINKING, start[len(_OPEN) :]
            elif _OPEN.startswith(start) and len(text) < _MOST_LEADING_SPACE:
                self._held = text
                return
        if self._place is _Place.THINKING:
            thought, closed, text = text.partition(_CLOSE)
            if closed:
                self._place = _Place.AFTER_THINKING
            elif (tag := thought.rfind("<")) >= 0 and _CLOSE.startswith(thought[tag:]):
                thought, self._held = thought[:tag], thought[tag:]
            if thought:
                self._reasoning.append(thought)
        if self._place is _Place.AFTER_THINKING:
            text = text.lstrip()
        if text:
            self._place = None
            self._output.append(text)

    def flush(self) -> None:
        if self._held:
            (self._reasoning if self._place is _Place.THINKING else self._output).append(self._held)
            self._held = ""
