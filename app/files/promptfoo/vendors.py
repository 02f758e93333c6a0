"""The vendors that promptfoo's provider ids name, with their addresses and their usual variables."""

import re
from dataclasses import dataclass, replace

from app.files.promptfoo.entries import Unsupported
from app.files.promptfoo.providers import Provider


@dataclass(frozen=True, slots=True)
class Vendor:
    """`kind` is Proofboard's. The first of `url_variables` that is set replaces `url`, and gains `path`.

    A cloud with `region_variables` has no `url`, as its kind makes one of the region.
    """

    name: str
    kind: str
    url: str | None
    key_variables: tuple[str, ...] = ()
    url_variables: tuple[str, ...] = ()
    path: str = ""
    region_variables: tuple[str, ...] = ()

    def address(self, given: str, *, is_host: bool) -> str:
        url = given.strip().rstrip("/")
        if is_host:
            url = url if "://" in url else f"https://{url}"
            return url + (self.path or "/v1" * (self.kind != "azure"))
        return url.removesuffix(self.path) + self.path


_OPENAI_URLS = ("OPENAI_API_HOST", "OPENAI_API_BASE_URL", "OPENAI_BASE_URL")
_GOOGLE = Vendor(
    "gemini",
    "gemini",
    "https://generativelanguage.googleapis.com/v1beta",
    ("GEMINI_API_KEY", "GOOGLE_API_KEY", "PALM_API_KEY"),
    ("GOOGLE_API_HOST", "PALM_API_HOST", "GOOGLE_API_BASE_URL", "GOOGLE_GEMINI_BASE_URL"),
    "/v1beta",
)
_AZURE = Vendor(
    "azure",
    "azure",
    None,
    ("AZURE_OPENAI_API_KEY", "AZURE_API_KEY"),
    (
        *("AZURE_API_BASE_URL", "AZURE_OPENAI_API_BASE_URL", "AZURE_OPENAI_BASE_URL"),
        *("AZURE_API_HOST", "AZURE_OPENAI_API_HOST", "AZURE_OPENAI_ENDPOINT"),
    ),
)


def _like_openai(name: str, url: str, key: str, *url_variables: str, path: str = "") -> Vendor:
    return Vendor(name, "openai", url, (key,), url_variables, path)


VENDORS = {"google": _GOOGLE, "palm": _GOOGLE, "azure": _AZURE, "azureopenai": _AZURE} | {
    vendor.name: vendor
    for vendor in (
        _like_openai("openai", "https://api.openai.com/v1", "OPENAI_API_KEY", *_OPENAI_URLS),
        Vendor(
            "anthropic",
            "anthropic",
            "https://api.anthropic.com/v1",
            ("ANTHROPIC_API_KEY",),
            ("ANTHROPIC_BASE_URL",),
            "/v1",
        ),
        Vendor(
            "bedrock",
            "bedrock",
            None,
            ("AWS_BEARER_TOKEN_BEDROCK",),
            region_variables=("AWS_BEDROCK_REGION",),
        ),
        Vendor(
            "vertex",
            "vertex",
            None,
            ("VERTEX_API_KEY",),
            ("VERTEX_API_HOST",),
            region_variables=("VERTEX_REGION", "GOOGLE_CLOUD_LOCATION"),
        ),
        _like_openai("cerebras", "https://api.cerebras.ai/v1", "CEREBRAS_API_KEY"),
        _like_openai("deepseek", "https://api.deepseek.com/v1", "DEEPSEEK_API_KEY"),
        _like_openai(
            "fireworks",
            "https://api.fireworks.ai/inference/v1",
            "FIREWORKS_API_KEY",
            "FIREWORKS_API_BASE_URL",
        ),
        _like_openai("groq", "https://api.groq.com/openai/v1", "GROQ_API_KEY"),
        _like_openai("hyperbolic", "https://api.hyperbolic.xyz/v1", "HYPERBOLIC_API_KEY"),
        _like_openai("litellm", "http://localhost:4000", "LITELLM_API_KEY", "LITELLM_API_BASE"),
        _like_openai("localai", "http://localhost:8080/v1", "LOCALAI_API_KEY", "LOCALAI_BASE_URL"),
        _like_openai(
            "mistral",
            "https://api.mistral.ai/v1",
            "MISTRAL_API_KEY",
            "MISTRAL_API_HOST",
            "MISTRAL_API_BASE_URL",
        ),
        _like_openai("ollama", "http://localhost:11434/v1", "OLLAMA_API_KEY", "OLLAMA_BASE_URL", path="/v1"),
        _like_openai("openrouter", "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
        _like_openai("perplexity", "https://api.perplexity.ai", "PERPLEXITY_API_KEY"),
        _like_openai("togetherai", "https://api.together.xyz/v1", "TOGETHER_API_KEY"),
        _like_openai("xai", "https://api.x.ai/v1", "XAI_API_KEY", "XAI_API_BASE_URL"),
    )
}
_APIS = ("chat", "messages", "responses", "converse", "completion", "embedding", "embeddings")
_OTHER_APIS = re.compile(
    r"agents?(-api)?|assistant|chatkit|claude-(agent-sdk|code)|codex(-\w+)*|decisions|image|live|moderation"
    r"|realtime|speech|transcription|tts|video|voice|foundry-agent|kb|knowledge-base"
)
# promptfoo calls these by the Responses API, unless the id says `chat`.
_RESPONSES_MODELS = re.compile(r"gpt-(5\.([6-9]|\d\d)|[6-9])\b.*|(o\d|gpt-5[.\d]*)-(pro|codex)\b.*")


def model_of(provider: Provider) -> tuple[Vendor, str]:
    """An id is `VENDOR:MODEL` or `VENDOR:API:MODEL`, and a model's name may have colons of its own."""
    prefix, _, rest = provider.id.partition(":")
    api, _, model = rest.partition(":")
    if prefix not in VENDORS or _OTHER_APIS.fullmatch(api) or (prefix, api) == ("openai", "completion"):
        raise Unsupported(provider.id, provider.entry, "Proofboard has no such provider.")
    vendor, model = VENDORS[prefix], (model if api in _APIS else rest) or provider.setting("model").text()
    if not model:
        raise Unsupported(provider.id, provider.entry, f"Name the model, as in `{prefix}:MODEL`.")
    # Azure's deployments answer by the chat API too.
    if (api == "responses" and vendor.kind == "openai") or (
        prefix == "openai" and _RESPONSES_MODELS.fullmatch(rest)
    ):
        vendor = replace(vendor, name=f"{vendor.name}-responses", kind="responses")
    return vendor, model
