"""The provider kinds. A new kind is one file with an `Adapter`, and one line here."""

from dataclasses import dataclass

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


PROVIDER_KINDS = {
    "openai": Kind("app.providers.kinds.openai:OpenAI", "https://api.openai.com/v1", vendor="openai"),
    "anthropic": Kind(
        "app.providers.kinds.anthropic:Anthropic", "https://api.anthropic.com/v1", vendor="anthropic"
    ),
    "gemini": Kind(
        "app.providers.kinds.gemini:Gemini",
        "https://generativelanguage.googleapis.com/v1beta",
        vendor="google",
    ),
    LOCAL: Kind(
        "app.providers.kinds.local.adapter:Local",
        default_model="HuggingFaceTB/SmolLM2-360M-Instruct",
        default_embedding_model="Xenova/all-MiniLM-L6-v2",
    ),
}

ROUTE_KINDS = {**PROVIDER_KINDS, ENDPOINT: Kind("app.providers.kinds.endpoint:Endpoint")}
