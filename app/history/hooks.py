"""How versions learn of runs, which cannot import this feature."""

from app.core.runtime import Hooks
from app.history.recording import record_run
from app.history.results import keep_results


def add_history_hooks(hooks: Hooks) -> None:
    hooks.board_run_started.append(record_run)
    hooks.before_pruning.append(keep_results)
