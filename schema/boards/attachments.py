"""Images and PDFs for rows."""

import strawberry

from app.attachments.attachments import upload_attachment
from app.core.errors import within
from proofboard.rendering.attachments import from_base64
from schema.base import Info, field
from schema.base.mutations import Payload, mutation


@strawberry.input(description="A PNG, JPEG, GIF or WebP image, or a PDF.")
class UploadAttachmentInput:
    base64: str = field("Its bytes. `POST /api/v1/attachments` takes them as they are, and so larger files.")
    name: str = field("What people see it as. No model does.", default="")


@strawberry.type(description="The result of storing a file.")
class AttachmentPayload(Payload):
    reference: str | None = field(
        "`attachment:KEY/NAME`, for a row's field. `GET /api/v1/attachments/KEY` gives the file.",
        default=None,
    )


@strawberry.type
class Mutation:
    @mutation("Stores a file once, however often it is sent. One that no row comes to refer to is deleted.")
    async def upload_attachment(self, info: Info, input: UploadAttachmentInput) -> AttachmentPayload:
        with within("base64"):
            data = from_base64(input.base64, "The file")
            reference = await upload_attachment(info.runtime, info.caller, input.name, data)
        return AttachmentPayload(reference=reference)
