"""Bringing a store of an earlier release to the present format."""
