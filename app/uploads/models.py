from tortoise import fields

from app.core.store.fields import Owned, Record, child_of


class StoredUpload(Owned):
    """Until it is `finished`, `size_bytes` is the most that it may come to."""

    name = fields.TextField()
    size_bytes = fields.BigIntField()
    finished = fields.BooleanField(default=False)

    class Meta:
        table = "upload"


class UploadPiece(Record):
    upload = child_of("StoredUpload")
    upload_id: str
    position = fields.IntField()
    data = fields.BinaryField()

    class Meta:
        table = "upload_piece"
        unique_together = (("upload", "position"),)
