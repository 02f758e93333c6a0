"""What the commands share: their exit statuses, and the type that each adds its parser to."""

import argparse
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    Subparsers: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Subparsers = argparse._SubParsersAction

BAD_INPUT, INCOMPLETE, INTERRUPTED, PIPE_CLOSED = 2, 3, 130, 141
