"""Whether a column still means what it meant when it was run."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from app.boards.models import Column
from app.columns.config import ColumnConfig
from app.columns.variants import resolutions_of
from app.core.runtime import Runtime


@dataclass(frozen=True, slots=True)
class PresentColumns:
    """Both are by the column's id. A default model or an address can change without an edit of the column."""

    columns: dict[str, Column] = field(compare=False)
    resolutions: dict[str, str | None]

    @classmethod
    async def load(
        cls, runtime: Runtime, organization_id: str, columns: Sequence[Column]
    ) -> "PresentColumns":
        by_id = {column.id: column for column in columns}
        configs = [ColumnConfig.load(column.config) for column in columns]
        return cls(
            by_id, dict(zip(by_id, await resolutions_of(runtime, organization_id, configs), strict=True))
        )

    def is_current(self, column_id: str | None, digest: str | None, resolution: str | None) -> bool:
        """Of a run's copy of that column. The loss of a provider makes nothing stale."""
        column = self.columns.get(column_id or "")
        if column is None or column.digest != digest:
            return False
        return None in (resolution, now := self.resolutions[column.id]) or resolution == now
