"""Generation with a converted model. Everything here blocks, and runs on the adapter's thread."""

import os
import re
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

import ctranslate2
from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer
from tokenizers.decoders import DecodeStream

from app.core import jsontext
from app.providers.kinds.local.conversion import CHAT_FILE, TOKENIZER_FILE
from app.providers.kinds.local.files import read_json
from app.providers.wire import content
from app.providers.wire.adapter import given_params
from app.providers.wire.failures import unsupported
from app.providers.wire.messages import CallError, ChatRequest, FinishReason, Usage
from app.providers.wire.redaction import start_of_unfinished

MOST_THREADS = 8

# Cannot occur in a message, which is made storable first.
_SEAM = "\x00"


class ChatModel:
    def __init__(self, folder: Path) -> None:
        chat = read_json(folder / CHAT_FILE)
        self._folder = folder
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self._tokenizer.no_truncation()
        marks = [
            token.content for token in self._tokenizer.get_added_tokens_decoder().values() if token.special
        ]
        self._special = re.compile("|".join(map(re.escape, marks)) or "(?!)")
        # A template is a program that came with the download.
        sandbox = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        self._template = sandbox.from_string(chat["template"], {**chat["marks"], "raise_exception": _refuse})
        self._end_ids: list[int] = chat["end_ids"]
        self._context_tokens: int = chat["context_tokens"]
        self._generator = self._new_generator()

    def generate(
        self, request: ChatRequest, on_text: Callable[[str], None], cancelled: threading.Event
    ) -> tuple[Usage, FinishReason]:
        params = given_params(request)
        prompt = self._prompt_tokens(request)
        if len(prompt) >= self._context_tokens:
            message = (
                f"The prompt has {len(prompt):,} tokens, and the model's context {self._context_tokens:,}."
            )
            raise CallError("BAD_REQUEST", message)
        stops = content.stop_sequences(params.get("stop"))
        decoder = DecodeStream(skip_special_tokens=True)
        held, output_tokens, reason = "", 0, FinishReason.LENGTH

        def on_token(step: Any) -> bool:
            nonlocal held, output_tokens, reason
            output_tokens += 1
            if step.token_id in self._end_ids:
                reason = FinishReason.STOP
                return True
            text = held + (decoder.step(self._tokenizer, step.token_id) or "")
            if found := [text.index(stop) for stop in stops if stop in text]:
                text, reason = text[: min(found)], FinishReason.STOP
            safe = len(text) if found else start_of_unfinished(text, stops)
            held = text[safe:]
            on_text(text[:safe])
            return bool(found) or cancelled.is_set()

        temperature = params.get("temperature", 0)
        generator = self._generator
        if temperature and "seed" in params:
            # The library reads the seed once for each of its threads, so only a new generator takes it.
            ctranslate2.set_random_seed(params["seed"] % (2**32 - 1))
            generator = self._new_generator()
        generator.generate_batch(
            [prompt],
            max_length=min(request.max_tokens, self._context_tokens - len(prompt)),
            include_prompt_in_result=False,
            end_token=self._end_ids,
            sampling_topk=max(0, params.get("top_k", 0)) if temperature and params.get("top_p", 1) else 1,
            sampling_topp=params.get("top_p") or 1,
            sampling_temperature=temperature or 1,
            callback=on_token,
        )
        on_text(held)
        return Usage(len(prompt), output_tokens), reason

    def _new_generator(self) -> Any:
        # Given fewer threads than it asked OpenMP for, the library writes nonsense.
        allowed = os.environ.get("OMP_THREAD_LIMIT", "").strip()
        limit = int(allowed) if allowed.isdecimal() else 0
        threads = min(os.cpu_count() or 1, MOST_THREADS, limit or MOST_THREADS)
        return ctranslate2.Generator(str(self._folder), compute_type="int8", intra_threads=threads)

    def _prompt_tokens(self, request: ChatRequest) -> list[str]:
        messages = _plain_messages(request)
        for message in messages:
            # A seam inside `<|im_end|>` keeps a row that quotes it from ending the turn.
            text = jsontext.storable(message["content"])
            message["content"] = self._special.sub(lambda mark: mark[0][0] + _SEAM + mark[0][1:], text)
        try:
            prompt = self._template.render(messages=messages, add_generation_prompt=True)
        except TemplateError as error:
            _refuse(str(error))
        pieces = (self._tokenizer.encode(piece, add_special_tokens=False) for piece in prompt.split(_SEAM))
        return [token for piece in pieces for token in piece.tokens]


def _refuse(problem: str) -> NoReturn:
    raise CallError("BAD_REQUEST", f"The model's chat template refuses these messages: {problem}")


def _plain_messages(request: ChatRequest) -> list[dict[str, str]]:
    if request.tools or any(one["role"] == "tool" or one.get("tool_calls") for one in request.messages):
        raise unsupported("The `local` kind does not support tools.")
    if any(isinstance(part, content.Image) for one in request.messages for part in content.parts_of(one)):
        raise unsupported("The `local` kind does not support images.")
    messages = [
        {
            "role": "system" if one["role"] in content.SYSTEM_ROLES else one["role"],
            "content": content.text_of(one),
        }
        for one in request.messages
    ]
    if messages and content.wants_json(request):
        schema = content.response_schema(request)
        described = f" It must match this JSON Schema: {jsontext.dump(schema)}" if schema else ""
        messages[-1]["content"] += f"\n\n{content.JSON_INSTRUCTION}{described}"
    return messages
