"""Moving labels between a prompt's versions, and deleting a prompt that has none."""

from app.access.callers import Caller, Permission, fetch
from app.audit.recording import record
from app.core.errors import Conflict, NotFound
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.prompts.leaks import refuse_secrets
from app.prompts.models import NamedPrompt, PromptLabel, PromptLabelMove
from app.prompts.names import check_label, clean_note
from app.prompts.queries import prompt_named, version_of
from app.webhooks.events import record_event
from app.webhooks.models import EventType


@atomic
async def move_label(
    runtime: Runtime,
    caller: Caller,
    name: str,
    label: str,
    version: int | None,
    expected_version: int | None = None,
    note: str | None = None,
) -> NamedPrompt:
    """A `version` of None removes the label. An `expected_version` of 0 expects it on no version.

    A label that is already there is left alone, so a request whose answer was lost can be sent again.
    """
    caller.require(Permission.PUBLISH_PROMPTS, Permission.GET)
    check_label(label)
    prompt, note = await prompt_named(caller, name), clean_note(note, runtime.limits)
    await refuse_secrets(runtime, caller, {"note": note})
    target = None if version is None else await version_of(prompt, version)
    labels = PromptLabel.filter(prompt_id=prompt.id)
    present = await labels.get_or_none(name=label)
    before = present.version if present else None
    if before == version:
        if version is None and expected_version is None:
            raise NotFound("label", label, field=["label"])
        return prompt
    if expected_version not in (None, before or 0):
        raise await _overtaken(prompt, label, before, expected_version)
    owner: dict[str, Json] = {"organization_id": caller.organization_id, "prompt_id": prompt.id}
    if version is None:
        await labels.filter(name=label).delete()
    elif present:
        await labels.filter(name=label).update(version=version, previous_version=before)
    else:
        runtime.limits.check("prompt_labels", await labels.count() + 1, "labels of a prompt")
        await PromptLabel.create(id=new_id("plabel"), name=label, version=version, **owner)
    moved: dict[str, Json] = {"label": label, "from_version": before, "to_version": version}
    await PromptLabelMove.create(
        id=new_id("pmove"), author_id=caller.key_id, author_name=caller.name, note=note, **moved, **owner
    )
    await record(
        caller, "prompt.label_moved", prompt.id, prompt.name, before={label: before}, after={label: version}
    )
    event = {
        "prompt": {"id": prompt.id, "name": prompt.name},
        "label": label,
        "fromVersion": before,
        "toVersion": version,
        "runId": target and target.run_id,
        "authorName": caller.name,
    }
    await record_event(runtime, caller.organization_id, EventType.PROMPT_LABEL_MOVED, event)
    return prompt


async def _overtaken(prompt: NamedPrompt, label: str, present: int | None, expected: int | None) -> Conflict:
    last = await PromptLabelMove.filter(prompt_id=prompt.id, label=label).order_by("-created_at").first()
    now, wanted = (f"version {number}" if number else "no version" for number in (present, expected))
    who = f" It was last moved by {last.author_name}." if last else ""
    return Conflict(f"`{label}` is on {now}, and was expected on {wanted}.{who}", field=["expected_version"])


@atomic
async def delete_prompt(runtime: Runtime, caller: Caller, prompt_id: str) -> None:
    caller.require(Permission.PUBLISH_PROMPTS, Permission.DELETE)
    prompt = await fetch(caller, NamedPrompt, prompt_id, "prompt", "id")
    if label := await PromptLabel.filter(prompt_id=prompt.id).order_by("name").first():
        raise Conflict(
            f"`{prompt.name}` has the label `{label.name}`, which an application may be fetching. "
            "Remove its labels first.",
            field=["id"],
        )
    await prompt.delete()
    await record(caller, "prompt.deleted", prompt.id, prompt.name, before={"versions": prompt.version_count})
