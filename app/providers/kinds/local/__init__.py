"""Small open models run in this process. Only `adapter` can be imported without the `local` extra."""

from app.providers.kinds.local.adapter import DEFAULT_MODEL, Local
from app.providers.wire.registry import Kind

KIND = Kind(Local, default_model=DEFAULT_MODEL, rank=100, takes_tools=False)
