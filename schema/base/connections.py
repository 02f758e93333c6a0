"""Lists that can grow without bound. `Connection[Board]` is `BoardConnection` in the schema."""

from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

import strawberry

from app.core.store.pages import Page
from schema.base.fields import field

Node = TypeVar("Node")
Item = TypeVar("Item")


@strawberry.type(description="Where a page ends.")
class PageInfo:
    has_next_page: bool = field("Whether more items follow. A page of long texts may end before `first`.")
    end_cursor: str | None = field("Pass as `after` for the next page.")


@strawberry.type(description="One page of a list.")
class Connection(Generic[Node]):
    nodes: list[Node] = field("The page's items.")
    page_info: PageInfo = field("How to get the next page.")
    count: strawberry.Private[Callable[[], Awaitable[int]]]

    @field("The length of the whole list.")
    async def total_count(self) -> int:
        return await self.count()


def connection(page: Page[Item], convert: Callable[[Item], Node]) -> Connection[Node]:
    return Connection(
        nodes=[convert(item) for item in page.items],
        page_info=PageInfo(has_next_page=page.has_next, end_cursor=page.end_cursor),
        count=page.count,
    )
