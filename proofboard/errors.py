"""What the Python API raises."""

from collections.abc import Sequence


class ProofboardError(Exception):
    """A request was refused, or could not be made. Branch on `code`; `field` is the path into the input."""

    def __init__(self, message: str, code: str = "INVALID", field: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.code = code
        self.field = tuple(field)
