"""Where a removed column or row goes back, however its board has changed meanwhile.

Each remembers the one that stood before it, removed ones included. So they form chains, each of which
hangs on one that is still present, or on the start of the board (None).
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import TypeAlias

# For each removed one's id, the id of the one before it.
Links: TypeAlias = Mapping[str, str | None]


def links_of(leaving: Collection[str], present: Sequence[str], earlier: Links) -> dict[str, str | None]:
    """For those of `present` that are `leaving`."""
    following = {before: removed for removed, before in earlier.items()}
    links = {}
    for before, name in zip([None, *present], present, strict=False):
        if name in leaving:
            while before in following:
                before = following.pop(before)
            links[name] = before
    return links


def order_with(returning: Mapping[str, int], present: Sequence[str], links: Links) -> list[str]:
    """`present` with the `returning`. One whose neighbour is gone for good takes its old position."""
    following = defaultdict[str | None, list[str]](list)
    for removed, before in links.items():
        following[before].append(removed)
    order, waiting = list[str](), [*reversed(present), *following.pop(None, ())]
    on_board = set(present)
    while waiting:
        name = waiting.pop()
        if name in on_board or name in returning:
            order.append(name)
        waiting += following.pop(name, ())
    for name in sorted(returning.keys() - set(order), key=returning.__getitem__):
        order.insert(returning[name], name)
    return order
