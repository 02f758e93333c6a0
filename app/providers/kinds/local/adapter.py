"""The `local` kind: loads models and runs them off the event loop, one answer at a time."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from app.core.limits import Limits
from app.providers.kinds.local.files import SERVE_IT_INSTEAD, ModelFiles, read_json
from app.providers.wire.adapter import Adapter, Events, OnProgress
from app.providers.wire.failures import unsupported
from app.providers.wire.messages import (
    CallError,
    Channel,
    ChatRequest,
    Embedded,
    EmbeddingRequest,
    Finished,
    FinishReason,
    Route,
    TextArrived,
    Usage,
)

if TYPE_CHECKING:
    from app.providers.wire.transport import Transport

if TYPE_CHECKING:
    from app.providers.kinds.local.chat import ChatModel
    from app.providers.kinds.local.embeddings import EmbeddingModel

Model: TypeAlias = "ChatModel | EmbeddingModel"

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
# For an embedding request that names no model.
DEFAULT_EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2"
MOST_LOADED_MODELS = 4

_CHAT_ARCHITECTURE = "llama"
_EMBEDDING_ARCHITECTURES = ("bert", "distilbert", "mpnet", "roberta", "xlm-roberta")
# The name of the folder of converted models. A change to the conversion needs a new one.
_CONVERTED = "int8-v1"


class Local(Adapter):
    def __init__(self, transport: "Transport", data_dir: Path, limits: Limits) -> None:
        super().__init__(transport, data_dir, limits)
        self._models: dict[str, Future[Model]] = {}
        # One answer already uses every core.
        self._generating = ThreadPoolExecutor(1, "local-model")
        self._open_calls: set[threading.Event] = set()

    async def prepare(self, route: Route, model: str, on_progress: OnProgress | None) -> None:
        await self._model(model or DEFAULT_EMBEDDING_MODEL, on_progress)

    async def chat(self, route: Route, request: ChatRequest, request_id: str) -> Events:
        model = await self._model(request.model)
        if not hasattr(model, "generate"):
            raise unsupported(f"`{request.model}` is an embedding model, and cannot chat.")
        pieces: asyncio.Queue[str | None] = asyncio.Queue()
        cancelled = threading.Event()
        self._open_calls.add(cancelled)
        answer = asyncio.get_running_loop().run_in_executor(
            self._generating, model.generate, request, _on_loop(pieces.put_nowait), cancelled
        )
        answer.add_done_callback(lambda _: pieces.put_nowait(None))
        try:
            while (text := await pieces.get()) is not None:
                yield TextArrived(Channel.OUTPUT, text)
            if cancelled.is_set():
                raise CallError("STREAM_CUT", "The local model was shut down.", retryable=True)
            with _explained(request.model):
                usage, reason = answer.result()
        finally:
            cancelled.set()
            answer.cancel()
            self._open_calls.discard(cancelled)
        yield usage
        yield Finished(reason, request.model)

    async def embed(self, route: Route, request: EmbeddingRequest, request_id: str) -> Events:
        name = request.model or DEFAULT_EMBEDDING_MODEL
        model = await self._model(name)
        if not hasattr(model, "embed"):
            raise unsupported(f"`{name}` is a chat model, and gives no embeddings.")
        with _explained(name):
            vectors, tokens = await asyncio.to_thread(model.embed, request.texts)
        yield Embedded(vectors)
        yield Usage(tokens, 0)
        yield Finished(FinishReason.STOP, name)

    async def list_models(self, route: Route) -> list[str]:
        return [DEFAULT_MODEL, DEFAULT_EMBEDDING_MODEL]

    async def close(self) -> None:
        for cancelled in self._open_calls:
            cancelled.set()
        await asyncio.to_thread(self._generating.shutdown, cancel_futures=True)
        self._models.clear()

    async def _model(self, name: str, on_progress: OnProgress | None = None) -> Model:
        loading = self._models.pop(name, None)
        if loading is None or (loading.done() and loading.exception()):
            loading = Future()
            loading.set_running_or_notify_cancel()  # Other callers share it, so no one may cancel it.
            report = _on_loop(on_progress or (lambda _: None))
            # A daemon, so that Ctrl-C does not wait for a download.
            threading.Thread(target=self._load_into, args=(loading, name, report), daemon=True).start()
        self._models[name] = loading
        if len(self._models) > MOST_LOADED_MODELS:
            del self._models[next(iter(self._models))]
        return loading.result() if loading.done() else await asyncio.wrap_future(loading)

    def _load_into(self, loading: "Future[Model]", name: str, report: OnProgress) -> None:
        try:
            with _explained(name):
                loading.set_result(self._load(name, report))
        except CallError as error:
            error.refused = True
            loading.set_exception(error)

    def _load(self, name: str, report: OnProgress) -> Model:
        files = ModelFiles(name)
        converted = self.data_dir / "models" / _CONVERTED / files.fingerprint()
        if not converted.is_dir():
            config = read_json(files.require("config.json"))
            architecture = config.get("model_type")
            if architecture in _EMBEDDING_ARCHITECTURES:
                from app.providers.kinds.local.embeddings import EmbeddingModel

                return EmbeddingModel(files)
            if architecture != _CHAT_ARCHITECTURE:
                raise unsupported(
                    f"`{name}` has the architecture `{architecture}`, and the `local` kind runs only "
                    f"`{_CHAT_ARCHITECTURE}`. {SERVE_IT_INSTEAD}"
                )
            from app.providers.kinds.local.conversion import convert

            report(f"Fetching and converting {name}. This happens once.")
            convert(files, config, converted)
        from app.providers.kinds.local.chat import ChatModel

        return ChatModel(converted)


def _on_loop(callback: Callable[[str], None]) -> Callable[[str], None]:
    """`callback`, for another thread to call."""
    loop = asyncio.get_running_loop()

    def call(text: str) -> None:
        if text:
            with suppress(RuntimeError):  # The loop has closed, and nobody is listening.
                loop.call_soon_threadsafe(callback, text)

    return call


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except CallError as error:
        error.message = _without_folder(error.message, name)
        raise
    except ImportError as error:
        raise CallError(
            "LOCAL_EXTRA_MISSING",
            f"The `local` kind needs the package `{error.name}`. Install Proofboard with its extra, "
            "`proofboard[local]`.",
            refused=True,
        ) from None
    except Exception as error:  # The libraries raise plain exceptions for damaged files and full disks.
        message = _without_folder(f"The model `{name}` failed: {error}", name)
        raise CallError("PROVIDER_ERROR", message[:500]) from error


def _without_folder(message: str, name: str) -> str:
    """Whoever reads a cell or a snapshot reads its error, and only the server's admin may see a path."""
    path = Path(name).expanduser()
    if not (path.is_absolute() or name.startswith(".")):
        return message
    for spelling in (str(path.resolve()), str(path), name):
        if len(Path(spelling).parts) > 1:
            message = message.replace(spelling, path.name)
    return message
