"""A user's file as text."""

from app.errors import Invalid


def with_line_feeds(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 with its byte order mark, or Windows-1252, with every line ending in a line feed."""
    from charset_normalizer import from_bytes

    # With a sample too small to judge the prose by, the first encoding that fits all the bytes wins.
    match = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=100,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise Invalid("The file is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return with_line_feeds(str(match))
