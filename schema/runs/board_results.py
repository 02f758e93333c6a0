"""The fields of a board that come from its runs."""

import strawberry

from app.boards import models


@strawberry.type
class BoardResults:
    record: strawberry.Private[models.Board]
