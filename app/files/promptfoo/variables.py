"""A test's variables as its templates and assertions see them: files are read, and references filled in."""

import base64
import json
import re

from app.core.errors import Invalid
from app.core.jsontext import Json
from app.files.promptfoo.cases import Case
from app.files.promptfoo.entries import Entry, Unsupported
from app.files.promptfoo.files import SCHEME, is_reference, suffix_of
from app.files.promptfoo.nunjucks import VARIABLE
from app.files.promptfoo.reading import Reading, script_in
from proofboard.rendering import attachments

_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_OTHER_MEDIA = re.compile(
    r"\.(pdf|bmp|svg|tiff?|ico|avif|hei[cf]|mp[34]|webm|ogg|mov|avi|wmv|mkv|m4[av]|wav|aac|flac|wma|aiff?|opus)"
)
_PASSES = 5


def compact(value: Json) -> str:
    """As JavaScript's `JSON.stringify`."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class Variables:
    """`images` has those that variables name, in base64 by their keys. A row holds an image's reference."""

    def __init__(self, reading: Reading, first_prompt: str) -> None:
        self._reading, self._first_prompt = reading, first_prompt
        self._references: dict[str, str] = {}
        self.images: dict[str, str] = {}

    def of(self, case: Case) -> dict[str, Json]:
        values = {}
        for name, entry in case.variables.items():
            with entry.placing():
                value = self._reading.environment.filled(entry.value)
                value = self._content(name, entry.holding(value), case) if is_reference(value) else value
            values[name] = value.removesuffix("\n") if isinstance(value, str) else value
        with case.entry.placing():
            return self._resolved(values)

    def _content(self, variable: str, entry: Entry, case: Case) -> str:
        name, files = entry.text().removeprefix(SCHEME), self._reading.files
        if script := script_in(name):
            return self._computed(variable, script[0], entry, case)
        if suffix_of(name) in _IMAGE_SUFFIXES:
            return self._image(name)
        if _OTHER_MEDIA.fullmatch(suffix_of(name)):
            raise Unsupported(
                name, entry, "A variable's file may be text, or a PNG, JPEG, GIF or WebP image."
            )
        if suffix_of(name) in (".yaml", ".yml"):
            return compact(files.entry_of(name).value)
        return files.text_of(name).strip()

    def _computed(self, variable: str, file: str, entry: Entry, case: Case) -> str:
        arguments = {"name": variable, "prompt": self._first_prompt, "others": case.values}
        [result] = self._reading.call(entry, self._reading.script(entry.text(), "get_var"), [arguments])
        if not (isinstance(result, dict) and isinstance(output := result.get("output"), str)):
            raise Invalid(f"`{file}` must return an `output` that is text, not `{compact(result)[:200]}`.")
        return output.strip() if file.endswith(".py") else output

    def _image(self, name: str) -> str:
        if name not in self._references:
            data = self._reading.files.bytes_of(name)
            key = attachments.key_of(data, f"`{name}`")
            self.images[key], self._references[name] = (
                base64.b64encode(data).decode(),
                attachments.SCHEME + key,
            )
        return self._references[name]

    def _resolved(self, values: dict[str, Json]) -> dict[str, Json]:
        """As promptfoo does, each pass fills in the first `{{name}}` of every text."""
        environment, limits = self._reading.environment, self._reading.files.limits
        for _ in range(_PASSES):
            for name, value in values.items():
                if isinstance(value, str) and (found := VARIABLE.search(value)) and found[1] in values:
                    values[name] = value.replace(found[0], environment.render(found[0], values), 1)
                    limits.check("row_bytes", len(values[name]), "characters in a variable")
        return values
