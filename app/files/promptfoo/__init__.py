"""Reads a promptfoo configuration as a board file."""
