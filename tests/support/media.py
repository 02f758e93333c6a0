"""Small images and PDFs."""

import struct
import zlib


def png(red=255, width=48, height=32):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + bytes([red, 90, 40]) * width) * height)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def pdf(pages=2, *, packed=False):
    """Only as far as counting its pages goes. `packed` puts them in an object stream."""
    objects = b"<</Type /Pages /Count %d>>" % pages + b"<</Type/Page>>" * pages
    if packed:
        objects = b"<</Type/ObjStm/Filter/FlateDecode>>stream\n" + zlib.compress(objects) + b"\nendstream"
    return b"%PDF-1.5\n" + objects + b"\n%%EOF"


async def upload(api, data, name="photo.png"):
    reply = await api.request("POST", "/api/v1/attachments", data=data, params={"name": name})
    assert reply.status == 201, reply.text
    return reply.json["reference"]


def address_of(reference):
    return "/api/v1/attachments/" + reference.removeprefix("attachment:").partition("/")[0]
