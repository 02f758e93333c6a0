"""Failures that are ours, not the caller's."""

import logging
import traceback

from app.core.store.outages import StoreUnavailable

INTERNAL = "INTERNAL"

log = logging.getLogger(__name__)


def fault_message(fault: BaseException) -> str:
    """What a client may be told."""
    if isinstance(fault, StoreUnavailable):
        return str(fault)
    return "Something went wrong in the server. Its log says where."


def log_fault(fault: BaseException, doing: str) -> None:
    """Logs the kind and the place. An exception's own text may quote a prompt or a key, and is left out."""
    what = str(fault) if isinstance(fault, StoreUnavailable) else type(fault).__qualname__
    stack = "".join(traceback.format_tb(fault.__traceback__)).rstrip()
    log.error("Failed while %s: %s\n%s", doing, what, stack, extra={"fault": fault})
