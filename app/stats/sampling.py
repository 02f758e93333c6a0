"""The seeded order of rows. Stored seeds rely on it, so it can never change."""

import heapq
from hashlib import sha256


def shuffled(count: int, seed: int) -> list[int]:
    """The numbers from 0 to `count - 1` in random order; a sample is a prefix of it.

    Rows keep their relative order when more are appended, so most of a sample's answers stay reusable.
    """
    return drawn(count, count, seed)


def drawn(count: int, size: int, seed: int) -> list[int]:
    """The first `size` of `shuffled`, in memory for only those."""
    return heapq.nsmallest(size, range(count), key=lambda index: sha256(b"%d:%d" % (seed, index)).digest())
