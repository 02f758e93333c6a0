"""The database: opening it, writing to it, and reading pages from it."""
