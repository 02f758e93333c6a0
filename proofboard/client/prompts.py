"""A board's prompts by name, for an application that uses what was tried there."""

from typing import Any

from proofboard.client.boards import Boards, Column
from proofboard.client.transport import Transport
from proofboard.errors import ProofboardError


class Prompts:
    """A prompt is a column that has messages."""

    def __init__(self, transport: Transport) -> None:
        self._boards = Boards(transport)

    def get(self, board_id: str, name: str) -> Column:
        """By its name, or else by its letter."""
        prompts = self.list(board_id)
        found = [one for one in prompts if one.name == name] or [one for one in prompts if one.letter == name]
        if found[1:]:
            raise ProofboardError(f"Several prompts are called `{name}`. Give the letter of one.", "CONFLICT")
        if not found:
            known = ", ".join(f"{one.letter} ({one.name})" for one in prompts) or "none"
            raise ProofboardError(f"The board has no prompt `{name}`. It has: {known}.", "NOT_FOUND")
        return found[0]

    def save(self, board_id: str, name: str, **fields: Any) -> Column:
        """Changes the prompt of that name, or adds one. `fields` are those of `Boards.add_column`."""
        if any(one.name == name for one in self.list(board_id)):
            return self._boards.update_column(self.get(board_id, name).id, **fields)
        return self._boards.add_column(board_id, name=name, **fields)

    def list(self, board_id: str) -> list[Column]:
        return [
            column
            for column in self._boards.columns(board_id)
            if column.messages or column.kind_name == "prompt"
        ]
