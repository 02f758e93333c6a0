"""The versions of columns: recording, scoring, comparing and restoring them."""
