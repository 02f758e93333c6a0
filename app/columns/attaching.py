"""A column's `attachments`: the fields of a row that go to the model as images or PDFs."""

from collections.abc import Iterable

from app.columns.config import ColumnConfig
from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.providers.wire.registry import route_kinds
from proofboard.rendering.attachments import PDF, Attached


def attached_fields(configs: Iterable[ColumnConfig]) -> list[str]:
    """Those that any of `configs` sends. Judges see them beside every column's answer, to be fair."""
    return sorted({field for config in configs for field in config.attachments})


def check_fields(fields: Json, limits: Limits) -> None:
    if not isinstance(fields, list):
        raise Invalid("`attachments` is a list of the row's fields, such as [photo].")
    limits.check("attachments", len(fields), "attachments")
    for place, name in enumerate(fields):
        with within(place):
            if not isinstance(name, str) or not name.strip() or "{{" in name:
                raise Invalid("An attachment is the name of a row's field, such as `photo`, without braces.")
            limits.check("name_characters", len(name), "characters in a field's name")
            if name in fields[:place]:
                raise Invalid(f"`{name}` is attached twice.")


def check_taken(kind: str, attached: Iterable[Attached], advice: str = "") -> None:
    """Refuse what a provider of this kind does not take."""
    provider = route_kinds()[kind]
    for one in attached:
        if one.media_type not in provider.media_types:
            taken = ", ".join(provider.media_types) or "only text"
            fault = f"does not take {one.media_type}. It takes {taken}."
        elif one.is_link and one.media_type == PDF and not provider.takes_pdf_links:
            fault = "does not fetch a PDF from a link. Attach the file itself."
        else:
            continue
        raise Invalid(f"A provider of the kind `{kind}` {fault}{advice}", code="UNSUPPORTED_ATTACHMENT")
