"""Stored images and PDFs. `app.core.attachments` has the forms in which rows refer to them."""
