"""Boards by value, behind short links."""
