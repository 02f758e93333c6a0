"""Jinja templates, which are compiled and rendered in a child process."""
