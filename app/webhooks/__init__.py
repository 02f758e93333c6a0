"""Signed HTTP requests that tell other programs of events."""
