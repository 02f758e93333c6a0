"""The versions of columns, and the trash."""
