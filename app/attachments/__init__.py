"""Stored images and PDFs. `proofboard.rendering.attachments` has the forms in which rows refer to them."""
