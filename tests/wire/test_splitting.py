import random

from app.providers.wire.sse import EventSplitter
from app.providers.wire.thinking import ThinkTags


def cut_anywhere(chance, whole):
    cuts = sorted({*chance.choices(range(1, len(whole)), k=chance.randrange(len(whole)))})
    return [whole[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]


def test_events_are_the_same_wherever_the_bytes_are_cut():
    chance = random.Random(2)
    for _ in range(1_000):
        letters = ["a", " ", ":", "é", "😀", "\u2028", "\x85", "\x0b", "\ufeff", "\n", "data:"]
        events = ["".join(chance.choices(letters, k=chance.randrange(8))) for _ in range(4)]
        lines = []
        for event in events:
            lines += chance.choice([[], [": keep-alive", ""], ["event: delta", "id: 1"]])
            lines += [*(f"data: {line}" for line in event.split("\n")), ""]
        newline = chance.choice(["\n", "\r\n", "\r"])
        stream = (newline.join(lines) + newline).encode(chance.choice(["utf-8", "utf-8-sig"]))
        splitter = EventSplitter(1_000)
        assert [event for chunk in cut_anywhere(chance, stream) for event in splitter.feed(chunk)] == events
        assert splitter.finish() == []
        assert EventSplitter(1_000).feed(stream) == events


def test_think_tags_are_found_wherever_the_text_is_cut():
    chance = random.Random(3)
    cases = {
        " <think>a < b </thin</think>\n\nYes </think>": ("a < b </thin", "Yes </think>"),
        "<think>cut off </th": ("cut off </th", ""),
        " <thing>, <think>": ("", " <thing>, <think>"),
        "<thi": ("", "<thi"),
    }
    for whole, expected in list(cases.items()) * 100:
        output, reasoning = [], []
        tags = ThinkTags(output, reasoning)
        for piece in cut_anywhere(chance, whole):
            tags.feed(piece)
        tags.flush()
        assert ("".join(reasoning), "".join(output)) == expected
