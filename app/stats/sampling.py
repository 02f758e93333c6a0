"""The seeded order of rows. Stored seeds rely on it, so it can never change."""

from hashlib import sha256


def shuffled(count: int, seed: int) -> list[int]:
    """The numbers from 0 to `count - 1` in random order; a sample is a prefix of it.

    Rows keep their relative order when more are appended, so most of a sample's answers stay reusable.
    """
    return sorted(range(count), key=lambda index: sha256(b"%d:%d" % (seed, index)).digest())
