"""How many tokens a request can use at worst, and how many it probably used where nobody counted."""

from collections.abc import Mapping

from app.core import jsontext
from app.core.jsontext import Json
from app.providers.wire.messages import ChatRequest, EmbeddingRequest, Request, Usage
from app.providers.wire.prices import STANDARD

# No tokenizer makes more than a token of a byte. The rest is what chat templates add: a default
# system prompt, role markers, and instructions for using tools, whose schemas they may indent.
WORST_TEMPLATE_TOKENS = 128
WORST_MESSAGE_TOKENS = 16
WORST_TOOL_PROMPT_TOKENS = 1_024
WORST_SCHEMA_TOKENS_PER_BYTE = 2
WORST_IMAGE_TOKENS = 16_384
# gpt-4o-mini counts an image as 33 times the tokens, to charge the larger model's price for it.
WORST_MINI_IMAGE_TOKENS = 49_152
# A PDF's page is billed as an image and as its text, which compression keeps its bytes from bounding.
WORST_PAGE_TEXT_TOKENS = 8_192
# For a PDF whose pages are unknown, as behind a link. The vendors refuse a longer prompt.
WORST_PDF_TOKENS = 1_048_576

LIKELY_BYTES_PER_TOKEN = 4
LIKELY_MESSAGE_TOKENS = 4
LIKELY_IMAGE_TOKENS = 1_000
LIKELY_PAGE_TOKENS = 2_000
LIKELY_PAGES = 5


def worst_usage(request: Request) -> Usage:
    if isinstance(request, ChatRequest):
        text_bytes, images, pdfs = _content_size(request)
        tokens = WORST_TEMPLATE_TOKENS + WORST_MESSAGE_TOKENS * len(request.messages) + text_bytes
        if images or pdfs:
            image = WORST_MINI_IMAGE_TOKENS if "4o-mini" in request.model else WORST_IMAGE_TOKENS
            page = image + WORST_PAGE_TEXT_TOKENS
            tokens += images * image + sum(
                min(pages * page, WORST_PDF_TOKENS) or WORST_PDF_TOKENS for pages in pdfs
            )
        if request.tools:
            tokens += WORST_TOOL_PROMPT_TOKENS
        # A parameter that we do not know may hold text that the server adds to the prompt.
        tokens += sum(
            _size(value) for value in request.params.values() if isinstance(value, str | list | dict)
        )
        tokens += WORST_SCHEMA_TOKENS_PER_BYTE * _schema_bytes(request)
        return Usage(tokens, request.max_tokens, price_variant=_asked_variant(request))
    if isinstance(request, EmbeddingRequest):
        return Usage(sum(_size(text) + WORST_MESSAGE_TOKENS for text in request.texts), 0)
    return Usage(0, 0)


def likely_input_tokens(request: Request) -> int:
    if isinstance(request, ChatRequest):
        text_bytes, images, pdfs = _content_size(request)
        framing = LIKELY_MESSAGE_TOKENS * len(request.messages) + LIKELY_IMAGE_TOKENS * images
        framing += sum(min(LIKELY_PAGE_TOKENS * (pages or LIKELY_PAGES), WORST_PDF_TOKENS) for pages in pdfs)
        return framing + _likely_tokens(text_bytes + _schema_bytes(request))
    if isinstance(request, EmbeddingRequest):
        return sum(_likely_tokens(_size(text)) for text in request.texts)
    return 0


def estimated_usage(request: Request, produced_text: str) -> Usage:
    """For a model that reported nothing. It stays within `worst_usage`, so an endpoint's is zero."""
    output_tokens = 0
    if isinstance(request, ChatRequest):
        output_tokens = min(_likely_tokens(_size(produced_text)), request.max_tokens)
    return Usage(likely_input_tokens(request), output_tokens, estimated=True)


def _asked_variant(request: ChatRequest) -> str | None:
    """What a request asks for overrides the vendor's settings. Claude's price depends on the region alone."""
    if "claude" in request.model:
        return STANDARD if request.params.get("inference_geo") == "global" else None
    return STANDARD if request.params.get("service_tier") in ("default", "standard", "flex") else None


def _likely_tokens(size: int) -> int:
    return max(1, -(-size // LIKELY_BYTES_PER_TOKEN))


def _size(value: Json) -> int:
    text = value if isinstance(value, str) else jsontext.dump(value)
    return len(text) if text.isascii() and "\x00" not in text else len(jsontext.storable(text).encode())


def _schema_bytes(request: ChatRequest) -> int:
    tools = _size(list(request.tools)) if request.tools else 0
    return tools + (_size(request.response_format) if request.response_format else 0)


def _content_size(request: ChatRequest) -> tuple[int, int, list[int]]:
    """The bytes of the messages' text, the number of their images, and the pages of each PDF."""
    text_bytes = images = 0
    pdfs = []
    for message in request.messages:
        for name, value in message.items():
            if name == "content" and isinstance(value, list):
                for part in value:
                    if isinstance(part, Mapping) and part.get("type") == "image_url":
                        images += 1
                    elif isinstance(part, Mapping) and part.get("type") == "file":
                        pdfs.append(part["file"]["pages"])
                    else:
                        text_bytes += _size(part)
            elif name == "tool_calls" and value:
                text_bytes += WORST_SCHEMA_TOKENS_PER_BYTE * _size(value)
            elif name != "role" and value:
                text_bytes += _size(value)
    return text_bytes, images, pdfs
