"""How named prompts reach columns and the pruning of runs, which cannot import this feature."""

from app.core.runtime import Hooks
from app.prompts.models import PromptVersion
from app.prompts.queries import published_column


async def _is_published(run_id: str) -> bool:
    return await PromptVersion.exists(run_id=run_id)


def add_prompt_hooks(hooks: Hooks) -> None:
    hooks.published_column = published_column
    hooks.keeps_run.append(_is_published)
