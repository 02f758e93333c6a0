"""When a command's process collects garbage."""

import gc

# At Python's default of 700, a run spends 4% of its time looking at cells that are still in flight.
_NEW_OBJECTS_PER_COLLECTION = 20_000


def pause_for_start_up() -> None:
    """What start-up makes lives as long as the process, so collecting it, then or later, only costs time."""
    gc.disable()


def resume() -> None:
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS_PER_COLLECTION)
    gc.enable()
