"""The provider kinds. A new kind is one file with an `Adapter`, and one line here."""

import pkgutil
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from app.wire.adapter import Adapter

LOCAL = "local"
ENDPOINT = "endpoint"


@dataclass(frozen=True, slots=True)
class Kind:
    """`adapter` is `module:class`, imported on first use. `vendor` is the kind's own price list."""

    adapter: str
    default_base_url: str | None = None
    default_model: str | None = None
    default_embedding_model: str | None = None
    vendor: str | None = None

    def load(self) -> "type[Adapter]":
        adapter: type[Adapter] = pkgutil.resolve_name(self.adapter)
        return adapter


PROVIDER_KINDS = {
    "openai": Kind("app.wire.openai:OpenAI", "https://api.openai.com/v1", vendor="openai"),
    "anthropic": Kind("app.wire.anthropic:Anthropic", "https://api.anthropic.com/v1", vendor="anthropic"),
    "gemini": Kind(
        "app.wire.gemini:Gemini", "https://generativelanguage.googleapis.com/v1beta", vendor="google"
    ),
    LOCAL: Kind(
        "app.wire.local.adapter:Local",
        default_model="HuggingFaceTB/SmolLM2-360M-Instruct",
        default_embedding_model="Xenova/all-MiniLM-L6-v2",
    ),
}

ROUTE_KINDS = {**PROVIDER_KINDS, ENDPOINT: Kind("app.wire.endpoint:Endpoint")}
