"""A model's files, from a folder or from the model hub."""

import json
from pathlib import Path

from app.core import jsontext
from app.core.jsontext import Json
from app.providers.wire.messages import CallError

SERVE_IT_INSTEAD = "Serve it with llama.cpp, Ollama or vLLM, and use the `openai` kind."


class ModelFiles:
    def __init__(self, name: str) -> None:
        self.name = name
        path = Path(name).expanduser()
        self._folder = path.resolve() if path.is_dir() else None
        if not self._folder and (path.is_absolute() or name.startswith(".")):
            raise CallError("MODEL_NOT_FOUND", f"There is no folder `{name}`.", refused=True)

    def fingerprint(self) -> str:
        """Changes when a folder's files do. A hub model keeps the revision that was first downloaded."""
        if not self._folder:
            return jsontext.digest(self.name)
        files = sorted(path for path in self._folder.iterdir() if path.is_file())
        stamps = (f"{path.name} {path.stat().st_size} {path.stat().st_mtime_ns}" for path in files)
        return jsontext.digest(str(self._folder), *stamps)

    def find(self, *names: str) -> Path | None:
        """The first of these files that the model has, downloaded with a progress bar if need be."""
        if self._folder:
            return next((path for name in names if (path := self._folder / name).is_file()), None)
        return next(filter(None, map(self._from_hub, names)), None)

    def require(self, *names: str) -> Path:
        if path := self.find(*names):
            return path
        raise CallError("MODEL_NOT_FOUND", f"The model `{self.name}` has no `{names[0]}`.", refused=True)

    def _from_hub(self, file: str) -> Path | None:
        from huggingface_hub import errors, hf_hub_download, try_to_load_from_cache

        try:
            cached = try_to_load_from_cache(self.name, file)
            if cached is not None:
                # Anything but a path is the cache's note that the model has no such file.
                return Path(cached) if isinstance(cached, str) else None
            return Path(hf_hub_download(self.name, file))
        except (errors.RepositoryNotFoundError, errors.HFValidationError):
            raise CallError(
                "MODEL_NOT_FOUND",
                f"`{self.name}` is neither a folder nor a model that the hub lets this machine read.",
                refused=True,
            ) from None
        except errors.LocalEntryNotFoundError:
            raise CallError(
                "CONNECTION_FAILED",
                f"`{file}` of `{self.name}` could not be downloaded. Check the model's name and the "
                "connection to the hub, or name a folder that holds the model.",
                refused=True,
            ) from None
        except errors.EntryNotFoundError:
            return None


def read_json(path: Path | None) -> Json:
    return json.loads(path.read_bytes()) if path else {}
